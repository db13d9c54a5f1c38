variant_two_layouts = no es posible combinar { $unordered } con { $in_row }
variant_bad_turns = la cantidad de orientaciones de una carta debe estar entre 1 y { $most }
variant_too_many_turns =
    una carta real va recta o de lado, así que con { $turns } orientaciones se puede contar, pero no jugar
variant_row_too_long = una fila con cartas boca abajo o giradas tiene como máximo { $most } cartas
variant_nothing_to_match = si el espectador elige las cartas ocultas, no hay nada que emparejar
variant_refused = no es posible combinar { $what } con { $variant }
variant_refused_by_plan = un plan
variant_refused_by_codebook = un libro de códigos
variant_refused_by_strategy = un objeto `Strategy`
variant_needs_routine = se juega con un objeto `Routine`

variant_wrong_backs =
    { $hidden ->
        [one] debe haber una carta boca abajo, no { $found }
       *[other] debe haber { $hidden } cartas boca abajo, no { $found }
    }
variant_back_turned = una carta boca abajo nunca se gira

variant_ways_title = Lo que puede decir una fila
variant_ways_ordered =
    { $count ->
        [one] Una sola carta mostrada tiene un único orden.
       *[other] Las cartas mostradas pueden colocarse en { $count } órdenes.
    }
variant_ways_unordered = El orden de las cartas mostradas no dice nada.
variant_ways_hidden_in_row = Con las ocultas boca abajo entre las demás, las cartas admiten { $count } disposiciones.
variant_ways_turned = Cada carta mostrada va recta o de lado, lo que multiplica las posibilidades por { $factor }.
variant_ways_total = Así que una fila puede decir cualquier número de 0 a { $highest }.
variant_ways_only_one =
    Así que todas las filas dicen el número 0, y las cartas mostradas deben determinar por sí solas lo que está oculto.

variant_choice_title =
    { $role ->
        [assistant] Numera la elección del espectador
       *[magician] Halla la elección del espectador
    }
variant_choice_renumber = Quita de la baraja las cartas mostradas y numera las demás desde 0.
variant_choice_of_one =
    { $role ->
        [assistant] El espectador se queda con { $card }, que pasa a ser la número { $number }. La fila debe decir ese
            número.
       *[magician] La fila dice { $number }, y la carta con ese número es { $card }.
    }
variant_choice_of_several =
    { $role ->
        [assistant] El espectador se queda con { $cards }, que pasan a tener los números { $places }. Un solo número los
            representa a todos: { $sum } = { $number }, donde C(a, b) cuenta las maneras de elegir b cosas de un total
            de a.
       *[magician] Escribe el número de la fila como { $number } = { $sum }, con cada término lo más grande posible,
            empezando por el último. C(a, b) cuenta las maneras de elegir b cosas de un total de a. Las cartas con los
            números { $places } son { $cards }.
    }

variant_parts_title =
    { $role ->
        [assistant] Descompón el número
       *[magician] Junta los dos números
    }
variant_parts =
    { $role ->
        [assistant] Divide { $number } entre { $count }. El orden dirá el resto, { $arrangement }, y las cartas giradas
            dirán el cociente, { $turns }.
       *[magician] Las cartas giradas dicen { $turns }. Multiplícalo por { $count } y suma el { $arrangement } que dice
            el orden. El número de la fila es { $number }.
    }

variant_arrangement_title =
    { $role ->
        [assistant] Di el número con la disposición
       *[magician] Lee la disposición como un número
    }
variant_arrangement =
    { $role ->
        [assistant] Numera las disposiciones desde 0, como en un diccionario en el que una carta boca abajo va antes que
            las demás, y coloca la número { $number }. Bajo cada carta se indica cuántas disposiciones se salta:
            { $sum } = { $number }.
       *[magician] Numera las disposiciones desde 0, como en un diccionario en el que una carta boca abajo va antes que
            las demás. Bajo cada carta se indica cuántas disposiciones se salta: { $sum } = { $number }.
    }

variant_turns_title =
    { $role ->
        [assistant] Pon cartas de lado
       *[magician] Lee las cartas giradas
    }
variant_turns_rule =
    La carta mostrada más baja vale 1, y cada una de las siguientes, de menor a mayor, el doble que la anterior.
variant_turns_none =
    { $role ->
        [assistant] Para decir 0, no gires ninguna.
       *[magician] No hay ninguna girada, lo que dice 0.
    }
variant_turns_some =
    { $role ->
        [assistant] Gira { $cards }, para decir { $sum }.
       *[magician] De lado: { $cards }. Eso dice { $sum }.
    }
variant_any_order = Sirve cualquier orden.
