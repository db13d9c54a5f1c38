sorting_sentence =
    { $first ->
        [rank] Las cartas se ordenan por valor ({ $ranks }) y luego por palo ({ $suits }).
       *[suit] Las cartas se ordenan por palo ({ $suits }) y luego por valor ({ $ranks }).
    }
sorting_statement =
    { $first ->
        [rank] se ordenan por valor ({ $ranks }) y luego por palo ({ $suits })
       *[suit] se ordenan por palo ({ $suits }) y luego por valor ({ $ranks })
    }
sorting_instruction =
    { $first ->
        [rank] Ordena las otras tres por valor ({ $ranks }) y luego por palo ({ $suits }).
       *[suit] Ordena las otras tres por palo ({ $suits }) y luego por valor ({ $ranks }).
    }
sorting_ace_high = as alto
sorting_ace_low = as bajo
counting_up = Cuenta hacia arriba desde la clave; después del rey viene el as.
counting_down = Cuenta hacia abajo desde la clave; después del as viene el rey.
direction_up = hacia arriba
direction_down = hacia abajo
key_rule_fixed = La clave va en { $position } posición.
key_rule_by_round = Ronda tras ronda, la clave va en { $positions } posición, y vuelta a empezar.
key_rule_by_sum =
    Suma los valores mostrados (as 1, rey 13) y divide entre 4: para los restos 0 a 3, la clave va en { $positions }
    posición, respectivamente.
key_reason_fixed = La clave va siempre en { $position } posición.
key_reason_by_round = En la ronda { $round }, la clave va en { $position } posición.
key_reason_by_sum =
    Los cuatro valores mostrados suman { $sum }, que da resto { $remainder } al dividir entre 4, así que la clave va en
    { $position } posición.
key_statement_fixed = la clave va siempre en { $position } posición
key_statement_by_round = en la ronda { $round }, la clave va en { $position } posición
key_statement_by_sum =
    los cuatro valores mostrados suman { $sum }, que da resto { $remainder } al dividir entre 4, así que la clave va en
    { $position } posición

secret_not_a_code = el código de una clase es un número, a veces precedido de una G o una M
hint_watch_suits = Fíjate en los palos. ¿Qué tiene en común la carta oculta con la fila?
hint_key = Una de las cartas mostradas, la clave, es del palo de la carta oculta.
hint_clock = Pon los valores en un reloj de 13. ¿A qué distancia de la clave está la carta oculta?
hint_steps = Está a una distancia de 1 a 6 pasos.
hint_orders = Llama a las otras tres cartas baja, media y alta. ¿En cuántos órdenes pueden colocarse?
hint_table = Los pasos 1 a 6 son { $orders }.
