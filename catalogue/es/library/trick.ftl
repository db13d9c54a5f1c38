trick_hand_too_large = una mano tiene como máximo { $limit } cartas, no { $hand }
trick_hand_too_small = una mano necesita al menos 2 cartas: una para mostrar y otra para ocultar
trick_hand_exceeds_deck = no se puede sacar una mano de { $hand } de una baraja de { $deck } cartas
trick_cannot_show =
    { $show ->
        [one] el ayudante no puede mostrar { $show } carta de una mano de { $hand }
       *[other] el ayudante no puede mostrar { $show } cartas de una mano de { $hand }
    }
trick_cannot_show_advice = muestra al menos una y oculta al menos una

trick_impossible = el truco { $trick } es imposible: tiene { $hands } manos y solo { $rows } filas
trick_impossible_with_choices =
    el truco { $trick } es imposible: tiene { $hands } combinaciones de mano y elección, y solo { $rows } filas
trick_try_smaller_deck = funciona con una baraja de hasta { $deck }{ $deck_settings }
trick_try_smaller_deck_or_show_more =
    funciona con una baraja de hasta { $deck }{ $deck_settings }, o con { $show } cartas a la vista{ $settings }
trick_try_smaller_deck_or_larger_hand =
    funciona con una baraja de hasta { $deck }{ $deck_settings }, o con una mano de { $hand }{ $settings }
trick_try_variants = estos tamaños funcionan { $conditions }
trick_or = { $earlier }, o { $last }
trick_condition =
    { $change ->
        [turned] si se pueden girar las cartas
        [hidden_in_row] si las cartas ocultas van boca abajo en la fila
        [both] si se pueden girar las cartas y las ocultas van boca abajo en la fila
        [ordered] si cuenta el orden de las cartas
       *[assistant_hides] si el ayudante elige qué ocultar
    }
trick_try_routine = dos personas pueden hacerlo con { $routine }

strategy_beyond_ladder = existe una estrategia para el truco { $trick }, pero la escalera no lo alcanza
strategy_beyond_fine_ladder = existe una estrategia para el truco { $trick }, pero la escalera fina no lo alcanza
strategy_no_built_in_plan = existe una estrategia para el truco { $trick }, pero no hay un plan incorporado
strategy_none_built_in = existe una estrategia para el truco { $trick }, pero no hay ninguna incorporada
strategy_play_with = juégalo con { $settings }
strategy_beyond_search = aquí ninguna búsqueda admite mostrar más de { $limit } cartas
strategy_search_for_plan = busca con `{ $command }` y luego añade { $settings }

strategy_unknown_method = los métodos son { $names }
strategy_plan_for_other_trick = el plan es para el truco { $plan_trick }, no para { $trick }
strategy_rules_need_suit_method = { $rules } es solo para el método de los palos
strategy_rules_need_suit_method_advice =
    ese método sirve para 5 cartas de 52, con 4 a la vista; quita { $rules } o indica { $routine }
strategy_plan_with_other_method = no es posible combinar { $plan } con { $method }
strategy_plan_with_other_method_advice = quita una de las dos opciones
