card_spoken =
    { $orientation ->
        [down] { $name }, verdeckt
        [turned] { $name }, quer
        [down_turned] { $name }, verdeckt, quer
       *[plain] { $name }
    }
card_orientation_note =
    { $orientation ->
        [down] (verdeckt)
        [turned] (quer)
       *[down_turned] (verdeckt, quer)
    }
card_back = eine verdeckte Karte
card_hidden_tag = versteckt

deck_label = Das Deck
deck_card_taken = Diese Karte liegt schon auf dem Tisch.

picker_cards_so_far = Bisherige Karten
picker_change_card = Karte { $position } ändern, { $card }
picker_change_covered_card = Karte { $position } ändern
picker_change_hidden_card = Karte { $position } ändern, die versteckt ist
picker_ask_replacement =
    { $can_swap ->
        [yes] Was soll Karte { $position } sein? Oder tippe die an, mit der du sie tauschen willst.
       *[no] Was soll Karte { $position } sein?
    }
picker_impossible_row = Ich sehe sie noch nicht. Stimmen diese Karten? Tippe eine an, um sie zu ändern.
picker_choose_card_to_change = Tippe die Karte an, die du ändern willst.
picker_cards_missing = Noch { $count }. Tippe eine an, um sie zu ändern.
picker_spectator_chooses =
    { $count ->
        [one] Die letzte Karte ist die des Zuschauers.
       *[other] Die letzten { $count } Karten sind die des Zuschauers.
    }
picker_type_cards = Karten eingeben
picker_hint_numbers = Zahlen, { $lowest } bis { $highest }
picker_hint_cards = Antippen oder z. B. { $cards }
picker_hint_or_type = Oder eingeben
picker_deal = Austeilen
picker_show_cards = Karten zeigen
picker_add_face_down = Verdeckte Karte dazu
picker_needs_one_card = nenne genau eine Karte
picker_is_full = tippe zuerst die Karte an, die du ändern willst
picker_repeated_card = eine dieser Karten kommt zweimal vor
picker_outside_deck = eine dieser Karten ist nicht in diesem Deck
picker_too_many_cards = das sind zu viele Karten
picker_unreadable = das lässt sich nicht als Karten lesen; prüfe die Eingabe

orientation_next_card = Die nächste Karte liegt { $orientations }
orientation_label = Wie die nächste Karte liegt
orientation_down = Verdeckt
orientation_turned = Quer
