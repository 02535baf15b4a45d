## Files and errors

house-not-diagonal = House rules need a game that is played on the diagonals.
house-bad-size = A board is 8, 10 or 12 squares wide, not { $size }.
house-bad-rows = This board takes 1 to { $most } rows of men; with more, there is no room to move.
house-king-ends-game = The first king wins this game, so it cannot go on capturing.
fault-in-game = Game { $number } is shown up to a fault. { $cause }
more-notices =
    { $count ->
        [one] There is one more remark like these.
       *[other] There are { $count } more remarks like these.
    }
cannot-paste = Cannot use the pasted text.
cannot-read-game = Cannot read this game.
bad-position = That is not a position of this game.
saved = Saved.
saving = Saving…
printing = Making the PDF…
printed = The PDF is ready to print.
    .detail =
        { $count ->
            [one] { $file }, one page
           *[other] { $file }, { $count } pages
        }
exported = Exported.
untitled = Untitled
default-file-name = game
default-library-name = games
thousands-separator = ,
not-pdn = It is one saved game. Games can only be added to a PDN file.
filter-games = Draughts games
filter-all = All files
settings-damaged = The settings were damaged, so the usual ones are back. The old file is kept as { $file }.
settings-newer = The settings are from a newer Draughts. Those that this one does not know are kept as they are.
settings-not-kept = The settings cannot be stored. { $cause }
recovery-damaged = A recovery copy was damaged. It is kept as { $file }.
recovery-not-kept = No recovery copy can be kept, so save the game before you quit. { $cause }
journal-not-kept = The changes to the file of games cannot be kept for recovery, so save it soon. { $cause }
work-failed = Something went wrong in the background. Your game is safe, and you can try again. Help, Error log has the details.
start-failed = The window cannot be opened: { $cause }
start-install = A system library is missing. On Debian or Ubuntu: sudo apt install { $packages }
start-no-display = No display was found. Start Draughts from a desktop session (X11 or Wayland), or use draughts-cli.

## Menus

menu-game = Game
menu-variant = Variant
menu-moves = Moves
menu-learn = Learn
menu-view = View
menu-help = Help
menu-recent = Recent
menu-export = Export
menu-clipboard = Copy and paste
menu-study = Study
menu-engine = Engine
menu-club = Club
menu-paper = Paper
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
recent-turn = { $player } to move
recent-progress = Move { $number }, { $age }
recent-on-board = on the board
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
age-days =
    { $count ->
        [one] yesterday
       *[other] { $count } days ago
    }

action-new = New game
action-rematch = Play again
action-rematch-adjusted = Play again, with another head start
action-rematch-at-level = Play again, at another level
action-club-game = Club game…
action-score-sheet = Enter a score sheet
action-edit-as-sheet = Go on as a score sheet
action-fill-captures = Fill in forced captures
action-open = Open…
action-save = Save
action-save-as = Save as…
action-export-pdn = Game as PDN…
action-export-main-line = Main line only as PDN…
action-export-match = Whole match as PDN…
action-export-png = Board as PNG…
action-export-svg = Board as SVG…
action-copy-pdn = Copy game as PDN
action-copy-main-line = Copy main line only
action-copy-fen = Copy position as FEN
action-paste = Paste game or position
action-details = Players and details…
action-pause = Pause the clock
action-resume = Carry on
action-offer-draw = Offer a draw…
action-resign = Give up…
action-play-on = Play on
action-quit = Quit
action-leave = Back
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
action-solve-endings = Work out endings in the background
action-add-engine = Add a Hub engine…
action-remove-engine = Remove the chosen engine
action-review = See what happened
action-annotate = Mark the mistakes
action-study = Variations and comments
action-next-variation = Next variation
action-main-line = Back to the main line
action-promote = Make this the main line
action-delete = Delete from this move on
action-replace-move = Replace this move
action-games = List of games
action-previous-game = Previous game
action-next-game = Next game
action-add-to-library = Add the game on the board
action-add-to-file = Add this game to a file…
action-add-to-new-file = Start a new file with it…
action-delete-game = Delete this game
action-restore-game = Bring the deleted game back
action-save-library = Save the file
action-save-library-as = Save the file as…
action-export-listed = Listed games as PDN…
action-print = Print this game as PDF…
action-print-listed = Print the listed games as PDF…
action-close-library = Close the file
action-learn = Learn to play
action-puzzles = Puzzles
action-solve = Solve
action-show-me = Show me
action-start-again = Start again
action-previous = Previous
action-next = Next
action-keep-puzzle = Keep as puzzle
action-flip = Flip the board
action-turn-board = Face the player to move
action-coordinates = Square names
action-move-hints = Show possible moves
action-sound = Sound
action-full-screen = Full screen
action-focus-board = Go to the board
action-focus-menus = Go to the menus
action-how-to-play = Rules
action-shortcuts = Keyboard
action-log = Error log
action-about = About Draughts

## Around the board

square-empty = empty
square-selected = selected
square-jumped = already jumped
square-reachable = can be moved to
square-must-capture = must jump
square-movable = can move
card-to-move = To move
card-your-turn = Your turn
card-captured =
    { $count ->
        [one] 1 piece captured
       *[other] { $count } pieces captured
    }
match-round = game { $number }
match-strict = strict
prompt-turn = { $player } to move.
    .detail = Click a piece and then a square, or drag it there.
    .ringed = Click a piece with a white ring.
prompt-your-turn = Your turn.
prompt-thinking = The computer is thinking…
prompt-paused = The clock is paused.
    .detail = Carry on when you are ready.
prompt-earlier = You are looking back.
    .detail = This is an earlier position. The game is waiting for you.
    .running = This is an earlier position. The clock is still running.
prompt-drawn = The opening is drawn by lot.
prompt-choose-dot = Where to?
    .detail = Now choose one of the white dots.
prompt-choose-jump = Choose your jump.
    .detail = There is more than one way. Click a gold mark.
prompt-take =
    { $count ->
        [one] Take the piece.
        [2] Take both.
        [3] Take all three.
        [4] Take all four.
        [5] Take all five.
       *[other] Take all { $count }.
    }
    .detail = Click where your piece ends up.
    .most = You must take as many as you can. Click where your piece ends up.
prompt-which-piece = Which piece?
    .detail = More than one can go there. Click one of the marked pieces.
prompt-which-way = Which way?
    .detail = Click a marked piece that you want to take.
prompt-which-move = Which move?
    .detail = What you typed fits more than one.
prompt-jump-over = Jump over that piece.
    .detail = Land behind it, on { $square }.
    .pointed = Click the empty square behind it.
prompt-jump-on = Keep jumping.
    .detail = Click the next square or the last.
prompt-compulsory = If you can jump, you must.
prompt-typing = Enter plays it, Escape clears it.
prompt-not-a-move = That is not a move.
prompt-hinting = Looking for a good move…
prompt-hint = Try { $route }.
    .pointed = Try the arrow.
copied = Copied.
copied-game = The game is on the clipboard.
copied-position = The position is on the clipboard.
deleted-moves = The moves are deleted.
    .detail = Undo brings them back.
replace-prompt = Replace { $wrong }.
    .detail = Play the right move. Escape keeps this one.
replace-done = The move is replaced.
    .detail =
        { $count ->
            [0] It was the last one.
            [one] The move after it is kept.
           *[other] All { $count } moves after it are kept.
        }
replace-broken = The move is replaced, but { $broken } is no longer legal. From there on, the moves are kept as a comment.
result-withdrawn = The game’s result has changed.
    .detail = This line ends in another way. Undo brings the old result back.
draw-declined = No draw yet.
    .detail = The computer wants to play on.
folded-away = It has a comment or a variation: see Moves, Study.
comment-on-game = Comment on the game
comment-on-move = Comment on this move
study-close = Put the study tools away
too-long-to-edit = This text is too long to edit here. It is kept whole.
mark-1 = Good move
mark-2 = Mistake
mark-3 = Brilliant move
mark-4 = Blunder
mark-5 = Interesting move
mark-6 = Doubtful move
read-as = Read as another variant
progress = Progress
analysis-wins = { $player } wins in { $moves }
analysis-title = Best lines
analysis-depth = depth { $depth }
analysis-solved = solved
analysis-solving = endings { $percent }%
analysis-draw = Draw
analysis-won = { $player } has won. Step back to analyse an earlier position.
engine-own = Analyse with Draughts
engine-analyses = Analyse with { $name }
engine-added = { $name } is added.
    .detail = It does the analysis now, and New game lists it after the levels.
engine-stand-in = Our own computer plays on for { $name }, since opening a game starts no other program. Game, Players and details gives the side back.
analysis-waiting = Thinking…
annotation-running = Going through the game…
annotation-summary =
    { $count ->
        [0] No clear mistakes
        [one] 1 mistake
       *[other] { $count } mistakes
    }
annotation-better = The computer prefers this move.
graph-name = Evaluation through the game
ending-jump = Biggest jump: { $count } pieces, by { $player }
ending-adjust =
    { $count ->
        [one] Even it out: { $player } with one man fewer
       *[other] Even it out: { $player } with { $count } men fewer
    }
ending-even = Play again with no head start
ending-harder = Try a harder level: { $level }
ending-easier = Try an easier level: { $level }
ending-save-match = Save the match
ending-undo = Undo
ending-another = Choose a game

editor-title = Set up a position
    .detail = Click a square to place or remove a piece, or drag one.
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
        [one] The marked man is on its crowning row and will become a king.
       *[other] The marked men are on their crowning row and will become kings.
    }

## Dialogs

button-cancel = Cancel
button-close = Close
button-open = Open
button-save = Save
button-discard = Don’t save
button-replace = Replace
button-merge = Keep both
button-utf8 = Save as UTF-8
button-tags = Add the tags
button-play = Play
button-delete-set = Delete this set
button-accept = Accept
button-decline = Decline
button-resigns = { $player } gives up
button-jump = Make the jump
button-forfeit = Lose the game
button-way =
    { $count ->
        [one] Way { $number }: takes one piece
       *[other] Way { $number }: takes { $count } pieces
    }
button-back-to-game = Back to the game
button-show-again = Show it again
button-next = Next
button-skip = Skip
button-done = Done
button-more = More
button-less = Less
ask-forfeit = Jump, or lose the game?
    .detail = In this game you have to jump when you can.
ask-unsaved = Save this game first?
    .detail = If you don’t, it stays under Game, Recent for a while.
    .for-good = If you don’t, its latest moves are lost.
    .named = Save the changes to { $file }?
    .library = If you don’t, the file stays as it was.
ask-resign = Give up the game?
    .detail = The other player wins.
ask-draw = Call it a draw?
    .detail = If { $white } and { $black } both agree, the game ends and nobody loses.
replace-title = Replace the file?
ask-replace = There is already a file called { $file }.
ask-replace-changed = Something else has changed { $file } since this game was opened or saved.
ask-merge = Something else has changed { $file }.
    .detail = Your changes can be made in the file as it is now. Nothing that the other has done is lost.
ask-utf8 = Change the encoding of { $file }?
    .detail = { $cause } UTF-8 has every letter, but some old programs show it wrongly.
ask-tags = Name the variant of each game in { $file }?
    .detail = { $cause } One more tag in each of those games prevents that.
problem-title = That did not work
opening = Reading the file…
path-open = Open a game
path-add = Add the game to
path-engine = Choose the engine’s program
path-save = Save as
path-export = Export as
path-explanation = This system shows no file dialog, so type the file’s path.

details-title = Players and details
seat-person = A person
seat-computer = Computer: { $level }
seat-name-of = { $player }’s name
seat-played-by = Who plays { $player }
clock-none = No clock
clock-preset =
    { $seconds ->
        [0] { $minutes } min
       *[other] { $minutes } min + { $seconds } s
    }
clock-of = Time for { $player }
clock-minutes = { $minutes } min
clock-increment = + { $seconds } s a move
clock-chosen = Clock: { $time }
clock-unequal = a time each
clock-period = { $moves } in { $minutes } min
clock-periods =
    { $later ->
        [0] { $moves } moves in { $time }, then { $extra } for the rest
       *[other] { $moves } moves in { $time }, then { $later } in { $extra }
    }
clock-both = For both players
clock-first-moves = That time is for { $moves } moves
clock-then = then { $minutes } min
clock-later-moves =
    { $moves ->
        [0] for the rest
       *[other] per { $moves } moves
    }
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
house-capturing = Jumping
house-compulsory = You must
house-optional = You may
house-forfeit = Jump or lose
house-choice = Which jump
house-any = Any
house-most = The most pieces
house-as-base = Its own rule
house-crowning = Reaching the far row mid-jump
house-stops = King, stop
house-passes = Stay a man
house-goes-on = King, go on
house-backwards = Men jump backwards
house-flying = Kings fly
house-yes = Yes
house-no = No
house-draws = Automatic draws
house-name-hint = A name, to keep these rules

games-pasted = Pasted games
games-filter = Player, event or year
games-reaching = Only games that reach the position on the board
games-count = { $shown } of { $count } games
games-reach = { $shown } of { $count } reach this position
games-all =
    { $number ->
        [one] { $count } game
       *[other] { $count } games
    }
games-none = No game fits.
games-number = Game { $number }
games-moves =
    { $count ->
        [one] 1 move
       *[other] { $count } moves
    }
games-set-up = Set-up position
games-fault = Has a fault
games-close = Put the list away
games-sort = Order of the list
games-add = Add a game
    .short = Add
games-add-to = Add to { $file }
    .any = Add to a file
games-print = Print…
sort-number = As in the file
sort-first = First player
sort-second = Second player
tab-games = Games
tab-moves = Moves
tab-played = Played
played-here = Played here
played-none = No game goes on from here.
played-move = { $name }: games { $games }, White won { $white }, drawn { $draws }, Black won { $black }
library-added = The game is added.
    .detail = Save writes it to the file.
library-deleted = Deleted: { $game }
    .detail = The file keeps it until you save.
library-recovered = The unsaved changes to { $file } are back. The Game menu can save them.
library-both-changed =
    { $count ->
        [one] One of your games had been changed in the file too. Both are kept, yours at the end.
       *[other] { $count } of your games had been changed in the file too. All are kept, yours at the end.
    }
library-not-deleted =
    { $count ->
        [one] A game that you deleted had been changed in the file, and stays.
       *[other] { $count } games that you deleted had been changed in the file, and stay.
    }
library-backup = The earlier file is kept as { $file }.
games-round = Round { $round }
games-open = Open game { $number }: { $white } against { $black }
column-result = Result
column-length = Moves
result-none = No result
sheet-next = Move { $number }, { $player }
sheet-how = Type it, as in { $example }, and press Space. Or play it on the board.
sheet-filled = Filled in: { $moves }
sheet-earlier = Another move here replaces the one on the sheet.
sheet-refused = “{ $text }” was not entered.
sheet-stopped = Press Escape, and type on from there. { $cause }
sheet-replace = Replace
sheet-fill = Captures
sheet-details = Details

keys-typing = Type a move, such as 32-28 or c3-d4, and press Enter.
keys-cursor = Up or Down puts a cursor on the board. The arrow keys move it, and Enter or Space picks up and puts down a piece.
keys-escape = Escape takes back an unfinished move, and then leaves the board. Tab goes from control to control.
keys-playing = Playing
keys-window = The window
keys-looking-back = Looking back
keys-files = Files
keys-club = Study and club
about-purpose = Draughts and checkers for two people at one computer.
about-licences = The program is under the MIT licence. The libraries and fonts inside it have the licences below.
log-empty = Nothing has gone wrong.
log-place = The log is kept in { $file }.

## Home

home-title = What shall we play?
home-club = A club game
club-opening = Opening drawn by lot
    .detail = The first three moves are drawn from the balanced ones. Play again repeats them with the colours swapped.
club-strict = Strict: no hints, no undo
    .detail = No hints, analysis or undo, and looking back does not stop the clock.
home-draughts = Men jump backwards too. Kings fly.
home-checkers = Men go forwards. Kings take one step.
home-all = All games
    .detail = { $count } to choose from
home-house = Make your own
home-two-people = Two people
home-computer = Against the computer
home-swap = Swap colours
head-start-none = No head start
head-start-chosen = { $player }: { $what }
head-start-explanation = The stronger player gives something up.
home-carry-on = Carry on
    .empty = Games that you leave unfinished wait for you here.
home-get-better = Get better
home-lesson = Lesson { $number } of { $count }
home-lessons-done = Every lesson done
home-puzzles =
    { $count ->
        [0] Find the winning move
        [one] One from your own games
       *[other] { $count } from your own games
    }
home-open = Open a file
    .detail = Saved games and PDN

## Lessons, puzzles, problems and the review

drill-preparing = Setting up the pieces…
drill-judging = Let’s see…
drill-solved = Well done!
drill-right = That’s it.
    .detail = Keep going.
drill-again = Try again.
drill-watch = Watch.
drill-piece = Use the marked piece.
    .spoken = Use the piece on { $square }.
drill-arrow = Now you: follow the arrow.
lessons-title = Learn: { $game }
rules-title = Rules: { $game }
lessons-all = All lessons
lessons-done = { $lesson }, done
lessons-finished = That was the last lesson.
    .detail = Well done! Now for a real game.
lessons-play = Play a game
puzzles-title = Puzzles: { $game }
puzzles-number = Puzzle { $number }
puzzles-own = From your own game
puzzles-about = One move is better than all the others. Can you find it?
puzzles-grade = Level: { $grade }
puzzles-finding = Looking for a puzzle…
puzzles-none = No puzzle turned up.
    .detail = These rules have few tricks. Try another level or game.
problems-title = Problem { $number } of { $count }
problems-none = No other problem that way.
    .detail = The other games there have nothing to solve.
review-title = What happened
review-place = Moment { $moment } of { $count } · move { $number } · { $player }
review-mistakes =
    { $count ->
        [0] no mistakes
        [one] 1 mistake
       *[other] { $count } mistakes
    }
review-missed =
    { $count ->
        [one] 1 missed chance
       *[other] { $count } missed chances
    }
review-show-trap = Show the trap
review-show-played = Show what was played
review-show-better = Show a better move
review-nothing = No single move decided it.
    .detail = The computer found no clear mistake.
review-kept = Kept as a puzzle.
    .detail = It waits for you under Puzzles.
