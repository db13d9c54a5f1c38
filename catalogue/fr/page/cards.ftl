card_spoken =
    { $orientation ->
        [down] { $name }, face en bas
        [turned] { $name }, en travers
        [down_turned] { $name }, face en bas, en travers
       *[plain] { $name }
    }
card_orientation_note =
    { $orientation ->
        [down] (face en bas)
        [turned] (en travers)
       *[down_turned] (face en bas, en travers)
    }
card_back = une carte face en bas
card_hidden_tag = cachée

deck_label = Le jeu
deck_card_taken = Cette carte est déjà sur la table.

picker_cards_so_far = Cartes déjà choisies
picker_change_card = Changer la carte { $position }, { $card }
picker_change_covered_card = Changer la carte { $position }
picker_change_hidden_card = Changer la carte { $position }, qui est cachée
picker_ask_replacement =
    { $can_swap ->
        [yes] Par quoi remplacer la carte { $position } ? Ou touchez celle avec laquelle l’échanger.
       *[no] Par quoi remplacer la carte { $position } ?
    }
picker_impossible_row = Je ne la vois pas encore. Ce sont les bonnes ? Touchez-en une pour la changer.
picker_choose_card_to_change = Touchez la carte à changer.
picker_cards_missing = Encore { $count }. Touchez-en une pour la changer.
picker_spectator_chooses =
    { $count ->
        [one] La dernière carte est celle du spectateur.
       *[other] Les { $count } dernières cartes sont celles du spectateur.
    }
picker_type_cards = Saisir des cartes
picker_hint_numbers = Nombres de { $lowest } à { $highest }
picker_hint_cards = Touchez, ou tapez { $cards }
picker_hint_or_type = Ou tapez-la
picker_deal = Donner
picker_show_cards = Voir les cartes
picker_add_face_down = Ajouter une carte face en bas
picker_needs_one_card = donnez une seule carte
picker_is_full = touchez d’abord la carte à changer
picker_repeated_card = l’une de ces cartes apparaît deux fois
picker_outside_deck = l’une de ces cartes n’est pas dans ce jeu
picker_too_many_cards = cela fait trop de cartes
picker_unreadable = impossible d’y lire des cartes ; vérifiez la saisie

orientation_next_card = Carte suivante : { $orientations }
orientation_label = Comment poser la carte suivante
orientation_down = Face en bas
orientation_turned = En travers
