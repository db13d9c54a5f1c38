eight_higher_first = la clave alta { $key } va primera, lo que suma 3
eight_higher_second = la clave alta { $key } va segunda, lo que suma 0
eight_pointer_says = { $pointer } es la { $height } de { $cards }, lo que dice { $number }
eight_pointer_highest = { $pointer } es la { $height } de { $cards }, y la indicadora nunca lo es
tag_pointer = indicadora
heading_lower_key_first = clave baja primero
heading_higher_key_first = clave alta primero
tag_lower_key = clave baja
tag_higher_key = clave alta
eight_say_lower_title = Di el paso de la clave baja con las tres últimas
eight_read_lower_title = Lee el paso de la clave baja en las tres últimas

eight_pairs_title = Busca dos parejas
eight_pairs =
    Como solo hay cuatro palos, entre ocho cartas hay dos del mismo, y entre las seis que quedan, otras dos. Aquí
    { $lower_key } y { $lower_hidden } son de { $lower_suit }, y { $higher_key } y { $higher_hidden } son de
    { $higher_suit }.
eight_hide_title = Oculta una carta de cada una
eight_hide =
    Pon los valores en círculo. Una carta de cada pareja siempre queda a 6 pasos o menos contando { $direction } desde
    la otra: ocúltala y muestra la otra como su clave. Las cuentas son: { $working }.
eight_lower_key = Así que { $key } es la clave baja.
eight_say_higher_title = Di el paso de la clave alta
eight_keys_come_first = Las dos claves van al principio.
eight_pointer_rule =
    La tercera carta es la indicadora: dice 1, 2 o 3 según sea la más baja, la segunda más baja o la tercera más baja de
    las cuatro últimas. Si la clave alta va primera, se suma 3.
eight_say_higher =
    El paso { $step } es { $number } + { $added }, así que coloca { $first } y luego { $second }. De las otras cuatro
    cartas, la indicadora es la { $height }, { $pointer }.
eight_lay = Las claves, la indicadora y las tres últimas.
eight_keys_title = Busca las dos claves
eight_keys = Son las dos primeras cartas, y a cada una le corresponde una carta oculta de su palo.
eight_which_key = Así que { $lower } es la clave baja, y { $higher }, la alta.
eight_count_lower_title = Cuenta desde la clave baja
eight_count = Cuenta alrededor del círculo: { $working }.
eight_read_higher_title = Lee el paso de la clave alta
eight_read_higher = Lee las dos señales: { $working }. El paso es { $number } + { $added } = { $step }.
eight_count_higher_title = Cuenta desde la clave alta
eight_hidden = Las cartas ocultas son { $first } y { $second }.
eight_cue_row = La fila tiene dos claves, una indicadora y tres cartas más.
eight_cue_magician = Cada clave da el palo de una carta oculta. Lee su paso.
eight_cue_lower_title = El paso de la clave baja
eight_cue_lower =
    Las tres últimas cartas son la baja (B), la media (M) y la alta (A). Lo dice su orden, desde la izquierda.
eight_cue_higher_title = El paso de la clave alta
eight_cue_assistant =
    Busca dos cartas de un palo, y luego otras dos de un palo, que puede ser el mismo. De cada pareja, oculta la carta
    que queda a 6 pasos o menos contando { $direction } desde la otra, que es su clave. Coloca las claves y la
    indicadora para decir el paso de la clave alta, y las tres últimas para decir el de la baja.

eight_ask_pairs = Nombra cuatro cartas que puedan ser las dos claves y las dos ocultas.
eight_must_be_pairs = las cuatro deben formar dos parejas, cada una de un solo palo
eight_ask_suit = Las tres últimas dicen el paso hasta una de las cartas ocultas. ¿De qué palo es?
eight_go_with_lower = van con la clave baja, { $key }
eight_higher_step_is = el paso de la clave alta es { $step }
eight_ask_key_order =
    Estas son las claves, con los pasos { $first } y { $second }. Colócalas en el orden que corresponde.
eight_ask_added = ¿Cuánto le suma el orden de las claves a la indicadora: 0 o 3?
eight_ask_pointer = El paso de la clave alta es { $step }. ¿Cuál de estas cuatro es la indicadora?
eight_ask_number = ¿Qué dice la indicadora: 1, 2 o 3?

eight_same_card = las dos claves nombrarían { $card }
eight_steps_swapped =
    las tres últimas dicen el paso de la clave baja, { $lower }, y la indicadora, el de la alta, { $higher }
eight_keys_elsewhere = para ocultar { $first } y { $second }, empieza la fila con { $first_key } y { $second_key }
eight_key_needs_suit = la clave { $key } necesita una carta oculta de { $suit }, no { $card }
eight_lower_step_needed = de la clave baja { $key } a { $card } el paso es { $step }, { $letters }
eight_step_from_key = el paso desde { $key } es { $said }, no { $step }
eight_higher_step_needed = de { $key } a { $card } el paso es { $step } = { $number } + { $added }
