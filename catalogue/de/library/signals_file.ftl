signals_file_missing_key = die Methode `signals` braucht `{ $key }`
signals_file_key_example = zum Beispiel { $key } = { $example }
signals_file_bad_outsiders = `outsiders` gibt jedem Außenseiter sein Muster: { "{" } AS = "- - -" { "}" }
signals_file_bad_table = `table` zählt Muster auf oder ist "rules"
signals_file_too_many_patterns = eine Routine der Methode signals hat höchstens { $most } Muster
signals_file_rank_sum_without_ranks = `rank_sum` braucht Spielkarten, denn nur die haben Werte

signals_file_no_circles = `circles` zählt mindestens einen Kreis auf
signals_file_bad_circle = ein Kreis ist eine Zeile mit Spielkarten oder ein Array aus Namen oder aus Zahlen
signals_file_empty_circle = dieser Kreis hat keine Karte
signals_file_mixed_cards = die Kreise enthalten Spielkarten, Namen oder ganze Zahlen, und nur eine Art davon
signals_file_how_to_write_cards = schreibe Spielkarten als "AC 2C 3C" und Namen als ["Ameise", "Biene"]
signals_file_repeated_card = { $card } ist zweimal im Deck
signals_file_too_many_cards = eine Routine der Methode signals hat höchstens { $most } Karten
signals_file_name_like_orientation = der Name { $name } würde als Lage einer Karte gelesen
signals_file_how_to_name = ein Name enthält hier keinen Doppelpunkt und nicht das Wort XX

signals_file_pattern_not_text = ein Muster ist Text, etwa "K L H" (Schlüssel, niedrig, hoch)
signals_file_pattern_length = { $pattern } ist kein Muster: Ein Muster hat 1 bis { $most } Stellen
signals_file_pattern_unknown_word =
    { $pattern } ist kein Muster: { $word } ist nicht K (Schlüssel), L (niedrig), M (mittel), H (hoch), eine Ziffer, *
    oder -, mit oder ohne ~
signals_file_pattern_repeated_word = { $pattern } ist kein Muster: { $word } kommt zweimal vor
signals_file_pattern_mixed_ranks =
    { $pattern } ist kein Muster: Es mischt L, M und H (niedrig, mittel, hoch) mit Ziffern
signals_file_pattern_needs_key = { $pattern } ist kein Muster: Eine Schrittzahl braucht ihren Schlüssel, K
signals_file_pattern_outsider_with_key = { $pattern } ist kein Muster: Ein Außenseiter hat keinen Schlüssel

signals_file_unequal_patterns = `{ $pattern }` ist nicht so lang wie `{ $first }`
signals_file_patterns_alike = die Muster `{ $earlier }` und `{ $later }` sehen gleich aus
signals_file_what_magician_sees =
    der Zauberer sieht, welche Karten verdeckt, quer und höher sind, aber nicht, welche der Schlüssel ist
signals_file_hand_fails =
    { $steps ->
        [one] die Hand { $cards } scheitert: Keine zwei ihrer Karten liegen in einem Kreis höchstens { $steps } Schritt
            auseinander
       *[other] die Hand { $cards } scheitert: Keine zwei ihrer Karten liegen in einem Kreis höchstens { $steps }
            Schritte auseinander
    }
signals_file_too_many_circles =
    { $most ->
        [one] eine Hand aus { $hand } Karten erlaubt höchstens { $most } Kreis
       *[other] eine Hand aus { $hand } Karten erlaubt höchstens { $most } Kreise
    }
signals_file_add_patterns = ergänze Muster in der Tabelle oder verkleinere die Kreise
