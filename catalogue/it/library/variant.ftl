variant_two_layouts = non si possono combinare { $unordered } e { $in_row }
variant_bad_turns = il numero di modi di mettere una carta deve essere tra 1 e { $most }
variant_too_many_turns =
    una carta vera sta dritta o di traverso, quindi { $turns } modi si possono contare ma non giocare
variant_row_too_long = una fila con carte coperte o ruotate ha al massimo { $most } carte
variant_nothing_to_match = se è lo spettatore a scegliere le carte nascoste, non c’è nulla da accoppiare
variant_refused = non si possono combinare { $what } e { $variant }
variant_refused_by_plan = un piano
variant_refused_by_codebook = un cifrario
variant_refused_by_strategy = una `Strategy`
variant_needs_routine = si gioca con una `Routine`

variant_wrong_backs =
    { $hidden ->
        [one] deve essere coperta una carta, non { $found }
       *[other] devono essere coperte { $hidden } carte, non { $found }
    }
variant_back_turned = una carta coperta non è mai ruotata

variant_ways_title = Che cosa può dire una fila
variant_ways_ordered =
    { $count ->
        [one] Una sola carta mostrata ha un solo ordine.
       *[other] Le carte mostrate si possono disporre in { $count } ordini.
    }
variant_ways_unordered = L’ordine delle carte mostrate non dice nulla.
variant_ways_hidden_in_row =
    Con le carte nascoste coperte in mezzo alle altre, le disposizioni possibili sono { $count }.
variant_ways_turned = Ogni carta mostrata sta dritta o di traverso, e questo moltiplica i modi per { $factor }.
variant_ways_total = Quindi una fila può comunicare qualsiasi numero da 0 a { $highest }.
variant_ways_only_one =
    Quindi ogni fila comunica il numero 0, e le carte mostrate devono bastare da sole a stabilire che cosa è nascosto.
variant_choice_title =
    { $role ->
        [assistant] Numera la scelta dello spettatore
       *[magician] Trova la scelta dello spettatore
    }
variant_choice_renumber = Togli dal mazzo le carte mostrate e numera le altre da 0.
variant_choice_of_one =
    { $role ->
        [assistant] Lo spettatore tiene { $card }, che così ha il numero { $number }. La fila deve comunicare quel
            numero.
       *[magician] La fila dice { $number }, e la carta con quel numero è { $card }.
    }
variant_choice_of_several =
    { $role ->
        [assistant] Lo spettatore tiene { $cards }, che così hanno i numeri { $places }. Un solo numero li rappresenta
            tutti: { $sum } = { $number }, dove C(a, b) conta i modi di scegliere b oggetti tra a.
       *[magician] Scrivi il numero della fila come { $number } = { $sum }, prendendo ogni termine il più grande
            possibile, a partire dall’ultimo. C(a, b) conta i modi di scegliere b oggetti tra a. Le carte con i numeri
            { $places } sono { $cards }.
    }
variant_parts_title =
    { $role ->
        [assistant] Scomponi il numero
       *[magician] Unisci i due numeri
    }
variant_parts =
    { $role ->
        [assistant] Dividi { $number } per { $count }. L’ordine comunicherà il resto, { $arrangement }, e le carte
            ruotate il quoziente, { $turns }.
       *[magician] Le carte ruotate dicono { $turns }. Moltiplicalo per { $count } e aggiungi { $arrangement }, il
            numero dato dall’ordine. Il numero della fila è { $number }.
    }
variant_arrangement_title =
    { $role ->
        [assistant] Comunica il numero con la disposizione
       *[magician] Leggi la disposizione come un numero
    }
variant_arrangement =
    { $role ->
        [assistant] Numera le disposizioni da 0, come in un dizionario in cui la carta coperta viene per prima, e usa la
            numero { $number }. Sotto ogni carta c’è scritto quante disposizioni fa saltare: { $sum } = { $number }.
       *[magician] Numera le disposizioni da 0, come in un dizionario in cui la carta coperta viene per prima. Sotto
            ogni carta c’è scritto quante disposizioni fa saltare: { $sum } = { $number }.
    }
variant_turns_title =
    { $role ->
        [assistant] Ruota le carte
       *[magician] Leggi le carte ruotate
    }
variant_turns_rule = La più bassa delle carte mostrate vale 1, e salendo ognuna vale il doppio della precedente.
variant_turns_none =
    { $role ->
        [assistant] Per comunicare 0, non ruotarne nessuna.
       *[magician] Nessuna è ruotata, e questo vuol dire 0.
    }
variant_turns_some =
    { $role ->
        [assistant] Ruota { $cards }, per comunicare { $sum }.
       *[magician] Di traverso: { $cards }. Vuol dire { $sum }.
    }
variant_any_order = Va bene qualsiasi ordine.
