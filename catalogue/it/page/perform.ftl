perform_guide_link = Come andare in scena
perform_back_to_classic = Torna al trucco classico
perform_sizes =
    { $has_codebook ->
        [yes] { $hand } carte su { $deck }, { $show } in vista, con il cifrario di questo link.
       *[no] { $hand } carte su { $deck }, { $show } in vista.
    }

round_field = Turno
round_number = Turno { $round }
round_invalid = i turni sono numeri interi a partire da 1
round_ask_for_cards =
    { $role ->
        [assistant] Scegli { $count } carte qualsiasi.
       *[magician] Mostramene { $count } e nascondi il resto.
    }
round_ask_for_whole_row = Mostrami le { $count } carte in ordine, { $hidden } a faccia in giù.
round_change_card = Cambia una carta
round_done_changing = Fatto
round_have_a_guess = Prova lo stesso
round_why_not = Perché no?
round_explain = Come?

outcome_cards = Le carte sul tavolo
outcome_before_turning =
    { $role ->
        [assistant] Mostra queste al mago.
       *[magician] So che cosa nascondi.
    }
outcome_turn_over =
    { $count ->
        [1] Scoprila
       *[other] Scoprile
    }
outcome_not_that_one =
    { $count ->
        [1] Non è questa?
       *[other] Non sono queste?
    }
outcome_before_guessing = Ho solo una vaga sensazione.
outcome_guess =
    { $count ->
        [1] Sarà forse { $cards }?
       *[other] Saranno forse { $cards }?
    }
outcome_no_more_guesses = Stavolta hai vinto tu.
outcome_next_round = Nuovo turno
outcome_which_face_down = Quali vanno coperte?
outcome_face_down_card = Posto { $position }: { $card }.

miss_what_went_wrong = Cos’è andato storto?
miss_round = Turno { $round }: { $row }
miss_last_guess =
    { $causes ->
        [1] L’ultimo tentativo è stato: { $cards }. Se era giusto, l’assistente ha probabilmente fatto questo errore.
       *[other] L’ultimo tentativo è stato: { $cards }. Se era giusto, l’assistente ha probabilmente fatto uno di questi
            errori.
    }
miss_unexplained =
    Nessuno degli errori comuni lo spiega. Controlla che le carte siano state inserite com’erano disposte, e che
    giochiate entrambi con le stesse regole.
miss_drill = Allenati: { $skill }
miss_forget = Dimentica questi turni

stage_enter = Scena
stage_label = La scena
stage_leave = Esci di scena
stage_full_screen = Schermo intero
stage_say_aloud = Ad alta voce
stage_may_sleep = Con questo browser lo schermo potrebbe spegnersi.
stage_trouble = prima c’è qualcosa da sistemare; esci di scena per vedere che cosa
