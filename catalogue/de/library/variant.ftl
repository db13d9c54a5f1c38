variant_two_layouts = { $unordered } verträgt sich nicht mit { $in_row }
variant_bad_turns = die Anzahl der Lagen einer Karte muss 1 bis { $most } sein
variant_too_many_turns =
    eine echte Karte liegt gerade oder quer, also lassen sich { $turns } Lagen zählen, aber nicht spielen
variant_row_too_long = eine Reihe mit verdeckten oder quer liegenden Karten hat höchstens { $most } Karten
variant_nothing_to_match = wenn der Zuschauer die versteckten Karten wählt, gibt es für ein Matching nichts zuzuordnen
variant_refused = { $what } verträgt sich nicht mit { $variant }
variant_refused_by_plan = ein Plan
variant_refused_by_codebook = ein Codebuch
variant_refused_by_strategy = eine `Strategy`
variant_needs_routine = eine `Routine` kann das spielen

variant_wrong_backs =
    { $hidden ->
        [one] eine Karte muss verdeckt liegen, nicht { $found }
       *[other] { $hidden } Karten müssen verdeckt liegen, nicht { $found }
    }
variant_back_turned = eine verdeckte Karte liegt nie quer

variant_ways_title = Was eine Reihe angeben kann
variant_ways_ordered =
    { $count ->
        [one] Eine einzelne gezeigte Karte hat nur eine Reihenfolge.
       *[other] Die gezeigten Karten können in { $count } Reihenfolgen liegen.
    }
variant_ways_unordered = Die Reihenfolge der gezeigten Karten sagt nichts aus.
variant_ways_hidden_in_row = Mit den versteckten Karten verdeckt dazwischen gibt es { $count } Anordnungen.
variant_ways_turned = Jede gezeigte Karte liegt gerade oder quer, das ergibt { $factor }-mal so viele Möglichkeiten.
variant_ways_total = Eine Reihe kann also jede Zahl von 0 bis { $highest } angeben.
variant_ways_only_one =
    Jede Reihe gibt also die Zahl 0 an, und die gezeigten Karten allein müssen festlegen, was versteckt ist.

variant_choice_title =
    { $role ->
        [assistant] Mach aus der Wahl des Zuschauers eine Zahl
       *[magician] Finde die Wahl des Zuschauers
    }
variant_choice_renumber = Lass die gezeigten Karten aus dem Deck weg und nummeriere die übrigen ab 0.
variant_choice_of_one =
    { $role ->
        [assistant] Der Zuschauer behält { $card }, und das ist dann Nummer { $number }. Diese Zahl muss die Reihe
            angeben.
       *[magician] Die Reihe gibt { $number } an, und die Karte mit dieser Nummer ist { $card }.
    }
variant_choice_of_several =
    { $role ->
        [assistant] Der Zuschauer behält { $cards }, die dann die Nummern { $places } haben. Eine Zahl steht für sie
            alle: { $sum } = { $number }. Dabei ist C(a, b), „a über b“, die Anzahl der Möglichkeiten, b Dinge aus a zu
            wählen.
       *[magician] Schreibe die Zahl der Reihe als { $number } = { $sum } und wähle dabei, vom letzten an, jeden
            Summanden so groß wie möglich. C(a, b), „a über b“, ist die Anzahl der Möglichkeiten, b Dinge aus a zu
            wählen. Die Karten mit den Nummern { $places } sind { $cards }.
    }

variant_parts_title =
    { $role ->
        [assistant] Zerlege die Zahl
       *[magician] Setze die beiden Zahlen zusammen
    }
variant_parts =
    { $role ->
        [assistant] Teile { $number } durch { $count }. Die Reihenfolge gibt den Rest an, { $arrangement }, und die quer
            liegenden Karten den Quotienten, { $turns }.
       *[magician] Die quer liegenden Karten geben { $turns } an. Multipliziere das mit { $count } und addiere die
            { $arrangement }, die die Reihenfolge angibt. Die Zahl der Reihe ist { $number }.
    }

variant_arrangement_title =
    { $role ->
        [assistant] Gib die Zahl mit der Anordnung an
       *[magician] Lies die Anordnung als Zahl
    }
variant_arrangement =
    { $role ->
        [assistant] Nummeriere die Anordnungen ab 0, wie in einem Wörterbuch, in dem eine verdeckte Karte zuerst kommt,
            und lege Nummer { $number }. Unter jeder Karte steht, wie viele Anordnungen sie überspringt: { $sum } =
            { $number }.
       *[magician] Nummeriere die Anordnungen ab 0, wie in einem Wörterbuch, in dem eine verdeckte Karte zuerst kommt.
            Unter jeder Karte steht, wie viele Anordnungen sie überspringt: { $sum } = { $number }.
    }

variant_turns_title =
    { $role ->
        [assistant] Lege Karten quer
       *[magician] Lies die quer liegenden Karten
    }
variant_turns_rule = Die niedrigste gezeigte Karte zählt 1 und jede höhere doppelt so viel wie die vorige.
variant_turns_none =
    { $role ->
        [assistant] Um 0 anzugeben, lege keine quer.
       *[magician] Keine liegt quer, das bedeutet 0.
    }
variant_turns_some =
    { $role ->
        [assistant] Lege { $cards } quer, um { $sum } anzugeben.
       *[magician] Quer: { $cards }. Das bedeutet { $sum }.
    }
variant_any_order = Die Reihenfolge ist egal.
