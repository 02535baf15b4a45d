## Files and errors

house-not-diagonal = House rules need a game that is played on the diagonals.
house-bad-size = A board is 8, 10 or 12 squares wide, not { $size }.
house-bad-rows = This board takes 1 to { $most } rows of men; with more, there is no room to move.
house-king-ends-game = The first king wins this game, so it cannot go on capturing.
house-bad-draw = A draw comes after 5 to 100 moves, not { $moves }.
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
printed = The PDF is ready to print.
    .detail =
        { $count ->
            [one] { $file }, one page
           *[other] { $file }, { $count } pages
        }
exported = Exported.
added =
    { $count ->
        [one] The game is added and saved.
       *[other] { $count } games are added and saved.
    }
our-games = Our games
default-file-name = game
default-list-name = games
thousands-separator = ,
filter-games = Draughts games
filter-save = Saved game
filter-all = All files
settings-damaged = The settings were damaged, so the usual ones are back. The old file is kept as { $file }.
settings-newer = The settings are from a newer Draughts. Those that this one does not know are kept as they are.
recovery-damaged = A recovery copy was damaged. It is kept as { $file }.
not-kept = Games and settings cannot be kept just now. { $cause } Draughts keeps trying.
kept-in-another-window = That game is on the board in another window.
only-pdn-together = Only PDN files can be open together.
cannot-delete = Cannot delete the game.
kept-unreadable =
    { $count ->
        [one] { $file } cannot be read, and is not listed.
       *[other] { $count } files cannot be read, and are not listed. One is { $file }.
    }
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
menu-recent = Recent files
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
recent-none = No files yet
recent-progress = Move { $number }, { $age }
recent-on-board = on the board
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
action-export-picture = The board as a picture…
action-export-pdf = The game as PDF, to print…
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
action-add-problem = Add a problem…
action-correct-diagram = Correct the diagram…
action-undo = Undo
action-redo = Redo
action-first = Go to the start
action-back = One move back
action-forward = One move forward
action-last = Go to the end
action-autoplay = Autoplay
action-hint = Hint
action-play-anyway = Play it anyway
action-analysis = Analysis
action-add-engine = Add a Hub engine…
action-remove-engine = Remove the chosen engine
action-review = See what happened
action-annotate = Mark the mistakes
action-study = Variations and comments
action-next-variation = Next variation
action-main-line = Back to the main line
action-promote = Make this the main line
action-keep-line = Add these moves to the game
action-delete = Delete from this move on
action-replace-move = Replace this move
action-games = List of games
action-match-games = Games of this match
action-people = People…
action-previous-game = Previous game
action-next-game = Next game
action-add-to-open-file = Add the game on the board
action-add-to-file = Add to a file…
action-delete-games = Delete this game
action-restore-games = Undo the deletion
action-save-chosen = Save as…
action-add-chosen = Add to a file…
action-print-chosen = Export as PDF, to print…
action-close-file = Close the file
action-move-up = Move the game up
action-move-down = Move the game down
action-open-another = Open another file with it…
action-learn = Learn to play
action-puzzles = Puzzles
action-solve = Solve
action-show-answer = Show the answer
action-show-me = Show me
action-start-again = Start again
action-previous = Previous
action-next = Next
action-keep-puzzle = Keep as puzzle
action-add-as-problem = Add to the file as a problem
action-flip = Flip the board
action-projector = The board alone, for a projector
action-turn-board = Face the player to move
action-coordinates = Square names
action-move-hints = Show possible moves
action-sound = Sound
action-helper = Ask before I give a piece away
action-read-aloud = Read aloud in games
action-say-again = Say it again
action-club-tools = Club tools
action-full-screen = Full screen
action-focus-board = Go to the board
action-focus-menus = Go to the menus
action-how-to-play = Rules
action-shortcuts = Keyboard
action-log = Error log
action-about = About Draughts

## Around the board

square-empty = empty
square-ringed = ringed
square-arrow = arrow to { $to }
square-selected = selected
square-jumped = already jumped
square-reachable = can be moved to
square-must-capture = must jump
square-movable = can move
card-to-move = To move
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
prompt-circles = The game is not getting on. You can call it a draw, or play on.
prompt-far-ahead = You are far ahead. A hint can help you finish.
prompt-thinking = The computer is thinking…
prompt-paused = The clock is paused.
    .detail = Carry on when you are ready.
prompt-earlier = You are looking back.
    .detail = This is an earlier position. The game is waiting for you.
    .running = This is an earlier position. The clock is still running.
prompt-looking = You are only looking.
    .detail = These moves are not in the game.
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
    .detail = More than one can go there. Click a piece with a ring.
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
prompt-may-huff = You may huff!
    .detail = The marked piece did not jump. Click it to take it, then move.
prompt-huffed = Huffed!
    .detail = Now make your move.
prompt-was-huffed = Your piece was huffed.
    .detail = It could have jumped, and did not.
prompt-may-stop = Jump on, or stop.
    .detail = To stop here, click your piece again.
prompt-solving = The computer is working out endings: { $percent }%.
prompt-hint = Try { $route }.
    .more = Ask again to see the move.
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
mark-diagram = Print a diagram here
pen = Pen: draw with the right button
pen-green = Green
pen-red = Red
pen-blue = Blue
pen-yellow = Yellow
pen-rub-out = Rub out all here
study-close = Put the study tools away
too-long-to-edit = This text is too long to edit here. It is kept whole.
too-long-to-take = That is too long. This field takes { $most } letters.
mark-1 = Good move
mark-2 = Mistake
mark-3 = Brilliant move
mark-4 = Blunder
mark-5 = Interesting move
mark-6 = Doubtful move
read-as = Read as another variant
read-in = The letters look wrong
import-title = { $count ->
    [one] One game was found in this text
   *[other] { $count } games were found in this text
}
import-explanation = Check what was taken. The rest is kept as comments, and the text itself is never changed.
import-move = Played
import-position = Position
import-left-out = Not played
import-more = { $count ->
    [one] And one more game.
   *[other] And { $count } more games.
}
progress = Progress
analysis-wins = { $player } wins in { $moves }
analysis-is-winning = { $player } wins
analysis-title = Best lines
analysis-off = No analysis
analysis-depth = depth { $depth }
analysis-solved = solved
analysis-beyond = estimates, since endings are solved only up to { $pieces } pieces
analysis-solving = working out endings, { $percent }%
analysis-draw = Draw
analysis-won = { $player } has won. Step back to analyse an earlier position.
engine-own = Analyse with Draughts
engine-analyses = Analyse with { $name }
engine-added = { $name } is added.
    .detail = It does the analysis now, and Home lists it with the robots.
engine-missing = { $name } is not among your engines, so the game waits. Game, Players and details gives its side to another player.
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
graph-share = { $player }’s chances
ending-adjust =
    { $count ->
        [one] Even it out: { $player } with one man fewer
       *[other] Even it out: { $player } with { $count } men fewer
    }
ending-even = Play again with no head start
ending-you-win = You win!
    .named = You win, { $player }!
ending-harder = Try a harder one: { $level }
ending-easier = Try an easier one: { $level }

editor-title = Set up a position
    .detail = Click a square to place or remove a piece, or drag one.
editor-eraser = Remove pieces
editor-turn = To move
editor-turn-of = { $player } to move
editor-clear = Clear
editor-reset = Start position
editor-done = Play from here
editor-task = The task, in your own words
editor-solution = Play the solution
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
button-take = { $count ->
    [one] Take the game
   *[other] Take the games
}
button-play = Play
button-home = Home
button-delete-set = Delete this set
button-accept = Accept
button-decline = Decline
button-resigns = { $player } gives up
button-jump = Make the jump
button-think-again = Think again
button-forfeit = Lose the game
button-way =
    { $count ->
        [one] Way { $number }: takes one piece
       *[other] Way { $number }: takes { $count } pieces
    }
button-back-to-game = Back to the game
button-show-again = Show it again
button-next = Next
button-next-problem = Next problem…
button-next-sheet = Next score sheet
button-skip = Skip
button-done = Done
button-more = More
button-less = Less
ask-forfeit = Jump, or lose the game?
    .detail = In this game you have to jump when you can.
ask-lose = Really lose the game?
    .detail = If { $player } will not jump, the other player wins.
ask-unsaved = Save the changes to { $file }?
    .detail = That file is about to be closed. If you don’t, it stays as it was.
ask-not-kept = Save this game somewhere else?
    .detail = Our games cannot take it just now. If you don’t, its latest moves are lost.
ask-resign = Give up the game?
    .detail = The other player wins.
ask-draw = Call it a draw?
    .detail = If { $white } and { $black } both agree, the game ends and nobody loses.
ask-replace = Replace the file?
    .detail = There is already a file called { $file }.
ask-changed = Something else has changed { $file }.
    .detail = If you replace it, the other version is kept beside it.
ask-merge = Something else has changed { $file }.
    .detail = Keep both makes your changes in the file as it is now. If you replace it, the other version is kept beside it.
ask-utf8 = Change the encoding of { $file }?
    .detail = { $cause } UTF-8 has every letter, but some old programs show it wrongly.
ask-tags = Name the variant of each game in { $file }?
    .detail = { $cause } One more tag in each of those games prevents that.
problem-title = That did not work
opening = Reading the file…
path-open = Open a game
path-add = Add to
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
house-huff = Jump, or be huffed
house-stopping = May stop part-way
house-forfeit = Jump, or lose the game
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
house-landing = They land right behind
house-yes = Yes
house-no = No
house-draws = Automatic draws
house-draw-moves = Moves before a draw
house-name-hint = A name, to keep these rules

games-pasted = Pasted games
games-files = { $count } files
games-new-file = New file
games-filter = Player, event or year
games-filter-player = The player’s name
games-as = as { $player }
games-more-filters = Result, years
games-years = Years, such as 1990-2000
games-any-result = Any result
games-won = Won
games-drawn = Drawn
games-lost = Lost
games-won-by = { $player } won
games-reaching = Only games that reach the position on the board
games-count = { $shown } of { $count } games
games-ticked = { $shown } of { $count } ticked
games-reach = { $shown } of { $count } reach this position
games-all =
    { $number ->
        [one] { $count } game
       *[other] { $count } games
    }
games-none = No game fits.
    .yet = Every game that you play is kept here.
games-number = Game { $number }
games-problem = Problem { $number }
games-moves =
    { $count ->
        [one] 1 move
       *[other] { $count } moves
    }
games-set-up = Set-up position
games-fault = Has a fault
games-close = Put the list away
games-sheet-title = Title of the sheet
games-print = Make the PDF…
games-close-file = Close { $file }
games-sort = Order of the list
games-add = Add
games-add-to = Add to { $file }
games-chosen =
    { $count ->
        [0] These games
        [one] The ticked game
       *[other] { $count } ticked
    }
games-tick = Tick game { $number }
games-untick = Clear the ticks
games-delete-ticked = Delete
sort-number = In their own order
sort-first = First player
sort-second = Second player
tab-games = Games
tab-moves = Moves
tab-lines = Lines
played-here = Played here
played-none = No game comes here.
played-move = { $name }: games { $games }, { $player } won { $won }, drew { $drawn }, lost { $lost }
deleted-games =
    { $count ->
        [one] Deleted: { $game }
       *[other] { $count } games are deleted.
    }
    .detail = You can undo that.
file-recovered = The unsaved changes to { $file } are back.
file-both-changed =
    { $count ->
        [one] One of your games had been changed in the file too. Both are kept, yours at the end.
       *[other] { $count } of your games had been changed in the file too. All are kept, yours at the end.
    }
file-not-deleted =
    { $count ->
        [one] A game that you deleted had been changed in the file, and stays.
       *[other] { $count } games that you deleted had been changed in the file, and stay.
    }
file-backup = The earlier file is kept as { $file }.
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
sheet-occasion = Event, round and date…

keys-typing = Type a move, such as 32-28 or c3-d4, and press Enter.
keys-cursor = Up or Down puts a cursor on the board. The arrow keys move it, and Enter or Space picks up and puts down a piece.
keys-escape = Escape takes back an unfinished move, and then leaves the board. Tab goes from control to control.
keys-drawing = With the study tools out, Shift+Enter on two squares draws an arrow, and twice on one a ring.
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
home-draughts = 10 × 10 · kings fly
home-checkers = 8 × 8 · from age five
home-more = More games
    .detail = and your own rules
home-all = All games
home-house = Make your own rules
home-swap = Swap colours
head-start = Head start
head-start-none = No head start
head-start-chosen = { $player }: { $what }
head-start-explanation = The stronger player gives something up.
home-carry-on = Carry on
    .empty = Every game that you play is kept here.
home-all-kept = All { $count }
home-lesson = Next: { $lesson }
home-lessons-done = Every lesson done
home-lessons-each = Each at their own pace
home-puzzles = { $count ->
    [0] Done for today
    [one] One more for today
    [2] Two more for today
   *[other] Three for today
}
home-open = Open a file

## Lessons, puzzles, problems and the review

drill-preparing = Setting up the pieces…
drill-judging = Let’s see…
drill-solved = Well done!
drill-right = That’s it.
    .detail = Keep going.
drill-again = Try again.
drill-watch = Watch.
drill-piece = Use the piece with the ring.
    .spoken = Use the piece on { $square }.
drill-arrow = Now you: follow the arrow.
lessons-title = Learn: { $game }
chapter-rules = First steps
chapter-safety = Stay safe
chapter-tricks = Tricks
lesson-praise-again = Just right!
lesson-praise-more = You did it!
lesson-finished = { $count ->
    [one] You finished the lesson, with one star.
   *[other] You finished the lesson, with { $count } stars.
}
diploma = Diploma
diploma-learned = has learned to play { $game }.
diploma-learning = is learning to play { $game }.
diploma-stars = { $count ->
    [0] The first star is waiting.
    [one] One star collected.
   *[other] { $count } stars collected.
}
diploma-print = Print…
voice-missing = No voice was found for this language.
    .linux = For a voice, install speech-dispatcher and espeak-ng.
rules-title = Rules: { $game }
puzzles-title = Puzzles: { $game }
puzzles-number = Puzzle { $number }
puzzles-own = This one is from your own game.
puzzles-about = One move is better than all the others. Can you find it?
puzzles-grade = Level: { $grade }
puzzles-finding = Looking for a puzzle…
puzzles-none = No puzzle turned up.
    .detail = These rules have few tricks. Try another level or game.
puzzles-any-theme = Any theme
puzzles-theme = Theme: { $theme }
puzzles-back = You have seen this one before. Can you find it now?
puzzles-today = Today: { $number } of 3
puzzles-done = That was three for today!
    .detail = There are three new ones whenever you come back.
puzzles-more = More puzzles
problems-title = Problem { $number } of { $count }
problems-none = No other problem that way.
    .detail = The other games there have nothing to solve.
problems-tally = { $solved } of { $count } solved
    .detail = At the first try: { $first }.
problem-composing = The solution
    .detail = Play it on the board, for both sides.
problem-unfitting = Some moves no longer fit
    .detail = They are kept as a comment.
problem-added = Added as number { $count }
    .detail = { $file }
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
review-given = { $count ->
    [one] 1 piece given away
   *[other] { $count } pieces given away
}
review-good = { $count ->
    [0] Move { $number } was good: it stayed safe.
    [one] Move { $number } was good: it took a piece.
   *[other] Move { $number } was good: it took { $count }.
}
review-show-trap = Show the trap
review-show-played = Show what was played
review-show-better = Show a better move
review-nothing = No single move decided it.
    .detail = The computer found no clear mistake.
review-kept = Kept as a puzzle.
    .detail = It waits for you under Puzzles.

## People and robots

animal-rabbit = Rabbit
animal-bear = Bear
animal-fox = Fox
animal-owl = Owl
animal-cat = Cat
animal-frog = Frog
animal-lion = Lion
animal-panda = Panda
guest = Guest
someone-new = Someone new
pick-a-face = Pick a face
who-learns = Who is learning?
who-people = Who plays here
seat-who = Who plays { $player }?
seat-against = Who plays against { $name }?
seat-goes-first = goes first
seat-the-computer = The computer
try-next = Try this one
stars = { $count ->
    [0] no stars yet
    [one] one star
   *[other] { $count } stars
}
score-none = Not played yet
person-page = { $name }’s name, scores and games
person-name = Name, if you like
person-scores = Scores
person-learning = Stars: { $stars } · Puzzles solved: { $puzzles } · Level: { $grade }
person-names = Have you played under one of these names?
person-games = { $count ->
    [0] No games yet
    [one] One game
   *[other] { $count } games
}
person-remove = Remove…
button-remove = Remove
ask-remove = Remove { $name }?
    .detail = Their lessons and puzzles go with them. Their games stay in Our games.
person-damaged = The file of one person was damaged. It is kept as { $file }.
remark-hello = Hello! Let’s play.
remark-find-jump = Can you find a jump?
remark-my-king = I have a king.
remark-your-king = A king! Well done.
remark-i-took = { $count ->
    [one] I got one.
   *[other] I got { $count }.
}
remark-you-took = { $count ->
    [one] You got one!
   *[other] Wow, { $count } at once!
}
praise-winner = Well played!
praise-loser = Thanks for the game!
praise-named = Good game, { $player }!
praise-jump = That jump of { $count } was lovely.
praise-king = You got a king.
praise-pieces = { $count ->
    [one] You took a piece.
   *[other] You took { $count } pieces.
}
