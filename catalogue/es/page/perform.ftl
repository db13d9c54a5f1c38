perform_guide_link = Cómo montar una función
perform_back_to_classic = Volver al truco clásico
perform_sizes =
    { $has_codebook ->
        [yes] { $hand } cartas de { $deck }, { $show } a la vista, con el libro de códigos de este enlace.
       *[no] { $hand } cartas de { $deck }, { $show } a la vista.
    }

round_field = Ronda
round_number = Ronda { $round }
round_invalid = las rondas son números enteros a partir de 1
round_ask_for_cards =
    { $role ->
        [assistant] Elige { $count } cartas cualesquiera.
       *[magician] Muéstrame { $count } y deja oculto el resto.
    }
round_ask_for_whole_row = Muéstrame las { $count } en orden, con { $hidden } boca abajo.
round_change_card = Cambiar una carta
round_done_changing = Listo
round_have_a_guess = Inténtalo
round_why_not = ¿Por qué no?
round_explain = ¿Cómo?

outcome_cards = Las cartas de la mesa
outcome_before_turning =
    { $role ->
        [assistant] Muéstrale estas al mago.
       *[magician] Sé lo que escondes.
    }
outcome_turn_over =
    { $count ->
        [1] Descúbrela
       *[other] Descúbrelas
    }
outcome_not_that_one =
    { $count ->
        [1] ¿No es esa?
       *[other] ¿No son esas?
    }
outcome_before_guessing = Solo tengo un vago presentimiento.
outcome_guess =
    { $count ->
        [1] ¿Será { $cards }?
       *[other] ¿Serán { $cards }?
    }
outcome_no_more_guesses = Esta vez me has ganado.
outcome_next_round = Otra ronda
outcome_which_face_down = ¿Cuáles van boca abajo?
outcome_face_down_card = Posición { $position }: { $card }.

miss_what_went_wrong = ¿Qué salió mal?
miss_round = Ronda { $round }: { $row }
miss_last_guess =
    { $causes ->
        [1] El último intento fue { $cards }. Si era correcto, es probable que el ayudante cometiera este error.
       *[other] El último intento fue { $cards }. Si era correcto, es probable que el ayudante cometiera uno de estos
            errores.
    }
miss_unexplained =
    Ninguno de los errores comunes lo explica. Comprueba que las cartas se introdujeron tal como estaban y que los dos
    compañeros usan las mismas reglas.
miss_drill = Practica esto: { $skill }
miss_forget = Olvidar estas rondas

stage_enter = Escenario
stage_label = El escenario
stage_leave = Salir del escenario
stage_full_screen = Pantalla completa
stage_say_aloud = En voz alta
stage_may_sleep = Puede que este navegador deje que se apague la pantalla.
stage_trouble = antes hay algo que atender; sal del escenario para ver qué es
