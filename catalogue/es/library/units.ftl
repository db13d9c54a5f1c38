lay_text = Muestra { $row }.
lay_title = Coloca la fila
diagnosis = { $mistake }: { $detail }

pair_here_in_suit = Aquí { $key } y { $hidden } son de { $suit }.
pair_here_in_circle = Aquí { $key } y { $hidden } están en el mismo círculo: { $circle }.
pair_title = Busca una pareja
pair_ask = Nombra dos cartas que puedan ser la clave y la oculta.
pair_must_share =
    { $group ->
        [suit] las dos deben ser del mismo palo, como { $key } y { $hidden }
       *[circle] las dos deben ser del mismo círculo, como { $key } y { $hidden }
    }
pair_ask_suit = ¿De qué palo es la carta oculta?
pair_key_is = la clave es { $key }
pair_hint_suit = La carta oculta es del mismo palo que la clave, que aquí es { $key }.
pair_hint_circles_title = Los círculos
pair_hint_circles =
    Busca la carta en su círculo. La cuenta da la vuelta, así que la última carta del círculo está junto a la primera.
pair_ask_next = ¿Qué carta queda a 1 paso contando { $direction } desde esta?
pair_circle_runs = su círculo es este: { $circle }, y vuelta a empezar

count_near_in_suit =
    Pon los valores en círculo. Una de las dos siempre queda a 6 pasos o menos contando { $direction } desde la otra.
count_near_in_circle =
    En un círculo de { $length }, una de las dos cartas siempre queda como mucho a { $longest ->
        [one] 1 paso
       *[other] { $longest } pasos
    } contando { $direction } desde la otra.
count_near_in_hand =
    En la mano siempre hay dos cartas tales que una queda como mucho a { $longest ->
        [one] 1 paso
       *[other] { $longest } pasos
    } contando { $direction } desde la otra.
count_so_hide =
    { $hidden } queda a { $step ->
        [one] 1 paso
       *[other] { $step } pasos
    } contando { $direction } desde { $key }, así que oculta { $hidden }.
count_show_key =
    { $group ->
        [suit] Muestra { $key }: es la clave, y le dice al mago el palo y desde dónde contar.
       *[circle] Muestra { $key }: es la clave, y le dice al mago el círculo y desde dónde contar.
    }
tag_key = clave
count_hide_title = Oculta una de ellas
count_text =
    Cuenta { $step ->
        [one] 1 paso
       *[other] { $step } pasos
    } { $direction } desde { $key }. La carta oculta es { $hidden }.
count_title = Cuenta alrededor del círculo
count_ask_which_to_hide = ¿Qué carta de esta pareja ocultas?
count_ask_hidden = Esta es la clave, y el paso es { $step }. ¿Cuál es la carta oculta?
count_distance = { $hidden } queda a { $step } contando { $direction } desde { $key }
count_result = contando { $step } { $direction } desde la clave { $key } se llega a { $hidden }
count_swapped_round_the_end =
    dando la vuelta al círculo, { $hidden } queda a { $step } contando { $direction } desde { $key }, así que muestra
    { $key } y oculta { $hidden }
count_swapped =
    { $key } queda a { $long_way } contando { $direction } desde { $hidden }, demasiado lejos; { $hidden } queda a
    { $step } contando { $direction } desde { $key }, así que muestra { $key } y oculta { $hidden }
count_after_the_end = después de { $end } viene { $next }
count_over_the_end = de { $end } a { $next } hay un paso
count_from_other = eso es contar desde { $other }
count_circle_of_key = el círculo de la clave { $key } es este: { $circle }
count_suit_of_key = la clave es { $key }, así que el palo es { $suit }

sort_jokers_sentence =
    { $jokers ->
        [one] El comodín es la carta más alta.
       *[other] Los comodines son las cartas más altas ({ $first } < { $second }).
    }
sort_jokers_statement =
    { $jokers ->
        [one] el comodín es la carta más alta
       *[other] los comodines son las cartas más altas ({ $first } < { $second })
    }
sort_ask =
    { $cards ->
        [3] Ordénalas: baja, media, alta.
       *[other] Ordénalas, de la más baja a la más alta.
    }
sort_mistaken =
    { $how ->
        [rank_first] eso es ordenar por valor en vez de por palo
        [suit_first] eso es ordenar por palo en vez de por valor
        [ace_high] eso es ordenar con el as alto
       *[ace_low] eso es ordenar con el as bajo
    }
sort_rules_give = las reglas dan { $sorted }

order_six_orders = Tres cartas pueden colocarse en seis órdenes, y los compañeros acordaron un número para cada uno.
order_to_lay = El paso { $step } es { $letters }, es decir, { $heights }: { $cards }.
order_as_read = Están en el orden { $heights }, o { $letters }, que significa paso { $step }.
order_letters_mean = { $letters } significa paso { $step }
order_ask_to_lay = Estas son la baja, la media y la alta. Colócalas para decir el paso { $step }.
order_ask_step = ¿Qué paso dice este orden?
tag_low = baja
tag_middle = media
tag_high = alta
heading_step = paso
heading_order = orden
order_meaning = { $cards } están en el orden { $letters }, que significa paso { $step }
order_misread = { $cards } están en el orden { $letters }, que significa paso { $step }, no { $taken_step }

key_that_is = Es { $key }.
key_title = Busca la clave
key_ask_position_for_step =
    Vas a mostrar estas para decir el paso { $step }, con { $key } como clave. ¿En qué posición va, de 1 a { $last }?
key_ask_position = Vas a mostrar estas, con { $key } como clave. ¿En qué posición va, de 1 a { $last }?
key_ask_which = ¿Qué carta es la clave?
key_misplaced = la clave { $key } está en { $position } posición, pero va en la { $right_position }
key_better_pair = usa { $key } como clave y oculta { $hidden }

pointer_height =
    { $place ->
        [0] más baja
        [1] segunda más baja
        [2] tercera más baja
       *[3] cuarta más baja
    }
pointer_highest = más alta
