ladder_numbering_title = Numera las cartas
ladder_numbering = Numera la baraja desde 0, empezando por la más baja: { $numbers }.
ladder_numbering_item = { $card } es { $number }

ladder_order_assistant_title = Di el número con el orden
ladder_order_assistant =
    Numera los órdenes desde 0, como en un diccionario. { $number } = { $sum }, así que coloca cada carta con esa
    cantidad de cartas más bajas detrás. Muestra { $row }.
ladder_order_magician_title = Lee el orden como un número
ladder_order_magician =
    Numera los órdenes desde 0, como en un diccionario. Para cada carta, cuenta cuántas más bajas van detrás: { $sum } =
    { $number }.
ladder_heading_card = carta
ladder_heading_lower = más bajas detrás
ladder_heading_worth = peso de cada una

ladder_jump_title = Salta
ladder_jump_rule =
    La mano es más de media baraja. Al recorrer la baraja hacia arriba, una carta que no está en la mano abre un
    paréntesis y una que sí está lo cierra; emparéjalas como se emparejan los paréntesis.
ladder_jump_assistant = Descarta las cartas más altas de la mano que queden sin emparejar: { $cards }.
ladder_jump_magician = Añade las cartas más bajas que queden sin emparejar, fuera de las ya halladas: { $cards }.

ladder_name_title = Nombra las cartas
ladder_name = Lo oculto: { $cards }.

ladder_down_title = Baja la escalera
ladder_down =
    Descarta las cartas de una en una. Con c cartas en la mano, de suma s, y el testigo u de t posibles: z = ceil((s - c
    + 1) t / c) + u. Descarta la carta del lugar p = s - floor(z c / t), y queda la suma s'. El siguiente testigo es u'
    = z - ceil(s' t / c). Aquí ceil redondea hacia arriba, y floor, hacia abajo.
ladder_up_title = Sube la escalera
ladder_up =
    Con c - 1 cartas de suma s' y el testigo u': z = u' + ceil(s' t / c). Contando desde 0 las cartas que no tienes,
    añade la número floor(z c / t) - s', y la suma pasa a ser s. El testigo anterior era u = z - ceil((s - c + 1) t /
    c). Aquí ceil redondea hacia arriba, y floor, hacia abajo.
ladder_last_token = El número de la fila es el testigo u' = { $number }.
ladder_piles =
    El plan corta la baraja en montones de { $sizes } cartas, cada uno numerado desde 0. Su tabla asigna a cada montón
    un bloque de testigos, y t, u y u' se cuentan dentro de un bloque. El bloque de la fila empieza en { $start }, así
    que el número de la fila es { $start } + { $token } = { $number }.
ladder_heading_drop = descarta
ladder_heading_add = añade
ladder_heading_pile = montón

ladder_fine_marks =
    El peldaño con c = { $count } es más fino. Su t es exactamente T(s) = ceil((s + { $outside }) / { $hand }) - ceil(s
    / { $hand }), y la celda número y empieza en la marca B(y) = ceil({ $outside } y / { $count }) - (T(-1) + ... + T(y
    - 2)).
ladder_fine_assistant =
    Ahí z = B(s - c + 1) + u; p = s - y; u' = z - B(s'). La celda número y es la última cuya marca no supera z.
ladder_fine_magician =
    Ahí z = u' + B(s'); la carta que se añade es la número y - s'; u = z - B(s - c + 1). La celda número y es la última
    cuya marca no supera z.

matching_look_up_title = Búscalo en la tabla
matching_look_up =
    El emparejamiento asigna a cada mano las cartas que muestra, y numera desde 0 las manos que muestran las mismas. La
    número { $number } de las que muestran estas es la que tiene { $cards }.

ladder_out_of_reach = la escalera no alcanza el truco { $trick }
ladder_fine_out_of_reach = la escalera fina no alcanza el truco { $trick }

matching_too_many_hands = { $trick } tiene { $hands } manos, y un emparejamiento admite como máximo { $most }
matching_not_needed = se puede jugar sin { $setting }
matching_search_for_piles = busca un plan de montones con `cheney plan { $flags }`

plan_not_built_in = el truco { $trick } no tiene un plan incorporado
plan_file_not_a_plan = esto no es un archivo de plan
plan_file_not_a_plan_advice = `cheney plan -o FILE` crea uno
plan_file_damaged = el plan está dañado
plan_file_damaged_advice = vuelve a copiar el archivo, como datos binarios
plan_file_unknown_version = esta versión del programa no conoce la versión de formato del plan
plan_file_unknown_version_advice = actualiza cheney
plan_file_invalid = el plan no supera la comprobación de validez
plan_file_invalid_advice = crea uno nuevo con `cheney plan`
plan_search_shows_too_many = un plan de montones muestra como máximo { $most } cartas
plan_search_overflow = un plan de montones para este truco no cabría en 128 bits
plan_search_overflow_advice = muestra menos cartas o usa una baraja más pequeña
plan_search_bad_piles = cada montón debe tener alguna carta, y entre todos deben sumar { $deck }
plan_search_too_many_shapes = estos montones admiten demasiadas distribuciones
plan_search_too_many_shapes_advice = usa menos montones
