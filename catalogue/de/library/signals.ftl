signals_run = { $first } bis { $last }
signals_runs = { $earlier }, dann { $later }
signals_deck_order_sentence = Sortiert wird wie im Deck, Kreis für Kreis, von { $first } hinauf bis { $last }.
signals_deck_order_statement = sortiert wird wie im Deck, Kreis für Kreis, von { $first } hinauf bis { $last }
heading_pattern = die Reihe, von links
heading_outsider = Außenseiter
tag_numbered = Nr. { $number }
tag_face_down = verdeckt
tag_any = beliebig
tag_turned = { $tag } quer

signals_cue_outsiders = Diese Karten sind in keinem Kreis. Jede hat ein eigenes Muster, ohne Schlüssel.
signals_cue_outsiders_title = Außenseiter
signals_cue_each_suit = Jede Farbe ist ein Kreis wie dieser: Nach der letzten Karte kommt die erste.
signals_cue_each_circle = Jede dieser Gruppen ist ein Kreis: Nach der letzten Karte kommt die erste.
signals_cue_up = Aufwärts zählst du in dieser Folge.
signals_cue_down = Abwärts zählst du gegen diese Folge.
signals_cue_circles_title = Kreise
signals_cue_move_key = In der Tabelle steht er vorn: Verschiebe ihn und lass die anderen in ihrer Reihenfolge.
signals_cue_binary =
    Liegt eine Karte verdeckt, wird binär gezählt: Die Stellenwerte sind { $worths }, und die der offenen Karten ergeben
    zusammen die Schrittzahl. Der Schlüssel ist die erste offene Karte.
signals_cue_turned = „Quer“ heißt: um eine Vierteldrehung gedreht.
signals_cue_any_or_down = Wo „beliebig“ steht, legst du irgendeine Karte offen, bei „verdeckt“ irgendeine verdeckt.
signals_cue_any = Wo „beliebig“ steht, legst du irgendeine Karte offen.
signals_cue_low_and_high = „Niedrig“ und „hoch“ vergleichen die Karten außer dem Schlüssel.
signals_cue_patterns_title = Muster
signals_cue_find =
    { $group ->
        [suit] Suche zwei Karten derselben Farbe.
       *[circle] Suche zwei Karten desselben Kreises.
    }
signals_cue_outsider_or_find =
    { $group ->
        [suit] Hast du einen Außenseiter, verstecke ihn und lege sein Muster. Sonst suche zwei Karten derselben Farbe.
       *[circle] Hast du einen Außenseiter, verstecke ihn und lege sein Muster. Sonst suche zwei Karten desselben
            Kreises.
    }
signals_cue_hide =
    Verstecke die, die von der anderen aus { $longest ->
        [one] 1 Schritt
       *[other] 1 bis { $longest } Schritte
    } { $direction } liegt; die andere ist der Schlüssel. Lege das Muster für diese Schrittzahl.
signals_cue_hide_within_half =
    Verstecke die, die von der anderen aus 1 bis { $longest } Schritte und höchstens einen halben Kreis { $direction }
    liegt; die andere ist der Schlüssel. Lege das Muster für diese Schrittzahl.
signals_cue_read = Das Muster verrät den Schlüssel und die Schrittzahl.
signals_cue_outsider_or_read =
    Gehört das Muster zu einem Außenseiter, nenne ihn. Sonst verrät es den Schlüssel und die Schrittzahl.
signals_cue_count = Zähle vom Schlüssel aus in seinem Kreis so viele Schritte { $direction }.

signals_circles_title = Lerne die Kreise kennen
signals_circles =
    { $circles ->
        [one] Die Karten bilden einen Kreis, der die Aufgabe einer Farbe übernimmt.
       *[other] Die Karten sind in { $circles } Kreise aufgeteilt, die die Aufgabe der Farben übernehmen.
    } Ein Kreis wird in der gezeigten Folge gezählt, und nach seiner letzten Karte kommt die erste.
signals_outsiders =
    { $count ->
        [one] Eine Karte ist in keinem Kreis und heißt Außenseiter: { $cards }.
       *[other] { $count } Karten sind in keinem Kreis und heißen Außenseiter: { $cards }.
    }
signals_why_pair =
    Es gibt { $cards } Karten und nur { $group ->
        [suit] { $circles ->
                [one] 1 Farbe
               *[other] { $circles } Farben
        }, also haben immer zwei Karten dieselbe.
       *[circle] { $circles ->
                [one] 1 Kreis
               *[other] { $circles } Kreise
        }, also sind immer zwei Karten im selben.
    }
signals_unless_outsider = Die einzige Ausnahme ist eine Hand mit einem Außenseiter.
signals_sort_title = Sortiere die Karten, deren Reihenfolge zählt
signals_mark_title = Ordne die Karten ein, deren Reihenfolge zählt
signals_say_title = Gib mit der Reihe die Schrittzahl an
signals_read_title = Lies die Schrittzahl an der Reihe ab
signals_ask_step = Welche Schrittzahl gibt diese Reihe an?
signals_ask_outsider = Für welchen Außenseiter steht diese Reihe?
signals_key_position = Im Muster für Schrittzahl { $step } liegt der Schlüssel an { $position } Stelle.
signals_key_statement = im Muster für Schrittzahl { $step } liegt der Schlüssel an { $position } Stelle
signals_key_gives_circle = Die versteckte Karte ist in seinem Kreis: { $circle }, und wieder von vorn.
signals_pattern_for_each = Die Partner haben für jede Schrittzahl ein Muster vereinbart.
signals_all_face_up = Liegen alle Karten offen, entscheidet die Reihenfolge der Karten nach dem Schlüssel.
signals_binary =
    Gezählt wird binär: Die Stellenwerte sind { $worths }, und die der offenen Karten ergeben zusammen { $step }.
signals_step_sentence = Schrittzahl { $step } ist: { $pattern }.
signals_any_will_do = Wo im Muster „beliebig“ oder „verdeckt“ steht, passt jede der anderen Karten.
signals_step_statement = Schrittzahl { $step } ist: { $pattern }
signals_ask_to_lay = Lege diese Karten so, dass sie Schrittzahl { $step } angeben, mit { $key } als Schlüssel.
signals_hide_outsider_title = Verstecke den Außenseiter
signals_hide_outsider =
    { $outsider } ist ein Außenseiter: Er ist in keinem Kreis und hat ein eigenes Muster. Wer ihn auf der Hand hat, kann
    ihn immer verstecken und braucht kein Paar.
tag_outsider = Außenseiter
signals_its_pattern = Sein Muster ist: { $pattern }.
signals_look_title = Sieh dir an, wie die Karten liegen
signals_look = Sie liegen so: { $pattern }. Keine Schrittzahl hat dieses Muster, also gibt es keinen Schlüssel.
signals_name_outsider_title = Nenne den Außenseiter
signals_name_outsider =
    { $outsider } ist ein Außenseiter: Er ist in keinem Kreis und hat ein eigenes Muster, nämlich dieses. Die versteckte
    Karte ist { $outsider }.
signals_outsider_pattern = das Muster für { $outsider } ist: { $pattern }
signals_ask_to_lay_outsider = Du versteckst den Außenseiter { $outsider }. Lege diese Karten so, dass sie das angeben.

signals_row_fits_none = diese Reihe passt zu keinem Muster
signals_row_says_step = diese Reihe ({ $pattern }) gibt Schrittzahl { $step } an
signals_row_names_outsider = diese Reihe ({ $pattern }) steht für den Außenseiter { $outsider }
signals_hide_the_outsider = verstecke den Außenseiter { $hidden }
signals_no_partner =
    { $group ->
        [suit] keine gezeigte Karte hat dieselbe Farbe wie { $hidden }
       *[circle] keine gezeigte Karte ist im selben Kreis wie { $hidden }
    }
signals_must_share =
    { $group ->
        [suit] der Schlüssel { $key } und die versteckte Karte { $hidden } müssen dieselbe Farbe haben
       *[circle] der Schlüssel { $key } und die versteckte Karte { $hidden } müssen im selben Kreis sein
    }
signals_too_far = von { $key } bis { $hidden } geht es { $steps } { $direction }, das ist zu weit
signals_key_face_down = der Schlüssel { $key } liegt verdeckt; Schrittzahl { $step } ist: { $pattern }
signals_step_needed = von { $key } bis { $hidden } ist die Schrittzahl { $step }: { $pattern }
signals_counts_round_suit = das ist in einer Farbe mit 13 Karten gezählt
signals_step_would_be = Schrittzahl { $taken_step } wäre: { $pattern }
