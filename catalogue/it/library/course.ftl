course_magician_title = Fai il mago
course_magician = Turni completi: indovina che cosa è nascosto
course_assistant_title = Fai l’assistente
course_assistant = Turni completi: scegli che cosa nascondere e disponi il resto
course_first_round =
    { $role ->
        [assistant] Ora metti tutto insieme. Scegli che cosa nascondere e disponi le altre carte nell’ordine che lo
            comunica.
       *[magician] Ora metti tutto insieme. Un assistente ha disposto queste carte. Scopri che cosa dicono.
    } Se ti blocchi, ogni suggerimento ti svela un passaggio in più.

experiment_pick_first = Scegli una carta.
experiment_no_pair_yet = Finora nessuna coppia. Ancora { $left }.
experiment_pair = { $first } e { $second } formano una coppia. Tocca una carta per rimetterla a posto.

experiment_apart = Distano { $short } in un verso e { $long } nell’altro.
experiment_farthest = Distano { $short } in un verso e { $long } nell’altro. Sai fare di meglio?

experiment_lay_first = Tocca le carte nell’ordine che vuoi.
experiment_new_order = Siamo a { $count }. Ce n’è un altro?
experiment_same_order = Questo ce l’hai già.
experiment_all_orders = Siamo a { $count }, e non ce ne sono altri.
