variant_two_layouts = on ne peut pas combiner { $unordered } et { $in_row }
variant_bad_turns = le nombre de façons de poser une carte doit être compris entre 1 et { $most }
variant_too_many_turns =
    une vraie carte se pose droite ou en travers : avec { $turns } façons, on peut compter, mais pas jouer
variant_row_too_long = une rangée avec des cartes face en bas ou en travers contient au plus { $most } cartes
variant_nothing_to_match = quand le spectateur choisit les cartes cachées, il n’y a pas de couplage à faire
variant_refused = on ne peut pas combiner { $what } et { $variant }
variant_refused_by_plan = un plan
variant_refused_by_codebook = un carnet de codes
variant_refused_by_strategy = une `Strategy`
variant_needs_routine = une `Routine` permet de jouer cette variante

variant_wrong_backs =
    { $hidden ->
        [one] il faut une carte face en bas, et non { $found }
       *[other] il faut { $hidden } cartes face en bas, et non { $found }
    }
variant_back_turned = une carte face en bas n’est jamais en travers

variant_ways_title = Ce qu’une rangée peut indiquer
variant_ways_ordered =
    { $count ->
        [one] Avec une seule carte montrée, il n’y a qu’un ordre.
       *[other] Les cartes montrées peuvent se poser dans { $count } ordres.
    }
variant_ways_unordered = L’ordre des cartes montrées n’indique rien.
variant_ways_hidden_in_row = Avec les cartes cachées face en bas parmi elles, il y a { $count } dispositions possibles.
variant_ways_turned = Chaque carte montrée est droite ou en travers, ce qui donne { $factor } fois plus de possibilités.
variant_ways_total = Une rangée peut donc indiquer n’importe quel nombre de 0 à { $highest }.
variant_ways_only_one =
    Toute rangée indique donc le nombre 0, et les cartes montrées doivent à elles seules déterminer ce qui est caché.

variant_choice_title =
    { $role ->
        [assistant] Numérotez le choix du spectateur
       *[magician] Retrouvez le choix du spectateur
    }
variant_choice_renumber = Retirez du jeu les cartes montrées, et numérotez les autres à partir de 0.
variant_choice_of_one =
    { $role ->
        [assistant] Le spectateur garde { $card }, qui porte alors le numéro { $number }. La rangée doit indiquer ce
            nombre.
       *[magician] La rangée indique { $number }, et la carte qui porte ce numéro est { $card }.
    }
variant_choice_of_several =
    { $role ->
        [assistant] Le spectateur garde { $cards }, qui portent alors les numéros { $places }. Un seul nombre les
            représente tous : { $sum } = { $number }, où C(a, b) est le nombre de façons de choisir b objets parmi a.
       *[magician] Écrivez le numéro de la rangée sous la forme { $number } = { $sum }, en prenant chaque terme le plus
            grand possible, à partir du dernier. C(a, b) est le nombre de façons de choisir b objets parmi a. Les cartes
            qui portent les numéros { $places } sont { $cards }.
    }

variant_parts_title =
    { $role ->
        [assistant] Décomposez le nombre
       *[magician] Réunissez les deux nombres
    }
variant_parts =
    { $role ->
        [assistant] Divisez { $number } par { $count }. L’ordre indiquera le reste, { $arrangement }, et les cartes en
            travers le quotient, { $turns }.
       *[magician] Les cartes en travers indiquent { $turns }. Multipliez par { $count }, et ajoutez le nombre
            qu’indique l’ordre, { $arrangement }. Le numéro de la rangée est { $number }.
    }

variant_arrangement_title =
    { $role ->
        [assistant] Indiquez le nombre par la disposition
       *[magician] Lisez la disposition comme un nombre
    }
variant_arrangement =
    { $role ->
        [assistant] Numérotez les dispositions à partir de 0, comme dans un dictionnaire où une carte face en bas vient
            en premier, et posez celle de numéro { $number }. Sous chaque carte figure le nombre de dispositions qu’elle
            fait sauter : { $sum } = { $number }.
       *[magician] Numérotez les dispositions à partir de 0, comme dans un dictionnaire où une carte face en bas vient
            en premier. Sous chaque carte figure le nombre de dispositions qu’elle fait sauter : { $sum } = { $number }.
    }

variant_turns_title =
    { $role ->
        [assistant] Mettez des cartes en travers
       *[magician] Lisez les cartes en travers
    }
variant_turns_rule =
    La plus petite carte montrée vaut 1, et, par ordre croissant, chacune vaut le double de la précédente.
variant_turns_none =
    { $role ->
        [assistant] Pour indiquer 0, n’en mettez aucune en travers.
       *[magician] Aucune n’est en travers, ce qui indique 0.
    }
variant_turns_some =
    { $role ->
        [assistant] Mettez { $cards } en travers, pour indiquer { $sum }.
       *[magician] En travers : { $cards }. Cela indique { $sum }.
    }
variant_any_order = N’importe quel ordre convient.
