jokers_suit_chosen = { $addition } a pour reste { $remainder } dans la division par 4, ce qui indique { $suit }
jokers_rank_that_fits =
    pour { $suit }, la somme des quatre valeurs doit avoir pour reste { $remainder } dans la division par 4 ; les
    valeurs montrées font { $addition }, et avec { $hidden } on arrive à { $total }
jokers_step_for_four = { $hidden } est dans la tranche { $ranks }, soit le pas { $step }
jokers_step_for_king = { $hidden } est un roi, soit le pas { $step }
jokers_step_for_joker = l’autre joker correspond au pas { $step }
heading_remainder = reste
heading_suit = famille
heading_hidden = cachée
jokers_other_joker = autre joker

jokers_cue_no_suit = Un joker n’a pas de famille, et compte pour 0 dans une somme de valeurs.
jokers_cue_which_joker =
    { $first } est le noir ou le plus sobre, et { $second } le rouge. Si les vôtres se ressemblent, marquez-en un.
jokers_cue_pair_title = Assistant, avec deux cartes de la même famille
jokers_cue_no_pair_title = Assistant, sans une telle paire
jokers_cue_plain_key_title = Magicien, si la clé n’est pas un joker
jokers_cue_joker_key_title = Magicien, si la clé est un joker
jokers_cue_joker_is_key = Un joker sert de clé.
jokers_cue_hide_other = Avec les deux jokers, cachez l’autre et indiquez le pas { $step }.
jokers_cue_hide_by_sum =
    Avec un seul joker, additionnez les quatre valeurs (as 1, valet 11, dame 12, roi 13) et divisez par 4. Cachez la
    carte de la famille que désigne le reste, et indiquez le pas qui correspond à sa valeur.
jokers_cue_name_by_sum =
    La famille est celle que vous ne voyez pas. Lisez le pas, et cherchez ses valeurs dans le tableau ci-dessus.
    Annoncez celle qui, ajoutée aux trois valeurs montrées, donne le reste de cette famille dans la division par 4.
jokers_cue_name_other = Mais le pas { $step } désigne l’autre joker.

jokers_key_is_joker = C’est un joker : la main n’a donc pas deux cartes de la même famille.
jokers_show_joker =
    Il n’y a pas deux cartes de la même famille : le tour classique est donc impossible. Un joker pris pour clé le
    signale : montrez { $key }.
jokers_show_joker_title = Prenez un joker pour clé
jokers_hide_other_title = Cachez l’autre joker
jokers_hide_other = Avec les deux jokers, cachez-en un : { $hidden }. Le pas { $step } le représente.
jokers_name_other_title = Annoncez l’autre joker
jokers_name_other = Après un joker, le pas { $step } signifie que la carte cachée est l’autre joker : { $hidden }.
jokers_case_pair = { $key } et { $hidden } sont de la même famille
jokers_case_plain_key = la clé { $key } n’est pas un joker
jokers_case_one = il y a un seul joker et aucune paire
jokers_case_low_step = la clé est { $key }, et le pas est entre 1 et 4
jokers_case_both = il y a les deux jokers et aucune paire
jokers_case_step_five = la clé est { $key }, et le pas est 5
jokers_ask_case =
    { $jokers ->
        [one] De quel cas s’agit-il ? Répondez 1 pour une paire, 2 pour un joker sans paire.
       *[other] De quel cas s’agit-il ? Répondez 1 pour une paire, 2 pour un seul joker sans paire, 3 pour les deux
            jokers sans paire.
    }
jokers_sum_title = Laissez les valeurs choisir la famille
jokers_sum =
    Il y a une carte de chaque famille. Additionnez leurs valeurs (as 1, valet 11, dame 12, roi 13) : { $working }.
    Cachez { $hidden }.
jokers_missing_suit_title = Trouvez la famille manquante
jokers_missing_suit =
    La main avait une carte de chaque famille, et vous ne voyez aucun { $suit } : c’est la famille cherchée. L’assistant
    l’a choisie d’après le reste de la somme des quatre valeurs, qui était donc { $remainder }.
jokers_ask_which_to_hide = Il y a un seul joker et aucune paire. Quelle carte cachez-vous ?
jokers_ask_hidden = La clé est un joker, et le pas est { $step }. Quelle est la carte cachée ?
jokers_four_title = Trouvez le pas
jokers_four =
    Le magicien verra quelle famille manque, et la somme ne convient alors qu’à une valeur par tranche de quatre. Il
    suffit donc d’indiquer la tranche : { $working }.
jokers_step_means =
    { $step ->
        [4] Après un joker, le pas 4 désigne un roi.
       *[other] Après un joker, le pas { $step } désigne l’une des valeurs { $ranks }.
    }
jokers_fit = Additionnez les valeurs (as 1, valet 11, dame 12, roi 13) : { $working }. La carte cachée est { $hidden }.
jokers_fit_title = Trouvez la valeur qui convient
jokers_ask_step = La clé est un joker, et vous cachez cette carte. Quel pas indiquez-vous ?
jokers_ask_lowest_rank =
    Voici la clé, et le pas est { $step }. Quelle est la plus petite valeur possible de la carte cachée, de 1 à 13 ?
jokers_fours_start = les pas 1 à 4 commencent à l’as, au 5, au 9 et au roi

jokers_not_three_suits = la clé est un joker, mais { $cards } ne sont pas de trois familles différentes
jokers_unused_step = la clé est un joker, et le pas { $step } ne désigne alors aucune carte
jokers_rank_too_high = la valeur qui convient est { $rank }, or le roi vaut 13
jokers_suit_not_shown = la clé est un joker, donc la famille est celle qui n’est pas montrée, { $suit }
jokers_sort_highest = les jokers sont les plus grandes cartes : { $sorted }
jokers_has_pair = { $key } et { $hidden } sont de la même famille, donc un joker n’est ni la clé ni la carte cachée
jokers_key_misplaced =
    sans paire, la clé est { $key } ; elle est en { $position } position, au lieu de la { $right_position }
jokers_joker_hidden = il n’y a pas deux cartes de la même famille, donc montrez { $joker } comme clé
jokers_other_shown = avec les deux jokers et sans paire, montrez { $key } et cachez l’autre
jokers_hide_instead = cachez { $right }, et non { $hidden }
jokers_order_needed = le pas { $step } s’indique par { $letters }
jokers_key_is_plain = la clé { $key } n’est pas un joker, donc la carte cachée est de sa famille
jokers_step_names_other = après { $key }, cela désigne { $hidden }
