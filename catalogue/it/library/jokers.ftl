jokers_suit_chosen = { $addition }, che diviso per 4 dà resto { $remainder }, cioè { $suit }
jokers_rank_that_fits =
    per { $suit }, la somma dei quattro valori divisa per 4 deve dare resto { $remainder }; quelli mostrati fanno
    { $addition }, e con { $hidden } si arriva a { $total }
jokers_step_for_four = { $hidden } è tra { $ranks }, cioè passo { $step }
jokers_step_for_king = { $hidden } è un re, cioè passo { $step }
jokers_step_for_joker = l’altro jolly è il passo { $step }
heading_remainder = resto
heading_suit = seme
heading_hidden = nascosta
jokers_other_joker = altro jolly

jokers_cue_no_suit = Un jolly non ha seme e nelle somme vale 0.
jokers_cue_which_joker = { $first } è quello nero o più sobrio, { $second } il rosso. Se sono uguali, segnane uno.
jokers_cue_pair_title = Assistente, con due carte di un seme
jokers_cue_no_pair_title = Assistente, senza coppie
jokers_cue_plain_key_title = Mago, se la chiave non è jolly
jokers_cue_joker_key_title = Mago, se la chiave è un jolly
jokers_cue_joker_is_key = Chiave: un jolly.
jokers_cue_hide_other = Con due jolly, nascondi l’altro: passo { $step }.
jokers_cue_hide_by_sum =
    Con un jolly, somma i quattro valori (asso 1, fante 11, donna 12, re 13) e dividi per 4. Nascondi la carta del seme
    dato dal resto e indica il passo del suo valore.
jokers_cue_name_by_sum =
    Il seme è quello che non vedi. Leggi il passo e cercane i valori nella tabella sopra. Scegli quello che, sommato ai
    tre mostrati e diviso per 4, dà il resto di quel seme.
jokers_cue_name_other = Ma il passo { $step } è l’altro jolly.

jokers_key_is_joker = È un jolly, quindi nella mano non ci sono due carte dello stesso seme.
jokers_show_joker =
    Non ci sono due carte dello stesso seme, quindi il trucco classico non si può fare. Lo segnala un jolly come chiave:
    mostra { $key }.
jokers_show_joker_title = Usa un jolly come chiave
jokers_hide_other_title = Nascondi l’altro jolly
jokers_hide_other = Con due jolly, nascondine uno: { $hidden }. Lo indica il passo { $step }.
jokers_name_other_title = Nomina l’altro jolly
jokers_name_other = Dopo un jolly, il passo { $step } vuol dire che la carta nascosta è l’altro jolly: { $hidden }.
jokers_case_pair = { $key } e { $hidden } hanno lo stesso seme
jokers_case_plain_key = la chiave { $key } non è un jolly
jokers_case_one = c’è un jolly e nessuna coppia
jokers_case_low_step = la chiave è { $key }, e il passo è tra 1 e 4
jokers_case_both = ci sono due jolly e nessuna coppia
jokers_case_step_five = la chiave è { $key }, e il passo è 5
jokers_ask_case =
    { $jokers ->
        [one] Che caso è questo? Rispondi 1 per una coppia, 2 per un jolly e nessuna coppia.
       *[other] Che caso è questo? Rispondi 1 per una coppia, 2 per un jolly e nessuna coppia, 3 per due jolly e nessuna
            coppia.
    }
jokers_sum_title = Fai scegliere il seme ai valori
jokers_sum =
    C’è una carta per seme. Somma i loro valori (asso 1, fante 11, donna 12, re 13): { $working }. Nascondi { $hidden }.
jokers_missing_suit_title = Trova il seme che manca
jokers_missing_suit =
    La mano aveva una carta per seme, e non vedi { $suit }: il seme è quello. L’assistente l’ha scelto in base al resto
    della somma dei quattro valori, che quindi era { $remainder }.
jokers_ask_which_to_hide = C’è un jolly e nessuna coppia. Quale carta nascondi?
jokers_ask_hidden = La chiave è un jolly, e il passo è { $step }. Qual è la carta nascosta?
jokers_four_title = Trova il passo
jokers_four =
    Il mago vedrà quale seme manca, e a quel punto la somma torna con un solo valore ogni quattro. Basta quindi dire
    quale quartina: { $working }.
jokers_step_means =
    { $step ->
        [4] Dopo un jolly, il passo 4 indica un re.
       *[other] Dopo un jolly, il passo { $step } indica un valore tra { $ranks }.
    }
jokers_fit = Somma i valori (asso 1, fante 11, donna 12, re 13): { $working }. La carta nascosta è { $hidden }.
jokers_fit_title = Trova il valore che fa tornare i conti
jokers_ask_step = La chiave è un jolly, e tu nascondi questa. Quale passo comunichi?
jokers_ask_lowest_rank =
    Questa è la chiave, e il passo è { $step }. Qual è il valore più basso che può essere nascosto, da 1 a 13?
jokers_fours_start = i passi da 1 a 4 partono dall’asso, dal 5, dal 9 e dal re

jokers_not_three_suits = la chiave è un jolly, ma { $cards } non sono di tre semi diversi
jokers_unused_step = la chiave è un jolly, e in tal caso il passo { $step } non indica alcuna carta
jokers_rank_too_high = il valore che fa tornare i conti è { $rank }, ma il re vale 13
jokers_suit_not_shown = la chiave è un jolly, quindi il seme è quello non mostrato, { $suit }
jokers_sort_highest = i jolly sono le carte più alte: { $sorted }
jokers_has_pair = { $key } e { $hidden } hanno lo stesso seme, quindi un jolly non fa da chiave e non si nasconde
jokers_key_misplaced = senza coppie la chiave è { $key }; è in { $position } posizione, ma va in { $right_position }
jokers_joker_hidden = non ci sono due carte dello stesso seme, quindi mostra { $joker } come chiave
jokers_other_shown = con due jolly e nessuna coppia, mostra { $key } e nascondi l’altro
jokers_hide_instead = nascondi { $right }, non { $hidden }
jokers_order_needed = il passo { $step } è { $letters }
jokers_key_is_plain = la chiave { $key } non è un jolly, quindi la carta nascosta ha il suo seme
jokers_step_names_other = dopo { $key } indica { $hidden }
