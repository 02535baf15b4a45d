## Numbers in words

coach-number =
    { $count ->
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
        [10] ten
       *[other] { $count }
    }
coach-pieces =
    { $count ->
        [1] one piece
       *[other] { $number } pieces
    }
coach-moves =
    { $count ->
        [1] one move
       *[other] { $number } moves
    }

## The lessons’ titles

coach-title-moving = Moving
coach-title-jumping = Jumping
coach-title-straight-jumps = Jumping straight
coach-title-must-jump = You must jump
coach-title-may-jump = You may jump
coach-title-huffing = Huffing
coach-title-jumping-on = Jump, and jump again
coach-title-choosing = Which jump?
coach-title-crowning = Getting a king
coach-title-king = What a king can do
coach-title-kings-are-safe = Only kings take kings
coach-title-winning = Winning the game
coach-title-giving-away = Lose them all to win
coach-title-is-it-safe = Is it safe?
coach-title-running-away = Run away
coach-title-guarding = Guard a friend
coach-title-swapping = A fair swap
coach-title-blocking = Blocking
coach-title-fork = The fork
coach-title-in-between = In between
coach-title-little-game = A little game
coach-title-whole-game = A whole game
coach-title-diploma = Your diploma
coach-title-two-for-one = Give one, take two
coach-title-trapping = Trapping a piece
coach-title-breaking-through = Breaking through
coach-title-last-pieces = The last pieces
coach-title-race = The race
coach-title-two-kings = Two kings catch one
coach-title-king-hunts = The king goes hunting

## What the lessons teach

coach-teach-step = A man steps one square forward, at a slant. It stays on the dark squares.
coach-teach-step-straight = A man steps one square, straight ahead or sideways. It never goes back.
coach-teach-jump = To take a piece, jump over it to the empty square behind.
coach-teach-jump-forwards = A man never jumps backwards.
coach-teach-jump-backwards = A man can jump backwards too.
coach-teach-jump-sideways = A man jumps forwards or sideways.
coach-teach-straight-jumps = In this game you also jump straight ahead and sideways, from dark square to dark square.
coach-teach-must-jump = If one of your pieces can jump, you have to jump. No other move is allowed.
coach-teach-jump-or-forfeit = If one of your pieces can jump, you have to jump. A player who will not jump loses the game.
coach-teach-may-jump = In this game you do not have to jump. You may make another move instead.
coach-task-huff = The marked piece did not jump. Huff it, then move.
coach-flaw-no-huff = Click the marked piece first.
coach-teach-jumping-on = If you land where you can jump again, your turn goes on. You can even turn a corner.
coach-teach-choose-freely = When there is more than one way to jump, you may choose. Count before you jump!
coach-teach-choose-most = When there is more than one way to jump, you must pick the one that takes the most pieces.
coach-teach-choose-most-then-kings = You must pick the jump that takes the most pieces. If two take as many, take the most kings.
coach-teach-choose-king = If a king and a man can both jump, the king goes first. Otherwise you may choose.
coach-teach-choose-italian = You must take the most pieces. If that is equal, jump with a king; then take the most kings, as early as you can.
coach-teach-choose-value = You must take what is worth most: a king is more than one man, but less than two. If that is equal, jump with a king.
coach-teach-crowning = A man that ends its move on the far row becomes a king.
coach-teach-first-king = A man that ends its move on the far row becomes a king, and the first king wins.
coach-teach-crowned-at-once = A man that touches the far row becomes a king at once. If it can, it jumps on as a king.
coach-teach-passing-through = If it has to jump away again, it stays a man.
coach-teach-king-waits = The new king waits for your next turn.
coach-teach-short-king = A king steps one square and jumps like a man, but it goes backwards as well as forwards.
coach-teach-flying-king = A king slides as far as it likes, backwards too. It can jump a piece from far away.
coach-teach-king-lands-next = A king slides as far as it likes, backwards too. It can jump a piece from far away, but lands right behind it.
coach-teach-king-rests = While you have a man, a king must rest after { $limit } moves in a row without a jump.
coach-teach-kings-are-safe = In this game a man cannot jump a king. Only another king can.
coach-teach-winning = You win when the other player cannot move. Take every piece, or block the ones that are left.
coach-teach-winning-without-king = You also win when the other player cannot move. Take every piece, or block the ones that are left.
coach-teach-giving-away = In this game you win when you have no piece left, or cannot move.
coach-teach-make-them-jump = So make the other player jump!
coach-teach-leave-only-a-jump = Leave the other player nothing to do but jump.
coach-teach-is-it-safe = Look before you move. Could the other player jump you there?
coach-teach-running-away = When one of your pieces can be jumped, move it somewhere safe.
coach-teach-guarding = Nobody can jump a piece if there is no room to land. Put a friend behind it.
coach-teach-swapping = It is fine to be jumped if you can jump straight back.
coach-teach-blocking = A player who cannot move has lost. Close every way out.
coach-teach-fork = One piece can attack two at once. Only one of them can get away.
coach-teach-in-between = Step in between two pieces. One can get away, but not both.
coach-teach-two-for-one = The other player has to jump too. Give a piece away, so that you can take more back.
coach-teach-trapping = Look for a move after which you can take a piece, whatever the other player does.
coach-teach-slip-past = Find a way past the guards to the far row.
coach-teach-open-the-way = Sometimes you give one man away to open the door for another.
coach-teach-last-pieces = Think ahead: give your pieces away in the right order, and do not get stuck with the last one.
coach-teach-race = Only the first king counts. Count the steps, and pick the man that cannot be stopped.
coach-teach-two-kings = Use both kings to push the lone king to the edge, until it has no safe move. It will try to get away!
coach-teach-king-hunts = A king guards a whole line. Put it where the last pieces cannot get past. They will try!

## Tasks

coach-task-step = Move to the star.
coach-task-take =
    { $count ->
        [1] Take a piece.
       *[other] Take { $pieces } in one turn.
    }
coach-task-find-jump = Find the piece that has to jump, and jump.
coach-task-take-most = Take as many pieces as you can.
coach-task-take-king = Take the king.
coach-task-take-with-king = Jump with the piece that goes first.
coach-task-crown = Get a king.
coach-task-crown-in = Get a king in { $moves }.
coach-task-block = Block the last piece, so that it cannot move.
coach-task-win-in =
    { $count ->
        [1] Win with this move.
       *[other] Win in { $moves } or fewer.
    }
coach-task-give-and-take = Give { $given } away, then take { $taken }.
coach-task-trap = Trap a piece, and take it.
coach-task-stay-safe = Move so that you cannot be jumped.
coach-task-run-away = Save the piece that is in danger.
coach-task-guard = Guard the piece that is in danger.
coach-task-swap = Let a piece be jumped, then jump back.
coach-task-attack-two = Attack two pieces at once, then take one.
coach-task-gain = { $side } to move. Win { $pieces }.
coach-task-win = { $side } to move and win.
coach-task-draw = { $side } to move and draw.
coach-task-best = Find the best moves for { $side }.
coach-task-no-solution = The file has no solution, so the computer judges your first moves.
coach-task-improve = Find a better move for { $side }.

## Wrong tries

coach-flaw-misses-square = That is not the way to the star.
coach-flaw-takes-too-few =
    { $count ->
        [0] That takes nothing. Look for a jump.
       *[other] That takes only { $pieces }. You can take more.
    }
coach-flaw-no-king = That does not get you a king in time.
coach-flaw-gets-jumped = Then you can be jumped.
coach-flaw-no-swap = That is no fair swap.
coach-flaw-not-guarded = That is safe too. Now let it stay, and put a friend behind it.
coach-flaw-attacks-too-few = Look for a move that wins one of two pieces.
coach-flaw-does-not-block = That piece can still move.
coach-flaw-too-slow = That does not win in time.
coach-flaw-gains-nothing = That does not win a piece.
coach-flaw-gains-less = That wins { $pieces }, but you can win more.
coach-flaw-misses-win = That lets the win slip away.
coach-flaw-same-as-game = That is the move from the game. Look for another.
coach-flaw-weaker = There is a better move.
coach-flaw-not-recorded = The author’s solution has another move.

## Puzzles

coach-grade =
    { $grade ->
        [1] First steps
        [2] Easy
        [3] Medium
        [4] Tricky
        [5] Hard
       *[other] Master
    }
coach-theme-king = Trapping a king
coach-theme-long-shot = A long shot
coach-puzzle-title = Puzzle { $number }, grade { $grade }
coach-too-few-puzzles = Puzzles found: { $found } of { $count }.

## What a move cost

coach-loses-game = This loses the game.
coach-can-win = { $player } can now win, whatever you do.
coach-loses-pieces = This loses { $gain }.
coach-can-trade =
    { $count ->
        [0] { $player } can take { $taken } and give nothing back.
       *[other] { $player } can give away { $given } and take { $taken }.
    }
coach-loses-king = This loses a king.
coach-can-catch-king = { $player } can catch it for no more than a man.
coach-lets-through = This lets a man through.
coach-can-crown = { $player } can now get a king.
coach-missed-win = You could have won.
coach-could-win = Another move left { $player } no way out.
coach-missed-gain = You could have taken { $taken }.
coach-could-trade =
    { $count ->
        [0] It would have cost you nothing.
       *[other] It would have cost you only { $given }.
    }
coach-missed-king = You could have had a king.
coach-could-crown = Another move would have got a man past { $player }.
coach-are-you-sure = Are you sure?
coach-loses-lead = This lets your lead slip.
coach-was-winning = You were winning against { $player }.
coach-weakens = This makes the game much harder.
coach-has-better-game = Another move was much better against { $player }.

## Why a hint is good

coach-hint-only-move = It is your only move.
coach-hint-wins = This wins the game.
coach-hint-gains =
    { $count ->
        [0] This wins { $taken }.
       *[other] You give { $given } and take { $taken }.
    }
coach-hint-crowns = This gets you a king.
coach-hint-takes-back = You have just been jumped, and this jumps back.
coach-hint-parries = You were about to lose { $gain }. This stops it.
coach-hint-threatens = This threatens to win { $gain }.
coach-hint-swaps = It is a fair swap: you take as many as you give.
coach-hint-concedes = You are in trouble, and this makes the best of it.
coach-hint-safe = It is safe: none of your pieces can be jumped next.
