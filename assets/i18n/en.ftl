language-name = English

## Sides and pieces

white = White
black = Black
red = Red
computer = Computer
white-man = white man
white-king = white king
red-man = red man
red-king = red king
black-man = black man
black-king = black king

## Variants

variant-ga242 = Draughts (GA242 box rules)
variant-checker-it-out = Checker It Out (box rules)
variant-international = International draughts
variant-english = English draughts (checkers)
variant-russian = Russian draughts
variant-brazilian = Brazilian draughts
variant-pool = Pool checkers
variant-italian = Italian draughts
variant-spanish = Spanish draughts
variant-portuguese = Portuguese draughts
variant-czech = Czech draughts
variant-thai = Thai draughts
variant-canadian = Canadian draughts
variant-frisian = Frisian draughts
variant-frysk = Frysk! (five men each)
variant-turkish = Turkish draughts
variant-antidraughts = Antidraughts
variant-breakthrough = Breakthrough
house-rules-of = House rules: { $variant }

brief-lose-all = lose everything to win
brief-first-king = the first king wins
brief-straight = straight moves
brief-eight-ways = capture in eight directions
brief-kings-immune = men cannot take kings
brief-backwards = men capture backwards
brief-forwards = men capture forwards
brief-short-kings = short kings
brief-flying-kings = kings fly
brief-instant-kings = kings fly, even in mid-capture
brief-kings-land-next = kings fly but land close
brief-optional = capturing is optional
brief-forfeit = jump or forfeit
brief-free = any capture
brief-king-first = kings capture first
brief-value = take the most value
brief-most = take the most

## Refusals

refuse-game-over = The game is over.
    .detail = No more moves can be made.
refuse-no-piece = There is no piece on { $squares }.
    .detail = It is { $player }’s turn.
refuse-not-your-turn = It is { $player }’s turn.
    .detail = The piece on { $squares } belongs to the other player.
refuse-blocked = That piece is blocked.
    .detail = It has no free square to go to and nothing to jump.
refuse-occupied = That square is taken.
    .detail = A piece can only land on an empty square.
refuse-not-diagonal = Pieces move diagonally.
    .detail = They stay on the dark squares.
refuse-not-straight = Pieces move in straight lines.
    .detail = This game has no diagonal moves.
refuse-man-backwards = Men do not move backwards.
    .detail = Only a king may step back.
refuse-man-too-far = A man moves one square.
    .detail = It goes farther only by jumping a piece next to it.
refuse-king-too-far = A king moves one square in this game.
    .detail = It goes farther only by jumping a piece next to it.
refuse-own-piece = You cannot jump your own piece.
    .detail = The one on { $squares } is in the way.
refuse-two-pieces = A jump passes over one piece only.
    .detail = The pieces on { $squares } are in the way.
refuse-capture-backwards = Men do not capture backwards in this game.
    .detail = Only a king may.
refuse-man-takes-king = A man cannot take a king in this game.
    .detail = Only a king can take the one on { $squares }.
refuse-land-behind = Land directly behind the piece you jump.
    .detail = That is the square next to { $squares }.
refuse-already-jumped = No piece is jumped twice.
    .detail = The one on { $squares } stays in the way until the move is over.
refuse-turning-back = A capture may not turn straight back.
    .detail = Go on ahead or to the side.
refuse-crowning-ends = Reaching the last row ends the move.
    .detail = The new king can jump on its next turn.
refuse-king-rests = That king has to rest.
    .detail = While you have a man, one king may make only { $limit } moves in a row without capturing.
refuse-must-capture = { $player } must capture.
    .detail =
        { $count ->
            [one] The piece on { $squares } has to jump.
           *[other] One of the pieces on { $squares } has to jump.
        }
refuse-must-capture-backwards = { $player } must capture.
    .detail = Men also capture backwards in this game: { $best }.
refuse-must-capture-straight = { $player } must capture.
    .detail = Captures also run along rows and columns in this game: { $best }.
refuse-capture-goes-on = The capture must go on.
    .detail = Keep jumping while you can, as in { $best }.
refuse-land-to-go-on = The king must land where it can jump again.
    .detail = For example { $best }.
refuse-most-pieces = { $player } must take the most pieces.
    .detail = { $tried } takes { $tried_pieces }; { $best } takes { $best_pieces }.
refuse-most-kings = { $player } must take the most kings.
    .detail = { $tried } takes { $tried_kings }; { $best } takes { $best_kings }.
refuse-kings-first = { $player } must take a king as early as possible.
    .detail = { $best } meets one sooner than { $tried }.
refuse-greatest-value = { $player } must take the greatest value.
    .detail = A king is worth just under two men, so { $best } beats { $tried }.
refuse-king-captures = A king must make the capture.
    .detail = { $best } comes before { $tried } in this game.

move-unreadable = “{ $text }” is not a move. Name the square that the piece leaves and the one where it lands.
move-no-such-square = This board has no square { $square }.
move-ambiguous = That fits more than one capture: { $routes }.
spoken-move =
    { $count ->
        [0] { $player } moves from { $from } to { $to }.
       *[other] { $player } jumps from { $from } to { $to }, taking { $victims }.
    }
spoken-crowning = The man is crowned.

## Draws and results

countdown-repetition = Draw if this position stands once more.
countdown-quiet =
    { $moves ->
        [one] Draw in 1 move unless a piece is taken or a man advances.
       *[other] Draw in { $moves } moves unless a piece is taken or a man advances.
    }
countdown-balance =
    { $moves ->
        [one] Draw in 1 move unless a piece is taken or crowned.
       *[other] Draw in { $moves } moves unless a piece is taken or crowned.
    }
countdown-endgame =
    { $moves ->
        [one] Draw in 1 move unless the game is won.
       *[other] Draw in { $moves } moves unless the game is won.
    }
draw-repetition = The same position { $times } times.
draw-quiet = { $moves } moves each by kings alone, without a capture.
draw-our-limit = { $moves } moves each without a capture or a man’s advance (this program’s own limit).
draw-lone-king = { $moves } moves each with a lone king against up to { $pieces } pieces that include a king.
draw-against-kings =
    { $kings ->
        [one] { $moves } moves each with king against king.
       *[other] { $moves } moves each with { $kings } kings against one.
    }
draw-many-kings = { $moves } moves by three or more kings that fail to catch a lone king.
draw-three-kings = { $moves } moves by three kings that fail to catch a lone king.
draw-king-on-diagonal = { $moves } moves each with a lone king on the long diagonal against three pieces.
draw-kings-on-diagonal = { $moves } moves each with three kings holding the long diagonal against one.
draw-two-each = { $moves } moves each with one or two kings against a king and at most one more piece.
draw-balance = { $moves } moves each without a capture or crowning, with { $fewest } or { $most } pieces and kings on both sides.
draw-one-each = One piece each, with no capture at hand.

result-win = { $player } wins.
result-draw = It is a draw.
cause-no-pieces = { $player } has no pieces left.
cause-blocked = { $player } cannot move.
cause-stuck-wins = In this game the player with no move wins.
cause-first-king = The first king decides the game.
cause-resigned = { $player } resigned.
cause-forfeited = { $player } passed up a jump and forfeits.
cause-out-of-time = { $player } ran out of time.
cause-agreed = The players agreed.
cause-recorded = So the record of the game says.

## How to play

rule-title-start = Setting up
rule-title-moving = Moving
rule-title-capturing = Capturing
rule-title-choosing = Several captures
rule-title-kings = Kings
rule-title-end = The end of the game
rule-board = The board has { $size } by { $size } squares, and each player starts with { $men } men.
rule-all-squares = Every square is used.
rule-dark-left = Only the dark squares are used, and each player has a dark corner on the left.
rule-dark-right = Only the dark squares are used, and each player has a dark corner on the right.
rule-first = { $player } moves first; then you take turns.
rule-man-diagonal = A man moves one square diagonally forward, to an empty square.
rule-man-straight = A man moves one square forward or sideways, to an empty square.
rule-jump = You capture by jumping over one of the other player’s pieces to the empty square behind it.
rule-capture-forwards = Men capture forwards only.
rule-capture-backwards = Men capture backwards as well as forwards.
rule-capture-sideways = Men capture forwards and sideways, never backwards.
rule-eight-ways = Captures also run along rows and columns, from dark square to dark square.
rule-kings-immune = A man cannot capture a king.
rule-compulsory = If you can capture, you must.
rule-optional = You do not have to capture.
rule-forfeit = If you can capture, you must, or you forfeit the game.
rule-go-on = A piece that has captured keeps jumping for as long as it can.
rule-remove-at-end = Jumped pieces leave the board when the move is over, and none is jumped twice.
rule-remove-at-once = Each piece leaves the board as it is jumped.
rule-remove-at-once-no-turning = Each piece leaves the board as it is jumped. You may not turn straight back between two jumps.
rule-choose-freely = Among several captures you may choose any.
rule-choose-most = Among several captures you must choose one that takes the most pieces.
rule-choose-most-then-kings = Among several captures you must take the most pieces, and then the most kings.
rule-choose-king = If a king can capture, it goes before any man. Otherwise you may choose any capture.
rule-choose-italian = Among several captures you must take the most pieces. If that is equal, capture with a king; then take the most kings; then meet the kings soonest.
rule-choose-value = Among several captures you must take the greatest value, where a king is worth just under two men. If that is equal, capture with a king.
rule-crowning-stops = A man that reaches the far row becomes a king, and its move is over.
rule-crowning-passes = A man whose move ends on the far row becomes a king. One that only passes through in a capture stays a man.
rule-crowning-goes-on = A man that reaches the far row becomes a king at once, and goes on capturing as a king.
rule-crown-from-pile = It is crowned with a captured piece of its own colour.
rule-king-short = A king moves one square and jumps a piece next to it, forwards or backwards.
rule-king-flying = A king slides any distance, forwards or backwards. It captures from afar and chooses how far behind to land, but must land where it can jump again if it can.
rule-king-lands-next = A king slides any distance, forwards or backwards. It captures from afar, but lands directly behind its victim.
rule-king-limit = While you have a man, one king may not make more than { $limit } moves in a row without capturing.
rule-goal-stuck-loses = You lose when it is your turn and you have no piece or no move.
rule-goal-stuck-wins = You win when it is your turn and you have no piece or no move.
rule-goal-first-king = The first player whose man ends a move on the far row wins. You lose when you have no move.
rule-no-draws = Nothing draws the game by itself, but you may agree to a draw.
rule-draws = You may agree to a draw. The game is also drawn, unless you choose to play on, after:

## Files and errors

cannot-open = Cannot open { $file }.
cannot-save = Cannot save { $file }.
io-not-found = There is no such file or folder.
io-no-folder = The folder does not exist.
io-folder = It is a folder, not a file.
io-not-a-file = It is not an ordinary file.
io-permission = Permission is denied: the file or its folder is protected.
io-read-only = The disk is read-only.
io-full = The disk is full.
io-many-games = It holds several games, which one game may not replace. Choose another name.
read-empty = The file is empty.
read-binary = It is not text, so it is neither a saved game nor PDN.
read-too-large = It is too large: the limit is { $limit }.
read-no-game = It holds no game of draughts.
read-chess = It holds chess, and no game of draughts.
read-cut-off = The file is cut off at line { $line }.
read-malformed = Line { $line } is not as a saved game has it: { $detail }
read-newer = It was saved by a newer Draughts (format version { $version }). Update the program to open it.
read-inconsistent = The value of “{ $field }” does not fit the rest of the game.
unknown-variant = There is no variant called “{ $id }”. The variants are: { $known }.
fen-no-side = The FEN must begin with the side to move, as in W:W31,32:B19,20.
fen-no-pieces = The FEN has no list of pieces, such as W31,32:B19,20.
fen-no-such-square = The FEN names square “{ $square }”, which is not on this board.
fen-square-twice = The FEN lists square { $square } twice.
house-not-diagonal = House rules need a game that is played on the diagonals.
house-bad-size = A board is 8, 10 or 12 squares wide, not { $size }.
house-bad-rows = This board takes 1 to { $most } rows of men; with more, there is no room to move.
house-king-ends-game = The first king wins this game, so it cannot go on capturing.
fault-line = Line { $line }: { $cause }
fault-move = Line { $line }, move { $number } ({ $text }): { $cause }
fault-unknown-type = The game type “{ $name }” is not one that Draughts plays.
fault-chess = This is a game of chess.
fault-set-up = The pieces are set up anew in the middle of the game.
fault-too-long = The game is longer than the limit of 16 MiB.
fault-too-deep = Variations are nested deeper than the limit of 1,000.
notice-variant-guessed = The file names no variant; read as { $variant }.
notice-crowned =
    { $count ->
        [one] The man on { $squares } stood on its crowning row and was crowned.
       *[other] The men on { $squares } stood on their crowning row and were crowned.
    }
notice-capture-guessed = Line { $line }: { $text } is ambiguous and was read as { $chosen }.
notice-bad-variation = The rest of a variation is kept as a comment. { $cause }
notice-moves-unknown = From line { $line } on, the moves are not given.
convert-extension = The name { $file } must end in .draughts or .pdn.
convert-no-such-game =
    { $count ->
        [one] { $file } holds only one game.
       *[other] { $file } holds only { $count } games.
    }
convert-many-games = { $file } holds { $count } games, and a .draughts file holds one. Pick one with --game N.
convert-remark = { $file }, game { $number }: { $remark }
convert-left-out = It is left out.
convert-nothing = No game could be read.
convert-keeps-original = The original has a fault and is left as it is.
fault-in-game = Game { $number } is shown up to a fault. { $cause }
cannot-paste = Cannot use the pasted text.
cannot-read-game = Cannot read this game.
bad-position = That is not a position of this game.
saved = Saved as { $file }.
exported = Exported to { $file }.
untitled = Untitled
default-file-name = game
filter-games = Draughts games
filter-all = All files
settings-damaged = The settings were damaged, so the usual ones are back. The old file is kept as { $file }.
settings-not-kept = The settings cannot be stored. { $cause }
recovery-damaged = A recovery copy was damaged. It is kept as { $file }.
recovery-not-kept = No recovery copy can be kept, so save the game before you quit. { $cause }
start-failed = The window cannot be opened: { $cause }
start-install = A system library is missing. On Debian or Ubuntu: sudo apt install { $packages }
start-no-display = No display was found. Start Draughts from a desktop session (X11 or Wayland), or use draughts-cli.

## Menus

menu-game = Game
menu-variant = Variant
menu-moves = Moves
menu-view = View
menu-help = Help
menu-recent = Recent
menu-export = Export
menu-clipboard = Copy and paste
menu-theme = Board
menu-brightness = Light or dark
menu-text-size = Text size
menu-animation = Animation
menu-language = Language
group-small-boards = More on 8×8
group-large-boards = More on 10×10 and 12×12
group-other-goals = Other ways to win
theme-wood = Wood
theme-club = Club green
theme-red-and-black = Red and black
theme-high-contrast = High contrast
follow-system = As the system
brightness-light = Light
brightness-dark = Dark
percent = { $percent }%
pace-off = Off
pace-fast = Fast
pace-normal = Normal
pace-slow = Slow
recent-none = No earlier games yet
recent-game =
    { $moves ->
        [one] 1 move, not saved, { $age }
       *[other] { $moves } moves, not saved, { $age }
    }
age-minutes =
    { $count ->
        [0] just now
        [one] a minute ago
       *[other] { $count } minutes ago
    }
age-hours =
    { $count ->
        [one] an hour ago
       *[other] { $count } hours ago
    }
age-days = { $count } days ago

action-new = New game…
action-rematch = Rematch
action-open = Open…
action-save = Save
action-save-as = Save as…
action-export-pdn = Game as PDN…
action-export-main-line = Main line only as PDN…
action-export-png = Board as PNG…
action-export-svg = Board as SVG…
action-copy-pdn = Copy game as PDN
action-copy-main-line = Copy main line only
action-copy-fen = Copy position as FEN
action-paste = Paste game or position
action-details = Players and details…
action-pause = Pause the clock
action-resume = Resume
action-offer-draw = Offer a draw…
action-resign = Resign…
action-play-on = Play on
action-quit = Quit
action-house-rules = House rules…
action-set-up = Set up a position…
action-undo = Undo
action-redo = Redo
action-first = Go to the start
action-back = One move back
action-forward = One move forward
action-last = Go to the end
action-autoplay = Autoplay
action-hint = Hint
action-analysis = Analysis
action-review = Review
action-study = Variations and comments
action-next-variation = Next variation
action-main-line = Back to the main line
action-promote = Make this the main line
action-delete = Delete from this move on
action-games = List of games…
action-previous-game = Previous game
action-next-game = Next game
action-flip = Flip the board
action-turn-board = Face the player to move
action-coordinates = Square names
action-move-hints = Show possible moves
action-sound = Sound
action-full-screen = Full screen
action-focus-board = Go to the board
action-focus-menus = Go to the menus
action-how-to-play = How to play
action-shortcuts = Keyboard
action-about = About Draughts

## Around the board

square-empty = empty
square-selected = selected
square-jumped = already jumped
square-reachable = can be moved to
square-must-capture = must capture
square-movable = can move
card-to-move = To move
card-winner = Winner
card-level = Level { $level }
card-match = Score { $points }
card-captured =
    { $count ->
        [one] 1 piece captured
       *[other] { $count } pieces captured
    }
status-to-move = { $player } to move.
status-first-move = Click a piece and then a square, or drag it there.
status-thinking = { $player } is thinking…
status-paused = The clock is paused.
status-jump-over = Jump over that piece.
    .detail = Land behind it, on { $square }.
status-earlier = This is an earlier position.
status-compulsory = Capturing is compulsory.
status-typing = – Enter plays it, Escape clears it.
status-choose = Which capture?
    .detail = They end on the same square but take different pieces.
status-jump-on = Keep jumping.
    .detail = Click the next square or the last. Escape takes the move back.
status-hinting = Looking for a good move…
status-hint = Try { $route }.
copied-game = The game is on the clipboard.
copied-position = The position is on the clipboard.
deleted-moves = The moves are deleted. Undo brings them back.
draw-declined = { $player } declines the draw.
folded-away = It has a comment or a variation: see Moves, Variations and comments.
comment-on-game = Comment on the game
comment-on-move = Comment on this move
mark-1 = Good move
mark-2 = Mistake
mark-3 = Brilliant move
mark-4 = Blunder
mark-5 = Interesting move
mark-6 = Doubtful move
read-as = Read as another variant
progress = Progress
analysis-depth = depth { $depth }
analysis-wins = { $player } wins in { $moves }
review-running = Going through the game…
review-summary =
    { $count ->
        [0] Review: no clear mistakes
        [one] Review: 1 mistake
       *[other] Review: { $count } mistakes
    }
review-plot = Evaluation through the game
review-better = The computer prefers this move.

editor-title = Set up a position
editor-status = Click a square to place or remove a piece.
    .detail = Pieces can also be dragged.
editor-eraser = Remove pieces
editor-turn = To move
editor-clear = Clear
editor-reset = Start position
editor-done = Play from here
editor-no-pieces = { $player } has no pieces.
editor-no-move = { $player } is to move and cannot.
editor-king-has-won = A king ends this game, so there cannot be one yet.
editor-too-many = { $player } has more than the { $most } pieces that a game starts with.
editor-stranded =
    { $count ->
        [one] The man on { $squares } is on its crowning row and will become a king.
       *[other] The men on { $squares } are on their crowning row and will become kings.
    }

## Dialogs

button-ok = OK
button-cancel = Cancel
button-close = Close
button-open = Open
button-save = Save
button-discard = Don’t save
button-replace = Replace
button-start = Start
button-play = Play
button-delete-set = Delete this set
button-accept = Accept
button-decline = Decline
button-resigns = { $player } resigns
button-jump = Make the jump
button-forfeit = Forfeit
ask-forfeit = Jump or forfeit?
    .detail = A player who can jump must, or loses the game.
ask-unsaved = Save this game first?
    .detail = It has changes that are not saved. If you don’t save, it stays under Game, Recent for a while.
    .for-good = It has changes that are not saved. If you don’t save, they are lost.
ask-resign = Resign the game?
    .detail = The other player wins.
ask-draw = A draw is offered
    .detail = If { $white } and { $black } both agree, the game ends with half a point each.
replace-title = Replace the file?
ask-replace = There is already a file called { $file }.
ask-replace-changed = Something else has changed { $file } since this game was opened or saved.
problem-title = That did not work
opening = Reading the file…
path-open = Open a game
path-save = Save as
path-explanation = This system shows no file dialog, so type the file’s path.

new-game-title = New game
new-game-variant = Variant
new-game-clock = Clock
details-title = Players and details
seat-person = Person
seat-computer = Computer, level { $level }
seat-name = Name
seat-name-of = Name for { $player }
seat-level =
    { $level ->
        [1] Just learning
        [2] Beginner
        [3] Casual player
        [4] Keen player
        [5] Club player
        [6] Strong club player
        [7] Expert
       *[8] Full strength
    }
clock-none = No clock
clock-custom = Custom
clock-preset =
    { $seconds ->
        [0] { $minutes } minutes
       *[other] { $minutes } minutes + { $seconds } seconds a move
    }
clock-of = Time for { $player }
clock-minutes = min +
clock-increment = s a move
tag-event = Event
tag-site = Place
tag-date = Date
tag-round = Round

house-title = House rules
house-base = Start from
house-size = Board
house-rows = Rows of men
house-first = First move
house-corner = Dark corner
house-left = Left
house-right = Right
house-capturing = Capturing
house-compulsory = Compulsory
house-optional = Optional
house-forfeit = Jump or forfeit
house-choice = Which capture
house-any = Any
house-most = The most pieces
house-as-base = The variant’s own order
house-crowning = Last row in mid-capture
house-stops = Crowned, and stops
house-passes = Goes on as a man
house-goes-on = Goes on as a king
house-backwards = Men capture backwards
house-flying = Kings move any distance
house-draws = Automatic draws
house-name = Name
house-name-hint = To keep it in the Variant menu

games-pasted = Pasted games
games-filter = Search players, event or date
games-reaching = Only games that reach the position on the board
games-count = { $shown } of { $count } games
games-open = Open game { $number }: { $white } against { $black }
column-number = No.
column-result = Result
column-length = Moves

keys-typing = Type a move, such as 32-28 or c3-d4, and press Enter.
keys-cursor = Up or Down puts a cursor on the board. The arrow keys move it, and Enter or Space picks up and puts down a piece.
keys-escape = Escape takes back an unfinished move, and then leaves the board. Tab goes from control to control.
about-purpose = Draughts and checkers for two people at one computer.
about-libraries = Built with egui and other open-source libraries and fonts, under the MIT, Apache 2.0, BSD, ISC, Zlib, Unicode, MPL 2.0 and Ubuntu Font licences.
about-licence = The program: MIT licence
about-font = The Inter typeface: SIL Open Font License
