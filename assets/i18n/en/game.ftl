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
