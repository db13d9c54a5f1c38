eight_higher_first = la chiave alta { $key } è la prima, quindi si aggiunge 3
eight_higher_second = la chiave alta { $key } è la seconda, quindi si aggiunge 0
eight_pointer_says = { $pointer } è la { $height } tra { $cards }, e quindi indica { $number }
eight_pointer_highest = { $pointer } è la { $height } tra { $cards }, e l’indicatore non lo è mai
tag_pointer = indicatore
heading_lower_key_first = prima la bassa
heading_higher_key_first = prima l’alta
tag_lower_key = chiave bassa
tag_higher_key = chiave alta
eight_say_lower_title = Comunica il passo della chiave bassa con le ultime tre
eight_read_lower_title = Leggi il passo della chiave bassa dalle ultime tre

eight_pairs_title = Trova due coppie
eight_pairs =
    Con soli quattro semi, due carte su otto hanno lo stesso seme, e così pure due delle sei rimaste. Qui { $lower_key }
    e { $lower_hidden } sono di { $lower_suit }, e { $higher_key } e { $higher_hidden } sono di { $higher_suit }.
eight_hide_title = Nascondi una carta per coppia
eight_hide =
    Metti i valori in cerchio. Una carta di ogni coppia è sempre al massimo 6 passi { $direction } rispetto all’altra:
    nascondila, e mostra l’altra come sua chiave. I conteggi sono: { $working }.
eight_lower_key = Quindi { $key } è la chiave bassa.
eight_say_higher_title = Comunica il passo della chiave alta
eight_keys_come_first = Prima vanno le due chiavi.
eight_pointer_rule =
    La terza carta è l’indicatore: dà 1, 2 o 3 se è la prima, la seconda o la terza dal basso tra le ultime quattro. Se
    la chiave alta è la prima, si aggiunge 3.
eight_say_higher =
    Il passo { $step } è { $number } + { $added }, quindi metti { $first } e poi { $second }. Tra le altre quattro
    carte, l’indicatore è la { $height }, { $pointer }.
eight_lay = Le chiavi, l’indicatore e le ultime tre.
eight_keys_title = Trova le due chiavi
eight_keys = Sono le prime due carte, e ognuna ha una carta nascosta del proprio seme.
eight_which_key = Quindi { $lower } è la chiave bassa e { $higher } quella alta.
eight_count_lower_title = Conta dalla chiave bassa
eight_count = Conta lungo il cerchio: { $working }.
eight_read_higher_title = Leggi il passo della chiave alta
eight_read_higher = Leggi i due segnali: { $working }. Il passo è { $number } + { $added } = { $step }.
eight_count_higher_title = Conta dalla chiave alta
eight_hidden = Le carte nascoste sono { $first } e { $second }.
eight_cue_row = La fila: due chiavi, un indicatore e altre tre.
eight_cue_magician = Ogni chiave dà un seme nascosto. Leggine il passo.
eight_cue_lower_title = Passo, chiave bassa
eight_cue_lower = Le ultime tre sono bassa (B), media (M) e alta (A). Lo dà il loro ordine, da sinistra.
eight_cue_higher_title = Passo, chiave alta
eight_cue_assistant =
    Trova due carte di un seme, poi altre due di un seme, anche lo stesso. In ogni coppia nascondi quella da 1 a 6 passi
    { $direction } rispetto all’altra, la sua chiave. Con chiavi e indicatore dai il passo della chiave alta, con le
    ultime tre quello della bassa.

eight_ask_pairs = Indica quattro carte che potrebbero essere le due chiavi e le due nascoste.
eight_must_be_pairs = le quattro carte devono formare due coppie, ciascuna di un solo seme
eight_ask_suit = Le ultime tre indicano il passo verso una carta nascosta. Di che seme è?
eight_go_with_lower = vanno con la chiave bassa, { $key }
eight_higher_step_is = il passo della chiave alta è { $step }
eight_ask_key_order = Queste sono le chiavi, con i passi { $first } e { $second }. Disponile nell’ordine giusto.
eight_ask_added = Quanto aggiunge all’indicatore l’ordine delle chiavi: 0 o 3?
eight_ask_pointer = Il passo della chiave alta è { $step }. Quale di queste quattro è l’indicatore?
eight_ask_number = Che cosa dice l’indicatore: 1, 2 o 3?

eight_same_card = entrambe le chiavi indicherebbero { $card }
eight_steps_swapped =
    le ultime tre danno il passo della chiave bassa, { $lower }, e l’indicatore quello della chiave alta, { $higher }
eight_keys_elsewhere = per nascondere { $first } e { $second }, inizia la fila con { $first_key } e { $second_key }
eight_key_needs_suit = la chiave { $key } richiede una carta nascosta di { $suit }, non { $card }
eight_lower_step_needed = dalla chiave bassa { $key } a { $card } il passo è { $step }, { $letters }
eight_step_from_key = il passo da { $key } è { $said }, non { $step }
eight_higher_step_needed = da { $key } a { $card } il passo è { $step } = { $number } + { $added }
