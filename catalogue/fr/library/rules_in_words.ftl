sorting_sentence =
    { $first ->
        [rank] Les cartes se classent par valeur ({ $ranks }), puis par famille ({ $suits }).
       *[suit] Les cartes se classent par famille ({ $suits }), puis par valeur ({ $ranks }).
    }
sorting_statement =
    { $first ->
        [rank] les cartes se classent par valeur ({ $ranks }), puis par famille ({ $suits })
       *[suit] les cartes se classent par famille ({ $suits }), puis par valeur ({ $ranks })
    }
sorting_instruction =
    { $first ->
        [rank] Classez les trois autres par valeur ({ $ranks }), puis par famille ({ $suits }).
       *[suit] Classez les trois autres par famille ({ $suits }), puis par valeur ({ $ranks }).
    }
sorting_ace_high = as en haut
sorting_ace_low = as en bas
counting_up = Comptez en montant depuis la clé ; après le roi vient l’as.
counting_down = Comptez en descendant depuis la clé ; après l’as vient le roi.
direction_up = en montant
direction_down = en descendant
key_rule_fixed = La clé est en { $position } position.
key_rule_by_round = De manche en manche, la clé est en { $positions } position, puis on recommence.
key_rule_by_sum =
    Additionnez les valeurs montrées (as 1, roi 13) et divisez par 4 : pour les restes 0 à 3, la clé est en
    { $positions } position.
key_reason_fixed = La clé est toujours en { $position } position.
key_reason_by_round = À la manche { $round }, la clé est en { $position } position.
key_reason_by_sum =
    La somme des quatre valeurs montrées est { $sum }, qui a pour reste { $remainder } dans la division par 4, donc la
    clé est en { $position } position.
key_statement_fixed = la clé est toujours en { $position } position
key_statement_by_round = à la manche { $round }, la clé est en { $position } position
key_statement_by_sum =
    la somme des quatre valeurs montrées est { $sum }, qui a pour reste { $remainder } dans la division par 4, donc la
    clé est en { $position } position

secret_not_a_code = le code d’une classe est un nombre, parfois précédé d’un G ou d’un M
hint_watch_suits = Observez les familles. Qu’est-ce que la carte cachée a en commun avec la rangée ?
hint_key = Une des cartes montrées, la clé, est de la même famille que la carte cachée.
hint_clock = Placez les valeurs sur un cadran de 13. À quelle distance de la clé est la carte cachée ?
hint_steps = Elle est à une distance de 1 à 6 pas.
hint_orders = Appelez les trois autres cartes petite, moyenne et grande. Dans combien d’ordres peut-on les poser ?
hint_table = Les pas 1 à 6 correspondent à { $orders }.
