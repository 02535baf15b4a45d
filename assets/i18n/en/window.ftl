## Files and errors

house-not-diagonal = House rules need a game that is played on the diagonals.
house-bad-size = A board is 8, 10 or 12 squares wide, not { $size }.
house-bad-rows = This board takes 1 to { $most } rows of men; with more, there is no room to move.
house-king-ends-game = The first king wins this game, so it cannot go on capturing.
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
