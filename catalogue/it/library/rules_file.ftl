preset_description =
    { $name ->
        [checkio] «Magic with 5 cards» di CheckiO: la chiave si sposta di un posto a ogni turno
        [classroom] I due script di «Generalizing Fitch Cheney's Five-Card Trick» (Possibly Wrong, 2011)
        [mit] Mathematics for Computer Science (MIT 6.042) e Programming for the Puzzled (Devadas)
        [poj2200] Il problema 2200 di POJ, «A Card Trick»
        [rotating] Chi sposta la chiave in base alla somma dei valori mostrati, perché non sia sempre la prima
       *[classic] La domanda 175431 di Code Golf e il problema 51451 di MATLAB Cody
    }

preset_unknown = il preset { $name } non esiste
preset_did_you_mean = intendevi `{ $name }`?
preset_names = i preset sono { $names }

toml_too_large =
    { $kind ->
        [routine] un file di routine contiene al massimo 1 MiB
       *[rules] un file di regole contiene al massimo 1 MiB
    }
toml_invalid = questo non è TOML valido: { $reason }
toml_invalid_advice = scrivi un `key = value` per riga, con le parole tra virgolette: { $example }
toml_binary_advice = salva il file come testo UTF-8
toml_not_utf8 = la riga { $line } non è testo UTF-8
toml_not_utf8_advice = salva il file come UTF-8
toml_unknown_key = la voce { $key } non esiste
toml_did_you_mean = intendevi `{ $key }`?
toml_keys = le voci sono { $keys }

rules_file_bad_choice = `{ $key }` deve essere { $choices }
rules_file_choices = { $earlier } o { $last }
rules_file_bad_suit_order = `suit_order` deve contenere C, D, H e S, una volta ciascuno
rules_file_bad_suit_order_advice = scrivi per primo il seme più basso: suit_order = "CHSD"
rules_file_bad_rank_order = `rank_order` deve contenere i 13 valori, una volta ciascuno
rules_file_bad_rank_order_advice = scrivi per primo il valore più basso: rank_order = "KA23456789TJQ"
rules_file_rank_order_with_ace = `rank_order` non è compatibile con `ace = "high"`
rules_file_rank_order_with_ace_advice = togli `ace`: l’ordine dice già dov’è l’asso
rules_file_bad_table = `table` deve elencare i sei ordini, una volta ciascuno, per i passi da 1 a 6
rules_file_bad_table_advice = per esempio, table = { $table }
rules_file_bad_position = `key_position` deve essere 1, 2, 3 o 4
rules_file_bad_position_advice =
    per spostare la chiave, scrivi { "{ round = [1, 2] }" } o { "{ rank_sum = [1, 2, 3, 4] }" }
rules_file_bad_moving_key = `key_position` accetta uno solo tra `round` e `rank_sum`
rules_file_empty_round = `round` deve elencare almeno una posizione, come [1, 2, 3, 4]
rules_file_bad_rank_sum = `rank_sum` deve elencare quattro posizioni, per i resti 0, 1, 2 e 3
