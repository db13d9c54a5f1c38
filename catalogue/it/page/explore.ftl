explore_deck = Mazzo
explore_hand = Mano
explore_shown = Mostrate
explore_example_classic = Classico
explore_example_largest = 124 carte
explore_example_tiny = Mini
explore_play_bridge = Gioca la mano di bridge
explore_play = Giocalo
explore_needs_plan = Una strategia esiste, ma nessuna è incorporata. Per cercarne una, esegui { $command }
explore_variant_unplayed = Una strategia esiste, ma questa pagina non ne ha una.
explore_ways_out = Queste dimensioni funzionano
explore_way_round = Si può eseguire dal vivo con la routine { $routine }, che dispone le carte in altri modi.

variant_heading = Cambia il trucco
variant_offer_spectator_hides = Lo spettatore sceglie che cosa nascondere
variant_offer_turns = Le carte si possono ruotare
variant_offer_unordered = L’ordine non dice nulla
variant_offer_in_row = Le carte nascoste stanno coperte nella fila
variant_counts =
    { $possible ->
        [yes] Possibile: { $rows } file per { $hands } mani
       *[no] Impossibile: { $rows } file per { $hands } mani
    }
variant_verdict =
    { $possible ->
        [yes] Possibile
       *[no] Impossibile
    }

counts_hands =
    { $has_choices ->
        [yes] Mani e scelte
       *[no] Mani possibili
    }
counts_rows = File da mostrare
counts_long_number = Un numero di { $digits } cifre
counts_possible = Possibile: ogni mano può avere una fila tutta sua.
counts_impossible = Impossibile: ci sono più mani che file.
counts_definitions =
    Una mano è fatta di { $hand } carte qualsiasi su { $deck }. Una fila ne contiene { $show }, in ordine. Il mago vede
    solo la fila, quindi due mani non possono usare la stessa.
counts_variant_definitions =
    { $has_choices ->
        [yes] Una mano è fatta di { $hand } carte qualsiasi su { $deck }, e conta una volta per ogni scelta di che cosa
            nascondere.
       *[no] Una mano è fatta di { $hand } carte qualsiasi su { $deck }.
    } { $is_one_way ->
        [yes] Una fila ne contiene { $show }, e basta.
       *[no] Una fila ne contiene { $show }, e si dispone in uno di { $ways } modi.
    } Il mago vede solo la fila, quindi due mani non possono usare la stessa.
counts_why_possible =
    Avere tante file quante mani è anche sufficiente. Ogni mano può formare lo stesso numero di file, e ogni fila
    proviene dallo stesso numero di mani, quindi qualsiasi gruppo di mani può formare almeno tante file quante sono le
    sue mani. Per il teorema dei matrimoni di Hall, ogni mano può allora averne una tutta sua.
counts_why_impossible =
    Con più mani che file, almeno due mani devono avere la stessa fila. Il mago non può distinguerle.
counts_fewest_shown = Con questo mazzo bisogna mostrarne almeno { $show }.
counts_largest_deck = Il mazzo più grande per questa mano e questa fila: { $deck }

map_heading = Che cosa permette questo mazzo
map_key =
    Ogni riga è una dimensione della mano, e ogni casella un numero di carte da mostrare. Le caselle piene sono
    possibili.
map_key_outlined = Lo sono anche quelle con il solo contorno, che non hanno una strategia incorporata.
map_label = Carte da mostrare, per dimensione della mano
map_hand_size = su { $hand }
map_square =
    { $status ->
        [plays] Mostrarne { $show } su { $hand }: possibile
        [open] Mostrarne { $show } su { $hand }: possibile, non incorporato
       *[impossible] Mostrarne { $show } su { $hand }: impossibile
    }
map_chosen_square =
    { $status ->
        [plays] Mostrarne { $show } su { $hand }: possibile.
        [open] Mostrarne { $show } su { $hand }: possibile, non incorporato.
       *[impossible] Mostrarne { $show } su { $hand }: impossibile.
    }
map_beyond = Mostrarne { $show } su { $hand } è fuori dalla mappa.

pairing_heading = Mani e file
pairing_score =
    { $source ->
        [own] I tuoi abbinamenti danno una fila propria a { $paired } delle { $hands } mani.
        [built_in] La strategia incorporata dà una fila propria a { $paired } delle { $hands } mani.
       *[best] I migliori abbinamenti danno una fila propria a { $paired } delle { $hands } mani.
    }
pairing_is_strategy = Questa è una strategia.
pairing_instructions = Scegli una mano, poi la sua fila.
pairing_clear = Svuota
pairing_finish = Completa
pairing_reset = Ripristina
pairing_export = Esporta il cifrario
pairing_export_command = Per controllare con il comando un cifrario esportato, esegui { $command }
pairing_numbering = La prima carta
pairing_numbered_from = Le carte partono da { $numbers }
pairing_print_deck = Stampa queste carte
pairing_unreadable = gli abbinamenti salvati non si possono leggere, e restano come sono; esporta i tuoi per conservarli
pairing_graph = Le linee sottili uniscono ogni mano alle file che può formare, e quelle spesse sono gli abbinamenti
pairing_graph_hands = { $count } mani
pairing_graph_rows = { $count } file

pairing_hands = Le mani
pairing_hand_has_row = → { $row }
pairing_hand_has_no_row = senza fila

pairing_rows = Le file
pairing_rows_of_hand = La mano { $hand } può formare:
pairing_row_is_free = libera
pairing_row_is_own = la sua
pairing_row_is_taken = di { $hand }
pairing_free_row = Libera la fila
pairing_take_anyway = Prendila comunque
pairing_make_swaps = Fai questi scambi
pairing_take_row = Prendila
pairing_find_row = Trovale una fila
pairing_next_unpaired = Prossima senza fila

finding_clash = Conflitto: { $owner } usa già { $row }. Il mago non potrebbe distinguerla da { $hand }.
finding_chain = La catena di scambi
finding_takes_from = { $hand } prende { $row } a { $owner }.
finding_takes_free = { $hand } prende { $row }, che è libera.
finding_takes_given_up = { $hand } prende { $row }, lasciata dalla prima.

finding_shortage =
    { $rows ->
        [0]
            { $hands ->
                [one] Nessuno scambio può servire: alla mano segnata non resta alcuna fila.
               *[other] Nessuno scambio può servire: le { $hands } mani segnate hanno in tutto 0 file.
            }
        [one] Nessuno scambio può servire: le { $hands } mani segnate hanno in tutto solo { $rows } fila.
       *[other] Nessuno scambio può servire: le { $hands } mani segnate hanno in tutto solo { $rows } file.
    }
finding_shortage_if_taken =
    { $rows ->
        [0]
            { $hands ->
                [one] Nessuna catena la libera. Se questa mano la prende, alla mano segnata non resta alcuna fila.
               *[other] Nessuna catena la libera. Se questa mano la prende, le { $hands } mani segnate hanno in tutto 0
                    file.
            }
        [one] Nessuna catena la libera. Se questa mano la prende, le { $hands } mani segnate hanno in tutto solo
            { $rows } fila.
       *[other] Nessuna catena la libera. Se questa mano la prende, le { $hands } mani segnate hanno in tutto solo
            { $rows } file.
    }
finding_shortage_with_pairs =
    { $rows ->
        [0]
            { $hands ->
                [one] Non si può completare senza uno scambio. Con i tuoi abbinamenti attuali, alla mano segnata non
                    resta alcuna fila.
               *[other] Non si può completare senza uno scambio. Con i tuoi abbinamenti attuali, le { $hands } mani
                    segnate hanno in tutto 0 file.
            }
        [one] Non si può completare senza uno scambio. Con i tuoi abbinamenti attuali, le { $hands } mani segnate hanno
            in tutto solo { $rows } fila.
       *[other] Non si può completare senza uno scambio. Con i tuoi abbinamenti attuali, le { $hands } mani segnate
            hanno in tutto solo { $rows } file.
    }

finding_which = Quali?
finding_hands = Le mani: { $hands }.
finding_rows = Le file: { $rows }.
