method_suits_wrong_trick = il metodo dei semi si gioca solo con 5 carte di un mazzo da 52, mostrandone 4
method_suits_infer_wrong_trick = le regole si possono dedurre solo per il trucco classico
method_jokers_wrong_trick = il metodo `jokers` si gioca solo con 5 delle 53 o 54 carte da gioco, mostrandone 4
method_wrong_trick = il metodo `{ $method }` si gioca solo con { $hand } delle 52 carte da gioco, mostrandone { $show }
method_size_not_a_number = `{ $key }` deve essere un numero naturale
method_not_a_switch = `{ $key }` deve essere `true` o `false`

method_row_names_shown_card = indicherebbe { $card }, che è tra le carte scoperte
method_row_fits_no_pattern = non corrisponde a nessuno schema
method_row_key_is_outsider = la sua chiave { $key } è un’esterna
method_row_step_too_long = il passo { $step } supera metà del cerchio della sua chiave { $key }
