reader_not_a_card = { $word } ist keine Karte
reader_not_in_deck = { $word } ist nicht in diesem Deck
reader_not_in_routine = { $card } ist nicht im Deck dieser Routine
reader_did_you_mean = meintest du { $name }?
reader_repeated_card = { $card } kommt zweimal vor
reader_replace_repeated_card = ein Deck hat jede Karte nur einmal, also ersetze eine davon
reader_line_too_long = die Zeile ist länger als 1 MiB
reader_one_hand_a_line = schreibe eine Hand pro Zeile
reader_wrong_count =
    { $expected ->
        [one] { $expected } Karte erwartet, { $count } gefunden
       *[other] { $expected } Karten erwartet, { $count } gefunden
    }
reader_wrong_count_of_two = { $fewer } oder { $most } Karten erwartet, { $count } gefunden
reader_remove_cards =
    { $count ->
        [one] entferne { $count } Karte
       *[other] entferne { $count } Karten
    }
reader_add_cards =
    { $count ->
        [one] ergänze { $count } Karte
       *[other] ergänze { $count } Karten
    }
reader_two_readings = das lässt sich als { $first } und auch als { $second } lesen
reader_put_commas = setze Kommas zwischen die Karten

reader_question_mark = `?` steht für eine Zeile, die ein früherer Befehl nicht lesen konnte
reader_only_commas = setze nur Kommas oder Leerzeichen zwischen die Karten
reader_save_as_utf8 = speichere die Datei als UTF-8-Text
reader_failed_formula = das schreibt eine Tabellenkalkulation, wenn eine Formel fehlschlägt
reader_knight = das ist ein Reiter, den dieses Deck nicht hat; die Dame ist das nächste Zeichen
reader_needs_suit = es fehlt die Farbe, wie in 7H
reader_needs_rank = es fehlt der Wert, wie in 7H oder Herz Sieben
reader_ranks = die Werte sind A, 2 bis 9, T oder 10, J (Bube), Q (Dame) und K
reader_suits = die Farben sind C (Kreuz), D (Karo), H (Herz) und S (Pik)
reader_suits_and_symbols = die Farben sind C (Kreuz), D (Karo), H (Herz) und S (Pik), oder ♣ ♦ ♥ ♠ in UTF-8-Text
reader_number_beside_regional_suit =
    neben { $suit } ist eine Zahl über 7 nicht in jedem Kartenspiel dieselbe Karte; nenne eine Bildkarte beim
    Namen ({ $courts })
reader_ace_after_suit = schreibe das Ass nach einer Farbe als A
reader_how_to_write_a_card = schreibe erst den Wert und dann die Farbe, etwa 7H oder 10D, oder den Namen, etwa Pik Dame

reader_decks_with_jokers = mit { $with_one } gibt es einen Joker, mit { $with_both } beide
reader_deck_with_both_jokers = mit { $with_both } gibt es beide Joker
reader_numbered_deck_setting = mit { $setting } tragen die Karten Zahlen
reader_reads_in_language = mit { $settings } lässt sich die Zeile lesen
reader_word_in_language = mit { $settings } lässt sich { $word } lesen
reader_either = { $first } oder { $second }

reader_by_suit_is_no_row = nach Farben notierte Karten haben keine Reihenfolge und können daher keine Reihe sein
reader_list_in_order = schreibe die Karten einzeln auf, so wie sie liegen
reader_several_hands = das sind { $count } Hände
reader_lin_format = das ist eine Verteilung im LIN-Format, das nicht gelesen wird
reader_write_as_pbn = schreibe eine Hand pro Zeile wie in PBN: AK5.Q2.J9876.432

reader_numbering = die Karten sind von { $first } bis { $last } nummeriert
reader_other_numbering = mit { $setting } beginnen sie bei { $first }
reader_one_card_or_two = { $text } kann eine Karte sein oder zwei
reader_no_thousands_separator = schreibe jede Zahl ohne Zeichen zwischen ihren Ziffern
reader_write_names_in_full = schreibe jeden Namen ganz aus, so wie er im Deck steht
reader_empty_row_in_deck = { $row } wurde als leere Zeile übergangen; soll es ein Name sein, schreibe { $name }

reader_back_must_be_named = `{ $back }` ist eine verdeckte Karte einer Reihe; diese hier muss genannt werden
reader_loose_mark = { $mark } muss direkt auf seine Karte folgen, wie in 9D:down
reader_mark_too_far_along = keine Routine legt so weit hinten eine Karte verdeckt oder quer
reader_hidden_without_back =
    die versteckten Karten liegen in der Reihe, also braucht eine Karte nach der Reihe dort ihr { $back }
reader_back_is_not_last = diese Karte liegt verdeckt, aber der Zuschauer behält die letzte
reader_brackets_may_mark = die Klammern um { $card } sagen vielleicht, wie die Karte liegt
reader_mark_the_card = schreibe es an die Karte, als 9D:down oder 9D:turned, oder XX für eine Rückseite
reader_how_to_mark =
    wie eine Karte liegt, schreibst du an die Karte, als 9D:down oder 9D:turned, oder XX für eine Rückseite

reader_label_marks_dealt_hand =
    die Beschriftung { $label } kennzeichnet eine ausgeteilte Hand, und es folgt keine Antwort
reader_write_hand_and_answer = schreibe HAND -> ANTWORT in eine Zeile
reader_label_may_reorder = die Beschriftung { $label } ändert vielleicht, was die Karten bedeuten
reader_give_row_first = gib zuerst die Reihe an, in ihrer Reihenfolge
reader_label_may_mark = die Beschriftung { $label } sagt vielleicht, wie eine Karte liegt
reader_label_other_round = die Beschriftung { $label } gehört zu einer anderen Runde als { $round }
reader_label_may_give_round =
    die Beschriftung { $label } nennt vielleicht die Runde, aber diese Zeile ist Runde { $round }
reader_write_round_label = falls ja, schreibe `Round N:`
reader_first_round_setting = { $setting } legt die Runde der ersten Zeile fest

reader_no_cards_in_line = diese Zeile enthält keine Karten
reader_skip_title = ist die Zeile eine Überschrift, übergehst du sie mit { $setting }
reader_ignoring_label = die Beschriftung { $label } und alle weiteren werden ignoriert
reader_ignoring_comment = der Kommentar { $comment } und alle weiteren werden ignoriert
reader_comment_has_cards = die Zeile beginnt mit #, also werden ihre Karten als Kommentar übergangen
reader_comment_is_no_header = die Zeile beginnt mit #, ist also ein Kommentar und benennt keine Spalten
reader_unclosed_quote = ein Anführungszeichen wird geöffnet und nie geschlossen
reader_close_the_quote = schließe es, oder schreibe ein Anführungszeichen innerhalb einer Zelle doppelt

reader_layout = gelesen wird so: { $parts }
reader_columns_as_part =
    { $part ->
       *[hand] { $columns } als Hand
        [row] { $columns } als Reihe
        [hidden] { $columns } als versteckt
        [round] { $columns } als Runde
        [hidden_then_row] { $columns } als versteckte Karten und dann die Reihe
        [row_then_hidden] { $columns } als Reihe und dann die versteckten Karten
    }
reader_ignoring_columns = ignoriert: { $columns }
reader_more_columns = { $count } weitere
reader_adapt_columns = um anders zu lesen, passe { $setting } an
reader_ignoring_new_column = Spalte { $number }, die { $text } enthält, wird ignoriert
reader_skipping_header = die Kopfzeile { $header } wird übersprungen

reader_under_header = unter der Kopfzeile in Zeile { $line }
reader_another_header = das ist eine weitere Kopfzeile, und ihre Spalten sind vielleicht anders geordnet
reader_one_table_at_a_time = lies jede Tabelle einzeln ein
reader_repeated_column = zwei Spalten heißen { $name }
reader_rename_column = benenne eine davon um
reader_no_known_columns =
    { $needed ->
        [one] es ist unklar, in welcher Spalte die { $needed } Karte steht
       *[other] es ist unklar, in welchen Spalten die { $needed } Karten stehen
    }
reader_columns_hold_wrong_count =
    { $held ->
        [one] die Spalten enthalten { $held } Karte, und eine Zeile braucht { $needed }
       *[other] die Spalten enthalten { $held } Karten, und eine Zeile braucht { $needed }
    }
reader_columns_hold_whole_hand = die Spalten enthalten { $held } Karten, und nichts sagt, welche gezeigt werden
reader_name_the_columns = nenne die Spalten mit Karten `hand`, `shown` oder `hidden`
reader_or_list_these_columns = oder gib an, was jede enthält, wie in { $setting }
reader_name_the_row = nenne die Spalte der Reihe `shown`, mit Leerzeichen zwischen ihren Karten
reader_or_list_columns = oder gib mit { $setting } an, was jede Spalte enthält
reader_try_columns = ist die Datei eine Tabelle ohne Kopfzeile, versuche es mit { $setting }
reader_no_column_of_cards = keine Spalte ist `hand` oder `shown`
reader_two_round_columns = zwei Spalten sind `round`
reader_how_to_list_columns = schreibe für jede Spalte hand, shown, hidden, round oder other, mit Kommas dazwischen

reader_named_column = die Spalte { $name }
reader_numbered_column = Spalte { $number }
reader_column_may_fill_gap = { $column } enthält vielleicht die Karte, die unter den nummerierten Spalten fehlt
reader_column_may_reorder = { $column } nennt ihre Karten vielleicht nicht so, wie sie liegen
reader_column_may_mark = { $column } sagt vielleicht, wie eine Karte liegt
reader_column_is_shown = { $column } enthält eine gezeigte Karte
reader_column_hidden_or_shown = { $column } kann eine versteckte oder eine gezeigte Karte enthalten
reader_column_unread = { $column } enthält Karten, wird aber nicht gelesen
reader_column_unread_key = { $column } enthält eine gezeigte Karte, wird aber nicht gelesen
reader_column_unread_without_row = { $column } wird nicht gelesen, und keine Spalte enthält die Reihe
reader_column_hidden_without_row = { $column } enthält die versteckten Karten, aber keine Spalte enthält die Reihe
reader_column_has_no_answer = { $column } heißt wie eine Antwort, enthält aber keine Reihe
reader_column_has_no_card = { $column } enthält keine Karte
reader_column_is_not_last_card = { $column } ist nicht die letzte Karte der Hand
reader_put_choice_last = setze die Karte des Zuschauers ans Ende

reader_short_record =
    der Datensatz hat { $cells } Zellen für { $columns } Spalten und wird gelesen, als fehlte der Schluss
reader_record_of_just_cards =
    der Datensatz hat { $cells } Zellen für { $columns } Spalten und wird als bloße Kartenliste gelesen
reader_wrong_cell_count =
    { $cells ->
        [one] der Datensatz hat { $cells } Zelle, die Tabelle aber { $columns }
       *[other] der Datensatz hat { $cells } Zellen, die Tabelle aber { $columns }
    }
reader_one_cell_a_column = Karten können in andere Spalten verrutscht sein, also gib jeder Spalte genau eine Zelle
reader_wrongly_divided =
    { $expected_shown ->
        [one] { $expected_shown } gezeigte Karte und { $expected_hidden } versteckte erwartet, { $shown } und
            { $hidden } gefunden
       *[other] { $expected_shown } gezeigte Karten und { $expected_hidden } versteckte erwartet, { $shown } und
            { $hidden } gefunden
    }
reader_round_missing = die Runde fehlt
reader_not_a_round = { $text } ist keine Runde
reader_rounds_start_at_one = Runden werden ab 1 nummeriert

reader_no_such_column = es gibt keine Spalte { $name }
reader_columns_are = die Spalten sind { $names }
