reader_not_a_card = { $word } no es una carta
reader_not_in_deck = { $word } no está en esta baraja
reader_not_in_routine = { $card } no está en la baraja de esta rutina
reader_did_you_mean = ¿querías decir { $name }?
reader_repeated_card = { $card } aparece dos veces
reader_replace_repeated_card = en una baraja no hay cartas repetidas, así que cambia una de las dos
reader_line_too_long = la línea ocupa más de 1 MiB
reader_one_hand_a_line = pon una mano por línea
reader_wrong_count =
    { $expected ->
        [one] se esperaba { $expected } carta y hay { $count }
       *[other] se esperaban { $expected } cartas y hay { $count }
    }
reader_wrong_count_of_two = se esperaban { $fewer } o { $most } cartas y hay { $count }
reader_remove_cards =
    { $count ->
        [one] quita { $count } carta
       *[other] quita { $count } cartas
    }
reader_add_cards =
    { $count ->
        [one] añade { $count } carta
       *[other] añade { $count } cartas
    }
reader_two_readings = esto se puede leer como { $first } y como { $second }
reader_put_commas = pon comas entre las cartas

reader_question_mark = `?` representa una línea que un comando anterior no pudo leer
reader_only_commas = pon solo comas o espacios entre las cartas
reader_save_as_utf8 = guarda el archivo como texto UTF-8
reader_failed_formula = una hoja de cálculo escribe eso cuando falla una fórmula
reader_knight = eso es un caballo, que esta baraja no tiene; la reina es el símbolo siguiente
reader_needs_suit = le falta el palo, como en 7H (siete de corazones)
reader_needs_rank = le falta el valor, como en 7H o siete de corazones
reader_ranks = los valores son A, de 2 a 9, T o 10, J, Q y K
reader_suits = los palos son C (tréboles), D (diamantes), H (corazones) y S (picas)
reader_suits_and_symbols =
    los palos son C (tréboles), D (diamantes), H (corazones) y S (picas), o ♣ ♦ ♥ ♠ en texto UTF-8
reader_number_beside_regional_suit =
    junto a { $suit }, un número mayor que 7 no es la misma carta en todas las barajas; nombra una figura con
    palabras ({ $courts })
reader_ace_after_suit = después de un palo, escribe el as como A
reader_how_to_write_a_card = escribe un valor y luego un palo, como 7H, 10D o reina de picas

reader_decks_with_jokers = { $with_one } tiene un comodín, y { $with_both } tiene los dos
reader_deck_with_both_jokers = { $with_both } tiene los dos comodines
reader_numbered_deck_setting = con { $setting }, las cartas son números
reader_reads_in_language = se puede leer con { $settings }
reader_word_in_language = con { $settings } se puede leer { $word }
reader_either = { $first } o { $second }

reader_by_suit_is_no_row = las cartas escritas palo por palo no tienen orden, así que no pueden ser una fila
reader_list_in_order = escribe las cartas una por una, en el orden en que están
reader_several_hands = esto son { $count } manos
reader_lin_format = esto es un reparto en formato LIN, que no se admite
reader_write_as_pbn = escribe una mano por línea, como en PBN: AK5.Q2.J9876.432

reader_numbering = las cartas están numeradas de { $first } a { $last }
reader_other_numbering = con { $setting } empiezan en { $first }
reader_one_card_or_two = { $text } podría ser una carta o dos
reader_no_thousands_separator = escribe cada número sin nada entre sus cifras
reader_write_names_in_full = escribe cada nombre completo, tal como está en la baraja
reader_empty_row_in_deck = se omitió { $row } por ser una fila vacía; para que sea un nombre, escribe { $name }

reader_back_must_be_named = `{ $back }` es una carta boca abajo de una fila; esta hay que nombrarla
reader_loose_mark = { $mark } debe ir justo detrás de su carta, como en 9D:down
reader_mark_too_far_along = ninguna rutina pone boca abajo ni gira una carta en una posición tan avanzada
reader_hidden_without_back =
    las cartas ocultas van en la fila, así que una carta escrita tras la fila necesita su { $back } en ella
reader_back_is_not_last = esta carta está boca abajo, pero el espectador se queda con la última
reader_brackets_may_mark = los paréntesis o corchetes que rodean { $card } quizá indiquen su orientación
reader_mark_the_card = escríbela en la carta, como 9D:down (boca abajo) o 9D:turned (girada), o XX para un dorso
reader_how_to_mark =
    para indicar la orientación de una carta, escríbela en ella, como 9D:down (boca abajo) o 9D:turned (girada), o XX
    para un dorso

reader_label_marks_dealt_hand = la etiqueta { $label } señala una mano repartida, y no le sigue ninguna respuesta
reader_write_hand_and_answer = escribe MANO -> RESPUESTA en una sola línea
reader_label_may_reorder = la etiqueta { $label } quizá cambie el significado de las cartas
reader_give_row_first = pon primero la fila, en orden
reader_label_may_mark = la etiqueta { $label } quizá indique la orientación de una carta
reader_label_other_round = la etiqueta { $label } es de una ronda distinta de la { $round }
reader_label_may_give_round = la etiqueta { $label } quizá indique la ronda, pero esta línea es la ronda { $round }
reader_write_round_label = si es así, escribe `Round N:`
reader_first_round_setting = { $setting } fija la ronda de la primera línea

reader_no_cards_in_line = esta línea no contiene cartas
reader_skip_title = si la línea es un título, { $setting } la omite
reader_ignoring_label = se ignoran la etiqueta { $label } y las que vengan después
reader_ignoring_comment = se ignoran el comentario { $comment } y los que vengan después
reader_comment_has_cards = empieza por #, así que sus cartas se omiten como comentario
reader_comment_is_no_header = empieza por #, así que es un comentario y no da nombre a las columnas
reader_unclosed_quote = hay unas comillas que se abren y no se cierran
reader_close_the_quote = ciérralas o, si van dentro de una celda, escríbelas dos veces

reader_layout = leyendo { $parts }
reader_columns_as_part =
    { $part ->
       *[hand] { $columns } como la mano
        [row] { $columns } como la fila
        [hidden] { $columns } como lo oculto
        [round] { $columns } como la ronda
        [hidden_then_row] { $columns } como las cartas ocultas y luego la fila
        [row_then_hidden] { $columns } como la fila y luego las cartas ocultas
    }
reader_ignoring_columns = se omite lo que hay en { $columns }
reader_more_columns = { $count } más
reader_adapt_columns = para leerla de otro modo, adapta { $setting }
reader_ignoring_new_column = se ignora la columna { $number }, que contiene { $text }
reader_skipping_header = se omite el encabezado { $header }

reader_under_header = bajo el encabezado de la línea { $line }
reader_another_header = este es otro encabezado, y sus columnas pueden estar en otro orden
reader_one_table_at_a_time = lee cada tabla por separado
reader_repeated_column = hay dos columnas llamadas { $name }
reader_rename_column = cambia el nombre de una de ellas
reader_no_known_columns =
    { $needed ->
        [one] hace falta { $needed } carta y no se sabe en qué columna está
       *[other] no se sabe en qué columnas están las { $needed } cartas
    }
reader_columns_hold_wrong_count =
    { $held ->
        [one] las columnas contienen { $held } carta, y una línea necesita { $needed }
       *[other] las columnas contienen { $held } cartas, y una línea necesita { $needed }
    }
reader_columns_hold_whole_hand = las columnas contienen { $held } cartas, y nada indica cuáles se muestran
reader_name_the_columns = llama a las columnas de cartas `hand` (mano), `shown` (mostradas) o `hidden` (ocultas)
reader_or_list_these_columns = o indica qué contiene cada una, como en { $setting }
reader_name_the_row = llama `shown` a la columna de la fila, con espacios entre sus cartas
reader_or_list_columns = o indica qué contiene cada columna, con { $setting }
reader_try_columns = si el archivo es una tabla sin encabezado, prueba con { $setting }
reader_no_column_of_cards = ninguna columna es `hand` ni `shown`
reader_two_round_columns = hay dos columnas `round`
reader_how_to_list_columns =
    escribe hand (mano), shown (mostradas), hidden (ocultas), round (ronda) u other (otra) para cada columna, con comas
    entre ellas

reader_named_column = la columna { $name }
reader_numbered_column = la columna { $number }
reader_column_may_fill_gap = { $column } quizá contenga la carta que falta entre las columnas numeradas
reader_column_may_reorder = { $column } quizá no dé sus cartas en el orden en que están colocadas
reader_column_may_mark = { $column } quizá indique la orientación de una carta
reader_column_is_shown = { $column } contiene una carta mostrada
reader_column_hidden_or_shown = { $column } puede contener una carta oculta o una mostrada
reader_column_unread = { $column } contiene cartas, pero no se lee
reader_column_unread_key = { $column } contiene una carta mostrada, pero no se lee
reader_column_unread_without_row = { $column } no se lee, y ninguna columna tiene la fila
reader_column_hidden_without_row = { $column } tiene las cartas ocultas, pero ninguna columna tiene la fila
reader_column_has_no_answer = { $column } tiene nombre de respuesta, pero no contiene ninguna fila
reader_column_has_no_card = { $column } no tiene ninguna carta
reader_column_is_not_last_card = { $column } no es la última carta de la mano
reader_put_choice_last = pon la carta del espectador al final

reader_short_record = tiene { $cells } celdas para { $columns } columnas, y se entiende que le falta el final
reader_record_of_just_cards = tiene { $cells } celdas para { $columns } columnas, y se lee como si solo fueran cartas
reader_wrong_cell_count =
    { $cells ->
        [one] el registro tiene { $cells } celda, pero la tabla tiene { $columns }
       *[other] el registro tiene { $cells } celdas, pero la tabla tiene { $columns }
    }
reader_one_cell_a_column = puede haber cartas cambiadas de columna, así que pon una celda por columna
reader_wrongly_divided =
    { $expected_shown ->
        [one] se esperaba { $expected_shown } carta a la vista y { $expected_hidden } sin mostrar, y hay { $shown } y
            { $hidden }
       *[other] se esperaban { $expected_shown } cartas a la vista y { $expected_hidden } sin mostrar, y hay { $shown }
            y { $hidden }
    }
reader_round_missing = falta la ronda
reader_not_a_round = { $text } no es una ronda
reader_rounds_start_at_one = las rondas se numeran desde 1

reader_no_such_column = no existe la columna { $name }
reader_columns_are = las columnas son { $names }
