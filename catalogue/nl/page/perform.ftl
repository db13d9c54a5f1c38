perform_guide_link = Zo geef je een show
perform_back_to_classic = Terug naar de klassieke truc
perform_sizes =
    { $has_codebook ->
        [yes] { $hand } kaarten uit { $deck }, { $show } getoond, volgens het codeboek van deze link.
       *[no] { $hand } kaarten uit { $deck }, { $show } getoond.
    }

round_field = Ronde
round_number = Ronde { $round }
round_invalid = rondes zijn gehele getallen vanaf 1
round_ask_for_cards =
    { $role ->
        [assistant] Kies { $count } willekeurige kaarten.
       *[magician] Laat me er { $count } zien, en houd de rest verborgen.
    }
round_ask_for_whole_row = Laat ze alle { $count } op volgorde zien, waarvan { $hidden } dicht.
round_change_card = Kaart wijzigen
round_done_changing = Klaar
round_have_a_guess = Doe een gok
round_why_not = Waarom niet?
round_explain = Hoe?

outcome_cards = De kaarten op tafel
outcome_before_turning =
    { $role ->
        [assistant] Laat deze aan de goochelaar zien.
       *[magician] Ik weet wat je verbergt.
    }
outcome_turn_over =
    { $count ->
        [1] Draai hem om
       *[other] Draai ze om
    }
outcome_not_that_one =
    { $count ->
        [1] Niet deze?
       *[other] Niet deze?
    }
outcome_before_guessing = Ik heb alleen een vaag gevoel.
outcome_guess =
    { $count ->
        [1] Is het misschien { $cards }?
       *[other] Zijn het misschien { $cards }?
    }
outcome_no_more_guesses = Dit keer ben je me te slim af.
outcome_next_round = Volgende ronde
outcome_which_face_down = Welke gaan dicht?
outcome_face_down_card = Plaats { $position }: { $card }.

miss_what_went_wrong = Wat ging er mis?
miss_round = Ronde { $round }: { $row }
miss_last_guess =
    { $causes ->
        [1] De laatste gok was { $cards }. Als die klopte, heeft de assistent waarschijnlijk deze fout gemaakt.
       *[other] De laatste gok was { $cards }. Als die klopte, heeft de assistent waarschijnlijk een van deze fouten
            gemaakt.
    }
miss_unexplained =
    Geen van de bekende fouten verklaart het. Controleer of de kaarten zijn ingevoerd zoals ze lagen, en of jullie
    allebei met dezelfde regels spelen.
miss_drill = Oefen dit: { $skill }
miss_forget = Vergeet deze rondes

stage_enter = Podium
stage_label = Het podium
stage_leave = Podium verlaten
stage_full_screen = Volledig scherm
stage_say_aloud = Hardop zeggen
stage_may_sleep = In deze browser kan het scherm vanzelf uitgaan.
stage_trouble = er is eerst iets dat aandacht vraagt; verlaat het podium om te zien wat
