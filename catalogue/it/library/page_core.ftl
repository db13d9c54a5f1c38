page_not_whole_number =
    { $field ->
        [deck] la dimensione del mazzo deve essere un numero naturale
        [first_card] la prima carta deve essere un numero naturale
        [hand] la dimensione della mano deve essere un numero naturale
        [show] il numero di carte mostrate deve essere un numero naturale
        [turns] il numero di modi di mettere una carta deve essere un numero naturale
       *[seed] il seme casuale deve essere un numero naturale
    }
page_number_too_large =
    { $field ->
        [deck] il mazzo è troppo grande
        [first_card] il numero della prima carta è troppo grande
        [hand] la mano è troppo grande
        [show] il numero di carte mostrate è troppo grande
        [turns] il numero di modi di mettere una carta è troppo grande
       *[seed] il seme casuale è troppo grande
    }
page_bad_switch = un link attiva una variante con `=on`, e altrimenti la omette
page_round_zero = i turni sono numeri interi a partire da 1
page_routine_with_trick = una routine ha già il suo mazzo, la sua mano e il suo metodo
page_codebook_with_method = indica un cifrario oppure un metodo
page_codebook_not_whole = il cifrario non dà a ogni mano una fila tutta sua
page_matching_too_large = quell’accoppiamento è troppo grande per questa pagina; esegui `{ $command }`
page_pairs_do_not_fit = questi abbinamenti non sono adatti al trucco
page_no_such_stage = il corso non ha questa parte
page_no_practice = non è iniziato nessun allenamento
page_bad_teacher_key = la chiave dell’insegnante ha 32 caratteri, tra cifre e lettere da a a f
page_routine_has_jokers = { $routine } è lo stesso trucco con i jolly nel mazzo
page_stale_correction = le risposte sono cambiate dopo la correzione
page_unknown_function = la funzione { $name } non esiste

page_setting_deck = un mazzo da { $size }
page_setting_hand = una mano da { $size }
page_setting_show = { $count } in vista
page_setting_numbered_from = un mazzo numerato da { $first }
page_setting_numbered = un mazzo numerato
page_setting_spectator_hides = la scelta dello spettatore
page_setting_turns = le carte ruotate
page_setting_unordered = le carte senza ordine
page_setting_hidden_in_row = le carte nascoste nella fila
page_setting_routine = la routine { $name }
page_setting_method = il metodo { $name }
page_setting_plan = quel piano al comando che gioca
page_setting_list = { $earlier } e { $last }
page_play_with = Gioca con { $settings }

page_unseen_card = una carta
