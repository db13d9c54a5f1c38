method_suits_wrong_trick = el método de los palos solo sirve para 5 cartas de una baraja de 52, con 4 a la vista
method_suits_infer_wrong_trick = solo se pueden deducir las reglas del truco clásico
method_jokers_wrong_trick = el método `jokers` solo sirve para 5 de las 53 o 54 cartas de póquer, con 4 a la vista
method_wrong_trick =
    el método `{ $method }` solo sirve para { $hand } de las 52 cartas de póquer, con { $show } a la vista

method_size_not_a_number = `{ $key }` debe ser un número entero
method_not_a_switch = `{ $key }` debe ser `true` o `false`

method_row_names_shown_card = nombraría { $card }, que está boca arriba
method_row_fits_no_pattern = no encaja en ningún patrón
method_row_key_is_outsider = su clave { $key } es una carta suelta
method_row_step_too_long = el paso { $step } es más de la mitad del círculo de su clave { $key }
