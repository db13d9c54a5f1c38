kleber_choose_title = La suma decide la carta oculta
kleber_choose =
    Las cartas suman { $sum }, que da resto { $place } al dividir entre { $hand } (la suma módulo { $hand }). Ordena la
    mano y cuenta sus lugares desde 0: la carta del lugar { $place } es { $hidden }. Ocúltala.
kleber_tag_place = lugar { $place }
kleber_tag_number_and_place = n.º { $number }, lugar { $place }
kleber_hidden_number = La carta oculta, { $hidden }, es la número { $number }.

kleber_renumber_title = Renumera la baraja
kleber_renumber =
    Quita de la baraja las cartas mostradas y numera las demás desde 0. { $below ->
        [one] Con { $below } carta mostrada por debajo, la oculta pasa a ser la { $renumbered }.
       *[other] Con { $below } cartas mostradas por debajo, la oculta pasa a ser la { $renumbered }.
    } El mago obtiene el resto de ese número, { $remainder }, a partir de la suma de las cartas mostradas, así que basta
    con que el orden diga { $order }.
kleber_tag_renumbered = ahora { $renumbered }
kleber_tag_out = fuera

kleber_add_up_title = Suma las cartas mostradas
kleber_add_up =
    Suman { $sum }; lo que falta para un múltiplo de { $hand } es { $remainder } (el opuesto de la suma, módulo
    { $hand }).

kleber_count_title = Cuenta en la baraja renumerada
kleber_count =
    { $order } x { $hand } + { $remainder } = { $renumbered }. Ese es el número de la carta oculta, desde 0, en la
    baraja sin las cartas mostradas. Recorre las mostradas desde la más baja, y suma 1 por cada una que no supere el
    número que llevas.
kleber_count_result = La carta oculta es { $hidden }.
kleber_count_result_by_number = Sale { $number }, contando desde 0, así que la carta oculta es { $hidden }.
kleber_tag_add_one = suma 1
kleber_tag_number_add_one = n.º { $number }, suma 1

kleber_cue_both_title = Los dos
kleber_cue_numbering = Numera las cartas desde 0: { $first } es 0, { $second } es 1, y así sucesivamente.
kleber_cue_from_zero = Tanto las cartas como los órdenes se numeran desde 0.
kleber_cue_both =
    El orden de una fila es un número. Para cada carta, cuenta cuántas más bajas van detrás y multiplica por el peso de
    su posición; luego súmalo todo.
kleber_heading_position = posición
kleber_heading_worth = peso
kleber_cue_assistant_title = Ayudante
kleber_cue_assistant =
    Ordena la mano y súmala. Divide entre { $hand } y llama p al resto. Oculta la carta que tiene p cartas por debajo.
    Réstale p a esa carta, divide entre { $hand } y redondea hacia abajo: coloca el orden que tiene ese número.
kleber_cue_laying =
    Para colocarlo, divide el número entre el peso de la primera posición: el cociente dice cuántas cartas de tu mano
    deben ser más bajas que la que colocas. Sigue igual con el resto de la división.
kleber_cue_magician_title = Mago
kleber_cue_magician =
    Multiplica el número del orden por { $hand }. Añade lo que le falta a la suma de la fila para ser múltiplo de
    { $hand } (0 si ya lo es). Luego recorre las cartas mostradas desde la más baja, y suma 1 por cada una que no supere
    el número que llevas.

kleber_from_zero = Usa los números de las cartas desde 0, de modo que { $first } cuenta como 0.
kleber_ask_hidden = ¿Qué carta ocultas?
kleber_reason_hidden = la suma { $sum } da resto { $place } al dividir entre { $hand }
kleber_ask_remainder = ¿Cuánto le falta a la suma para ser múltiplo de { $hand }?
kleber_reason_remainder = la suma es { $sum }
kleber_ask_lay_order = Colócalas en el orden número { $order }.
kleber_ask_read_order = ¿Qué número tiene este orden?
kleber_reason_order = contando cuántas cartas más bajas van detrás de cada una, { $sum } = { $order }
kleber_ask_renumbered = Sin estas, y contando desde 0, ¿qué número tiene la carta { $hidden }?
kleber_ask_card = Sin estas, y contando desde 0, ¿qué carta es la número { $renumbered }?
kleber_reason_renumbered =
    { $below ->
        [one] con { $below } carta mostrada por debajo, la carta { $hidden } es la número { $renumbered }
       *[other] con { $below } cartas mostradas por debajo, la carta { $hidden } es la número { $renumbered }
    }

kleber_wrong_hand_sum =
    numeradas desde 0, las cartas suman { $sum }, que da resto { $place } al dividir entre { $hand }; la carta de ese
    lugar, desde 0, es { $card }
kleber_wrong_row_sum =
    numeradas desde 0, las cartas mostradas suman { $sum }, y lo que falta para un múltiplo de { $hand } es
    { $remainder }
kleber_wrong_order_laid = este orden es el número { $laid }, y hace falta el { $order }
kleber_wrong_order_read = este orden es el número { $order }, no el { $read }
kleber_wrong_renumbering = contando desde 0 sin las cartas mostradas, la número { $renumbered } es la carta { $hidden }
