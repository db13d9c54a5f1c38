course_magician_title = Soyez le magicien
course_magician = Manches complètes : annoncez ce qui est caché
course_assistant_title = Soyez l’assistant
course_assistant = Manches complètes : choisissez quoi cacher, et posez le reste
course_first_round =
    { $role ->
        [assistant] Maintenant, enchaînez le tout. Choisissez quoi cacher, et posez les autres cartes dans l’ordre qui
            l’indique.
       *[magician] Maintenant, enchaînez le tout. Un assistant a posé ces cartes. Trouvez ce qu’elles indiquent.
    } Si vous bloquez, chaque indice donne une étape de plus.

experiment_pick_first = Choisissez une carte.
experiment_no_pair_yet = Pas de paire pour l’instant. Encore { $left }.
experiment_pair = { $first } et { $second } forment une paire. Touchez une carte pour la remettre.

experiment_apart = Elles sont à { $short } pas dans un sens, et à { $long } dans l’autre.
experiment_farthest = Elles sont à { $short } pas dans un sens, et à { $long } dans l’autre. Pouvez-vous faire mieux ?

experiment_lay_first = Touchez les cartes dans n’importe quel ordre.
experiment_new_order = Cela en fait { $count }. Y en a-t-il un autre ?
experiment_same_order = Vous avez déjà celui-là.
experiment_all_orders = Cela en fait { $count }, et il n’y en a pas d’autre.
