chosen_means_suit = { $pointer } es la { $height } de { $cards }, lo que significa { $suit }
chosen_means_no_suit = { $pointer } es la { $height } de { $cards }, lo que no indica ningún palo
tag_add = suma { $added }
chosen_say_step_title = Di el paso con las tres últimas
chosen_read_step_title = Lee el paso en las tres últimas
chosen_lay = La fila dice { $suit }, y { $sum }.
chosen_add_up =
    El valor es { $added } + { $step } = { $rank }. El as es 1; la jota, 11; la reina, 12, y el rey, 13. El palo es
    { $suit }, así que la carta oculta es { $kept }.
chosen_add_up_title = Haz la suma
chosen_split =
    El espectador se queda con { $kept }, así que las otras { $shown } cartas deben decir su palo y su valor. El as es
    1; la jota, 11; la reina, 12, y el rey, 13. Descompón el valor en 0, 6 o 12 más un paso de 1 a 6: { $sum }.
chosen_split_title = Descompón la carta del espectador
chosen_point_title = Indica el palo con la primera carta
chosen_sort = Ordena las { $shown } cartas.
chosen_point = Para { $suit }, toma la { $height }, { $pointer }, y colócala primero. Su propio palo no importa.
chosen_read_suit_title = Lee el palo en la primera carta
chosen_sort_in_head = Ordena mentalmente las { $shown } cartas.
chosen_read_suit = La primera carta indica el palo por su lugar: { $working }.
chosen_places = Empezando por la más baja, sus lugares representan { $suits }.
chosen_sign_adds = { $sign }: suma { $added }
chosen_cue_suit = La primera carta dice el palo por su lugar entre las { $shown } mostradas. Su propio palo no importa.
heading_first_card = primera carta
chosen_cue_rank = Es 0, 6 o 12 más un paso de 1 a 6.
chosen_cue_step =
    Las tres últimas cartas son la baja (B), la media (M) y la alta (A), y su orden, desde la izquierda, dice el paso.
chosen_cue_suit_title = El palo
chosen_cue_rank_title = El valor
chosen_cue_assistant =
    Oculta la carta que se queda el espectador y ordena las otras { $shown }. Coloca primero la que dice el palo oculto.
    Busca el valor oculto en la tabla: la línea indica cómo decir 0, 6 o 12, y la columna, el orden de las tres
    últimas.
chosen_cue_magician =
    Lee el palo en la primera carta. Lee el 0, 6 o 12 y súmale el paso de las tres últimas: ese es el valor.

chosen_ask_pointer = El espectador se queda con { $kept }. ¿Cuál de estas colocas primero?
chosen_card_is = { $kept } es { $sum }
chosen_ask_step = El espectador se queda con esta. ¿Qué paso, de 1 a 6, deben decir las tres últimas?
chosen_ask_hidden = Esta fila dice { $suit }, sumar { $added } y paso { $step }. ¿Cuál es la carta oculta?

chosen_pointer_needed = { $card } necesita que vaya primero la { $height }, para decir { $suit }
chosen_suit_is_not = el palo no es { $suit }
chosen_no_step_zero = no existe el paso 0, así que { $card } es { $sum }
chosen_sixes_needed = { $card } necesita { $added }, porque { $sum }
chosen_does_not_add = la fila no le suma { $added } al paso
chosen_step_needed = { $card } necesita el paso { $step }, { $letters }, porque { $sum }
chosen_rank_too_high = dice el valor { $sum }, y el rey es 13

second_rule =
    La segunda carta dice 0, 6 o 12 según sea la más baja, la segunda más baja o la tercera más baja de las cuatro
    últimas.
heading_second_card = segunda carta
second_adds = { $pointer } es la { $height } de { $cards }, lo que suma { $added }
second_is_highest = { $pointer } es la { $height } de { $cards }, y la segunda carta nunca lo es
second_say_title = Di { $added } con la segunda carta
second_take = Para { $added }, toma la { $height }, { $pointer }.
second_read_title = Lee 0, 6 o 12 en la segunda carta
second_leave_out_first = Deja fuera la primera carta.
chosen_read_sign = Lee la señal: { $working }.
second_ask_which = El espectador se queda con { $kept }, y la primera carta ya está colocada. ¿Cuál de estas va segunda?
second_ask_added = ¿Cuánto suma la segunda carta: 0, 6 o 12?

turn_rule =
    Una carta girada (de lado) suma 6 si es la primera y 12 si es la segunda, que sigue siendo una de las tres últimas.
    Si no se gira ninguna, se suma 0.
heading_turned = girada
turn_sign =
    { $sixes ->
        [0] ninguna
        [1] primera
       *[2] segunda
    }
turn_none = no hay ninguna carta girada, lo que suma 0
turn_adds = la { $position } carta está girada, lo que suma { $added }
turn_never = la { $position } carta nunca se gira
turn_only_one = nunca se gira más de una carta
turn_say_title = Di { $added } con el giro
turn_what_to_do =
    { $added ->
        [0] Para 0, deja todas las cartas rectas.
        [6] Para 6, gira la primera carta.
       *[12] Para 12, gira la carta que, a continuación, quede en segunda posición.
    }
turn_read_title = Lee 0, 6 o 12 en el giro
tag_adds = suma { $added }
turn_ask_position = El espectador se queda con { $kept }. ¿Qué posición giras? Responde 0 si ninguna.
turn_ask_added = ¿Cuánto le suma esta fila al paso: 0, 6 o 12?
