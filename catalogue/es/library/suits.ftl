suits_key_gives_suit = Esa carta forma pareja con la carta oculta, así que el palo es { $suit }.
suits_why_pair = Hay cinco cartas y solo cuatro palos, así que siempre hay dos cartas del mismo palo.
suits_why_pair_with_jokers = Si hay dos cartas del mismo palo, haz el truco clásico. Un comodín no tiene palo.
suits_sort_title = Ordena las otras tres
suits_mark_title = Compara las otras tres
suits_say_title = Di el paso con su orden
suits_read_title = Lee el paso en su orden

suits_cue_find_pair = Busca dos cartas del mismo palo.
cue_assistant = Ayudante
cue_magician = Mago
suits_cue_three =
    Las otras tres son la baja (B), la media (M) y la alta (A). Su orden, desde la izquierda, dice el paso.
cue_both = Los dos
suits_cue_hide =
    Oculta la que queda a 6 pasos o menos contando { $direction } desde la otra, que es la clave. Coloca la clave, y las
    otras tres de modo que digan ese paso.
suits_cue_read = La clave da el palo. Lee el paso.
suits_run = de { $ace } a { $king } son { $suit }
suits_runs = Toma la baraja como cuatro series de 13, cada una del as al rey: { $runs }.
suits_runs_title = Asigna palos a las cartas

suits_step_needed = de { $key } a { $hidden } el paso es { $step }, { $letters }
suits_must_share = la clave { $key } y la carta oculta { $hidden } deben ser del mismo palo
suits_other_key = la clave es la { $position } carta, { $key }, no la { $taken_position }, { $taken_key }
suits_no_such_rank = no existe el valor { $number }; el rey y el as son vecinos
