page_not_whole_number =
    { $field ->
        [deck] el tamaño de la baraja debe ser un número entero
        [first_card] la primera carta debe ser un número entero
        [hand] el tamaño de la mano debe ser un número entero
        [show] la cantidad de cartas mostradas debe ser un número entero
        [turns] la cantidad de orientaciones de una carta debe ser un número entero
       *[seed] la semilla debe ser un número entero
    }
page_number_too_large =
    { $field ->
        [deck] el tamaño de la baraja es demasiado grande
        [first_card] el número de la primera carta es demasiado grande
        [hand] el tamaño de la mano es demasiado grande
        [show] la cantidad de cartas mostradas es demasiado grande
        [turns] la cantidad de orientaciones de una carta es demasiado grande
       *[seed] la semilla es demasiado grande
    }
page_bad_switch = un enlace activa una variante con `=on`; si no la quiere, la omite
page_round_zero = las rondas son números enteros a partir de 1
page_routine_with_trick = una rutina ya tiene su baraja, su mano y su método
page_codebook_with_method = indica un libro de códigos o un método, no ambos
page_codebook_not_whole = el libro de códigos no da a cada mano su propia fila
page_matching_too_large = ese emparejamiento es demasiado grande para esta página; ejecuta `{ $command }`
page_pairs_do_not_fit = estos pares no encajan con el truco
page_no_such_stage = el curso no tiene esa parte
page_no_practice = no ha empezado ninguna práctica
page_bad_teacher_key = una clave de docente tiene 32 caracteres: cifras y letras entre a y f
page_routine_has_jokers = { $routine } es el mismo truco con comodines en la baraja
page_stale_correction = las respuestas han cambiado desde que se corrigieron
page_unknown_function = no existe la función { $name }

page_setting_deck = una baraja de { $size }
page_setting_hand = una mano de { $size }
page_setting_show = { $count } a la vista
page_setting_numbered_from = una baraja numerada desde { $first }
page_setting_numbered = una baraja numerada
page_setting_spectator_hides = la elección del espectador
page_setting_turns = cartas giradas
page_setting_unordered = cartas sin orden
page_setting_hidden_in_row = las cartas ocultas en la fila
page_setting_routine = la rutina { $name }
page_setting_method = el método { $name }
page_setting_plan = ese plan al comando con el que juegues
page_setting_list = { $earlier } y { $last }
page_play_with = Jugar con { $settings }

page_unseen_card = una carta
