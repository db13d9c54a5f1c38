check_not_dealt = { $card } no se repartió
check_not_chosen =
    { $count ->
        [one] el espectador se queda con { $cards }, la última carta de la mano
       *[other] el espectador se queda con { $cards }, las últimas cartas de la mano
    }
check_row_names = esta fila nombra { $cards }
check_row_names_undealt = esta fila nombra { $cards }, que no es lo que se repartió
check_row_unused = ninguna mano lleva a esta fila
check_right_row = la fila de esta mano es { $row }
check_hidden_unnamed = hay que nombrar cada carta oculta

recovery_reversed = leída desde la derecha, esta fila nombra { $cards }
recovery_wrong_way = contando { $taken }, esta fila nombra { $cards }; las reglas cuentan { $agreed }
recovery_missorted =
    { $how ->
        [rank_first] ordenando primero por valor, esta fila nombra { $cards }; las reglas ordenan primero por palo
        [suit_first] ordenando primero por palo, esta fila nombra { $cards }; las reglas ordenan primero por valor
        [ace_high] con el as alto, esta fila nombra { $cards }; en las reglas el as es bajo
       *[ace_low] con el as bajo, esta fila nombra { $cards }; las reglas tienen otro orden de valores
    }

game_too_many_cards =
    { $missing ->
        [one] esta ronda necesita { $missing } carta más, no { $found }
       *[other] esta ronda necesita { $missing } cartas más, no { $found }
    }
game_log_ambiguous_name = un registro no puede distinguir { $name } de los nombres parecidos
game_log_ambiguous_name_help = cambia ese nombre
game_log_numbers_at_risk =
    una hoja de cálculo puede alterar los números de carta largos, como { $example }; importa las columnas del registro
    como texto
game_log_names_at_risk =
    una hoja de cálculo puede alterar { $count } de los nombres de esta baraja, como { $example }; importa las columnas
    del registro como texto

verify_empty_sample = una muestra necesita al menos 1 mano
verify_too_many_hands = { $count } manos son demasiadas para jugarlas
verify_too_many_hands_help = juega algunas con { $setting }
judge_pair_too_many_hands = un dúo se puede evaluar con { $most } manos como máximo
judge_pair_too_many_hands_help = todas las filas se retienen hasta que empieza el mago; pide menos
