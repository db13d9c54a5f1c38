suits_key_gives_suit = Fa coppia con la carta nascosta, quindi il seme è { $suit }.
suits_why_pair = Le carte sono cinque e i semi solo quattro, quindi due carte hanno sempre lo stesso seme.
suits_why_pair_with_jokers = Se due carte hanno lo stesso seme, fai il trucco classico. Un jolly non ha seme.
suits_sort_title = Ordina le altre tre
suits_mark_title = Segna le altre tre
suits_say_title = Comunica il passo con il loro ordine
suits_read_title = Leggi il passo dal loro ordine

suits_cue_find_pair = Trova due carte di un seme.
cue_assistant = Assistente
cue_magician = Mago
suits_cue_three = Le altre tre sono bassa (B), media (M) e alta (A). Il loro ordine, da sinistra, dà il passo.
cue_both = Entrambi
suits_cue_hide =
    Nascondi quella da 1 a 6 passi { $direction } rispetto all’altra, la chiave. Disponi la chiave, e le altre tre per
    dare quel passo.
suits_cue_read = La chiave dà il seme. Leggi il passo.
suits_run = da { $ace } a { $king }: { $suit }
suits_runs = Considera il mazzo come quattro serie di 13, ognuna dall’asso al re: { $runs }.
suits_runs_title = Assegna i semi

suits_step_needed = da { $key } a { $hidden } il passo è { $step }, { $letters }
suits_must_share = la chiave { $key } e la carta nascosta { $hidden } devono avere lo stesso seme
suits_other_key = la chiave è la { $position } carta, { $key }, non la { $taken_position }, { $taken_key }
suits_no_such_rank = il valore { $number } non esiste; re e asso sono vicini
