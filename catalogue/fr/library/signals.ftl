signals_run = { $first } à { $last }
signals_runs = { $earlier }, puis { $later }
signals_deck_order_sentence =
    Les cartes se classent dans l’ordre du jeu, cercle par cercle, en montant depuis { $first } jusqu’à { $last }.
signals_deck_order_statement =
    les cartes se classent dans l’ordre du jeu, cercle par cercle, en montant depuis { $first } jusqu’à { $last }
heading_pattern = la rangée, de gauche à droite
heading_outsider = carte isolée
tag_numbered = nº { $number }
tag_face_down = face en bas
tag_any = au choix
tag_turned = { $tag } en travers

signals_cue_outsiders = Ces cartes ne sont dans aucun cercle. Chacune a son propre motif, sans clé.
signals_cue_outsiders_title = Cartes isolées
signals_cue_each_suit = Chaque famille forme un cercle comme celui-ci : après sa dernière carte vient la première.
signals_cue_each_circle = Chacune de ces suites est un cercle : après sa dernière carte vient la première.
signals_cue_up = Compter en montant, c’est suivre cet ordre.
signals_cue_down = Compter en descendant, c’est suivre cet ordre à rebours.
signals_cue_circles_title = Cercles
signals_cue_move_key = Le tableau la met en tête : déplacez-la, en gardant les autres dans l’ordre.
signals_cue_binary =
    Dès qu’une carte est face en bas, les faces comptent en binaire : les positions valent { $worths }, et la somme de
    celles qui sont face en l’air donne le pas. La clé est la première carte face en l’air.
signals_cue_turned = Une carte en travers est tournée d’un quart de tour.
signals_cue_any_or_down = N’importe quelle carte convient pour « au choix » (face en l’air) comme pour « face en bas ».
signals_cue_any = Pour « au choix », posez n’importe quelle carte face en l’air.
signals_cue_low_and_high = « Petite » et « grande » comparent entre elles les cartes qui accompagnent la clé.
signals_cue_patterns_title = Motifs
signals_cue_find =
    { $group ->
        [suit] Trouvez deux cartes de la même famille.
       *[circle] Trouvez deux cartes du même cercle.
    }
signals_cue_outsider_or_find =
    { $group ->
        [suit] Si vous avez une carte isolée, cachez-la et posez son motif. Sinon, trouvez deux cartes de la même
            famille.
       *[circle] Si vous avez une carte isolée, cachez-la et posez son motif. Sinon, trouvez deux cartes du même cercle.
    }
signals_cue_hide =
    Cachez celle qu’on atteint en comptant { $longest ->
        [one] 1 pas
       *[other] de 1 à { $longest } pas
    } { $direction } depuis l’autre, qui est la clé. Posez le motif de ce pas.
signals_cue_hide_within_half =
    Cachez celle qu’on atteint en comptant de 1 à { $longest } pas, et au plus la moitié de son cercle, { $direction }
    depuis l’autre, qui est la clé. Posez le motif de ce pas.
signals_cue_read = Le motif donne la clé et le pas.
signals_cue_outsider_or_read = Si le motif est celui d’une carte isolée, annoncez-la. Sinon, il donne la clé et le pas.
signals_cue_count = Comptez autant de pas { $direction } depuis la clé, sur son cercle.

signals_circles_title = Découvrez les cercles
signals_circles =
    { $circles ->
        [one] Les cartes forment un seul cercle, qui joue le rôle d’une famille.
       *[other] Les cartes sont réparties en { $circles } cercles, qui jouent le rôle des familles.
    } Un cercle se compte dans l’ordre indiqué, et après sa dernière carte vient la première.
signals_outsiders =
    { $count ->
        [one] Une carte n’est dans aucun cercle, et on l’appelle la carte isolée : { $cards }.
       *[other] { $count } cartes ne sont dans aucun cercle, et on les appelle les cartes isolées : { $cards }.
    }
signals_why_pair =
    Il y a { $cards } cartes et seulement { $group ->
        [suit] { $circles ->
                [one] 1 famille
               *[other] { $circles } familles
        }, donc deux cartes sont toujours de la même famille.
       *[circle] { $circles ->
                [one] 1 cercle
               *[other] { $circles } cercles
        }, donc deux cartes sont toujours du même cercle.
    }
signals_unless_outsider = La seule exception est une main qui contient une carte isolée.
signals_sort_title = Classez les cartes dont l’ordre compte
signals_mark_title = Repérez les cartes dont l’ordre compte
signals_say_title = Indiquez le pas avec la rangée
signals_read_title = Lisez le pas dans la rangée
signals_ask_step = Quel pas cette rangée indique-t-elle ?
signals_ask_outsider = Quelle carte isolée cette rangée désigne-t-elle ?
signals_key_position = Dans le motif du pas { $step }, la clé est en { $position } position.
signals_key_statement = dans le motif du pas { $step }, la clé est en { $position } position
signals_key_gives_circle = La carte cachée est dans son cercle : { $circle }, et on recommence.
signals_pattern_for_each = Les partenaires ont fixé un motif pour chaque pas.
signals_all_face_up = Quand toutes les cartes sont face en l’air, c’est l’ordre de celles qui suivent la clé qui décide.
signals_binary =
    Les faces comptent en binaire : les positions valent { $worths }, et celles qui sont face en l’air font { $step } en
    tout.
signals_step_sentence = Le motif du pas { $step } est : { $pattern }.
signals_any_will_do = Là où le motif dit « au choix » ou « face en bas », n’importe laquelle des autres cartes convient.
signals_step_statement = le motif du pas { $step } est : { $pattern }
signals_ask_to_lay = Posez ces cartes pour indiquer le pas { $step }, avec { $key } pour clé.
signals_hide_outsider_title = Cachez la carte isolée
signals_hide_outsider =
    { $outsider } est une carte isolée : elle n’est dans aucun cercle, et a son propre motif. On peut la cacher dès
    qu’on l’a en main, sans avoir besoin d’une paire.
tag_outsider = isolée
signals_its_pattern = Son motif est : { $pattern }.
signals_look_title = Regardez comment les cartes sont posées
signals_look = Elles sont posées ainsi : { $pattern }. Aucun pas n’a ce motif, donc il n’y a pas de clé.
signals_name_outsider_title = Annoncez la carte isolée
signals_name_outsider =
    { $outsider } est une carte isolée : elle n’est dans aucun cercle, et a son propre motif, qui est celui-ci. La carte
    cachée est { $outsider }.
signals_outsider_pattern = le motif pour { $outsider } est : { $pattern }
signals_ask_to_lay_outsider = Vous cachez la carte isolée { $outsider }. Posez ces cartes pour l’indiquer.

signals_row_fits_none = cette rangée ne correspond à aucun motif
signals_row_says_step = cette rangée ({ $pattern }) indique le pas { $step }
signals_row_names_outsider = cette rangée ({ $pattern }) désigne la carte isolée { $outsider }
signals_hide_the_outsider = cachez la carte isolée { $hidden }
signals_no_partner =
    { $group ->
        [suit] aucune carte montrée n’est de la même famille que la carte { $hidden }
       *[circle] aucune carte montrée n’est du même cercle que la carte { $hidden }
    }
signals_must_share =
    { $group ->
        [suit] la clé { $key } et la carte cachée { $hidden } doivent être de la même famille
       *[circle] la clé { $key } et la carte cachée { $hidden } doivent être du même cercle
    }
signals_too_far = { $hidden } est à { $steps } pas { $direction } depuis { $key }, c’est trop loin
signals_key_face_down = la clé { $key } est face en bas ; le motif du pas { $step } est : { $pattern }
signals_step_needed = { $key } mène à { $hidden } par le pas { $step } : { $pattern }
signals_counts_round_suit = cela revient à compter sur une famille de 13
signals_step_would_be = le motif du pas { $taken_step } serait : { $pattern }
