## Numbers in words

coach-number =
    { $count ->
        [1] eins
        [2] zwei
        [3] drei
        [4] vier
        [5] fünf
        [6] sechs
        [7] sieben
        [8] acht
        [9] neun
        [10] zehn
       *[other] { $count }
    }
# Always in the accusative.
coach-pieces =
    { $count ->
        [1] einen Stein
       *[other] { $number } Steine
    }
# Always in the dative, after “in”.
coach-moves =
    { $count ->
        [1] einem Zug
       *[other] { $number } Zügen
    }

## The lessons’ titles

coach-title-moving = Ziehen
coach-title-jumping = Schlagen
coach-title-straight-jumps = Gerade schlagen
coach-title-must-jump = Du musst schlagen
coach-title-may-jump = Du darfst schlagen
coach-title-huffing = Pusten
coach-title-jumping-on = Weiterschlagen
coach-title-choosing = Welcher Schlag?
coach-title-crowning = Eine Dame holen
coach-title-king = Was die Dame kann
coach-title-kings-are-safe = Nur Damen schlagen Damen
coach-title-winning = So gewinnst du
coach-title-giving-away = Wer verliert, gewinnt
coach-title-is-it-safe = Ist das sicher?
coach-title-running-away = Lauf weg
coach-title-guarding = Freunde decken
coach-title-swapping = Fairer Tausch
coach-title-blocking = Einsperren
coach-title-fork = Die Gabel
coach-title-in-between = Mittendrin
coach-title-little-game = Kleine Partie
coach-title-whole-game = Ganze Partie
coach-title-diploma = Deine Urkunde
coach-title-two-for-one = Gib einen, nimm zwei
coach-title-trapping = Einen Stein fangen
coach-title-breaking-through = Der Durchbruch
coach-title-last-pieces = Die letzten Steine
coach-title-race = Wettlauf
coach-title-two-kings = Zwei Damen fangen eine
coach-title-king-hunts = Die Dame auf der Jagd

## What the lessons teach

coach-teach-step = Ein Stein geht ein Feld schräg nach vorn. Er bleibt auf den dunklen Feldern.
coach-teach-step-straight = Ein Stein geht ein Feld geradeaus oder zur Seite. Zurück geht er nie.
coach-teach-jump = So schlägst du einen Stein: Spring über ihn auf das leere Feld dahinter.
coach-teach-jump-forwards = Ein einfacher Stein schlägt nie rückwärts.
coach-teach-jump-backwards = Dein Stein kann auch rückwärts schlagen.
coach-teach-jump-sideways = Dein Stein schlägt nach vorn oder zur Seite.
coach-teach-straight-jumps = In diesem Spiel schlägst du auch geradeaus und zur Seite, von dunklem Feld zu dunklem Feld.
coach-teach-must-jump = Wenn einer deiner Steine schlagen kann, musst du schlagen. Kein anderer Zug ist erlaubt.
coach-teach-jump-or-forfeit = Wenn einer deiner Steine schlagen kann, musst du schlagen. Wer das nicht will, verliert die Partie.
coach-teach-may-jump = In diesem Spiel musst du nicht schlagen. Du darfst auch einen anderen Zug machen.
coach-task-huff = Der markierte Stein hat nicht geschlagen. Puste ihn weg und zieh dann.
coach-flaw-no-huff = Klick zuerst auf den markierten Stein.
coach-teach-jumping-on = Kannst du nach dem Sprung gleich wieder schlagen, geht dein Zug weiter. Sogar um die Ecke!
coach-teach-choose-freely = Kannst du auf mehreren Wegen schlagen, darfst du wählen. Erst zählen, dann springen!
coach-teach-choose-most = Kannst du auf mehreren Wegen schlagen, musst du den mit den meisten Steinen nehmen.
coach-teach-choose-most-then-kings = Du musst den Weg nehmen, auf dem du die meisten Steine schlägst. Sind es gleich viele, nimm den mit den meisten Damen.
coach-teach-choose-king = Können eine Dame und ein einfacher Stein schlagen, ist die Dame dran. Sonst darfst du wählen.
coach-teach-choose-italian = Du musst die meisten Steine schlagen. Sind es gleich viele, schlag mit einer Dame. Nimm dann die meisten Damen, und zwar so früh wie möglich.
coach-teach-choose-value = Du musst schlagen, was am meisten wert ist: Eine Dame zählt mehr als ein Stein, aber weniger als zwei. Ist beides gleich viel wert, schlag mit einer Dame.
coach-teach-crowning = Bleibt ein Stein auf der letzten Reihe stehen, wird er zur Dame.
coach-teach-first-king = Bleibt ein Stein auf der letzten Reihe stehen, wird er zur Dame. Und die erste Dame gewinnt.
coach-teach-crowned-at-once = Berührt ein Stein die letzte Reihe, wird er sofort zur Dame. Wenn es geht, schlägt er als Dame weiter.
coach-teach-passing-through = Muss er von dort gleich weiterschlagen, bleibt er ein einfacher Stein.
coach-teach-king-waits = Die neue Dame wartet, bis du wieder dran bist.
coach-teach-short-king = Eine Dame geht ein Feld weit und schlägt wie ein Stein. Aber sie darf vorwärts und rückwärts.
coach-teach-flying-king = Eine Dame zieht, so weit sie will, auch rückwärts. Sie kann einen Stein von Weitem schlagen.
coach-teach-king-lands-next = Eine Dame zieht, so weit sie will, auch rückwärts. Sie kann einen Stein von Weitem schlagen, landet aber direkt dahinter.
coach-teach-king-rests = Solange du einen einfachen Stein hast, braucht eine Dame nach { $limit } Zügen hintereinander ohne Schlag eine Pause.
coach-teach-kings-are-safe = In diesem Spiel kann ein einfacher Stein keine Dame schlagen. Das kann nur eine andere Dame.
coach-teach-winning = Du gewinnst, wenn die andere Seite nicht mehr ziehen kann. Schlag alle Steine oder sperr die letzten ein.
coach-teach-winning-without-king = Du gewinnst auch, wenn die andere Seite nicht mehr ziehen kann. Schlag alle Steine oder sperr die letzten ein.
coach-teach-giving-away = In diesem Spiel gewinnst du, wenn du keinen Stein mehr hast oder nicht ziehen kannst.
coach-teach-make-them-jump = Bring also die andere Seite zum Schlagen!
coach-teach-leave-only-a-jump = Sorg dafür, dass die andere Seite nur noch schlagen kann.
coach-teach-is-it-safe = Erst schauen, dann ziehen. Könnte dein Stein dort geschlagen werden?
coach-teach-running-away = Kann einer deiner Steine geschlagen werden, bring ihn in Sicherheit.
coach-teach-guarding = Ohne Platz zum Landen kann niemand deinen Stein schlagen. Stell einen Freund hinter ihn.
coach-teach-swapping = Einen Stein zu verlieren ist nicht schlimm, wenn du gleich zurückschlagen kannst.
coach-teach-blocking = Wer nicht ziehen kann, hat verloren. Versperr jeden Ausweg.
coach-teach-fork = Ein Stein kann zwei auf einmal angreifen. Nur einer von beiden kommt davon.
coach-teach-in-between = Stell dich zwischen zwei Steine. Einer kommt davon, aber nicht beide.
coach-teach-two-for-one = Auch die andere Seite muss schlagen. Gib einen Stein her und hol dir dafür mehr zurück.
coach-teach-trapping = Such einen Zug, nach dem du einen Stein schlagen kannst, egal was die andere Seite macht.
coach-teach-slip-past = Finde einen Weg an den Wächtern vorbei bis zur letzten Reihe.
coach-teach-open-the-way = Manchmal gibst du einen Stein her und öffnest so einem anderen die Tür.
coach-teach-last-pieces = Denk voraus: Gib deine Steine in der richtigen Reihenfolge her, damit du nicht auf dem letzten sitzen bleibst.
coach-teach-race = Nur die erste Dame zählt. Zähl die Schritte und nimm den Stein, den keiner aufhalten kann.
coach-teach-two-kings = Dräng die einzelne Dame mit deinen beiden Damen an den Rand, bis sie keinen sicheren Zug mehr hat. Pass auf, sie will entwischen!
coach-teach-king-hunts = Eine Dame bewacht eine ganze Linie. Stell sie so, dass die letzten Steine nicht vorbeikommen. Sie werden es versuchen!

## Tasks

coach-task-step = Zieh zum Stern.
coach-task-take =
    { $count ->
        [1] Schlag einen Stein.
       *[other] Schlag { $pieces } in einem Zug.
    }
coach-task-find-jump = Finde den Stein, der schlagen muss, und schlag mit ihm.
coach-task-take-most = Schlag so viele Steine, wie du kannst.
coach-task-take-king = Schlag die Dame.
coach-task-take-with-king = Schlag mit dem Stein, der zuerst dran ist.
coach-task-crown = Hol dir eine Dame.
coach-task-crown-in = Hol dir in { $moves } eine Dame.
coach-task-block = Sperr den letzten Stein ein, sodass er nicht ziehen kann.
coach-task-win-in =
    { $count ->
        [1] Gewinne mit diesem Zug.
       *[other] Gewinne in höchstens { $moves }.
    }
coach-task-give-and-take = Gib { $given } her und schlag dann { $taken }.
coach-task-trap = Stell einem Stein eine Falle und schlag ihn.
coach-task-stay-safe = Zieh so, dass niemand deine Steine schlagen kann.
coach-task-run-away = Rette den Stein, der in Gefahr ist.
coach-task-guard = Deck den Stein, der in Gefahr ist.
coach-task-swap = Gib einen Stein her und schlag dann zurück.
coach-task-attack-two = Greif zwei Steine auf einmal an und schlag dann einen.
coach-task-gain = { $side } am Zug. Gewinne { $pieces }.
coach-task-win = { $side } zieht und gewinnt.
coach-task-draw = { $side } zieht und hält remis.
coach-task-best = Finde die besten Züge für { $side }.
coach-task-no-solution = In der Datei steht keine Lösung, darum prüft der Computer deine ersten Züge.
coach-task-improve = Finde einen besseren Zug für { $side }.

## Wrong tries

coach-flaw-misses-square = So kommst du nicht zum Stern.
coach-flaw-takes-too-few =
    { $count ->
        [0] So schlägst du nichts. Such einen Sprung.
       *[other] So schlägst du nur { $pieces }. Da geht noch mehr.
    }
coach-flaw-no-king = So bekommst du nicht rechtzeitig eine Dame.
coach-flaw-gets-jumped = Dann kann dein Stein geschlagen werden.
coach-flaw-no-swap = Das ist kein fairer Tausch.
coach-flaw-not-guarded = Das ist auch sicher. Lass den Stein diesmal aber stehen und stell einen Freund dahinter.
coach-flaw-attacks-too-few = Such einen Zug, der einen von zwei Steinen gewinnt.
coach-flaw-does-not-block = Der Stein kann noch ziehen.
coach-flaw-too-slow = So gewinnst du nicht schnell genug.
coach-flaw-gains-nothing = So gewinnst du keinen Stein.
coach-flaw-gains-less = So gewinnst du { $pieces }, aber da geht noch mehr.
coach-flaw-misses-win = So entgeht dir der Sieg.
coach-flaw-same-as-game = Das ist der Zug aus der Partie. Such einen anderen.
coach-flaw-weaker = Es gibt einen besseren Zug.
coach-flaw-not-recorded = In der Autorlösung steht ein anderer Zug.

## Puzzles

coach-grade =
    { $grade ->
        [1] Einstieg
        [2] Leicht
        [3] Mittel
        [4] Knifflig
        [5] Schwer
       *[other] Meister
    }
coach-theme-king = Eine Dame fangen
coach-theme-long-shot = Lange Kombination
coach-puzzle-title = Rätsel { $number }, Stufe { $grade }
coach-too-few-puzzles = Gefundene Rätsel: { $found } von { $count }.

## What a move cost

coach-loses-game = So verlierst du die Partie.
coach-can-win = { $player } kann jetzt gewinnen, egal was du machst.
coach-loses-pieces = Das kostet { $gain }.
coach-can-trade =
    { $count ->
        [0] { $player } kann { $taken } schlagen und gibt nichts dafür her.
       *[other] { $player } kann { $given } hergeben und dafür { $taken } schlagen.
    }
coach-loses-king = Das kostet eine Dame.
coach-can-catch-king = { $player } kann sie fangen und gibt dafür höchstens einen Stein her.
coach-lets-through = So kommt ein Stein durch.
coach-can-crown = { $player } kann sich jetzt eine Dame holen.
coach-missed-win = Du hättest gewinnen können.
coach-could-win = Nach einem anderen Zug hätte { $player } keinen Ausweg gehabt.
coach-missed-gain = Du hättest { $taken } schlagen können.
coach-could-trade =
    { $count ->
        [0] Das hätte dich nichts gekostet.
       *[other] Das hätte dich nur { $given } gekostet.
    }
coach-missed-king = Du hättest eine Dame holen können.
coach-could-crown = Nach einem anderen Zug hätte { $player } deinen Stein nicht aufhalten können.
coach-are-you-sure = Bist du sicher?
coach-loses-lead = So verspielst du deinen Vorsprung.
coach-was-winning = Du warst dabei, gegen { $player } zu gewinnen.
coach-weakens = So wird die Partie viel schwerer.
coach-has-better-game = Nach einem anderen Zug hätte { $player } es viel schwerer gehabt.

## Why a hint is good

coach-hint-only-move = Das ist dein einziger Zug.
coach-hint-wins = So gewinnst du die Partie.
coach-hint-gains =
    { $count ->
        [0] So gewinnst du { $taken }.
       *[other] Du gibst { $given } her und schlägst { $taken }.
    }
coach-hint-crowns = So bekommst du eine Dame.
coach-hint-takes-back = Du hast gerade etwas verloren, und so schlägst du zurück.
coach-hint-parries = Gleich hättest du { $gain } verloren. So verhinderst du das.
coach-hint-threatens = So drohst du, { $gain } zu gewinnen.
coach-hint-swaps = Ein fairer Tausch: Du schlägst so viele, wie du hergibst.
coach-hint-concedes = Du steckst in der Klemme, und so machst du das Beste daraus.
coach-hint-safe = Das ist sicher: Keiner deiner Steine kann gleich geschlagen werden.
