print_sheet = Blatt
print_cue_card = Spickzettel
print_worksheet = Arbeitsblatt
print_answer_key = Lösungen
print_deck = Deck
print_hunt_record = Suchprotokoll
print_why = Warum-Fragen
print_why_key = Musterantworten
print_lesson = Stunde
print_sheet_number = Blattnummer
print_sheet_count = Anzahl
print_sheet_count_about = Jedes Blatt hat eine eigene Nummer und eigene Aufgaben, und ein Lösungsbogen gilt für alle.
print_bad_count = drucke 1 bis { $most } Blätter auf einmal
print_has_repeats = Bei dieser Nummer wiederholen sich manche Aufgaben oder verraten einander.
print_use_better_number = { $number } nehmen
print_to_marking = Antworten korrigieren
print_deck_too_large = dieses Deck hat zu viele Karten zum Drucken
print_cut_and_fold =
    { $panels ->
        [1] Schneide für jeden Partner einen Zettel aus.
       *[other] Schneide für jeden Partner einen Streifen aus und falte ihn an den gestrichelten Linien im Zickzack.
    }
print_button = Drucken
print_no_cue_card = diese Routine ist für Computer und hat keinen Spickzettel
print_cue_card_of_role =
    { $role ->
        [assistant] Spickzettel des Assistenten
       *[magician] Spickzettel des Zauberers
    }

worksheet_routine = Die Routine { $routine }
worksheet_title = { $trick }: Blatt { $number }
worksheet_key_title =
    { $count ->
        [1] { $trick }: Lösungen zu Blatt { $first }
       *[other] { $trick }: Lösungen zu den Blättern { $first } bis { $last }
    }
worksheet_sheet = Blatt { $number }
worksheet_name = Name
worksheet_numbers_are_rounds = Die Nummer jeder Aufgabe ist ihre Runde.
worksheet_be_magician =
    { $hidden ->
        [one] Sei der Zauberer: Welche Karte ist versteckt?
       *[other] Sei der Zauberer: Welche Karten sind versteckt?
    }
worksheet_be_assistant =
    { $has_orientations ->
        [yes] Sei der Assistent: Welche { $show } zeigst du, in welcher Reihenfolge, und wie liegt jede?
       *[no] Sei der Assistent: Welche { $show } zeigst du, und in welcher Reihenfolge?
    }
worksheet_spectator_chooses = Die letzte Karte ist die des Zuschauers.

worksheet_rules = { $name }.
worksheet_how_to_mark =
    { $hidden ->
        [one] Jede der genannten Reihen ist richtig; die versteckte Karte steht in Klammern.
       *[other] Jede der genannten Reihen ist richtig; die versteckten Karten stehen in Klammern.
    }
worksheet_solution = { $row } ({ $hidden })

record_title = Die Suche nach dem Muster
record_instructions =
    Schreibt jede Runde auf, die gezeigten Karten genau so, wie sie liegen. Sobald ihr eine Idee habt, notiert eure
    Vorhersage, bevor ihr die versteckte Karte anseht.
record_shown = Gezeigt, von links
record_notes = Was wir geändert haben
record_noticed = Was gilt in jeder Runde?
record_guess = Wie lauten die Regeln eurer Vermutung nach?
record_test = Welche Hand könnte euch widerlegen? Was geschah, als ihr sie ausprobiert habt?

why_title =
    { $is_key ->
        [yes] { $lesson }: Musterantworten
       *[no] { $lesson }: Warum?
    }
why_instructions =
    Erkläre jede Antwort so, dass sie jemanden überzeugt, der die Stunde verpasst hat. Eine Zeichnung kann helfen.
why_how_to_mark = Achte auf eine Begründung, die jeden Fall abdeckt. Beispiele allein zeigen nicht, warum.
