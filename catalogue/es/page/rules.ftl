rules_presets = Preajustes
rules_contest_presets = Para concursos de programación
rules_played_by = Quién las usa: { $users }.
rules_no_preset = Ningún preajuste tiene estas reglas.
rules_none = Esta rutina no tiene reglas que elegir.
rules_for_computers = Este truco se hace con un método que solo puede seguir una computadora.
rules_see_a_hand = Mira cómo se juega una mano.
rules_earlier_label = Tus reglas anteriores
rules_earlier = Volver a tus propias reglas:

rules_table_step = paso
rules_table_order = orden

rules_change = Cámbialas
rules_sort = Ordenar por
rules_sort_suit_first = Palo, luego valor
rules_sort_rank_first = Valor, luego palo
rules_suit_order = Palos, de menor a mayor
rules_ace = El as es
rules_ace_low = Bajo
rules_ace_high = Alto
rules_direction = Contar el paso
rules_direction_up = Hacia arriba
rules_direction_down = Hacia abajo
rules_key_position = La clave va
rules_key_first = Primera
rules_key_second = Segunda
rules_key_third = Tercera
rules_key_fourth = Cuarta
rules_key_by_round = Según la ronda
rules_key_by_rank_sum = Según la suma
rules_pair_choice = Con varias parejas, usar
rules_pair_lowest_key = La clave más baja
rules_pair_lowest_hidden = La oculta más baja
rules_pair_first_typed = La primera dada
rules_step = Paso { $step }
rules_as_in_file = Como en el archivo

rules_changed = { $label }: { $choice }.
rules_changed_table = Los pasos 1 a 6 son { $orders }.
rules_changed_ranks = Los valores, de menor a mayor, son { $ranks }.

rules_share = Compártelas
rules_compare = La página de tu compañero también debe decir «{ $name }».
rules_share_link = Un enlace que usa estas reglas
rules_file = El archivo de reglas, tal como lo lee el comando (L = baja, M = media, H = alta)
rules_save_file = Guardar el archivo
rules_not_saved = no se guardó nada, porque el archivo tiene un error. { $error }
rules_open_file = Abrir un archivo
rules_print = Imprimir
rules_print_largest_deck = Baraja de 124
