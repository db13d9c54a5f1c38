trick_hand_too_large = una mano ha al massimo { $limit } carte, non { $hand }
trick_hand_too_small = una mano deve avere almeno 2 carte: una da mostrare e una da nascondere
trick_hand_exceeds_deck = non si può prendere una mano da { $hand } da un mazzo di { $deck } carte
trick_cannot_show =
    { $show ->
        [one] l’assistente non può mostrare { $show } carta di una mano da { $hand }
       *[other] l’assistente non può mostrare { $show } carte di una mano da { $hand }
    }
trick_cannot_show_advice = mostrane almeno una, e nascondine almeno una

trick_impossible = il trucco { $trick } è impossibile: ha { $hands } mani ma solo { $rows } file
trick_impossible_with_choices =
    il trucco { $trick } è impossibile: ha { $hands } combinazioni di mano e scelta ma solo { $rows } file
trick_try_smaller_deck = funziona con un mazzo fino a { $deck } carte{ $deck_settings }
trick_try_smaller_deck_or_show_more =
    funziona con un mazzo fino a { $deck } carte{ $deck_settings }, o con { $show } carte mostrate{ $settings }
trick_try_smaller_deck_or_larger_hand =
    funziona con un mazzo fino a { $deck } carte{ $deck_settings }, o con una mano da { $hand }{ $settings }
trick_try_variants = queste dimensioni funzionano { $conditions }
trick_or = { $earlier }, oppure { $last }
trick_condition =
    { $change ->
        [turned] se le carte si possono ruotare
        [hidden_in_row] se le carte nascoste stanno coperte nella fila
        [both] se le carte si possono ruotare e quelle nascoste stanno coperte nella fila
        [ordered] se l’ordine delle carte conta
       *[assistant_hides] se è l’assistente a scegliere che cosa nascondere
    }
trick_try_routine = si può eseguire dal vivo con { $routine }

strategy_beyond_ladder = una strategia per il trucco { $trick } esiste, ma la scala non ci arriva
strategy_beyond_fine_ladder = una strategia per il trucco { $trick } esiste, ma la scala fine non ci arriva
strategy_no_built_in_plan = una strategia per il trucco { $trick } esiste, ma non ha un piano incorporato
strategy_none_built_in = una strategia per il trucco { $trick } esiste, ma nessuna è incorporata
strategy_play_with = giocalo con { $settings }
strategy_beyond_search = qui nessuna ricerca mostra più di { $limit } carte
strategy_search_for_plan = cerca con `{ $command }`, poi aggiungi { $settings }

strategy_unknown_method = i metodi sono { $names }
strategy_plan_for_other_trick = il piano è per il trucco { $plan_trick }, non { $trick }
strategy_rules_need_suit_method = { $rules } riguarda il metodo dei semi
strategy_rules_need_suit_method_advice =
    quel metodo si gioca con 5 carte su 52, mostrandone 4; togli { $rules }, o indica { $routine }
strategy_plan_with_other_method = { $plan } non è compatibile con { $method }
strategy_plan_with_other_method_advice = togli uno dei due
