language-name = Deutsch

## Sides and pieces

white = Weiß
black = Schwarz
red = Rot
computer = Computer
level-name =
    { $level ->
        [0] Erster Freund
        [1] Lehrling
        [2] Anfänger
        [3] Sonntagsspieler
        [4] Hobbyspieler
        [5] Vereinsspieler
        [6] Vereinsmeister
        [7] Experte
       *[8] Großmeister
    }
white-man = weißer Stein
white-king = weiße Dame
red-man = roter Stein
red-king = rote Dame
black-man = schwarzer Stein
black-king = schwarze Dame

## Variants

variant-ga242 = Große Dame (Ausgabe GA242)
    .short = Große Dame
    .pitch = Züge wie bei Internationaler Dame, Brett gespiegelt, kein automatisches Remis.
    .also = Ausgabe GA242
variant-checker-it-out = Checkers (Ausgabe Checker It Out)
    .short = Checkers
    .pitch = Züge wie bei US-Checkers. Wer nicht schlägt, verliert. Kein automatisches Remis.
    .also = Amerikanisch · Checker It Out
variant-international = Internationale Dame
    .short = International
    .pitch = Züge wie in der Ausgabe GA242, Remisregeln und Brett wie im Turnier.
    .also = Turnierregeln
variant-english = US-Checkers (Englische Dame)
    .short = US-Checkers
    .pitch = Züge wie bei Checker It Out, Remisregeln wie im Turnier.
    .also = Englische Dame
variant-russian = Russische Dame
    .short = Russisch
    .pitch = Damen fliegen, und ein Stein kann mitten im Schlag zur Dame werden.
    .also = Schaschki
variant-brazilian = Brasilianische Dame
    .short = Brasilianisch
    .pitch = Die internationalen Regeln auf einem kleineren Brett.
    .also = Damas
variant-pool = Pool-Checkers
    .short = Pool-Checkers
    .pitch = Wie Brasilianisch, aber du wählst den Schlag frei, und Schwarz beginnt.
    .also = American Pool
variant-italian = Italienische Dame
    .short = Italienisch
    .pitch = Wie Checkers, aber nur Damen schlagen Damen, und Mehrschlag geht vor.
    .also = Dama
variant-spanish = Spanische Dame
    .short = Spanisch
    .pitch = Steine gehen vorwärts, Damen fliegen. Dasselbe Spiel wie Portugiesisch.
    .also = Damas
variant-portuguese = Portugiesische Dame
    .short = Portugiesisch
    .pitch = Dasselbe Spiel wie Spanisch, unter eigenem Namen.
    .also = Damas clássicas
variant-czech = Tschechische Dame
    .short = Tschechisch
    .pitch = Steine gehen vorwärts, Damen fliegen. Damenschlag geht vor.
    .also = Dáma
variant-thai = Thailändische Dame
    .short = Thai
    .pitch = Je acht Steine. Damen fliegen, landen aber direkt hinter ihrer Beute.
    .also = Makhos
variant-canadian = Kanadische Dame
    .short = Kanadisch
    .pitch = Die internationalen Regeln auf dem größten Brett.
    .also = Je dreißig Steine
variant-frisian = Friesische Dame
    .short = Friesisch
    .pitch = Steine schlagen auch gerade: vor, zurück und zur Seite.
    .also = Frysk damjen
variant-frysk = Frysk! (je fünf Steine)
    .short = Frysk!
    .pitch = Die friesischen Regeln mit nur je fünf Steinen.
    .also = Ein schnelles Spiel
variant-turkish = Türkische Dame
    .short = Türkisch
    .pitch = Die Steine ziehen gerade und nutzen alle Felder.
    .also = Dama
variant-antidraughts = Schlagdame
    .short = Schlagdame
    .pitch = Wer alle Steine loswird, gewinnt.
    .also = Antidame
variant-breakthrough = Durchbruch
    .short = Durchbruch
    .pitch = Wer zuerst eine Dame hat, gewinnt.
    .also = Ein Wettlauf
house-rules-of = Hausregeln: { $variant }

brief-lose-all = wer alles verliert, gewinnt
brief-first-king = die erste Dame gewinnt
brief-straight = gerade Züge
brief-eight-ways = Schlagen in acht Richtungen
brief-kings-immune = nur Damen schlagen Damen
brief-backwards = Steine schlagen auch rückwärts
brief-forwards = Steine schlagen vorwärts
brief-short-kings = Damen ziehen nur ein Feld
brief-flying-kings = Damen fliegen
brief-instant-kings = Damen fliegen, schon mitten im Schlag
brief-kings-land-next = Damen fliegen, landen aber direkt dahinter
brief-optional = kein Schlagzwang
brief-forfeit = schlagen oder verlieren
brief-huff = Pusten
brief-may-stop = schlagen, so weit du willst
brief-free = freie Schlagwahl
brief-king-first = Damenschlag geht vor
brief-value = höchster Wert geht vor
brief-most = Mehrschlag geht vor

## Refusals

refuse-game-over = Die Partie ist zu Ende.
    .detail = Jetzt wird nicht mehr gezogen.
    .pointed = Jetzt wird nicht mehr gezogen.
refuse-no-piece = Das Feld ist leer.
    .detail = Auf { $squares } steht kein Stein.
    .pointed = Fang mit einem deiner Steine an.
refuse-not-your-turn = { $player } ist am Zug.
    .detail = Der Stein auf { $squares } gehört der anderen Seite.
    .pointed = Dieser Stein gehört der anderen Seite.
refuse-blocked = Der Stein ist blockiert.
    .detail = Er hat kein freies Feld und nichts zu schlagen.
    .pointed = Er kann nirgends hin. Nimm einen anderen.
refuse-occupied = Das Feld ist besetzt.
    .detail = Ein Stein kann nur auf einem leeren Feld landen.
    .pointed = Ein Stein kann nur auf einem leeren Feld landen.
refuse-not-diagonal = Steine ziehen schräg.
    .detail = Sie bleiben auf den dunklen Feldern.
    .pointed = Sie bleiben auf den dunklen Feldern.
refuse-not-straight = Steine ziehen gerade.
    .detail = In diesem Spiel gibt es keine schrägen Züge.
    .pointed = In diesem Spiel gibt es keine schrägen Züge.
refuse-man-backwards = Steine ziehen nicht rückwärts.
    .detail = Nur eine Dame darf zurück.
    .pointed = Nur eine Dame darf zurück.
refuse-man-too-far = Ein Stein zieht ein Feld weit.
    .detail = Weiter kommt er nur, wenn er einen Stein neben sich schlägt.
    .pointed = Weiter kommt er nur beim Schlagen.
refuse-king-too-far = Hier zieht die Dame nur ein Feld weit.
    .detail = Weiter kommt sie nur, wenn sie einen Stein neben sich schlägt.
    .pointed = Weiter kommt sie nur beim Schlagen.
refuse-own-piece = Spring nicht über eigene Steine.
    .detail = Der Stein auf { $squares } steht im Weg.
    .pointed = Der markierte Stein steht im Weg.
refuse-two-pieces = Ein Sprung geht nur über einen Stein.
    .detail = Die Steine auf { $squares } stehen im Weg.
    .pointed = Die markierten Steine stehen im Weg.
refuse-capture-backwards = Hier schlagen Steine nicht rückwärts.
    .detail = Das darf nur eine Dame.
    .pointed = Das darf nur eine Dame.
refuse-man-takes-king = Hier schlägt ein einfacher Stein keine Dame.
    .detail = Die Dame auf { $squares } schlägst du nur mit einer Dame.
    .pointed = Die markierte Dame schlägst du nur mit einer Dame.
refuse-land-behind = Lande direkt hinter dem geschlagenen Stein.
    .detail = Das ist das Feld gleich hinter { $squares }.
    .pointed = Das ist das erste Feld hinter dem markierten Stein.
refuse-already-jumped = Kein Stein wird zweimal übersprungen.
    .detail = Der Stein auf { $squares } steht im Weg, bis der Zug zu Ende ist.
    .pointed = Der blasse Stein steht im Weg, bis der Zug zu Ende ist.
refuse-turning-back = Beim Schlagen darfst du nicht umkehren.
    .detail = Spring geradeaus weiter oder zur Seite.
    .pointed = Spring geradeaus weiter oder zur Seite.
refuse-crowning-ends = Auf der letzten Reihe endet der Zug.
    .detail = Die neue Dame darf im nächsten Zug schlagen.
    .pointed = Die neue Dame darf im nächsten Zug schlagen.
refuse-king-rests = Diese Dame braucht eine Pause.
    .detail = Solange du einen einfachen Stein hast, darf dieselbe Dame nur { $limit } Züge nacheinander machen, ohne zu schlagen.
    .pointed = Sie hat { $limit } Züge nacheinander gemacht. Zieh einen anderen Stein.
refuse-must-capture = { $player } muss schlagen.
    .detail =
        { $count ->
            [one] Der Stein auf { $squares } muss schlagen.
           *[other] Einer der Steine auf { $squares } muss schlagen.
        }
    .pointed =
        { $count ->
            [one] Nimm den Stein mit dem goldenen Ring.
           *[other] Nimm einen der Steine mit goldenem Ring.
        }
refuse-must-capture-backwards = { $player } muss schlagen.
    .detail = Hier schlagen Steine auch rückwärts: { $best }.
    .pointed = Hier schlagen Steine auch rückwärts. Such den goldenen Ring.
refuse-must-capture-straight = { $player } muss schlagen.
    .detail = Hier wird auch waagerecht und senkrecht geschlagen: { $best }.
    .pointed = Hier schlagen Steine auch geradeaus und zur Seite. Such den goldenen Ring.
refuse-capture-goes-on = Du musst weiterschlagen.
    .detail = Schlag weiter, solange es geht, etwa so: { $best }.
    .pointed = Folge den goldenen Punkten bis zum Ende.
refuse-land-to-go-on = Die Dame muss dort landen, wo sie weiterschlagen kann.
    .detail = Zum Beispiel { $best }.
    .pointed = Die goldenen Punkte zeigen einen Weg.
refuse-most-pieces = { $player } muss die meisten Steine schlagen.
    .detail = { $tried } schlägt { $tried_pieces ->
            [one] einen Stein
           *[other] { $tried_pieces } Steine
        }, { $best } schlägt { $best_pieces }.
    .pointed = So schlägst du { $tried_pieces ->
            [one] einen Stein
           *[other] { $tried_pieces } Steine
        }. Auf dem Weg mit den Punkten sind es { $best_pieces }.
refuse-most-kings = { $player } muss die meisten Damen schlagen.
    .detail = { $tried } schlägt { $tried_kings ->
            [0] keine
            [one] eine
           *[other] { $tried_kings }
        }, { $best } schlägt { $best_kings ->
            [one] eine
           *[other] { $best_kings }
        }.
    .pointed = So schlägst du { $tried_kings ->
            [0] keine
            [one] eine
           *[other] { $tried_kings }
        }. Auf dem Weg mit den Punkten schlägst du { $best_kings ->
            [one] eine
           *[other] { $best_kings }
        }.
refuse-kings-first = { $player } muss so früh wie möglich eine Dame schlagen.
    .detail = { $best } trifft früher auf eine als { $tried }.
    .pointed = Der Weg mit den Punkten trifft früher auf eine.
refuse-greatest-value = { $player } muss den höchsten Wert schlagen.
    .detail = Eine Dame zählt knapp zwei Steine, darum geht { $best } vor { $tried }.
    .pointed = Eine Dame zählt knapp zwei Steine. Nimm also den Weg mit den Punkten.
refuse-king-captures = Eine Dame muss schlagen.
    .detail = In diesem Spiel geht { $best } vor { $tried }.
    .pointed = Hier schlagen Damen zuerst. Nimm den Weg mit den Punkten.

move-unreadable = „{ $text }“ ist kein Zug. Nenne das Feld, auf dem der Stein steht, und das, auf dem er landet.
move-no-such-square = Dieses Brett hat kein Feld { $square }.
move-ambiguous = Das passt zu mehreren Schlägen: { $routes }.
spoken-move =
    { $count ->
        [0] { $player } zieht von { $from } nach { $to }.
       *[other] { $player } springt von { $from } nach { $to } und schlägt { $victims }.
    }
spoken-crowning = Der Stein wird zur Dame.
spoken-huff = Der Stein auf { $square } wird gepustet.

## Draws and results

countdown-repetition = Remis, wenn diese Stellung noch einmal vorkommt.
countdown-quiet =
    { $moves ->
        [one] Remis in einem Zug, wenn nicht geschlagen wird und kein Stein vorrückt.
       *[other] Remis in { $moves } Zügen, wenn nicht geschlagen wird und kein Stein vorrückt.
    }
countdown-balance =
    { $moves ->
        [one] Remis in einem Zug, wenn kein Stein geschlagen oder zur Dame wird.
       *[other] Remis in { $moves } Zügen, wenn kein Stein geschlagen oder zur Dame wird.
    }
countdown-endgame =
    { $moves ->
        [one] Remis in einem Zug, wenn niemand gewinnt.
       *[other] Remis in { $moves } Zügen, wenn niemand gewinnt.
    }
draw-repetition = { $times }-mal dieselbe Stellung.
draw-quiet = Je { $moves } Züge nur mit Damen, ohne Schlag.
draw-our-limit = Je { $moves } Züge ohne Schlag und ohne Vorrücken eines Steins (eigene Grenze dieses Programms).
draw-lone-king = Je { $moves } Züge mit einer einzelnen Dame gegen bis zu { $pieces } Steine, darunter eine Dame.
draw-against-kings =
    { $kings ->
        [one] Je { $moves } Züge mit Dame gegen Dame.
       *[other] Je { $moves } Züge mit { $kings } Damen gegen eine.
    }
draw-many-kings = { $moves } Züge, in denen drei oder mehr Damen eine einzelne Dame nicht fangen.
draw-three-kings = { $moves } Züge, in denen drei Damen eine einzelne Dame nicht fangen.
draw-king-on-diagonal = Je { $moves } Züge mit einer einzelnen Dame auf der langen Diagonale gegen drei Steine.
draw-king-holds-diagonal = Je { $moves } Züge mit einer einzelnen Dame gegen drei Steine, solange sie die lange Diagonale allein hält.
draw-kings-on-diagonal = Je { $moves } Züge mit drei Damen, die die lange Diagonale halten, gegen eine.
draw-two-each = Je { $moves } Züge mit einer oder zwei Damen gegen eine Dame und höchstens einen weiteren Stein.
draw-balance = Je { $moves } Züge ohne Schlag und ohne neue Dame, bei { $fewest } oder { $most } Steinen, wenn beide Seiten Damen haben.
draw-one-each = Je ein Stein, und es gibt nichts zu schlagen.

result-win =
    { $who ->
        [computer] Der Computer gewinnt.
       *[other] { $player } gewinnt.
    }
result-draw = Remis: unentschieden.
cause-no-pieces =
    { $who ->
        [computer] Der Computer hat keine Steine mehr.
       *[other] { $player } hat keine Steine mehr.
    }
cause-blocked =
    { $who ->
        [computer] Der Computer kann nicht mehr ziehen.
       *[other] { $player } kann nicht mehr ziehen.
    }
cause-stuck-wins = In diesem Spiel gewinnt, wer nicht mehr ziehen kann.
cause-first-king = Die erste Dame entscheidet die Partie.
cause-resigned =
    { $who ->
        [computer] Der Computer hat aufgegeben.
       *[other] { $player } hat aufgegeben.
    }
cause-forfeited =
    { $who ->
        [computer] Der Computer wollte nicht schlagen.
       *[other] { $player } wollte nicht schlagen.
    }
cause-out-of-time =
    { $who ->
        [computer] Der Computer hat die Zeit überschritten.
       *[other] { $player } hat die Zeit überschritten.
    }
cause-agreed = Ihr habt euch darauf geeinigt.
cause-recorded = So wurde die Partie aufgeschrieben.
match-lead =
    { $who ->
        [computer] Der Computer führt { $score }
       *[other] { $player } führt { $score }
    }
match-level = Gleichstand { $score }
match-won = Siege: { $amount }
match-points = Punkte: { $amount }
head-start-men =
    { $count ->
        [one] Ein Stein weniger
        [2] Zwei Steine weniger
        [3] Drei Steine weniger
       *[other] Vier Steine weniger
    }
head-start-hints = Ohne Tipps und Hilfe

## How to play

rule-title-start = Aufbau
rule-title-moving = Ziehen
rule-title-capturing = Schlagen
rule-title-choosing = Weiterschlagen
rule-title-kings = Damen
rule-title-end = Gewinnen
rule-board = Das Brett hat { $size } mal { $size } Felder, und jede Seite beginnt mit { $men } Steinen.
rule-all-squares = Gespielt wird auf allen Feldern.
rule-dark-left = Gespielt wird nur auf den dunklen Feldern, und jede Seite hat links eine dunkle Ecke.
rule-dark-right = Gespielt wird nur auf den dunklen Feldern, und jede Seite hat rechts eine dunkle Ecke.
rule-first = { $player } beginnt, dann wechselt ihr euch ab.
rule-man-diagonal = Ein Stein zieht einen Schritt schräg nach vorn auf ein leeres Feld.
rule-man-straight = Ein Stein zieht einen Schritt nach vorn oder zur Seite auf ein leeres Feld.
rule-jump = Du schlägst einen Stein, indem du über ihn auf das leere Feld dahinter springst.
rule-capture-forwards = Einfache Steine schlagen nur vorwärts.
rule-capture-backwards = Einfache Steine schlagen vorwärts und auch rückwärts.
rule-capture-sideways = Einfache Steine schlagen vorwärts und seitwärts, nie rückwärts.
rule-eight-ways = Geschlagen wird auch waagerecht und senkrecht, von dunklem Feld zu dunklem Feld.
rule-kings-immune = Ein einfacher Stein kann keine Dame schlagen.
rule-compulsory = Es gilt Schlagzwang: Wer schlagen kann, muss schlagen.
rule-optional = Du musst nicht schlagen.
rule-forfeit = Wenn du schlagen kannst, musst du es tun, sonst verlierst du die Partie.
rule-huff = Wenn ein Stein schlagen könnte und du nur ziehst, darf die andere Seite ihn pusten: Sie nimmt ihn vom Brett und zieht dann.
rule-may-stop = Ein Stein, der noch einmal schlagen kann, darf weiterspringen oder stehen bleiben.
rule-go-on = Ein Stein, der geschlagen hat, schlägt weiter, solange er kann.
rule-remove-at-end = Geschlagene Steine kommen erst nach dem Zug vom Brett, und keiner wird zweimal übersprungen.
rule-remove-at-once = Jeder übersprungene Stein kommt sofort vom Brett.
rule-remove-at-once-no-turning = Jeder übersprungene Stein kommt sofort vom Brett. Zwischen zwei Sprüngen darfst du nicht umkehren.
rule-choose-freely = Kannst du auf mehreren Wegen schlagen, hast du die Wahl.
rule-choose-most = Kannst du auf mehreren Wegen schlagen, musst du die meisten Steine schlagen.
rule-choose-most-then-kings = Kannst du auf mehreren Wegen schlagen, musst du die meisten Steine schlagen, bei Gleichstand die meisten Damen.
rule-choose-king = Kann eine Dame schlagen, hat sie Vorrang vor jedem einfachen Stein. Sonst hast du die Wahl.
rule-choose-italian = Du musst immer die meisten Steine schlagen. Bei Gleichstand schlägst du mit einer Dame; danach zählt, wo du die meisten Damen schlägst, und zuletzt, wo du sie am frühesten triffst.
rule-choose-value = Du musst immer den höchsten Wert schlagen; eine Dame zählt dabei knapp zwei Steine. Bei Gleichstand schlägst du mit einer Dame.
rule-crowning-stops = Ein Stein, der die letzte Reihe erreicht, wird zur Dame, und sein Zug ist zu Ende.
rule-crowning-passes = Ein Stein, dessen Zug auf der letzten Reihe endet, wird zur Dame. Kommt er beim Schlagen dort nur vorbei, bleibt er ein einfacher Stein.
rule-crowning-goes-on = Ein Stein, der die letzte Reihe erreicht, wird sofort zur Dame und schlägt als Dame weiter.
rule-crown-from-pile = Als Krone kommt ein geschlagener Stein derselben Farbe obendrauf.
rule-king-short = Eine Dame zieht ein Feld weit und schlägt Steine direkt neben sich, vorwärts oder rückwärts.
rule-king-flying = Eine Dame zieht beliebig weit, vorwärts oder rückwärts. Sie schlägt aus der Ferne und wählt, wie weit dahinter sie landet. Kann sie von einem dieser Felder weiterschlagen, muss sie dort landen.
rule-king-lands-next = Eine Dame zieht beliebig weit, vorwärts oder rückwärts. Sie schlägt aus der Ferne, landet aber direkt hinter dem geschlagenen Stein.
rule-king-limit = Solange du einen einfachen Stein hast, darf dieselbe Dame höchstens { $limit } Züge nacheinander machen, ohne zu schlagen.
rule-goal-stuck-loses = Du verlierst, wenn du dran bist und keinen Stein oder keinen Zug mehr hast.
rule-goal-stuck-wins = Du gewinnst, wenn du dran bist und keinen Stein oder keinen Zug mehr hast.
rule-goal-first-king = Wer zuerst einen Zug auf der letzten Reihe beendet, gewinnt. Du verlierst, wenn du nicht mehr ziehen kannst.
rule-no-draws = Von selbst endet die Partie nie unentschieden, aber ihr könnt euch auf ein Remis einigen.
rule-draws = Ihr könnt euch auf ein Remis einigen, also ein Unentschieden. Wenn ihr nicht weiterspielen wollt, ist die Partie auch in diesen Fällen remis:

## Outside engines

engine-cannot-use = { $name } kann nicht verwendet werden.
engine-failed = { $name } konnte nicht weiterrechnen.
engine-stopped = Die Engine wurde angehalten.
engine-not-a-program = Die Datei ist kein Programm, oder du darfst sie nicht ausführen.
engine-not-hub = Das Programm antwortet nicht wie eine Hub-Engine.
engine-other-rules = Die Engine spielt nicht nach diesen Regeln.
engine-hangs = Die Engine antwortete nicht mehr und wurde geschlossen.
engine-died = Das Programm hat sich beendet.
engine-died-saying = Das Programm hat sich mit „{ $text }“ beendet.
engine-floods = Die Engine sendete viel zu viele Daten und wurde geschlossen.
engine-refuses = Die Engine meldete den Fehler „{ $text }“ und wurde geschlossen.
engine-illegal-move = Der Zug { $text } der Engine ist hier regelwidrig und wurde nicht gespielt.
engine-unreadable-move = Die Antwort „{ $text }“ enthält keinen lesbaren Zug.
