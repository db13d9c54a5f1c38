check_not_dealt = { $card } non è tra le carte distribuite
check_not_chosen =
    { $count ->
        [one] lo spettatore tiene { $cards }, l’ultima carta della mano
       *[other] lo spettatore tiene { $cards }, le ultime carte della mano
    }
check_row_names = questa fila indica { $cards }
check_row_names_undealt = questa fila indica { $cards }, che la mano non contiene
check_row_unused = nessuna mano porta a questa fila
check_right_row = la fila per questa mano è { $row }
check_hidden_unnamed = bisogna indicare una carta nascosta

recovery_reversed = letta da destra, questa fila indica { $cards }
recovery_wrong_way = contando { $taken }, questa fila indica { $cards }; le regole contano { $agreed }
recovery_missorted =
    { $how ->
        [rank_first] ordinando prima per valore, questa fila indica { $cards }; le regole ordinano prima per seme
        [suit_first] ordinando prima per seme, questa fila indica { $cards }; le regole ordinano prima per valore
        [ace_high] con l’asso alto, questa fila indica { $cards }; per le regole l’asso è basso
       *[ace_low] con l’asso basso, questa fila indica { $cards }; le regole hanno un altro ordine dei valori
    }

game_too_many_cards =
    { $missing ->
        [one] a questo turno manca { $missing } carta, non { $found }
       *[other] a questo turno mancano { $missing } carte, non { $found }
    }
game_log_ambiguous_name = un registro non può distinguere { $name } dai nomi simili
game_log_ambiguous_name_help = cambia quel nome
game_log_numbers_at_risk =
    un foglio di calcolo può alterare i numeri di carta lunghi, come { $example }; importa le colonne del registro come
    testo
game_log_names_at_risk =
    un foglio di calcolo può alterare { $count } dei nomi di questo mazzo, come { $example }; importa le colonne del
    registro come testo

verify_empty_sample = un campione deve avere almeno 1 mano
verify_too_many_hands = { $count } mani sono troppe da giocare
verify_too_many_hands_help = giocane una parte con { $setting }
judge_pair_too_many_hands = una coppia si può giudicare al massimo su { $most } mani
judge_pair_too_many_hands_help = ogni fila resta in memoria finché il mago non comincia; chiedine meno
