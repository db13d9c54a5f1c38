practice_spectator_keeps = Der Zuschauer behält { $card }.
practice_ask_row =
    { $count ->
        [one] Du zeigst { $count } Karte. Welche?
       *[other] Welche { $count } Karten zeigst du, und in welcher Reihenfolge?
    }
practice_ask_hidden =
    { $count ->
        [one] Welche Karte ist versteckt?
       *[other] Welche { $count } Karten sind versteckt?
    }

practice_card_not_on_table = { $card } ist keine dieser Karten
practice_not_a_number = { $text } ist keine ganze Zahl
practice_not_a_suit = { $text } ist keine Farbe
practice_not_a_suit_help = die Farben sind C (Kreuz), D (Karo), H (Herz) und S (Pik)

practice_no_coach = diese Methode ist für Computer und hat kein Training
practice_no_coach_help = die Leiter mit einer versteckten Karte hat eines: Versuche es mit { $setting }
practice_subject_lacks_skill = { $subject } hat keinen Teilschritt { $name }
practice_routine_lacks_skill = diese Routine hat keinen Teilschritt { $name }
practice_skills_help = ihre Teilschritte sind { $names }
practice_skill_too_rare = dieser Teilschritt kommt hier fast nie vor

practice_routine_title = die Routine { $name }
practice_import_empty = diese Datei enthält keinen Trainingsverlauf
