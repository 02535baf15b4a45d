language-name = English

## Sides and pieces

white = White
black = Black
red = Red
computer = Computer
level-name =
    { $level ->
        [0] First friend
        [1] Just learning
        [2] Beginner
        [3] Sunday player
        [4] Keen player
        [5] Club player
        [6] Club champion
        [7] Expert
       *[8] Grandmaster
    }
white-man = white man
white-king = white king
red-man = red man
red-king = red king
black-man = black man
black-king = black king

## Variants

variant-ga242 = Draughts (the GA242 box)
    .short = Draughts
    .pitch = The moves of International, on a mirrored board, with no automatic draws.
    .also = the GA242 box
variant-checker-it-out = Checkers (the Checker It Out box)
    .short = Checkers
    .pitch = The moves of American checkers. Jump or lose the game. No automatic draws.
    .also = American · Checker It Out
variant-international = International draughts
    .short = International
    .pitch = The moves of the GA242 box, with the draws and the board of tournaments.
    .also = Tournament rules
variant-english = American checkers (English draughts)
    .short = American checkers
    .pitch = The moves of Checker It Out, with the draws of tournaments.
    .also = English draughts
variant-russian = Russian draughts
    .short = Russian
    .pitch = Kings fly, and a man can be crowned in the middle of a jump.
    .also = Shashki
variant-brazilian = Brazilian draughts
    .short = Brazilian
    .pitch = The rules of International, on a smaller board.
    .also = Damas
variant-pool = Pool checkers
    .short = Pool checkers
    .pitch = Like Brazilian, but you may choose any jump, and Black starts.
    .also = American pool
variant-italian = Italian draughts
    .short = Italian
    .pitch = Like Checkers, but a man cannot take a king, and you take the most.
    .also = Dama
variant-spanish = Spanish draughts
    .short = Spanish
    .pitch = Men go forwards and kings fly. The same game as Portuguese.
    .also = Damas
variant-portuguese = Portuguese draughts
    .short = Portuguese
    .pitch = The same game as Spanish, under its own name.
    .also = Damas clássicas
variant-czech = Czech draughts
    .short = Czech
    .pitch = Men go forwards and kings fly. A king that can jump goes first.
    .also = Dáma
variant-thai = Thai draughts
    .short = Thai
    .pitch = Eight men each. Kings fly, but land right behind what they take.
    .also = Makhos
variant-canadian = Canadian draughts
    .short = Canadian
    .pitch = The rules of International, on the biggest board.
    .also = Thirty men each
variant-frisian = Frisian draughts
    .short = Frisian
    .pitch = Pieces also jump straight ahead, back and sideways.
    .also = Frysk damjen
variant-frysk = Frysk! (five men each)
    .short = Frysk!
    .pitch = The rules of Frisian, with only five men each.
    .also = A quick game
variant-turkish = Turkish draughts
    .short = Turkish
    .pitch = Pieces go straight, and use every square.
    .also = Dama
variant-antidraughts = Antidraughts
    .short = Antidraughts
    .pitch = Give all your pieces away to win.
    .also = Giveaway
variant-breakthrough = Breakthrough
    .short = Breakthrough
    .pitch = The first to get a king wins.
    .also = A race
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
brief-forfeit = jump or lose the game
brief-huff = huffing
brief-may-stop = jump as far as you like
brief-free = any capture
brief-king-first = kings capture first
brief-value = take the most value
brief-most = take the most

## Refusals

refuse-game-over = The game is over.
    .detail = No more moves can be made.
    .pointed = No more moves can be made.
refuse-no-piece = That square is empty.
    .detail = There is no piece on { $squares }.
    .pointed = Start with one of your pieces.
refuse-not-your-turn = It is { $player }’s turn.
    .detail = The piece on { $squares } belongs to the other player.
    .pointed = That piece belongs to the other player.
refuse-blocked = That piece is blocked.
    .detail = It has no free square to go to and nothing to jump.
    .pointed = It has nowhere to go. Try another.
refuse-occupied = That square is taken.
    .detail = A piece can only land on an empty square.
    .pointed = A piece can only land on an empty square.
refuse-not-diagonal = Pieces move diagonally.
    .detail = They stay on the dark squares.
    .pointed = They stay on the dark squares.
refuse-not-straight = Pieces move in straight lines.
    .detail = This game has no diagonal moves.
    .pointed = This game has no diagonal moves.
refuse-man-backwards = Men do not move backwards.
    .detail = Only a king may step back.
    .pointed = Only a king may step back.
refuse-man-too-far = A man moves one square.
    .detail = It goes farther only by jumping a piece next to it.
    .pointed = It goes farther only by jumping.
refuse-king-too-far = A king moves one square in this game.
    .detail = It goes farther only by jumping a piece next to it.
    .pointed = It goes farther only by jumping.
refuse-own-piece = You cannot jump your own piece.
    .detail = The one on { $squares } is in the way.
    .pointed = The marked piece is in the way.
refuse-two-pieces = A jump passes over one piece only.
    .detail = The pieces on { $squares } are in the way.
    .pointed = The marked pieces are in the way.
refuse-capture-backwards = Men do not jump backwards in this game.
    .detail = Only a king may.
    .pointed = Only a king may.
refuse-man-takes-king = A man cannot take a king in this game.
    .detail = Only a king can take the one on { $squares }.
    .pointed = Only a king can take the marked one.
refuse-land-behind = Land directly behind the piece you jump.
    .detail = That is the square next to { $squares }.
    .pointed = That is the first square after the marked piece.
refuse-already-jumped = No piece is jumped twice.
    .detail = The one on { $squares } stays in the way until the move is over.
    .pointed = The pale piece stays in the way until the move is over.
refuse-turning-back = A jump may not turn straight back.
    .detail = Go on ahead or to the side.
    .pointed = Go on ahead or to the side.
refuse-crowning-ends = Reaching the last row ends the move.
    .detail = The new king can jump on its next turn.
    .pointed = The new king can jump on its next turn.
refuse-king-rests = That king has to rest.
    .detail = While you have a man, one king may make only { $limit } moves in a row without capturing.
    .pointed = It has made { $limit } moves in a row. Move another piece.
refuse-must-capture = { $player } must jump.
    .detail =
        { $count ->
            [one] The piece on { $squares } has to jump.
           *[other] One of the pieces on { $squares } has to jump.
        }
    .pointed =
        { $count ->
            [one] Use the piece with the gold ring.
           *[other] Use one of the pieces with a gold ring.
        }
refuse-must-capture-backwards = { $player } must jump.
    .detail = Men also jump backwards in this game: { $best }.
    .pointed = Men also jump backwards in this game. Look for the gold ring.
refuse-must-capture-straight = { $player } must jump.
    .detail = Jumps also run along rows and columns in this game: { $best }.
    .pointed = Pieces also jump straight in this game. Look for the gold ring.
refuse-capture-goes-on = You have to jump on.
    .detail = Keep jumping while you can, as in { $best }.
    .pointed = Follow the gold dots to their end.
refuse-land-to-go-on = The king must land where it can jump again.
    .detail = For example { $best }.
    .pointed = The gold dots show a way.
refuse-most-pieces = { $player } must take the most pieces.
    .detail = { $tried } takes { $tried_pieces }; { $best } takes { $best_pieces }.
    .pointed = That way takes { $tried_pieces }. The dotted way takes { $best_pieces }.
refuse-most-kings = { $player } must take the most kings.
    .detail = { $tried } takes { $tried_kings }; { $best } takes { $best_kings }.
    .pointed = That way takes { $tried_kings }. The dotted way takes { $best_kings }.
refuse-kings-first = { $player } must take a king as early as possible.
    .detail = { $best } meets one sooner than { $tried }.
    .pointed = The dotted way meets one sooner.
refuse-greatest-value = { $player } must take the greatest value.
    .detail = A king is worth just under two men, so { $best } beats { $tried }.
    .pointed = A king is worth just under two men, so take the dotted way.
refuse-king-captures = A king must make the jump.
    .detail = { $best } comes before { $tried } in this game.
    .pointed = Kings go before men in this game. Take the dotted way.

move-unreadable = “{ $text }” is not a move. Name the square that the piece leaves and the one where it lands.
move-no-such-square = This board has no square { $square }.
move-ambiguous = That fits more than one capture: { $routes }.
spoken-move =
    { $count ->
        [0] { $player } moves from { $from } to { $to }.
       *[other] { $player } jumps from { $from } to { $to }, taking { $victims }.
    }
spoken-crowning = The man is crowned.
spoken-huff = The piece on { $square } is huffed.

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
draw-king-holds-diagonal = { $moves } moves each with a lone king against three pieces, while it has the long diagonal to itself.
draw-kings-on-diagonal = { $moves } moves each with three kings holding the long diagonal against one.
draw-two-each = { $moves } moves each with one or two kings against a king and at most one more piece.
draw-balance = { $moves } moves each without a capture or crowning, with { $fewest } or { $most } pieces and kings on both sides.
draw-one-each = One piece each, with no capture at hand.

result-win =
    { $who ->
        [computer] The computer wins.
       *[other] { $player } wins.
    }
result-draw = It is a draw.
cause-no-pieces =
    { $who ->
        [computer] The computer has no pieces left.
       *[other] { $player } has no pieces left.
    }
cause-blocked =
    { $who ->
        [computer] The computer cannot move.
       *[other] { $player } cannot move.
    }
cause-stuck-wins = In this game the player with no move wins.
cause-first-king = The first king decides the game.
cause-resigned =
    { $who ->
        [computer] The computer gave up.
       *[other] { $player } gave up.
    }
cause-forfeited =
    { $who ->
        [computer] The computer would not jump.
       *[other] { $player } would not jump.
    }
cause-out-of-time =
    { $who ->
        [computer] The computer ran out of time.
       *[other] { $player } ran out of time.
    }
cause-agreed = You both agreed to it.
cause-recorded = That is how the game was written down.
match-lead =
    { $who ->
        [computer] The computer leads { $score }
       *[other] { $player } leads { $score }
    }
match-level = All square at { $score }
match-won = Won { $amount }
match-points = Points: { $amount }
head-start-men =
    { $count ->
        [one] One man fewer
        [2] Two men fewer
        [3] Three men fewer
       *[other] Four men fewer
    }
head-start-hints = No hints or helper

## How to play

rule-title-start = Setting up
rule-title-moving = Moving
rule-title-capturing = Jumping
rule-title-choosing = Jumping again
rule-title-kings = Kings
rule-title-end = Winning
rule-board = The board has { $size } by { $size } squares, and each player starts with { $men } men.
rule-all-squares = Every square is used.
rule-dark-left = Only the dark squares are used, and each player has a dark corner on the left.
rule-dark-right = Only the dark squares are used, and each player has a dark corner on the right.
rule-first = { $player } moves first; then you take turns.
rule-man-diagonal = A man moves one square diagonally forward, to an empty square.
rule-man-straight = A man moves one square forward or sideways, to an empty square.
rule-jump = You take a piece by jumping over it, to the empty square behind it.
rule-capture-forwards = Men jump forwards only.
rule-capture-backwards = Men jump backwards as well as forwards.
rule-capture-sideways = Men jump forwards and sideways, never backwards.
rule-eight-ways = Jumps also run along rows and columns, from dark square to dark square.
rule-kings-immune = A man cannot take a king.
rule-compulsory = If you can jump, you must.
rule-optional = You do not have to jump.
rule-forfeit = If you can jump, you must, or you lose the game.
rule-huff = If a piece could jump and you make a plain move, the other player may huff it: take it off the board, and then move.
rule-may-stop = A piece that can jump again may go on, or stop where it has landed.
rule-go-on = A piece that has jumped keeps jumping for as long as it can.
rule-remove-at-end = Jumped pieces leave the board when the move is over, and none is jumped twice.
rule-remove-at-once = Each piece leaves the board as it is jumped.
rule-remove-at-once-no-turning = Each piece leaves the board as it is jumped. You may not turn straight back between two jumps.
rule-choose-freely = If there are several ways to jump, you may choose any.
rule-choose-most = If there are several ways to jump, you must take the most pieces.
rule-choose-most-then-kings = If there are several ways to jump, you must take the most pieces, and then the most kings.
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

## Outside engines

engine-cannot-use = Cannot use { $name }.
engine-failed = { $name } could not go on.
engine-stopped = It was told to stop.
engine-not-a-program = The file is not a program, or you may not run it.
engine-not-hub = It does not answer as a Hub engine does.
engine-other-rules = It does not play these rules.
engine-hangs = It no longer answered, and has been closed.
engine-died = Its program has ended.
engine-died-saying = Its program has ended with “{ $text }”.
engine-floods = It wrote far too much, and has been closed.
engine-refuses = It reported the error “{ $text }”, and has been closed.
engine-illegal-move = Its move { $text } is not legal here, and was not played.
engine-unreadable-move = Its answer “{ $text }” holds no move that can be read.
