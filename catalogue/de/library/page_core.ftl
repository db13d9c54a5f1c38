page_not_whole_number =
    { $field ->
        [deck] die Deckgröße muss eine ganze Zahl sein
        [first_card] die erste Karte muss eine ganze Zahl sein
        [hand] die Handgröße muss eine ganze Zahl sein
        [show] die Anzahl der gezeigten Karten muss eine ganze Zahl sein
        [turns] die Anzahl der Lagen einer Karte muss eine ganze Zahl sein
       *[seed] der Startwert muss eine ganze Zahl sein
    }
page_number_too_large =
    { $field ->
        [deck] das Deck ist zu groß
        [first_card] die Nummer der ersten Karte ist zu groß
        [hand] die Hand ist zu groß
        [show] die Anzahl der gezeigten Karten ist zu groß
        [turns] die Anzahl der Lagen einer Karte ist zu groß
       *[seed] der Startwert ist zu groß
    }
page_bad_switch = ein Link schaltet eine Variante mit `=on` ein und lässt sie sonst weg
page_round_zero = Runden sind ganze Zahlen ab 1
page_routine_with_trick = eine Routine legt Deck, Hand und Methode selbst fest
page_codebook_with_method = gib entweder ein Codebuch oder eine Methode an
page_codebook_not_whole = das Codebuch gibt nicht jeder Hand eine eigene Reihe
page_matching_too_large = dieses Matching ist zu groß für die Seite; führe `{ $command }` aus
page_pairs_do_not_fit = diese Zuordnungen passen nicht zum Trick
page_no_such_stage = diesen Teil hat der Kurs nicht
page_no_practice = es läuft noch kein Training
page_bad_teacher_key = der Schlüssel einer Lehrkraft besteht aus 32 Ziffern und Buchstaben von a bis f
page_routine_has_jokers = { $routine } ist derselbe Trick mit Jokern im Spiel
page_stale_correction = die Antworten haben sich seit dem Korrigieren geändert
page_unknown_function = es gibt keine Funktion { $name }

page_setting_deck = Deckgröße { $size }
page_setting_hand = Handgröße { $size }
page_setting_show = Reihenlänge { $count }
page_setting_numbered_from = Nummerierung ab { $first }
page_setting_numbered = Nummerierung
page_setting_spectator_hides = Zuschauerwahl
page_setting_turns = Querlage
page_setting_unordered = „Reihenfolge egal“
page_setting_hidden_in_row = „versteckte Karten in der Reihe“
page_setting_routine = Routine { $name }
page_setting_method = Methode { $name }
page_setting_plan = diesen Plan im Befehl zum Spielen
page_setting_list = { $earlier } und { $last }
page_play_with = Mit { $settings } spielen

page_unseen_card = eine Karte
