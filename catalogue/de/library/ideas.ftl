idea_example_title = Zum Beispiel
idea_now_magician = Wechsle jetzt die Seite und lies, was ein Assistent gelegt hat.

idea_avoid_pair =
    { $group ->
        [suit] Der Trick beruht auf einer kleinen Tatsache. Versuche, { $count } Karten zu wählen, von denen keine zwei
            dieselbe Farbe haben. „Farbe“ meint Kreuz, Karo und so weiter, nicht Rot oder Schwarz.
       *[circle] Dieser Trick teilt die Karten in die Gruppen unten ein, die Kreise heißen. Versuche, { $count } Karten
            zu wählen, von denen keine zwei im selben Kreis sind.
    }
idea_others_later =
    { $group ->
        [suit] Die Karten ohne Farbe kommen später dran.
       *[circle] Die Karten, die in keinem Kreis sind, kommen später dran.
    }
idea_pair_title = Es gibt immer ein Paar
idea_pair =
    { $group ->
        [suit] Es gibt nur { $groups } Farben, also muss die letzte Karte eine davon wiederholen. Was der Zuschauer auch
            wählt, der Assistent hat ein Paar: zwei Karten derselben Farbe.
       *[circle] Es gibt nur { $groups } Kreise, also muss die letzte Karte einen davon wiederholen. Der Assistent hat
            dann ein Paar: zwei Karten desselben Kreises.
    }
idea_use_pair_title = Verstecke die eine, zeige die andere
idea_use_pair =
    { $group ->
        [suit] Die gezeigte Karte heißt Schlüssel. Sie verrät dem Zauberer die Farbe der versteckten Karte.
       *[circle] Die gezeigte Karte heißt Schlüssel. Sie verrät dem Zauberer den Kreis der versteckten Karte.
    } Schon die Wahl der versteckten Karte ist also ein Teil der Botschaft. Hat eine Hand mehrere Paare, geht jedes
    davon.
tag_circle = Kreis { $number }
heading_circle = Kreis
heading_cards_in_order = seine Karten, der Reihe nach

idea_spread_apart =
    { $group ->
        [suit] Der Schlüssel verrät die Farbe, also fehlt nur noch der Wert. Hier ist eine Farbe, rund gelegt wie ein
            Zifferblatt.
       *[circle] Der Schlüssel verrät den Kreis. Nun muss der Zauberer wissen, welche Karte daraus versteckt ist.
    } Versuche, die beiden markierten Karten in beiden Richtungen mehr als { $half ->
        [one] 1 Schritt
       *[other] { $half } Schritte
    } auseinanderzubringen.
idea_near_title = Ein Weg ist immer kurz
idea_near = Beide Wege ergeben zusammen { $length }, also ist einer davon immer höchstens { $half } lang.
idea_step_title = Zähle also den kurzen Weg
idea_step =
    Die Partner zählen immer { $direction }. Der Assistent sucht die Karte des Paares, von der aus dieser Weg kurz ist.
    Sie wird als Schlüssel gezeigt, die andere wird versteckt. Wie weit diese vom Schlüssel entfernt ist, heißt
    Schrittzahl.
idea_try_wrap = Der kurze Weg kann über die Stelle führen, an der die Karten von vorn beginnen. Probiere dieses Paar.
idea_wrap_title = Zähle im Kreis weiter
idea_wrap = Nach { $end } kommt { $next }, und das ist ein Schritt wie jeder andere.
idea_wrap_by_arithmetic_title = Oder rechne
idea_wrap_by_adding =
    Beim Zählen ist das Ass immer 1, der Bube 11, die Dame 12 und der König 13. Addiere die Schrittzahl zum Schlüssel
    und ziehe 13 ab, wenn die Summe über 13 liegt: { $from } + { $step } − 13 = { $to }.
idea_wrap_by_subtracting =
    Beim Zählen ist das Ass immer 1, der Bube 11, die Dame 12 und der König 13. Ziehe die Schrittzahl vom Schlüssel ab
    und addiere vorher 13, wenn sonst weniger als 1 bliebe: { $from } + 13 − { $step } = { $to }.

idea_guess_sorting =
    Schon ein paar beliebige Karten können eine Botschaft tragen, wenn sich beide Partner einig sind, welche niedrig und
    welche hoch sind. Rate einmal, wie sie diese hier ordnen.
idea_sorting_title = Eine Rangfolge für das ganze Deck
idea_sorting = Jede Rangfolge ginge. Diese hier benutzt du mit deinem Partner.

idea_find_orders =
    Für die Schrittzahl bleiben { $count } Karten. Lege sie in so vielen verschiedenen Reihenfolgen, wie du kannst.
idea_six_orders_title = Sechs Reihenfolgen für sechs Schrittzahlen
idea_six_orders =
    Es gibt genau sechs Reihenfolgen, also kann jede für eine Schrittzahl stehen. Schreibe N, M und H für die niedrige,
    die mittlere und die hohe Karte. Hier siehst du, was jede Reihenfolge bedeutet, von links gelesen.
shortcut_title = Rechnen statt auswendig lernen
shortcut_by_height =
    { $position ->
        [0] Die erste der drei zählt { $low }, wenn sie die niedrige ist, { $middle } als mittlere und { $high } als
            hohe.
        [1] Die zweite der drei zählt { $low }, wenn sie die niedrige ist, { $middle } als mittlere und { $high } als
            hohe.
       *[2] Die letzte der drei zählt { $low }, wenn sie die niedrige ist, { $middle } als mittlere und { $high } als
            hohe.
    }
shortcut_by_position =
    { $height ->
        [0] Die niedrige Karte zählt an erster Stelle { $first }, an zweiter { $second } und an letzter { $third }.
        [1] Die mittlere Karte zählt an erster Stelle { $first }, an zweiter { $second } und an letzter { $third }.
       *[2] Die hohe Karte zählt an erster Stelle { $first }, an zweiter { $second } und an letzter { $third }.
    }
shortcut_other_two = Für die anderen beiden kommt { $rising } dazu, wenn sie steigen, und { $falling }, wenn sie fallen.
shortcut_working_rising =
    Hier liegt { $card } ({ $height }) an { $position } Stelle, das zählt { $worth }. Die anderen beiden steigen, also
    kommt { $added } dazu. Die Schrittzahl ist { $worth } + { $added } = { $step }.
shortcut_working_falling =
    Hier liegt { $card } ({ $height }) an { $position } Stelle, das zählt { $worth }. Die anderen beiden fallen, also
    kommt { $added } dazu. Die Schrittzahl ist { $worth } + { $added } = { $step }.
shortcut_backwards = Um eine Schrittzahl zu legen, zerlege sie in diese zwei Zahlen.
shortcut_none_title = Lerne es als Tabelle
shortcut_none =
    Diese Tabelle folgt keinem Schema, aus dem sie sich ausrechnen ließe; du musst sie auswendig lernen. Sag sie ein
    paarmal laut auf. Ein Tipp zeigt sie dir jederzeit wieder.

idea_guess_key =
    Der Zauberer muss auch wissen, welche der gezeigten Karten der Schlüssel ist. Was meinst du, wohin er kommt?
idea_key_title = Der Schlüssel hat seine eigene Stelle
idea_key = Dem Schlüssel sieht man nichts an, also machen die Partner vorher aus, wo er liegt.
idea_key_aside = Die anderen Karten liegen um ihn herum und werden von links nach rechts gelesen.

idea_follow_patterns =
    Die gezeigten Karten müssen die Schrittzahl angeben, und die Partner haben für jede ein Muster. Suche diese
    Schrittzahl in der Tabelle und lege die Karten passend dazu.
idea_try_outsider =
    Eine Karte, die in keinem Kreis ist, ist ein Außenseiter. Durch Zählen erreicht man ihn nicht, darum hat er ein
    eigenes Muster. Suche es in der Tabelle und lege die Karten passend dazu.
idea_outsiders =
    Eine Hand mit einem Außenseiter hat vielleicht kein Paar. Verstecke also den Außenseiter und lege sein Muster. Keine
    Schrittzahl hat dieses Muster, darum weiß der Zauberer sofort, dass es keinen Schlüssel gibt.

idea_try_jokers =
    Ein Joker hat keine Farbe, darum hat eine Hand mit Joker vielleicht kein Paar. Suche zuerst nach einem Paar.
idea_jokers_title = Ein Joker als Schlüssel heißt: kein Paar
idea_joker_cases =
    Mit einem Paar spielst du wie bisher: Ein Joker ist dann nur eine hohe Karte und nie der Schlüssel. Mit einem Joker
    und ohne Paar zeigst du den Joker als Schlüssel und versteckst eine der anderen vier Karten.
idea_both_jokers =
    Mit beiden Jokern und ohne Paar ist einer der Schlüssel, der andere wird versteckt, und die Schrittzahl ist
    { $step }.
idea_try_joker_sum =
    Mit einem Joker und ohne Paar hat die Hand von jeder Farbe eine Karte. Addiere ihre vier Werte (Ass 1, Bube 11, Dame
    12, König 13) und teile durch 4. Der Rest bestimmt, welche Farbe versteckt wird.
idea_try_fours =
    Von einem Joker aus kann niemand zählen, darum gibt die Schrittzahl etwas anderes an: in welcher Vierergruppe von
    Werten die versteckte Karte liegt. Schrittzahl 1 heißt Ass bis 4, und so weiter.

idea_try_suit_pointer =
    Hier wählt der Zuschauer die versteckte Karte, darum gibt es vielleicht kein Paar. Stattdessen zeigt die erste Karte
    der Reihe auf die Farbe. Sortiere die Karten: Die niedrigste steht für die niedrigste Farbe, die nächste für die
    nächste Farbe, und so weiter.
idea_try_rank =
    Die Reihenfolge von drei Karten kann eine Zahl von 1 bis 6 angeben, die Schrittzahl. Ein Wert geht bis 13, darum
    wird er in 0, 6 oder 12 und eine Schrittzahl zerlegt.

idea_try_two_pairs =
    Zwei Karten werden versteckt, also braucht der Assistent zwei Paare, jedes aus einer Farbe. Von jedem Paar wird eine
    Karte gezeigt; sie heißt sein Schlüssel.
idea_try_step_pointer =
    Die letzten drei Karten geben die Schrittzahl des Schlüssels an, der in der Rangfolge niedriger ist. Für den anderen
    Schlüssel dient eine Karte als Zeiger: Die niedrigste dieser vier bedeutet Schrittzahl 1 oder 4, die nächste 2 oder
    5 und die nächste 3 oder 6.
idea_try_key_order =
    Der Zeiger lässt zwei Schrittzahlen offen, etwa 1 und 4. Die Reihe beginnt mit den beiden Schlüsseln, und deren
    Reihenfolge entscheidet: Der höhere Schlüssel liegt vorn, wenn seine eigene Schrittzahl mindestens 4 ist.

idea_try_kleber_sum =
    Dieser Trick braucht keine Farben: Die Summe der Karten bestimmt, welche versteckt wird. Teile die Summe durch die
    Anzahl der Karten. Der Rest sagt, wie viele Karten niedriger sein müssen als die versteckte.
idea_try_kleber_order =
    Die Reihenfolge der gezeigten Karten gibt eine Zahl an. Ordne alle Reihenfolgen wie in einem Wörterbuch und zähle ab
    0: In Reihenfolge 0 steigen die Karten, und in Reihenfolge 1 sind die letzten beiden vertauscht.
idea_try_renumbering =
    Die versteckte Karte kann keine der gezeigten sein. Darum lassen beide Partner die gezeigten Karten aus dem Deck weg
    und nummerieren die übrigen neu ab 0.
