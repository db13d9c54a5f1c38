trick_hand_too_large = une main contient au plus { $limit } cartes, et non { $hand }
trick_hand_too_small = une main doit avoir au moins 2 cartes : une à montrer et une à cacher
trick_hand_exceeds_deck = on ne peut pas tirer une main de { $hand } parmi { $deck } cartes
trick_cannot_show =
    { $show ->
        [one] l’assistant ne peut pas montrer { $show } carte d’une main de { $hand }
       *[other] l’assistant ne peut pas montrer { $show } cartes d’une main de { $hand }
    }
trick_cannot_show_advice = montrez-en au moins une, et cachez-en au moins une

trick_impossible = le tour { $trick } est impossible : il a { $hands } mains, mais seulement { $rows } rangées
trick_impossible_with_choices =
    le tour { $trick } est impossible : il a { $hands } combinaisons d’une main et d’un choix, mais seulement { $rows }
    rangées
trick_try_smaller_deck = il est possible avec un jeu d’au plus { $deck } cartes{ $deck_settings }
trick_try_smaller_deck_or_show_more =
    il est possible avec un jeu d’au plus { $deck } cartes{ $deck_settings }, ou avec { $show } cartes
    montrées{ $settings }
trick_try_smaller_deck_or_larger_hand =
    il est possible avec un jeu d’au plus { $deck } cartes{ $deck_settings }, ou avec une main de { $hand }{ $settings }
trick_try_variants = ces tailles conviennent { $conditions }
trick_or = { $earlier }, ou { $last }
trick_condition =
    { $change ->
        [turned] si les cartes peuvent être en travers
        [hidden_in_row] si les cartes cachées sont face en bas dans la rangée
        [both] si les cartes peuvent être en travers et que les cartes cachées sont face en bas dans la rangée
        [ordered] si l’ordre des cartes compte
       *[assistant_hides] si l’assistant choisit quoi cacher
    }
trick_try_routine = des humains peuvent le présenter avec { $routine }

strategy_beyond_ladder = il existe une stratégie pour le tour { $trick }, mais l’échelle ne l’atteint pas
strategy_beyond_fine_ladder = il existe une stratégie pour le tour { $trick }, mais l’échelle fine ne l’atteint pas
strategy_no_built_in_plan = il existe une stratégie pour le tour { $trick }, mais il n’a pas de plan intégré
strategy_none_built_in = il existe une stratégie pour le tour { $trick }, mais aucune n’est intégrée
strategy_play_with = jouez-le avec { $settings }
strategy_beyond_search = ici, aucune recherche ne va au-delà de { $limit } cartes montrées
strategy_search_for_plan = cherchez avec `{ $command }`, puis ajoutez { $settings }

strategy_unknown_method = les méthodes sont { $names }
strategy_plan_for_other_trick = le plan est fait pour le tour { $plan_trick }, et non { $trick }
strategy_rules_need_suit_method = { $rules } ne vaut que pour la méthode des familles
strategy_rules_need_suit_method_advice =
    cette méthode se joue avec 5 cartes sur 52, dont 4 montrées ; retirez { $rules }, ou indiquez { $routine }
strategy_plan_with_other_method = on ne peut pas combiner { $plan } et { $method }
strategy_plan_with_other_method_advice = retirez l’un des deux
