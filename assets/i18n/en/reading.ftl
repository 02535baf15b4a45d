## Files that cannot be read or written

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
io-too-large = It would be too large to open again: the limit is { $limit }. Shorten its comments or variations.
io-bad-name = The name is too long, or has a character that this disk does not allow.
io-not-pdn = Games can only be added to a PDN file whose games have tags or results. Save it as PDN first.
io-changed-elsewhere = Something else has changed it since it was read.
write-no-games = It would hold no game.
write-does-not-fit = “{ $text }” cannot be written in the file’s encoding, { $encoding }.
write-encoding-unclear = In the file’s own encoding, some of its text would not be read back the same.
write-needs-variant-tags = Some of its games name no variant, and would be read differently without a GameType tag.
write-would-change = Game { $number } would not be read back the same beside its new neighbours. Look for a bracket that is never closed.
write-unreadable = Game { $number } is too long, or its variations are nested too deeply, to be read again.
write-too-large = It would be too large to open again: the limit is { $limit }.
read-cancelled = Opening was cancelled.
read-empty = The file is empty.
read-binary = It is not text, so it is neither a saved game nor PDN. If it is UTF-16 without a byte order mark, save it as UTF-8.
read-archive = It is an archive or a word processor’s document. Unpack it and open the PDN file inside, or copy its text and paste that here.
read-rich-text = It is rich text (RTF). Save it as plain text, or copy its text and paste that here.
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
fen-too-crowded = A piece in this position can capture in too many ways to work out. Take some pieces off.
fault-line = Line { $line }: { $cause }
fault-move = Line { $line }, move { $number } ({ $text }): { $cause }
fault-unknown-type = The game type “{ $name }” is not one that Draughts plays.
fault-chess = This is a game of chess.
fault-set-up = The pieces are set up anew in the middle of the game.
fault-too-long = The game is past the limit of 16 MiB, or of a million moves and notes.
fault-too-deep = Variations are nested deeper than the limit of 1,000.
notice-variant-guessed = The file names no variant; read as { $variant }.
notice-encoding-guessed = The file names no encoding; its letters were read as { $encoding }.
notice-encoding-damaged = Part of the file is not { $encoding } like the rest, and may have been misread.
check-try-encoding = --encoding chooses another.
notice-crowned =
    { $count ->
        [one] The man on { $squares } stood on its crowning row and was crowned.
       *[other] The men on { $squares } stood on their crowning row and were crowned.
    }
notice-capture-guessed = Line { $line }: { $text } is ambiguous and was read as { $chosen }.
notice-bad-variation = The rest of a variation is kept as a comment. { $cause }
notice-moves-unknown = From line { $line } on, the moves are not given.
notice-not-played = Line { $line }: “{ $text }” looks like a move but was not played. It is kept as a comment.
notice-played-from-sentence = Line { $line }: { $text } was played, though the text may only mention it.
notice-numbers-jump = Line { $line }: the move numbers skip ahead at { $text }. Moves may be missing before it.
notice-unclosed = Line { $line }: a bracket is opened and never closed. The text was read without it.
notice-reply-added = Line { $line }: the forced capture { $reply } was added before { $text }.
notice-set-up-anew = Line { $line }: the pieces are set up anew, so the game is given in two parts.
notice-turn-guessed = The position does not say whose turn it is. Taken to move: { $side }.
notice-results-differ = The game gives two results, { $tag } above the moves and { $closing } after them. The first was taken.
notice-result-contradicts-board = The result is given as { $result }, which was kept. On the board the winner is: { $winner }.
convert-extension = The name { $file } must end in .draughts, .pdn or .pdf.
convert-append-extension = Games can only be added to a PDN file, so the name { $file } must end in .pdn.
convert-try-utf8 = Add --utf8 to change the file to UTF-8.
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
convert-kept-old = The earlier { $file } is kept as { $backup }.

## Sheets to print

pdf-problems = Problems
pdf-games =
    { $count ->
        [one] Game
       *[other] Games
    }
pdf-answers = Answers
pdf-name = Name
pdf-turn = { $side } to move.
pdf-round = Round { $round }
pdf-after = After { $last }
pdf-empty = There is nothing to print.
pdf-too-long = It would have more than { $limit } pages. Print fewer games at a time.
pdf-bad-font = A font is damaged, and cannot be put in the PDF: { $cause }
pdf-left-out =
    { $count ->
        [one] Game { $number } cannot be read, and is not printed.
       *[other] { $count } games cannot be read, and are not printed. The first is game { $number }.
    }
pdf-missing-letters = No installed font can print letters such as { $letters }. They appear as boxes.
