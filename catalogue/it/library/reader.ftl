reader_not_a_card = { $word } non è una carta
reader_not_in_deck = { $word } non è in questo mazzo
reader_not_in_routine = { $card } non è nel mazzo di questa routine
reader_did_you_mean = intendevi { $name }?
reader_repeated_card = { $card } compare due volte
reader_replace_repeated_card = in un mazzo ogni carta c’è una volta sola, quindi sostituiscine una
reader_line_too_long = la riga supera 1 MiB
reader_one_hand_a_line = metti una mano per riga
reader_wrong_count =
    { $expected ->
        [one] serve { $expected } carta, non { $count }
       *[other] servono { $expected } carte, non { $count }
    }
reader_wrong_count_of_two = servono { $fewer } o { $most } carte, non { $count }
reader_remove_cards =
    { $count ->
        [one] togli { $count } carta
       *[other] togli { $count } carte
    }
reader_add_cards =
    { $count ->
        [one] aggiungi { $count } carta
       *[other] aggiungi { $count } carte
    }
reader_two_readings = si può leggere sia come { $first } sia come { $second }
reader_put_commas = separa le carte con virgole

reader_question_mark = `?` sta per una riga che un comando precedente non è riuscito a leggere
reader_only_commas = tra le carte metti solo virgole o spazi
reader_save_as_utf8 = salva il file come testo UTF-8
reader_failed_formula = un foglio di calcolo lo scrive dove una formula non ha funzionato
reader_knight = quello è un cavallo, che questo mazzo non ha; la donna è il glifo successivo
reader_needs_suit = manca il seme, come in 7H
reader_needs_rank = manca il valore, come in 7H o sette di cuori
reader_ranks = i valori sono A, da 2 a 9, T o 10, J, Q e K
reader_suits = i semi sono C (fiori), D (quadri), H (cuori) e S (picche)
reader_suits_and_symbols = i semi sono C (fiori), D (quadri), H (cuori) e S (picche), oppure ♣ ♦ ♥ ♠ in un testo UTF-8
reader_number_beside_regional_suit =
    accanto a { $suit }, un numero oltre il 7 non è la stessa carta in tutti i mazzi; scrivi le figure a parole
    ({ $courts })
reader_ace_after_suit = dopo un seme, scrivi l’asso come A
reader_how_to_write_a_card = scrivi il valore e poi il seme, come 7H, 10D o donna di picche

reader_decks_with_jokers = { $with_one } ha un jolly, e { $with_both } li ha entrambi
reader_deck_with_both_jokers = { $with_both } ha entrambi i jolly
reader_numbered_deck_setting = { $setting } dà carte numerate
reader_reads_in_language = si può leggere con { $settings }
reader_word_in_language = { $settings } legge { $word }
reader_either = { $first } o { $second }

reader_by_suit_is_no_row = le carte scritte seme per seme non hanno un ordine, quindi non possono essere una fila
reader_list_in_order = elenca le carte una per una, nell’ordine in cui sono disposte
reader_several_hands = queste sono { $count } mani
reader_lin_format = questa è una smazzata in formato LIN, che non viene letto
reader_write_as_pbn = scrivi una mano per riga come in PBN: AK5.Q2.J9876.432

reader_numbering = le carte sono numerate da { $first } a { $last }
reader_other_numbering = { $setting } le fa partire da { $first }
reader_one_card_or_two = { $text } potrebbe essere una carta sola o due
reader_no_thousands_separator = scrivi ogni numero senza nulla tra le cifre
reader_write_names_in_full = scrivi ogni nome per intero, com’è nel mazzo
reader_empty_row_in_deck = { $row } è stata saltata come riga vuota; per farne un nome, scrivi { $name }

reader_back_must_be_named = `{ $back }` è una carta coperta di una fila; questa invece va nominata
reader_loose_mark = { $mark } deve seguire subito la sua carta, come in 9D:down
reader_mark_too_far_along = nessuna routine mette una carta coperta o ruotata così avanti nella fila
reader_hidden_without_back =
    le carte nascoste stanno nella fila, quindi una carta dopo la fila deve avere lì il suo { $back }
reader_back_is_not_last = questa carta è coperta, ma lo spettatore tiene l’ultima
reader_brackets_may_mark = le parentesi attorno a { $card } potrebbero dire com’è messa
reader_mark_the_card = scrivilo sulla carta, come 9D:down o 9D:turned, o XX per un dorso
reader_how_to_mark = per dire com’è messa una carta, scrivilo sulla carta, come 9D:down o 9D:turned, o XX per un dorso

reader_label_marks_dealt_hand = l’etichetta { $label } indica una mano distribuita, ma non segue una risposta
reader_write_hand_and_answer = scrivi MANO -> RISPOSTA su una sola riga
reader_label_may_reorder = l’etichetta { $label } potrebbe cambiare il significato delle carte
reader_give_row_first = scrivi prima la fila, in ordine
reader_label_may_mark = l’etichetta { $label } potrebbe dire com’è messa una carta
reader_label_other_round = l’etichetta { $label } è di un turno diverso dal turno { $round }
reader_label_may_give_round = l’etichetta { $label } potrebbe indicare il turno, ma questa riga è il turno { $round }
reader_write_round_label = se è così, scrivi `Round N:`
reader_first_round_setting = { $setting } imposta quello della prima riga

reader_no_cards_in_line = questa riga non contiene carte
reader_skip_title = se la riga è un titolo, { $setting } la salta
reader_ignoring_label = l’etichetta { $label } viene ignorata, come le successive
reader_ignoring_comment = il commento { $comment } viene ignorato, come i successivi
reader_comment_has_cards = inizia con #, quindi le sue carte vengono saltate come commento
reader_comment_is_no_header = inizia con #, quindi è un commento e non dà nomi alle colonne
reader_unclosed_quote = ci sono virgolette aperte e mai chiuse
reader_close_the_quote = chiudile, oppure raddoppia le virgolette all’interno di una cella

reader_layout = leggo { $parts }
reader_columns_as_part =
    { $part ->
       *[hand] { $columns } come mano
        [row] { $columns } come fila
        [hidden] { $columns } come carte nascoste
        [round] { $columns } come turno
        [hidden_then_row] { $columns } come carte nascoste e poi fila
        [row_then_hidden] { $columns } come fila e poi carte nascoste
    }
reader_ignoring_columns = ignoro { $columns }
reader_more_columns = { $count } in più
reader_adapt_columns = per una lettura diversa, adatta { $setting }
reader_ignoring_new_column = ignoro la colonna { $number }, che contiene { $text }
reader_skipping_header = salto l’intestazione { $header }

reader_under_header = sotto l’intestazione della riga { $line }
reader_another_header = questa è un’altra intestazione, e le sue colonne potrebbero essere in un altro ordine
reader_one_table_at_a_time = leggi una tabella alla volta
reader_repeated_column = due colonne si chiamano { $name }
reader_rename_column = rinominane una
reader_no_known_columns =
    { $needed ->
        [one] non si sa quale colonna contenga { $needed } carta
       *[other] non si sa quali colonne contengano le { $needed } carte
    }
reader_columns_hold_wrong_count =
    { $held ->
        [one] le colonne contengono { $held } carta, e una riga ne richiede { $needed }
       *[other] le colonne contengono { $held } carte, e una riga ne richiede { $needed }
    }
reader_columns_hold_whole_hand = le colonne contengono { $held } carte, e niente dice quali sono mostrate
reader_name_the_columns = chiama le colonne delle carte `hand`, `shown` o `hidden`
reader_or_list_these_columns = oppure indica che cosa contiene ciascuna, come in { $setting }
reader_name_the_row = chiama `shown` la colonna della fila, e separa le sue carte con spazi
reader_or_list_columns = oppure indica che cosa contiene ogni colonna, con { $setting }
reader_try_columns = se il file è una tabella senza intestazione, prova con { $setting }
reader_no_column_of_cards = nessuna colonna è `hand` o `shown`
reader_two_round_columns = due colonne sono `round`
reader_how_to_list_columns = per ogni colonna scrivi hand, shown, hidden, round o other, separati da virgole

reader_named_column = la colonna { $name }
reader_numbered_column = la colonna { $number }
reader_column_may_fill_gap = { $column } potrebbe contenere la carta che manca tra le colonne numerate
reader_column_may_reorder = { $column } potrebbe non elencare le carte come sono disposte
reader_column_may_mark = { $column } potrebbe dire com’è messa una carta
reader_column_is_shown = { $column } contiene una carta mostrata
reader_column_hidden_or_shown = { $column } potrebbe contenere una carta nascosta o una mostrata
reader_column_unread = { $column } contiene carte, ma non viene letta
reader_column_unread_key = { $column } contiene una carta mostrata, ma non viene letta
reader_column_unread_without_row = { $column } non viene letta, e nessuna colonna contiene la fila
reader_column_hidden_without_row = { $column } contiene le carte nascoste, ma nessuna colonna contiene la fila
reader_column_has_no_answer = { $column } ha il nome di una risposta, ma non contiene una fila
reader_column_has_no_card = { $column } non contiene carte
reader_column_is_not_last_card = { $column } non è l’ultima carta della mano
reader_put_choice_last = metti per ultima la carta dello spettatore

reader_short_record = ha { $cells } celle per { $columns } colonne, e viene letto come se mancasse la fine
reader_record_of_just_cards = ha { $cells } celle per { $columns } colonne, e viene letto come semplice elenco di carte
reader_wrong_cell_count =
    { $cells ->
        [one] il record ha { $cells } cella, ma la tabella ne ha { $columns }
       *[other] il record ha { $cells } celle, ma la tabella ne ha { $columns }
    }
reader_one_cell_a_column = le carte potrebbero aver cambiato colonna, quindi dai a ogni colonna una cella
reader_wrongly_divided =
    { $expected_shown ->
        [one] serve { $expected_shown } carta mostrata e { $expected_hidden } da nascondere, non { $shown } e
            { $hidden }
       *[other] servono { $expected_shown } carte mostrate e { $expected_hidden } da nascondere, non { $shown } e
            { $hidden }
    }
reader_round_missing = manca il turno
reader_not_a_round = { $text } non è un turno
reader_rounds_start_at_one = i turni si numerano da 1

reader_no_such_column = la colonna { $name } non esiste
reader_columns_are = le colonne sono { $names }
