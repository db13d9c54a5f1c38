suits_key_gives_suit = Er bildet mit der versteckten Karte ein Paar, also ist die Farbe { $suit }.
suits_why_pair = Es gibt fünf Karten und nur vier Farben, also haben immer zwei Karten dieselbe Farbe.
suits_why_pair_with_jokers = Haben zwei Karten dieselbe Farbe, spiele den klassischen Trick. Ein Joker hat keine Farbe.
suits_sort_title = Sortiere die anderen drei
suits_mark_title = Ordne die anderen drei ein
suits_say_title = Gib mit ihrer Reihenfolge die Schrittzahl an
suits_read_title = Lies die Schrittzahl an ihrer Reihenfolge ab

suits_cue_find_pair = Suche zwei Karten derselben Farbe.
cue_assistant = Assistent
cue_magician = Zauberer
suits_cue_three =
    Die anderen drei sind niedrig (N), mittel (M) und hoch (H). Ihre Reihenfolge, von links gelesen, gibt die
    Schrittzahl an.
cue_both = Beide
suits_cue_hide =
    Verstecke die, die von der anderen aus 1 bis 6 Schritte { $direction } liegt; die andere ist der Schlüssel. Lege den
    Schlüssel, und gib mit den übrigen drei die Schrittzahl an.
suits_cue_read = Der Schlüssel verrät die Farbe. Lies die Schrittzahl ab.
suits_run = { $ace } bis { $king } sind { $suit }
suits_runs = Betrachte das Deck als vier Folgen von 13 Karten, jede vom Ass bis zum König: { $runs }.
suits_runs_title = Gib den Karten Farben

suits_step_needed = von { $key } bis { $hidden } ist die Schrittzahl { $step }, { $letters }
suits_must_share = der Schlüssel { $key } und die versteckte Karte { $hidden } müssen dieselbe Farbe haben
suits_other_key =
    der Schlüssel ist die Karte an { $position } Stelle, { $key }, nicht die an { $taken_position } Stelle,
    { $taken_key }
suits_no_such_rank = den Wert { $number } gibt es nicht; König und Ass sind Nachbarn
