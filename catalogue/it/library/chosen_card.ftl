chosen_means_suit = { $pointer } è la { $height } tra { $cards }, e quindi indica { $suit }
chosen_means_no_suit = { $pointer } è la { $height } tra { $cards }, e quindi non indica alcun seme
tag_add = più { $added }
chosen_say_step_title = Comunica il passo con le ultime tre
chosen_read_step_title = Leggi il passo dalle ultime tre
chosen_lay = La fila dice { $suit }, e { $sum }.
chosen_add_up =
    Il valore è { $added } + { $step } = { $rank }. L’asso vale 1, il fante 11, la donna 12 e il re 13. Il seme è
    { $suit }, quindi la carta nascosta è { $kept }.
chosen_add_up_title = Fai la somma
chosen_split =
    Lo spettatore tiene { $kept }, quindi le altre { $shown } carte devono comunicarne il seme e il valore. L’asso vale
    1, il fante 11, la donna 12 e il re 13. Scomponi il valore in 0, 6 o 12 più un passo da 1 a 6: { $sum }.
chosen_split_title = Scomponi la carta dello spettatore
chosen_point_title = Indica il seme con la prima carta
chosen_sort = Ordina le { $shown } carte.
chosen_point = Per { $suit } prendi la { $height }, { $pointer }, e mettila per prima. Il suo seme non conta.
chosen_read_suit_title = Leggi il seme dalla prima carta
chosen_sort_in_head = Ordina a mente tutte le { $shown } carte.
chosen_read_suit = La prima carta indica il seme con il posto che occupa: { $working }.
chosen_places = Dal basso, i posti indicano { $suits }.
chosen_sign_adds = { $sign }: aggiungi { $added }
chosen_cue_suit = La prima carta dà il seme col suo posto tra le { $shown } mostrate. Il suo seme non conta.
heading_first_card = 1ª carta
chosen_cue_rank = È 0, 6 o 12 più un passo da 1 a 6.
chosen_cue_step = Le ultime tre carte sono bassa (B), media (M) e alta (A): il loro ordine, da sinistra, dà il passo.
chosen_cue_suit_title = Il seme
chosen_cue_rank_title = Valore
chosen_cue_assistant =
    Nascondi la carta dello spettatore e ordina le altre { $shown }. Metti per prima quella che dà il seme nascosto.
    Cerca il valore nascosto in tabella: la riga dice come dare 0, 6 o 12, la colonna l’ordine delle ultime tre.
chosen_cue_magician =
    Leggi il seme dalla prima carta. Leggi 0, 6 o 12 e aggiungi il passo delle ultime tre: ecco il valore.

chosen_ask_pointer = Lo spettatore tiene { $kept }. Quale di queste metti per prima?
chosen_card_is = { $kept } vale { $sum }
chosen_ask_step = Lo spettatore tiene questa. Quale passo, da 1 a 6, devono comunicare le ultime tre?
chosen_ask_hidden = Questa fila dice: { $suit }, aggiungi { $added }, passo { $step }. Qual è la carta nascosta?

chosen_pointer_needed = per { $card } va messa per prima la { $height }, che indica { $suit }
chosen_suit_is_not = il seme non è { $suit }
chosen_no_step_zero = il passo 0 non esiste, quindi { $card } vale { $sum }
chosen_sixes_needed = { $card } richiede { $added }, perché { $sum }
chosen_does_not_add = la fila non aggiunge { $added }
chosen_step_needed = { $card } richiede il passo { $step }, { $letters }, perché { $sum }
chosen_rank_too_high = indica il valore { $sum }, ma il re vale 13

second_rule = La seconda carta dà 0, 6 o 12 se è la prima, la seconda o la terza dal basso tra le ultime quattro.
heading_second_card = 2ª carta
second_adds = { $pointer } è la { $height } tra { $cards }, e quindi aggiunge { $added }
second_is_highest = { $pointer } è la { $height } tra { $cards }, e la seconda carta non lo è mai
second_say_title = Comunica { $added } con la seconda carta
second_take = Per { $added } prendi la { $height }, { $pointer }.
second_read_title = Leggi 0, 6 o 12 dalla seconda carta
second_leave_out_first = Lascia da parte la prima carta.
chosen_read_sign = Leggi il segnale: { $working }.
second_ask_which = Lo spettatore tiene { $kept }, e la prima carta è già sul tavolo. Quale di queste va per seconda?
second_ask_added = Quanto aggiunge la seconda carta: 0, 6 o 12?

turn_rule =
    Una carta ruotata di traverso aggiunge 6 se è la prima, 12 se è la seconda, che resta una delle ultime tre. Nessuna
    ruotata: 0.
heading_turned = ruotata
turn_sign =
    { $sixes ->
        [0] nessuna
        [1] prima
       *[2] seconda
    }
turn_none = nessuna carta è ruotata, quindi si aggiunge 0
turn_adds = la { $position } carta è ruotata, quindi si aggiunge { $added }
turn_never = la { $position } carta non è mai ruotata
turn_only_one = si ruota al massimo una carta
turn_say_title = Comunica { $added } con la rotazione
turn_what_to_do =
    { $added ->
        [0] Per 0, lascia dritte tutte le carte.
        [6] Per 6, ruota la prima carta.
       *[12] Per 12, ruota la carta che nel prossimo passaggio finirà seconda.
    }
turn_read_title = Leggi 0, 6 o 12 dalla rotazione
tag_adds = più { $added }
turn_ask_position = Lo spettatore tiene { $kept }. In che posizione è la carta che ruoti? Rispondi 0 per nessuna.
turn_ask_added = Quanto aggiunge questa fila al passo: 0, 6 o 12?
