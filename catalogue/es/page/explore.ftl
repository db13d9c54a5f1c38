explore_deck = Baraja
explore_hand = Mano
explore_shown = A la vista
explore_example_classic = Clásico
explore_example_largest = 124 cartas
explore_example_tiny = Mini
explore_play_bridge = Jugar la mano de bridge
explore_play = Jugarlo
explore_needs_plan = Existe una estrategia, pero no hay ninguna incorporada. Para buscar una, ejecuta { $command }
explore_variant_unplayed = Existe una estrategia, pero esta página no tiene ninguna para este caso.
explore_ways_out = Estos tamaños funcionan
explore_way_round = Dos personas pueden hacerlo con la rutina { $routine }, que coloca las cartas de otras maneras.

variant_heading = Cambia el truco
variant_offer_spectator_hides = El espectador elige qué se oculta
variant_offer_turns = Se pueden girar las cartas
variant_offer_unordered = El orden no dice nada
variant_offer_in_row = Las ocultas van boca abajo en la fila
variant_counts =
    { $possible ->
        [yes] Posible: { $rows } filas para { $hands } manos
       *[no] Imposible: { $rows } filas para { $hands } manos
    }
variant_verdict =
    { $possible ->
        [yes] Posible
       *[no] Imposible
    }

counts_hands =
    { $has_choices ->
        [yes] Manos y elecciones
       *[no] Manos posibles
    }
counts_rows = Filas posibles
counts_long_number = Un número de { $digits } cifras
counts_possible = Posible: cada mano puede tener su propia fila.
counts_impossible = Imposible: hay más manos que filas.
counts_definitions =
    Una mano se forma con { $hand } cualesquiera de las { $deck } cartas. Una fila, con { $show } de ellas, en orden. El
    mago solo ve la fila, así que dos manos no pueden usar la misma.
counts_variant_definitions =
    { $has_choices ->
        [yes] Una mano se forma con { $hand } cualesquiera de las { $deck } cartas, y cuenta una vez por cada elección
            de qué ocultar.
       *[no] Una mano se forma con { $hand } cualesquiera de las { $deck } cartas.
    } { $is_one_way ->
        [yes] Una fila, con { $show } de ellas, sin más.
       *[no] Una fila, con { $show } de ellas, y hay { $ways } maneras de colocarla.
    } El mago solo ve la fila, así que dos manos no pueden usar la misma.
counts_why_possible =
    Además, basta con tener tantas filas como manos. Todas las manos pueden formar el mismo número de filas, y todas las
    filas salen del mismo número de manos, así que cualquier grupo de manos puede formar al menos tantas filas como
    manos tiene. Por el teorema del matrimonio de Hall, cada mano puede tener entonces la suya.
counts_why_impossible =
    Con más manos que filas, por fuerza hay dos manos que comparten fila. El mago no puede distinguirlas.
counts_fewest_shown = Con esta baraja, el mínimo es { $show } a la vista.
counts_largest_deck = La baraja más grande para esta mano y esta fila: { $deck }

map_heading = Lo que permite esta baraja
map_key =
    Cada línea es un tamaño de mano, y cada casilla, un número de cartas mostradas. Las casillas rellenas son posibles.
map_key_outlined = También las que solo tienen borde, para las que no hay estrategia incorporada.
map_label = Cartas que se muestran, según el tamaño de la mano
map_hand_size = de { $hand }
map_square =
    { $status ->
        [plays] Mostrar { $show } de { $hand }: posible
        [open] Mostrar { $show } de { $hand }: posible, no incorporado
       *[impossible] Mostrar { $show } de { $hand }: imposible
    }
map_chosen_square =
    { $status ->
        [plays] Mostrar { $show } de { $hand }: posible.
        [open] Mostrar { $show } de { $hand }: posible, no incorporado.
       *[impossible] Mostrar { $show } de { $hand }: imposible.
    }
map_beyond = Mostrar { $show } de { $hand } queda fuera del mapa.

pairing_heading = Manos y filas
pairing_score =
    { $source ->
        [own] Tus pares dan fila propia a { $paired } de las { $hands } manos.
        [built_in] La estrategia incorporada da fila propia a { $paired } de las { $hands } manos.
       *[best] El mejor emparejamiento da fila propia a { $paired } de las { $hands } manos.
    }
pairing_is_strategy = Eso es una estrategia.
pairing_instructions = Elige una mano y luego una fila para ella.
pairing_clear = Borrar
pairing_finish = Completar
pairing_reset = Restablecer
pairing_export = Exportar el libro
pairing_export_command = Para comprobar un libro de códigos exportado, ejecuta { $command }
pairing_numbering = La primera carta
pairing_numbered_from = Las cartas empiezan en { $numbers }
pairing_print_deck = Imprimir estas cartas
pairing_unreadable = los pares guardados no se pueden leer y se dejan como están; exporta tus pares para conservarlos
pairing_graph = Las líneas tenues unen cada mano con las filas que puede formar, y las gruesas son los pares
pairing_graph_hands = { $count } manos
pairing_graph_rows = { $count } filas

pairing_hands = Manos
pairing_hand_has_row = → { $row }
pairing_hand_has_no_row = sin fila

pairing_rows = Filas
pairing_rows_of_hand = La mano { $hand } puede formar:
pairing_row_is_free = libre
pairing_row_is_own = su fila
pairing_row_is_taken = de { $hand }
pairing_free_row = Liberar esta fila
pairing_take_anyway = Tomarla igualmente
pairing_make_swaps = Hacer los intercambios
pairing_take_row = Tomarla
pairing_find_row = Buscarle fila
pairing_next_unpaired = Otra sin fila

finding_clash = Conflicto: { $owner } ya usa { $row }. El mago no podría distinguir esa mano de { $hand }.
finding_chain = La cadena de intercambios
finding_takes_from = { $hand } le quita { $row } a { $owner }.
finding_takes_free = { $hand } toma { $row }, que está libre.
finding_takes_given_up = { $hand } toma { $row }, que dejó la primera.

finding_shortage =
    { $rows ->
        [0]
            { $hands ->
                [one] Ningún intercambio sirve: a la mano marcada no le queda ninguna fila.
               *[other] Ningún intercambio sirve: a las { $hands } manos marcadas no les queda ninguna fila.
            }
        [one] Ningún intercambio sirve: las { $hands } manos marcadas solo tienen { $rows } fila entre todas.
       *[other] Ningún intercambio sirve: las { $hands } manos marcadas solo tienen { $rows } filas entre todas.
    }
finding_shortage_if_taken =
    { $rows ->
        [0]
            { $hands ->
                [one] Ninguna cadena la libera. Si esta mano la toma, a la mano marcada no le queda ninguna fila.
               *[other] Ninguna cadena la libera. Si esta mano la toma, a las { $hands } manos marcadas no les queda
                    ninguna fila.
            }
        [one] Ninguna cadena la libera. Si esta mano la toma, las { $hands } manos marcadas solo tienen { $rows } fila
            entre todas.
       *[other] Ninguna cadena la libera. Si esta mano la toma, las { $hands } manos marcadas solo tienen { $rows }
            filas entre todas.
    }
finding_shortage_with_pairs =
    { $rows ->
        [0]
            { $hands ->
                [one] No se puede completar sin un intercambio. Con tus pares tal como están, a la mano marcada no le
                    queda ninguna fila.
               *[other] No se puede completar sin un intercambio. Con tus pares tal como están, a las { $hands } manos
                    marcadas no les queda ninguna fila.
            }
        [one] No se puede completar sin un intercambio. Con tus pares tal como están, las { $hands } manos marcadas solo
            tienen { $rows } fila entre todas.
       *[other] No se puede completar sin un intercambio. Con tus pares tal como están, las { $hands } manos marcadas
            solo tienen { $rows } filas entre todas.
    }

finding_which = ¿Cuáles?
finding_hands = Manos: { $hands }.
finding_rows = Filas: { $rows }.
