card_spoken =
    { $orientation ->
        [down] { $name }, carta coperta
        [turned] { $name }, carta ruotata
        [down_turned] { $name }, carta coperta e ruotata
       *[plain] { $name }
    }
card_orientation_note =
    { $orientation ->
        [down] (coperta)
        [turned] (ruotata)
       *[down_turned] (coperta, ruotata)
    }
card_back = una carta coperta
card_hidden_tag = nascosta

deck_label = Il mazzo
deck_card_taken = Quella carta è già sul tavolo.

picker_cards_so_far = Carte inserite
picker_change_card = Cambia la carta { $position }, { $card }
picker_change_covered_card = Cambia la carta { $position }
picker_change_hidden_card = Cambia la carta { $position }, che è nascosta
picker_ask_replacement =
    { $can_swap ->
        [yes] Quale dev’essere la carta { $position }? O tocca quella con cui scambiarla.
       *[no] Quale dev’essere la carta { $position }?
    }
picker_impossible_row = Non la vedo ancora. Sono giuste? Toccane una per cambiarla.
picker_choose_card_to_change = Tocca la carta da cambiare.
picker_cards_missing = Ancora { $count }. Toccane una per cambiarla.
picker_spectator_chooses =
    { $count ->
        [one] L’ultima carta è dello spettatore.
       *[other] Le ultime { $count } carte sono dello spettatore.
    }
picker_type_cards = Scrivi le carte
picker_hint_numbers = Numeri da { $lowest } a { $highest }
picker_hint_cards = Tocca, o scrivi { $cards }
picker_hint_or_type = O scrivila
picker_deal = Pesca
picker_show_cards = Mostra le carte
picker_add_face_down = Aggiungi una coperta
picker_needs_one_card = indica una sola carta
picker_is_full = prima tocca la carta da cambiare
picker_repeated_card = una di quelle carte compare due volte
picker_outside_deck = una di quelle carte non è in questo mazzo
picker_too_many_cards = le carte sono troppe
picker_unreadable = non sembrano carte; controlla che cosa hai scritto

orientation_next_card = La prossima è { $orientations }
orientation_label = Com’è messa la prossima carta
orientation_down = Coperta
orientation_turned = Ruotata
