signals_run = da { $first } a { $last }
signals_runs = { $earlier }, poi { $later }
signals_deck_order_sentence = Vale l’ordine del mazzo, cerchio per cerchio, da { $first } fino a { $last }.
signals_deck_order_statement = seguono l’ordine del mazzo, cerchio per cerchio, da { $first } fino a { $last }
heading_pattern = la fila, da sinistra
heading_outsider = esterna
tag_numbered = n. { $number }
tag_face_down = coperta
tag_any = libera
tag_turned = { $tag } ruotata

signals_cue_outsiders = Sono fuori dai cerchi. Ognuna ha il suo schema, senza chiave.
signals_cue_outsiders_title = Esterne
signals_cue_each_suit = Ogni seme è un cerchio così: dopo l’ultima carta viene la prima.
signals_cue_each_circle = Ognuno è un cerchio: dopo l’ultima carta viene la prima.
signals_cue_up = Conta avanti in quest’ordine.
signals_cue_down = Conta indietro, contro quest’ordine.
signals_cue_circles_title = Cerchi
signals_cue_move_key = In tabella è prima: spostala e lascia le altre in ordine.
signals_cue_binary =
    Se ci sono carte coperte, si conta in binario: i posti valgono { $worths }, e la somma di quelli scoperti è il
    passo. La chiave è la prima carta scoperta.
signals_cue_turned = Ruotata: messa di traverso.
signals_cue_any_or_down = «Libera»: qualsiasi carta, scoperta. «Coperta»: qualsiasi carta, coperta.
signals_cue_any = «Libera»: qualsiasi carta, scoperta.
signals_cue_low_and_high = Bassa e alta: confronta le carte, esclusa la chiave.
signals_cue_patterns_title = Schemi
signals_cue_find =
    { $group ->
        [suit] Trova 2 carte di un seme.
       *[circle] Trova 2 carte di un cerchio.
    }
signals_cue_outsider_or_find =
    { $group ->
        [suit] Se hai un’esterna, nascondila e disponi il suo schema. Se no, trova due carte di un seme.
       *[circle] Se hai un’esterna, nascondila e disponi il suo schema. Se no, trova due carte di un cerchio.
    }
signals_cue_hide =
    Nascondi quella { $longest ->
        [one] 1 passo
       *[other] da 1 a { $longest } passi
    } { $direction } rispetto all’altra, la chiave. Disponi lo schema di quel passo.
signals_cue_hide_within_half =
    Nascondi quella da 1 a { $longest } passi { $direction } (al più mezzo cerchio) rispetto all’altra, la chiave.
    Disponi lo schema di quel passo.
signals_cue_read = Lo schema dà la chiave e il passo.
signals_cue_outsider_or_read = Se lo schema è di un’esterna, nominala. Se no, lo schema dà chiave e passo.
signals_cue_count = Conta quei passi { $direction } dalla chiave, in cerchio.

signals_circles_title = Ecco i cerchi
signals_circles =
    { $circles ->
        [one] Le carte formano un solo cerchio, che fa le veci di un seme.
       *[other] Le carte sono divise in { $circles } cerchi, che fanno le veci dei semi.
    } Un cerchio si conta nell’ordine mostrato, e dopo l’ultima carta viene la prima.
signals_outsiders =
    { $count ->
        [one] Una carta non sta in nessun cerchio, e si chiama esterna: { $cards }.
       *[other] { $count } carte non stanno in nessun cerchio, e si chiamano esterne: { $cards }.
    }
signals_why_pair =
    Ci sono { $cards } carte e solo { $group ->
        [suit]
            { $circles ->
                [one] 1 seme
               *[other] { $circles } semi
            }
       *[circle]
            { $circles ->
                [one] 1 cerchio
               *[other] { $circles } cerchi
            }
    }, quindi due carte ne hanno sempre uno in comune.
signals_unless_outsider = L’unica eccezione è una mano con un’esterna.
signals_sort_title = Ordina le carte il cui ordine conta
signals_mark_title = Segna le carte il cui ordine conta
signals_say_title = Comunica il passo con la fila
signals_read_title = Leggi il passo dalla fila
signals_ask_step = Quale passo indica questa fila?
signals_ask_outsider = Quale esterna indica questa fila?
signals_key_position = Nello schema del passo { $step }, la chiave va per { $position }.
signals_key_statement = nello schema del passo { $step }, la chiave va per { $position }
signals_key_gives_circle = La carta nascosta è nel suo cerchio: { $circle }, e poi da capo.
signals_pattern_for_each = I due compagni hanno concordato uno schema per ogni passo.
signals_all_face_up = Se tutte le carte sono scoperte, decide l’ordine di quelle dopo la chiave.
signals_binary = Si conta in binario: i posti valgono { $worths }, e la somma di quelli scoperti è { $step }.
signals_step_sentence = Il passo { $step } è: { $pattern }.
signals_any_will_do = Dove lo schema dice «libera» o «coperta» va bene una qualsiasi delle altre carte.
signals_step_statement = il passo { $step } è: { $pattern }
signals_ask_to_lay = Disponi queste carte per comunicare il passo { $step }, con { $key } come chiave.
signals_hide_outsider_title = Nascondi l’esterna
signals_hide_outsider =
    { $outsider } è un’esterna: non sta in nessun cerchio e ha uno schema tutto suo. Si può nascondere ogni volta che è
    in mano, senza bisogno di una coppia.
tag_outsider = esterna
signals_its_pattern = Il suo schema è: { $pattern }.
signals_look_title = Guarda come sono messe le carte
signals_look = Sono messe così: { $pattern }. Nessun passo ha questo schema, quindi non c’è una chiave.
signals_name_outsider_title = Nomina l’esterna
signals_name_outsider =
    { $outsider } è un’esterna: non sta in nessun cerchio e ha uno schema tutto suo, che è proprio questo. La carta
    nascosta è { $outsider }.
signals_outsider_pattern = lo schema di { $outsider } è: { $pattern }
signals_ask_to_lay_outsider = Stai nascondendo l’esterna { $outsider }. Disponi queste carte per comunicarlo.

signals_row_fits_none = questa fila non corrisponde a nessuno schema
signals_row_says_step = questa fila ({ $pattern }) indica il passo { $step }
signals_row_names_outsider = questa fila ({ $pattern }) indica l’esterna { $outsider }
signals_hide_the_outsider = nascondi l’esterna { $hidden }
signals_no_partner =
    { $group ->
        [suit] nessuna carta mostrata ha lo stesso seme di { $hidden }
       *[circle] nessuna carta mostrata è nello stesso cerchio di { $hidden }
    }
signals_must_share =
    { $group ->
        [suit] la chiave { $key } e la carta nascosta { $hidden } devono avere lo stesso seme
       *[circle] la chiave { $key } e la carta nascosta { $hidden } devono stare nello stesso cerchio
    }
signals_too_far = { $hidden } è { $direction } di { $steps } rispetto a { $key }: troppo
signals_key_face_down = la chiave { $key } è coperta; il passo { $step } è: { $pattern }
signals_step_needed = da { $key } a { $hidden } il passo è { $step }: { $pattern }
signals_counts_round_suit = questo conteggio usa un seme di 13 carte
signals_step_would_be = il passo { $taken_step } sarebbe: { $pattern }
