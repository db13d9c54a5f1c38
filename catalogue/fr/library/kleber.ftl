kleber_choose_title = Laissez la somme choisir la carte cachée
kleber_choose =
    La somme des cartes est { $sum }, qui a pour reste { $place } dans la division par { $hand } (la somme modulo
    { $hand }). Classez la main et comptez les rangs à partir de 0 : la carte de rang { $place } est { $hidden }.
    Cachez-la.
kleber_tag_place = rang { $place }
kleber_tag_number_and_place = nº { $number }, rang { $place }
kleber_hidden_number = La carte cachée, { $hidden }, porte le numéro { $number }.

kleber_renumber_title = Renumérotez le jeu
kleber_renumber =
    Retirez du jeu les cartes montrées, et numérotez les autres à partir de 0. { $below ->
        [one] Avec { $below } carte montrée plus petite qu’elle, la carte cachée devient { $renumbered }.
       *[other] Avec { $below } cartes montrées plus petites qu’elle, la carte cachée devient { $renumbered }.
    } La somme des cartes montrées donne au magicien le reste de ce numéro, { $remainder } : l’ordre n’a donc plus qu’à
    indiquer { $order }.
kleber_tag_renumbered = devient { $renumbered }
kleber_tag_out = retirée

kleber_add_up_title = Additionnez les cartes montrées
kleber_add_up =
    Leur somme est { $sum } : il manque { $remainder } pour atteindre un multiple de { $hand } (l’opposé de la somme,
    modulo { $hand }).

kleber_count_title = Comptez dans le jeu renuméroté
kleber_count =
    { $order } x { $hand } + { $remainder } = { $renumbered }. C’est le numéro de la carte cachée, à partir de 0, dans
    le jeu privé des cartes montrées. Parcourez celles-ci à partir de la plus petite, en ajoutant 1 pour chacune qui ne
    dépasse pas le nombre où vous en êtes.
kleber_count_result = La carte cachée est { $hidden }.
kleber_count_result_by_number = Cela fait { $number }, en comptant à partir de 0, donc la carte cachée est { $hidden }.
kleber_tag_add_one = plus 1
kleber_tag_number_add_one = nº { $number }, plus 1

kleber_cue_both_title = Tous les deux
kleber_cue_numbering = Numérotez les cartes à partir de 0 : { $first } vaut 0, { $second } vaut 1, et ainsi de suite.
kleber_cue_from_zero = Les cartes comme les ordres sont numérotés à partir de 0.
kleber_cue_both =
    L’ordre d’une rangée est un nombre. Pour chaque carte, comptez les cartes plus petites qui la suivent et multipliez
    par le poids de sa position, puis additionnez le tout.
kleber_heading_position = position
kleber_heading_worth = poids
kleber_cue_assistant_title = Assistant
kleber_cue_assistant =
    Classez la main et faites-en la somme. Divisez par { $hand }, et appelez p le reste. Cachez la carte qui a p cartes
    plus petites qu’elle. Soustrayez p de cette carte, divisez par { $hand } et arrondissez vers le bas : posez l’ordre
    qui porte ce numéro.
kleber_cue_laying =
    Pour le poser, divisez le numéro par le poids de la première position : le quotient dit combien de cartes plus
    petites que celle à poser doivent vous rester en main. Continuez de même avec le reste.
kleber_cue_magician_title = Magicien
kleber_cue_magician =
    Multipliez le numéro de l’ordre par { $hand }. Ajoutez ce qui manque à la somme de la rangée pour être un multiple
    de { $hand } (0 si c’en est un). Puis parcourez les cartes montrées à partir de la plus petite, en ajoutant 1 pour
    chacune qui ne dépasse pas le nombre où vous en êtes.

kleber_from_zero = Prenez les numéros des cartes à partir de 0 : { $first } compte pour 0.
kleber_ask_hidden = Quelle carte cachez-vous ?
kleber_reason_hidden = la somme { $sum } a pour reste { $place } dans la division par { $hand }
kleber_ask_remainder = Combien manque-t-il à la somme pour atteindre un multiple de { $hand } ?
kleber_reason_remainder = la somme est { $sum }
kleber_ask_lay_order = Posez ces cartes dans l’ordre numéro { $order }.
kleber_ask_read_order = Quel est le numéro de cet ordre ?
kleber_reason_order = en comptant les cartes plus petites qui suivent chacune, { $sum } = { $order }
kleber_ask_renumbered = Sans ces cartes, et en comptant à partir de 0, quel est le numéro de la carte { $hidden } ?
kleber_ask_card = Sans ces cartes, et en comptant à partir de 0, quelle carte porte le numéro { $renumbered } ?
kleber_reason_renumbered =
    { $below ->
        [one] avec { $below } carte montrée plus petite qu’elle, la carte { $hidden } porte le numéro { $renumbered }
       *[other] avec { $below } cartes montrées plus petites qu’elle, la carte { $hidden } porte le numéro
            { $renumbered }
    }

kleber_wrong_hand_sum =
    numérotées à partir de 0, les cartes ont pour somme { $sum }, qui a pour reste { $place } dans la division par
    { $hand } ; la carte de ce rang, à partir de 0, est { $card }
kleber_wrong_row_sum =
    numérotées à partir de 0, les cartes montrées ont pour somme { $sum }, et il manque { $remainder } pour atteindre un
    multiple de { $hand }
kleber_wrong_order_laid = cet ordre est le numéro { $laid }, et il faut le numéro { $order }
kleber_wrong_order_read = cet ordre est le numéro { $order }, et non { $read }
kleber_wrong_renumbering =
    en comptant à partir de 0 sans les cartes montrées, le numéro { $renumbered } est la carte { $hidden }
