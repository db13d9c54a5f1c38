routine_description =
    { $name ->
        [any-card] Sei carte, e lo spettatore sceglie quella da nascondere
        [any-of-five] Lo spettatore sceglie tra sole cinque carte, e una mostrata può essere ruotata
        [bridge] Sette carte di una mano di bridge rivelano le altre sei; per due computer
        [eight] La regola di Kleber con le carte da 0 a 7, a misura di lavagna
        [fifteen] Quattro carte su quindici: i cassetti, il cerchio e un ordine
        [forty] Il trucco classico con il mazzo italiano e spagnolo da 40
        [four-card] Solo quattro carte, alcune coperte; quelle scoperte contano in binario
        [jass] Il trucco classico con il mazzo svizzero e russo da 36
        [jokers] Il trucco classico, con il mazzo così come esce dalla scatola
        [kleber] Cinque carte su 124, il massimo possibile, con il calcolo a mente
        [piquet] Il trucco classico con le 32 carte dello skat e della belote
        [six] Tre carte su sei, per i bambini: solo il principio dei cassetti
        [three-card] Solo tre carte, scoperte o coperte, dritte o di traverso
        [twenty-seven] La regola di Kleber con le carte da 0 a 26 e una mano di quattro
        [two-of-eight] Otto carte, e se ne indovinano due, tutto a mente
       *[classic] L’originale di Fitch Cheney: cinque carte, quattro mostrate, una indovinata
    }

routine_offer_classic = Il trucco classico
routine_offer_jokers = Con i jolly nel mazzo
routine_offer_four_card = Con sole quattro carte
routine_offer_any_card = Lo spettatore sceglie la carta nascosta

routine_unknown = la routine { $name } non esiste
routine_did_you_mean = intendevi `{ $name }`?
routine_names = le routine sono { $names }

routine_file_too_new = questo file di routine viene da una versione più recente
routine_file_too_new_advice = aggiorna cheney
routine_file_needs_version = un file di routine inizia con `version = { $version }`
routine_file_unknown_method = `method` deve essere uno tra { $names }
routine_file_under_method = con il metodo `{ $method }`
routine_file_move_key_to_rules = mettila sotto una riga `[rules]`
routine_file_bad_rules = `rules` deve essere una tabella, `[rules]`, o il nome di un preset
routine_ignores_rule = `{ $key } = { $value }` non ha significato per questa routine
routine_has_no_rules = non ha regole da concordare
routine_rule_keys = le sue regole possono impostare { $keys }

routine_wrong_count =
    { $expected ->
        [one] serve { $expected } carta, non { $found }
       *[other] servono { $expected } carte, non { $found }
    }
routine_card_outside_deck = una carta non è di questo mazzo da { $size }
routine_unused_row = nessuna mano porta a questa fila
routine_unused_row_because = nessuna mano porta a questa fila: { $reason }
routine_unused_row_advice = controlla l’ordine delle carte, e che i due compagni giochino allo stesso modo
routine_all_face_up_and_straight = in questa routine ogni carta è scoperta e dritta
routine_all_face_up = in questa routine ogni carta è scoperta
routine_none_turned = in questa routine nessuna carta è ruotata
