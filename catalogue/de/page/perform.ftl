perform_guide_link = So gelingt der Auftritt
perform_back_to_classic = Zurück zum klassischen Trick
perform_sizes =
    { $has_codebook ->
        [yes] { $hand } Karten aus { $deck }, { $show } gezeigt, nach dem Codebuch dieses Links.
       *[no] { $hand } Karten aus { $deck }, { $show } gezeigt.
    }

round_field = Runde
round_number = Runde { $round }
round_invalid = Runden sind ganze Zahlen ab 1
round_ask_for_cards =
    { $role ->
        [assistant] Wähle { $count } beliebige Karten.
       *[magician] Zeig mir { $count } und halte den Rest versteckt.
    }
round_ask_for_whole_row = Zeig mir nacheinander alle { $count }, davon { $hidden } verdeckt.
round_change_card = Karte ändern
round_done_changing = Fertig
round_have_a_guess = Rate mal
round_why_not = Warum nicht?
round_explain = Wie?

outcome_cards = Die Karten auf dem Tisch
outcome_before_turning =
    { $role ->
        [assistant] Zeige diese Karten dem Zauberer.
       *[magician] Ich weiß, was du versteckst.
    }
outcome_turn_over =
    { $count ->
        [1] Aufdecken
       *[other] Alle aufdecken
    }
outcome_not_that_one =
    { $count ->
        [1] Nicht diese?
       *[other] Nicht diese Karten?
    }
outcome_before_guessing = Ich habe nur eine leise Ahnung.
outcome_guess =
    { $count ->
        [1] Ist es vielleicht { $cards }?
       *[other] Sind es vielleicht { $cards }?
    }
outcome_no_more_guesses = Diesmal hast du mich geschlagen.
outcome_next_round = Nächste Runde
outcome_which_face_down = Welche liegen verdeckt?
outcome_face_down_card = Stelle { $position }: { $card }.

miss_what_went_wrong = Was lief schief?
miss_round = Runde { $round }: { $row }
miss_last_guess =
    { $causes ->
        [1] Der letzte Versuch war { $cards }. Wenn das stimmte, hat der Assistent wohl diesen Fehler gemacht.
       *[other] Der letzte Versuch war { $cards }. Wenn das stimmte, hat der Assistent wohl einen dieser Fehler gemacht.
    }
miss_unexplained =
    Keiner der üblichen Fehler erklärt das. Prüfe, ob die Karten so eingegeben wurden, wie sie lagen, und ob ihr beide
    nach denselben Regeln spielt.
miss_drill = Das üben: { $skill }
miss_forget = Diese Runden vergessen

stage_enter = Bühne
stage_label = Die Bühne
stage_leave = Bühne verlassen
stage_full_screen = Vollbild
stage_say_aloud = Laut ansagen
stage_may_sleep = In diesem Browser kann sich der Bildschirm abschalten.
stage_trouble = vorher ist noch etwas zu klären; verlasse die Bühne, um nachzusehen
