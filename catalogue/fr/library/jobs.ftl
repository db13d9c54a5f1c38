check_not_dealt = la carte { $card } n’a pas été distribuée
check_not_chosen =
    { $count ->
        [one] le spectateur garde { $cards }, la dernière carte de la main
       *[other] le spectateur garde { $cards }, les dernières cartes de la main
    }
check_row_names = cette rangée désigne { $cards }
check_row_names_undealt = cette rangée désigne { $cards }, ce qui n’a pas été distribué
check_row_unused = aucune main ne mène à cette rangée
check_right_row = la rangée de cette main est { $row }
check_hidden_unnamed = une carte cachée doit être nommée

recovery_reversed = lue de droite à gauche, cette rangée désigne { $cards }
recovery_wrong_way =
    si l’on compte { $taken }, cette rangée désigne { $cards } ; selon les règles, on compte { $agreed }
recovery_missorted =
    { $how ->
        [rank_first] si l’on classe d’abord par valeur, cette rangée désigne { $cards } ; les règles classent d’abord
            par famille
        [suit_first] si l’on classe d’abord par famille, cette rangée désigne { $cards } ; les règles classent d’abord
            par valeur
        [ace_high] avec l’as en haut, cette rangée désigne { $cards } ; les règles classent l’as en bas
       *[ace_low] avec l’as en bas, cette rangée désigne { $cards } ; les règles ont un autre ordre des valeurs
    }

game_too_many_cards =
    { $missing ->
        [one] il manque { $missing } carte à cette manche, et non { $found }
       *[other] il manque { $missing } cartes à cette manche, et non { $found }
    }
game_log_ambiguous_name = un journal ne peut pas distinguer { $name } des noms qui lui ressemblent
game_log_ambiguous_name_help = changez ce nom
game_log_numbers_at_risk =
    un tableur risque de modifier les longs numéros de carte, comme { $example } ; importez les colonnes du journal au
    format texte
game_log_names_at_risk =
    un tableur risque de modifier { $count } des noms de ce jeu, comme { $example } ; importez les colonnes du journal
    au format texte

verify_empty_sample = un échantillon doit avoir au moins 1 main
verify_too_many_hands = { $count } mains, c’est trop pour les jouer toutes
verify_too_many_hands_help = jouez-en une partie avec { $setting }
judge_pair_too_many_hands = un duo peut être jugé sur { $most } mains au plus
judge_pair_too_many_hands_help = toutes les rangées sont gardées jusqu’au démarrage du magicien ; demandez-en moins
