card_spoken =
    { $orientation ->
        [down] { $name }, boca abajo
        [turned] { $name }, de lado
        [down_turned] { $name }, boca abajo, de lado
       *[plain] { $name }
    }
card_orientation_note =
    { $orientation ->
        [down] (boca abajo)
        [turned] (girada)
       *[down_turned] (boca abajo, girada)
    }
card_back = una carta boca abajo
card_hidden_tag = oculta

deck_label = La baraja
deck_card_taken = Esa carta ya está en la mesa.

picker_cards_so_far = Cartas hasta ahora
picker_change_card = Cambiar la carta { $position }, { $card }
picker_change_covered_card = Cambiar la carta { $position }
picker_change_hidden_card = Cambiar la carta { $position }, que está oculta
picker_ask_replacement =
    { $can_swap ->
        [yes] ¿Cuál debe ser la carta { $position }? O toca otra para intercambiarlas.
       *[no] ¿Cuál debe ser la carta { $position }?
    }
picker_impossible_row = Aún no la veo. ¿Están bien estas? Toca una para cambiarla.
picker_choose_card_to_change = Toca la carta que quieras cambiar.
picker_cards_missing = { $count } más. Toca una para cambiarla.
picker_spectator_chooses =
    { $count ->
        [one] La última carta es la del espectador.
       *[other] Las { $count } últimas cartas son las del espectador.
    }
picker_type_cards = Escribe cartas
picker_hint_numbers = Números, de { $lowest } a { $highest }
picker_hint_cards = Toca o escribe { $cards }
picker_hint_or_type = O escríbela
picker_deal = Repartir
picker_show_cards = Mostrar las cartas
picker_add_face_down = Añadir una boca abajo
picker_needs_one_card = nombra una sola carta
picker_is_full = toca primero la carta que quieras cambiar
picker_repeated_card = una de esas cartas aparece dos veces
picker_outside_deck = una de esas cartas no está en esta baraja
picker_too_many_cards = son demasiadas cartas
picker_unreadable = eso no se puede leer como cartas; revisa lo que has escrito

orientation_next_card = La siguiente va { $orientations }
orientation_label = Cómo va la siguiente carta
orientation_down = Boca abajo
orientation_turned = Girada
