signals_file_missing_key = il metodo `signals` richiede `{ $key }`
signals_file_key_example = per esempio, { $key } = { $example }
signals_file_bad_outsiders = `outsiders` dà a ogni esterna il suo schema: { "{" } AS = "- - -" { "}" }
signals_file_bad_table = `table` elenca degli schemi, oppure è "rules"
signals_file_too_many_patterns = una routine di segnali ha al massimo { $most } schemi
signals_file_rank_sum_without_ranks = `rank_sum` richiede carte da gioco, che hanno un valore

signals_file_no_circles = `circles` elenca uno o più cerchi
signals_file_bad_circle = un cerchio è una riga di carte da gioco, o un array di nomi o di numeri
signals_file_empty_circle = questo cerchio non ha carte
signals_file_mixed_cards = i cerchi contengono carte da gioco, nomi o numeri naturali, e di un solo tipo
signals_file_how_to_write_cards = scrivi le carte da gioco come "AC 2C 3C", e i nomi come ["ant", "bee"]
signals_file_repeated_card = { $card } compare due volte nel mazzo
signals_file_too_many_cards = una routine di segnali ha al massimo { $most } carte
signals_file_name_like_orientation = il nome { $name } verrebbe scambiato per il modo in cui è messa una carta
signals_file_how_to_name = qui un nome non può contenere i due punti né la parola XX

signals_file_pattern_not_text = uno schema è un testo, come "K L H"
signals_file_pattern_length = { $pattern } non è uno schema: uno schema ha da 1 a { $most } posti
signals_file_pattern_unknown_word =
    { $pattern } non è uno schema: { $word } non è K, L, M, H, una cifra, * o -, con o senza ~
signals_file_pattern_repeated_word = { $pattern } non è uno schema: { $word } compare due volte
signals_file_pattern_mixed_ranks = { $pattern } non è uno schema: mescola L, M e H con le cifre
signals_file_pattern_needs_key = { $pattern } non è uno schema: a un passo serve la sua chiave, K
signals_file_pattern_outsider_with_key = { $pattern } non è uno schema: un’esterna non ha chiave

signals_file_unequal_patterns = `{ $pattern }` non è lungo quanto `{ $first }`
signals_file_patterns_alike = gli schemi `{ $earlier }` e `{ $later }` non si distinguono
signals_file_what_magician_sees = il mago vede quali carte sono coperte, ruotate e più alte, ma non qual è la chiave
signals_file_hand_fails =
    { $steps ->
        [one] la mano { $cards } non funziona: non ha due carte entro { $steps } passo su un cerchio
       *[other] la mano { $cards } non funziona: non ha due carte entro { $steps } passi su un cerchio
    }
signals_file_too_many_circles =
    { $most ->
        [one] una mano da { $hand } ammette al massimo { $most } cerchio
       *[other] una mano da { $hand } ammette al massimo { $most } cerchi
    }
signals_file_add_patterns = aggiungi schemi alla tabella, o rimpicciolisci i cerchi
