jokers_suit_chosen = { $addition } da resto { $remainder } al dividir entre 4, lo que significa { $suit }
jokers_rank_that_fits =
    para { $suit }, la suma de los cuatro valores debe dar resto { $remainder } al dividir entre 4; los mostrados suman
    { $addition }, y con { $hidden } se llega a { $total }
jokers_step_for_four = { $hidden } está en el tramo { $ranks }, que es el paso { $step }
jokers_step_for_king = { $hidden } es un rey, que es el paso { $step }
jokers_step_for_joker = el otro comodín es el paso { $step }
heading_remainder = resto
heading_suit = palo
heading_hidden = oculta
jokers_other_joker = otro comodín

jokers_cue_no_suit = Un comodín no tiene palo, y cuenta 0 en una suma de valores.
jokers_cue_which_joker =
    { $first } es el negro o el más sencillo, y { $second }, el rojo. Si los tuyos son iguales, marca uno.
jokers_cue_pair_title = Ayudante, con dos cartas del mismo palo
jokers_cue_no_pair_title = Ayudante, sin esa pareja
jokers_cue_plain_key_title = Mago, si la clave no es un comodín
jokers_cue_joker_key_title = Mago, si la clave es un comodín
jokers_cue_joker_is_key = La clave es un comodín.
jokers_cue_hide_other = Con los dos comodines, oculta el otro y di el paso { $step }.
jokers_cue_hide_by_sum =
    Con un comodín, suma los cuatro valores (as 1, jota 11, reina 12, rey 13) y divide entre 4. Oculta la carta del palo
    que indica el resto y di el paso de su valor.
jokers_cue_name_by_sum =
    El palo es el que no ves. Lee el paso y busca sus valores en la tabla de arriba. Nombra el que, sumado a los tres
    valores mostrados, da el resto de ese palo al dividir entre 4.
jokers_cue_name_other = Pero el paso { $step } significa el otro comodín.

jokers_key_is_joker = Es un comodín, así que en la mano no hay dos cartas del mismo palo.
jokers_show_joker =
    No hay dos cartas del mismo palo, así que no se puede hacer el truco clásico. Eso se avisa con un comodín como
    clave: muestra { $key }.
jokers_show_joker_title = Usa un comodín como clave
jokers_hide_other_title = Oculta el otro comodín
jokers_hide_other = Con los dos comodines, oculta uno: { $hidden }. Lo representa el paso { $step }.
jokers_name_other_title = Nombra el otro comodín
jokers_name_other = Tras un comodín, el paso { $step } significa que la carta oculta es el otro: { $hidden }.
jokers_case_pair = { $key } y { $hidden } son del mismo palo
jokers_case_plain_key = la clave { $key } no es un comodín
jokers_case_one = hay un comodín y ninguna pareja
jokers_case_low_step = la clave es { $key }, y el paso está entre 1 y 4
jokers_case_both = están los dos comodines y no hay pareja
jokers_case_step_five = la clave es { $key }, y el paso es 5
jokers_ask_case =
    { $jokers ->
        [one] ¿Qué caso es este? Responde 1 si hay pareja, o 2 si hay un comodín y ninguna pareja.
       *[other] ¿Qué caso es este? Responde 1 si hay pareja, 2 si hay un comodín y ninguna pareja, o 3 si hay dos
            comodines y ninguna pareja.
    }
jokers_sum_title = Los valores deciden el palo
jokers_sum =
    Hay una carta de cada palo. Suma sus valores (as 1, jota 11, reina 12, rey 13): { $working }. Oculta { $hidden }.
jokers_missing_suit_title = Busca el palo que falta
jokers_missing_suit =
    La mano tenía una carta de cada palo, y no ves ninguna de { $suit }: ese es el palo. El ayudante lo eligió por el
    resto de la suma de los cuatro valores, que por tanto era { $remainder }.
jokers_ask_which_to_hide = Hay un comodín y ninguna pareja. ¿Qué carta ocultas?
jokers_ask_hidden = La clave es un comodín, y el paso es { $step }. ¿Cuál es la carta oculta?
jokers_four_title = Halla el paso
jokers_four =
    El mago verá qué palo falta, y entonces solo un valor de cada cuatro encaja con la suma. Así que basta con decir el
    tramo: { $working }.
jokers_step_means =
    { $step ->
        [4] Tras un comodín, el paso 4 significa un rey.
       *[other] Tras un comodín, el paso { $step } significa un valor del tramo { $ranks }.
    }
jokers_fit = Suma los valores (as 1, jota 11, reina 12, rey 13): { $working }. La carta oculta es { $hidden }.
jokers_fit_title = Busca el valor que encaja
jokers_ask_step = La clave es un comodín, y ocultas esta. ¿Qué paso dices?
jokers_ask_lowest_rank =
    Esta es la clave, y el paso es { $step }. ¿Cuál es el valor más bajo que puede estar oculto, de 1 a 13?
jokers_fours_start = los pasos 1 a 4 empiezan en el as, el 5, el 9 y el rey

jokers_not_three_suits = la clave es un comodín, pero { $cards } no son de tres palos distintos
jokers_unused_step = la clave es un comodín, y entonces el paso { $step } no nombra ninguna carta
jokers_rank_too_high = el valor que encaja es { $rank }, y el rey es 13
jokers_suit_not_shown = la clave es un comodín, así que el palo es el que no se muestra, { $suit }
jokers_sort_highest = los comodines son las cartas más altas: { $sorted }
jokers_has_pair = { $key } y { $hidden } son del mismo palo, así que un comodín ni es la clave ni se oculta
jokers_key_misplaced =
    sin pareja, la clave es { $key }; está en { $position } posición, pero va en la { $right_position }
jokers_joker_hidden = no hay dos cartas del mismo palo, así que muestra { $joker } como clave
jokers_other_shown = con los dos comodines y sin pareja, muestra { $key } y oculta el otro
jokers_hide_instead = oculta { $right }, no { $hidden }
jokers_order_needed = el paso { $step } es { $letters }
jokers_key_is_plain = la clave { $key } no es un comodín, así que la carta oculta es de su palo
jokers_step_names_other = tras { $key }, eso es { $hidden }
