chosen_means_suit = { $pointer } est la { $height } parmi { $cards }, ce qui indique { $suit }
chosen_means_no_suit = { $pointer } est la { $height } parmi { $cards }, ce qui n’indique aucune famille
tag_add = ajouter { $added }
chosen_say_step_title = Indiquez le pas avec les trois dernières
chosen_read_step_title = Lisez le pas dans les trois dernières
chosen_lay = La rangée indique { $suit }, et { $sum }.
chosen_add_up =
    La valeur est { $added } + { $step } = { $rank }. L’as vaut 1, le valet 11, la dame 12 et le roi 13. La famille est
    { $suit }, donc la carte cachée est { $kept }.
chosen_add_up_title = Faites la somme
chosen_split =
    Le spectateur garde { $kept } : les { $shown } autres cartes doivent donc indiquer sa famille et sa valeur. L’as
    vaut 1, le valet 11, la dame 12 et le roi 13. Décomposez la valeur en 0, 6 ou 12, plus un pas de 1 à 6 : { $sum }.
chosen_split_title = Décomposez la carte du spectateur
chosen_point_title = Indiquez la famille avec la première carte
chosen_sort = Classez les { $shown } cartes.
chosen_point =
    Pour { $suit }, prenez la { $height }, { $pointer }, et posez-la en premier. Sa propre famille ne compte pas.
chosen_read_suit_title = Lisez la famille grâce à la première carte
chosen_sort_in_head = Classez de tête les { $shown } cartes.
chosen_read_suit = La première carte indique la famille par son rang : { $working }.
chosen_places = En partant de la plus petite, leurs rangs représentent { $suits }.
chosen_sign_adds = { $sign } : ajouter { $added }
chosen_cue_suit =
    La première carte indique la famille par son rang parmi les { $shown } cartes montrées. Sa propre famille ne compte
    pas.
heading_first_card = première carte
chosen_cue_rank = C’est 0, 6 ou 12, plus un pas de 1 à 6.
chosen_cue_step =
    Les trois dernières cartes sont la petite (P), la moyenne (M) et la grande (G) ; leur ordre, de gauche à droite,
    indique le pas.
chosen_cue_suit_title = La famille
chosen_cue_rank_title = La valeur
chosen_cue_assistant =
    Cachez la carte que garde le spectateur, et classez les { $shown } autres. Posez d’abord celle qui indique la
    famille cachée. Cherchez la valeur cachée dans le tableau : la ligne dit comment indiquer 0, 6 ou 12, et la colonne
    donne l’ordre des trois dernières.
chosen_cue_magician =
    Lisez la famille grâce à la première carte. Lisez le 0, le 6 ou le 12, et ajoutez le pas des trois dernières : c’est
    la valeur.

chosen_ask_pointer = Le spectateur garde { $kept }. Laquelle de ces cartes posez-vous en premier ?
chosen_card_is = { $kept } vaut { $sum }
chosen_ask_step = Le spectateur garde cette carte. Quel pas, de 1 à 6, les trois dernières doivent-elles indiquer ?
chosen_ask_hidden =
    Cette rangée indique { $suit }, { $added } à ajouter, et le pas { $step }. Quelle est la carte cachée ?

chosen_pointer_needed = pour { $card }, il faut poser d’abord la { $height }, qui indique { $suit }
chosen_suit_is_not = la famille n’est pas { $suit }
chosen_no_step_zero = le pas 0 n’existe pas, donc { $card } vaut { $sum }
chosen_sixes_needed = pour { $card }, il faut ajouter { $added }, car { $sum }
chosen_does_not_add = la rangée n’ajoute pas { $added }
chosen_step_needed = pour { $card }, il faut le pas { $step }, { $letters }, car { $sum }
chosen_rank_too_high = elle indique la valeur { $sum }, or le roi vaut 13

second_rule =
    La deuxième carte indique 0, 6 ou 12, selon qu’elle est la plus petite, la deuxième ou la troisième plus petite des
    quatre dernières cartes.
heading_second_card = deuxième carte
second_adds = { $pointer } est la { $height } parmi { $cards }, ce qui ajoute { $added }
second_is_highest = { $pointer } est la { $height } parmi { $cards }, ce que la deuxième carte n’est jamais
second_say_title = Indiquez { $added } avec la deuxième carte
second_take = Pour { $added }, prenez la { $height }, { $pointer }.
second_read_title = Lisez 0, 6 ou 12 grâce à la deuxième carte
second_leave_out_first = Laissez de côté la première carte.
chosen_read_sign = Lisez le signe : { $working }.
second_ask_which =
    Le spectateur garde { $kept }, et la première carte est posée. Laquelle de celles-ci vient en deuxième ?
second_ask_added = Qu’ajoute la deuxième carte : 0, 6 ou 12 ?

turn_rule =
    Une carte en travers ajoute 6 si c’est la première, et 12 si c’est la deuxième, qui reste l’une des trois dernières.
    Sans carte en travers, on ajoute 0.
heading_turned = en travers
turn_sign =
    { $sixes ->
        [0] aucune
        [1] première
       *[2] deuxième
    }
turn_none = aucune carte n’est en travers, ce qui ajoute 0
turn_adds = la { $position } carte est en travers, ce qui ajoute { $added }
turn_never = la { $position } carte n’est jamais en travers
turn_only_one = il n’y a jamais plus d’une carte en travers
turn_say_title = Indiquez { $added } par le sens des cartes
turn_what_to_do =
    { $added ->
        [0] Pour 0, laissez toutes les cartes droites.
        [6] Pour 6, mettez la première carte en travers.
       *[12] Pour 12, mettez en travers la carte que l’étape suivante place en deuxième.
    }
turn_read_title = Lisez 0, 6 ou 12 dans le sens des cartes
tag_adds = ajoute { $added }
turn_ask_position =
    Le spectateur garde { $kept }. À quelle position mettez-vous une carte en travers ? Répondez 0 pour aucune.
turn_ask_added = Qu’ajoute cette rangée au pas : 0, 6 ou 12 ?
