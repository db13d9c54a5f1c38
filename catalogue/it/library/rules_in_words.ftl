sorting_sentence =
    { $first ->
        [rank] Si ordina per valore ({ $ranks }), poi seme ({ $suits }).
       *[suit] Si ordina per seme ({ $suits }), poi valore ({ $ranks }).
    }
sorting_statement =
    { $first ->
        [rank] si ordinano per valore ({ $ranks }), poi per seme ({ $suits })
       *[suit] si ordinano per seme ({ $suits }), poi per valore ({ $ranks })
    }
sorting_instruction =
    { $first ->
        [rank] Ordina le altre tre per valore ({ $ranks }), poi per seme ({ $suits }).
       *[suit] Ordina le altre tre per seme ({ $suits }), poi per valore ({ $ranks }).
    }
sorting_ace_high = asso alto
sorting_ace_low = asso basso
counting_up = Conta avanti dalla chiave; dopo il re viene l’asso.
counting_down = Conta indietro dalla chiave; dopo l’asso viene il re.
direction_up = avanti
direction_down = indietro
key_rule_fixed = La chiave va per { $position }.
key_rule_by_round = Turno dopo turno la chiave va per { $positions }, poi da capo.
key_rule_by_sum = Somma i valori mostrati (asso 1, re 13) e dividi per 4: con resto 0–3 la chiave va per { $positions }.
key_reason_fixed = La chiave va sempre per { $position }.
key_reason_by_round = Nel turno { $round } la chiave va per { $position }.
key_reason_by_sum =
    La somma dei quattro valori mostrati è { $sum }, che diviso per 4 dà resto { $remainder }, quindi la chiave va per
    { $position }.
key_statement_fixed = la chiave va sempre per { $position }
key_statement_by_round = nel turno { $round } la chiave va per { $position }
key_statement_by_sum =
    la somma dei quattro valori mostrati è { $sum }, che diviso per 4 dà resto { $remainder }, quindi la chiave va per
    { $position }

secret_not_a_code = il codice di una classe è un numero, eventualmente preceduto da G o M
hint_watch_suits = Guarda i semi. Che cosa ha in comune la carta nascosta con la fila?
hint_key = Una carta mostrata, la chiave, ha il seme della carta nascosta.
hint_clock = Metti i valori su un orologio di 13 ore. Quanto dista la carta nascosta dalla chiave?
hint_steps = Dista da 1 a 6 passi.
hint_orders = Chiama le altre tre carte bassa, media e alta. In quanti ordini si possono disporre?
hint_table = I passi da 1 a 6 sono { $orders }.
