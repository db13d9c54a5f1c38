lay_text = Montrez { $row }.
lay_title = Posez la rangée
diagnosis = { $mistake } : { $detail }

pair_here_in_suit = Ici, { $key } et { $hidden } sont de la famille { $suit }.
pair_here_in_circle = Ici, { $key } et { $hidden } sont du même cercle : { $circle }.
pair_title = Trouvez une paire
pair_ask = Donnez deux cartes qui pourraient être la clé et la carte cachée.
pair_must_share =
    { $group ->
        [suit] les deux cartes doivent être de la même famille, comme { $key } et { $hidden }
       *[circle] les deux cartes doivent être du même cercle, comme { $key } et { $hidden }
    }
pair_ask_suit = Quelle est la famille de la carte cachée ?
pair_key_is = la clé est { $key }
pair_hint_suit = La carte cachée est de la même famille que la clé, qui est ici { $key }.
pair_hint_circles_title = Les cercles
pair_hint_circles =
    Cherchez la carte dans son cercle. On compte en rond : la dernière carte du cercle est voisine de la première.
pair_ask_next = Quelle carte est à 1 pas { $direction } depuis celle-ci ?
pair_circle_runs = son cercle est : { $circle }, et on recommence

count_near_in_suit =
    Disposez les valeurs en cercle. L’une des deux cartes est toujours à 6 pas au plus { $direction } depuis l’autre.
count_near_in_circle =
    Sur un cercle de { $length }, l’une des deux cartes est toujours à { $longest } pas au plus { $direction } depuis
    l’autre.
count_near_in_hand =
    La main a toujours deux cartes dont l’une est à { $longest } pas au plus { $direction } depuis l’autre.
count_so_hide = { $hidden } est à { $step } pas { $direction } depuis { $key }, donc cachez { $hidden }.
count_show_key =
    { $group ->
        [suit] Montrez { $key } : c’est la clé, qui donne au magicien la famille et le point de départ pour compter.
       *[circle] Montrez { $key } : c’est la clé, qui donne au magicien le cercle et le point de départ pour compter.
    }
tag_key = clé
count_hide_title = Cachez l’une des deux
count_text = Comptez { $step } pas { $direction } depuis { $key }. La carte cachée est { $hidden }.
count_title = Comptez sur le cercle
count_ask_which_to_hide = Quelle carte de cette paire cachez-vous ?
count_ask_hidden = Voici la clé, et le pas est { $step }. Quelle est la carte cachée ?
count_distance = { $hidden } est à { $step } pas { $direction } depuis { $key }
count_result = { $step } pas { $direction } depuis la clé { $key }, cela donne { $hidden }
count_swapped_round_the_end =
    en bouclant le cercle, { $hidden } est à { $step } pas { $direction } depuis { $key }, donc montrez { $key } et
    cachez { $hidden }
count_swapped =
    { $key } est à { $long_way } pas { $direction } depuis { $hidden }, c’est trop loin ; { $hidden } est à { $step }
    pas { $direction } depuis { $key }, donc montrez { $key } et cachez { $hidden }
count_after_the_end = après { $end } vient { $next }
count_over_the_end = entre { $end } et { $next }, il y a un pas
count_from_other = cela revient à compter depuis { $other }
count_circle_of_key = le cercle de la clé { $key } est : { $circle }
count_suit_of_key = la clé est { $key }, donc la famille est { $suit }

sort_jokers_sentence =
    { $jokers ->
        [one] Le joker est la plus grande carte.
       *[other] Les jokers sont les plus grandes cartes ({ $first } < { $second }).
    }
sort_jokers_statement =
    { $jokers ->
        [one] le joker est la plus grande carte
       *[other] les jokers sont les plus grandes cartes ({ $first } < { $second })
    }
sort_ask =
    { $cards ->
        [3] Classez ces cartes : petite, moyenne, grande.
       *[other] Classez ces cartes, de la plus petite à la plus grande.
    }
sort_mistaken =
    { $how ->
        [rank_first] c’est un classement par valeur, et non par famille
        [suit_first] c’est un classement par famille, et non par valeur
        [ace_high] c’est un classement avec l’as en haut
       *[ace_low] c’est un classement avec l’as en bas
    }
sort_rules_give = les règles donnent { $sorted }

order_six_orders = Trois cartes peuvent se poser dans six ordres, et les partenaires ont fixé un numéro pour chacun.
order_to_lay = Le pas { $step } s’indique par { $letters }, c’est-à-dire { $heights } : { $cards }.
order_as_read = Ces cartes sont dans l’ordre { $heights }, soit { $letters }, ce qui indique le pas { $step }.
order_letters_mean = { $letters } indique le pas { $step }
order_ask_to_lay = Voici la petite, la moyenne et la grande. Posez-les pour indiquer le pas { $step }.
order_ask_step = Quel pas cet ordre indique-t-il ?
tag_low = petite
tag_middle = moyenne
tag_high = grande
heading_step = pas
heading_order = ordre
order_meaning = { $cards } sont dans l’ordre { $letters }, ce qui indique le pas { $step }
order_misread = { $cards } sont dans l’ordre { $letters }, ce qui indique le pas { $step }, et non { $taken_step }

key_that_is = C’est { $key }.
key_title = Trouvez la clé
key_ask_position_for_step =
    Vous allez montrer ces cartes pour indiquer le pas { $step }, avec { $key } pour clé. À quelle position va-t-elle,
    de 1 à { $last } ?
key_ask_position =
    Vous allez montrer ces cartes, avec { $key } pour clé. À quelle position va-t-elle, de 1 à { $last } ?
key_ask_which = Quelle carte est la clé ?
key_misplaced = la clé { $key } est en { $position } position, au lieu de la { $right_position }
key_better_pair = prenez { $key } pour clé et cachez { $hidden }

pointer_height =
    { $place ->
        [0] plus petite
        [1] deuxième plus petite
        [2] troisième plus petite
       *[3] quatrième plus petite
    }
pointer_highest = plus grande
