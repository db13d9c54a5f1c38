card_spoken =
    { $orientation ->
        [down] { $name }, dicht
        [turned] { $name }, gedraaid
        [down_turned] { $name }, dicht, gedraaid
       *[plain] { $name }
    }
card_orientation_note =
    { $orientation ->
        [down] (dicht)
        [turned] (gedraaid)
       *[down_turned] (dicht, gedraaid)
    }
card_back = een dichte kaart
card_hidden_tag = verborgen

deck_label = Het kaartspel
deck_card_taken = Die kaart ligt al op tafel.

picker_cards_so_far = Kaarten tot nu toe
picker_change_card = Wijzig kaart { $position }, { $card }
picker_change_covered_card = Wijzig kaart { $position }
picker_change_hidden_card = Wijzig kaart { $position }, die verborgen is
picker_ask_replacement =
    { $can_swap ->
        [yes] Wat moet kaart { $position } worden? Of tik op de kaart waarmee je wilt ruilen.
       *[no] Wat moet kaart { $position } worden?
    }
picker_impossible_row = Ik zie het nog niet. Kloppen deze kaarten? Tik op een kaart om die te wijzigen.
picker_choose_card_to_change = Tik op de kaart die je wilt wijzigen.
picker_cards_missing = Nog { $count }. Tik op een kaart om die te wijzigen.
picker_spectator_chooses =
    { $count ->
        [one] De laatste kaart is van de toeschouwer.
       *[other] De laatste { $count } kaarten zijn van de toeschouwer.
    }
picker_type_cards = Typ kaarten
picker_hint_numbers = Getallen, { $lowest } t/m { $highest }
picker_hint_cards = Tik hieronder, of typ { $cards }
picker_hint_or_type = Of typ het
picker_deal = Deel
picker_show_cards = Toon de kaarten
picker_add_face_down = Dichte kaart erbij
picker_needs_one_card = noem één kaart
picker_is_full = tik eerst op de kaart die je wilt wijzigen
picker_repeated_card = een van die kaarten komt twee keer voor
picker_outside_deck = een van die kaarten zit niet in dit spel
picker_too_many_cards = dat zijn te veel kaarten
picker_unreadable = dat is niet als kaarten te lezen; controleer wat je hebt getypt

orientation_next_card = De volgende kaart ligt { $orientations }
orientation_label = Hoe de volgende kaart ligt
orientation_down = Dicht
orientation_turned = Gedraaid
