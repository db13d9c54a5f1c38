lay_text = Mostra { $row }.
lay_title = Disponi la fila
diagnosis = { $mistake }: { $detail }

pair_here_in_suit = Qui { $key } e { $hidden } sono due carte di { $suit }.
pair_here_in_circle = Qui { $key } e { $hidden } sono nello stesso cerchio: { $circle }.
pair_title = Trova una coppia
pair_ask = Indica due carte che potrebbero essere la chiave e la carta nascosta.
pair_must_share =
    { $group ->
        [suit] le due carte devono avere lo stesso seme, come { $key } e { $hidden }
       *[circle] le due carte devono stare nello stesso cerchio, come { $key } e { $hidden }
    }
pair_ask_suit = Di che seme è la carta nascosta?
pair_key_is = la chiave è { $key }
pair_hint_suit = La carta nascosta ha lo stesso seme della chiave, che qui è { $key }.
pair_hint_circles_title = I cerchi
pair_hint_circles =
    Cerca la carta nel suo cerchio. Si conta in tondo, quindi l’ultima carta del cerchio è accanto alla prima.
pair_ask_next = Quale carta è 1 passo { $direction } rispetto a questa?
pair_circle_runs = il suo cerchio è: { $circle }, e poi da capo

count_near_in_suit =
    Metti i valori in cerchio. Una delle due è sempre al massimo 6 passi { $direction } rispetto all’altra.
count_near_in_circle =
    Su un cerchio di { $length }, tra due carte una è sempre al massimo { $longest ->
        [one] 1 passo
       *[other] { $longest } passi
    } { $direction } rispetto all’altra.
count_near_in_hand =
    La mano ha sempre due carte di cui una è al massimo { $longest ->
        [one] 1 passo
       *[other] { $longest } passi
    } { $direction } rispetto all’altra.
count_so_hide =
    { $hidden } è { $step ->
        [one] 1 passo
       *[other] { $step } passi
    } { $direction } rispetto a { $key }, quindi nascondi { $hidden }.
count_show_key =
    { $group ->
        [suit] Mostra { $key }: è la chiave, e dice al mago il seme e da dove cominciare a contare.
       *[circle] Mostra { $key }: è la chiave, e dice al mago il cerchio e da dove cominciare a contare.
    }
tag_key = chiave
count_hide_title = Nascondine una
count_text =
    Conta { $step ->
        [one] 1 passo
       *[other] { $step } passi
    } { $direction } da { $key }. La carta nascosta è { $hidden }.
count_title = Conta lungo il cerchio
count_ask_which_to_hide = Quale carta di questa coppia nascondi?
count_ask_hidden = Questa è la chiave, e il passo è { $step }. Qual è la carta nascosta?
count_distance = { $hidden } è { $direction } di { $step } rispetto a { $key }
count_result = andando { $direction } di { $step } dalla chiave { $key } si arriva a { $hidden }
count_swapped_round_the_end =
    lungo il cerchio, { $hidden } è { $direction } di { $step } rispetto a { $key }, quindi mostra { $key } e nascondi
    { $hidden }
count_swapped =
    { $key } è { $direction } di { $long_way } rispetto a { $hidden }: troppo; { $hidden } è { $direction } di { $step }
    rispetto a { $key }, quindi mostra { $key } e nascondi { $hidden }
count_after_the_end = dopo { $end } viene { $next }
count_over_the_end = da { $end } a { $next } c’è un passo
count_from_other = questo conteggio parte da { $other }
count_circle_of_key = il cerchio della chiave { $key } è: { $circle }
count_suit_of_key = la chiave è { $key }, quindi il seme è { $suit }

sort_jokers_sentence =
    { $jokers ->
        [one] Il jolly è il più alto.
       *[other] I jolly sono i più alti ({ $first } < { $second }).
    }
sort_jokers_statement =
    { $jokers ->
        [one] il jolly è la carta più alta
       *[other] i jolly sono le carte più alte ({ $first } < { $second })
    }
sort_ask =
    { $cards ->
        [3] Ordina queste carte: bassa, media, alta.
       *[other] Ordina queste carte, dalla più bassa.
    }
sort_mistaken =
    { $how ->
        [rank_first] così sono ordinate per valore anziché per seme
        [suit_first] così sono ordinate per seme anziché per valore
        [ace_high] così sono ordinate con l’asso alto
       *[ace_low] così sono ordinate con l’asso basso
    }
sort_rules_give = le regole danno { $sorted }

order_six_orders =
    Tre carte si possono disporre in sei ordini, e i due compagni hanno concordato un numero per ciascuno.
order_to_lay = Il passo { $step } è { $letters }, cioè { $heights }: { $cards }.
order_as_read = L’ordine è { $heights }, ossia { $letters }, che indica il passo { $step }.
order_letters_mean = { $letters } indica il passo { $step }
order_ask_to_lay = Queste sono la bassa, la media e l’alta. Disponile per comunicare il passo { $step }.
order_ask_step = Quale passo indica quest’ordine?
tag_low = bassa
tag_middle = media
tag_high = alta
heading_step = passo
heading_order = ordine
order_meaning = { $cards } sono in ordine { $letters }, che indica il passo { $step }
order_misread = { $cards } sono in ordine { $letters }, che indica il passo { $step }, non { $taken_step }

key_that_is = Dunque è { $key }.
key_title = Trova la chiave
key_ask_position_for_step =
    Mostrerai queste carte per comunicare il passo { $step }, con { $key } come chiave. In che posizione va, da 1 a
    { $last }?
key_ask_position = Mostrerai queste carte, con { $key } come chiave. In che posizione va, da 1 a { $last }?
key_ask_which = Quale carta è la chiave?
key_misplaced = la chiave { $key } è in { $position } posizione, ma va in { $right_position }
key_better_pair = usa { $key } come chiave e nascondi { $hidden }

pointer_height =
    { $place ->
        [0] più bassa
        [1] seconda dal basso
        [2] terza dal basso
       *[3] quarta dal basso
    }
pointer_highest = più alta
