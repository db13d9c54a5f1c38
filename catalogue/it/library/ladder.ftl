ladder_numbering_title = Numera le carte
ladder_numbering = Numera il mazzo da 0, partendo dalla carta più bassa: { $numbers }.
ladder_numbering_item = { $card } è { $number }
ladder_order_assistant_title = Comunica il numero con l’ordine
ladder_order_assistant =
    Numera gli ordini da 0, come in un dizionario. { $number } = { $sum }, quindi fai seguire ogni carta da altrettante
    carte più basse. Mostra { $row }.
ladder_order_magician_title = Leggi l’ordine come un numero
ladder_order_magician =
    Numera gli ordini da 0, come in un dizionario. Per ogni carta, conta quelle più basse che la seguono: { $sum } =
    { $number }.
ladder_heading_card = carta
ladder_heading_lower = più basse che seguono
ladder_heading_worth = peso di ognuna
ladder_jump_title = Salta
ladder_jump_rule =
    La mano è più di metà del mazzo. Risalendo il mazzo, una carta che non è in mano apre una parentesi e una carta in
    mano ne chiude una; abbinale come si abbinano le parentesi.
ladder_jump_assistant = Scarta le più alte tra le carte della mano non abbinate: { $cards }.
ladder_jump_magician = Aggiungi le più basse tra le carte non abbinate, escluse quelle già trovate: { $cards }.
ladder_name_title = Nomina le carte
ladder_name = Parte nascosta: { $cards }.

ladder_down_title = Scendi la scala
ladder_down =
    Scarta una carta alla volta. Con c carte in mano, di somma s, e il gettone u su t: z = ceil((s - c + 1) t / c) + u.
    Scarta la carta al posto p = s - floor(z c / t), e resta la somma s'. Il gettone successivo è u' = z - ceil(s' t /
    c).
ladder_up_title = Sali la scala
ladder_up =
    Con c - 1 carte di somma s', e il gettone u': z = u' + ceil(s' t / c). Contando da 0 le carte che non sono in mano,
    aggiungi la numero floor(z c / t) - s', e ottieni la somma s. Il gettone precedente era u = z - ceil((s - c + 1) t /
    c).
ladder_last_token = Il numero della fila è il gettone u' = { $number }.
ladder_piles =
    Il piano divide il mazzo in mazzetti di { $sizes } carte, ciascuno numerato da 0. La sua tabella dà a ogni mazzetto
    un blocco di gettoni, e t, u e u' si contano all’interno di un blocco. Il blocco della fila inizia da { $start },
    quindi il numero della fila è { $start } + { $token } = { $number }.
ladder_heading_drop = scarta
ladder_heading_add = aggiungi
ladder_heading_pile = mazzetto
ladder_fine_marks =
    Il gradino con c = { $count } è più fine. Il suo t è esattamente T(s) = ceil((s + { $outside }) / { $hand }) -
    ceil(s / { $hand }), e la cella y inizia alla tacca B(y) = ceil({ $outside } y / { $count }) - (T(-1) + ... + T(y -
    2)).
ladder_fine_assistant =
    Lì z = B(s - c + 1) + u, p = s - y e u' = z - B(s'), dove y è l’ultima cella la cui tacca non supera z.
ladder_fine_magician =
    Lì z = u' + B(s'), la carta da aggiungere è la numero y - s', e u = z - B(s - c + 1), dove y è l’ultima cella la cui
    tacca non supera z.

matching_look_up_title = Consulta la tabella
matching_look_up =
    L’accoppiamento assegna a ogni mano le carte da mostrare, e numera da 0 le mani che mostrano le stesse. Tra quelle
    che mostrano queste, la numero { $number } è quella con { $cards }.

ladder_out_of_reach = la scala non arriva al trucco { $trick }
ladder_fine_out_of_reach = la scala fine non arriva al trucco { $trick }
matching_too_many_hands = { $trick } ha { $hands } mani, e un accoppiamento ne accetta al massimo { $most }
matching_not_needed = si gioca senza { $setting }
matching_search_for_piles = cerca un piano di mazzetti con `cheney plan { $flags }`
plan_not_built_in = il trucco { $trick } non ha un piano incorporato
plan_file_not_a_plan = questo non è il file di un piano
plan_file_not_a_plan_advice = `cheney plan -o FILE` ne scrive uno
plan_file_damaged = il piano è danneggiato
plan_file_damaged_advice = copia di nuovo il file, come dati binari
plan_file_unknown_version = questa versione del programma non conosce il formato del piano
plan_file_unknown_version_advice = aggiorna cheney
plan_file_invalid = il piano non supera il controllo di validità
plan_file_invalid_advice = creane uno nuovo con `cheney plan`
plan_search_shows_too_many = un piano di mazzetti mostra al massimo { $most } carte
plan_search_overflow = un piano di mazzetti per questo trucco supererebbe i 128 bit
plan_search_overflow_advice = mostra meno carte, o usa un mazzo più piccolo
plan_search_bad_piles = ogni mazzetto deve avere almeno una carta, e il totale deve essere { $deck }
plan_search_too_many_shapes = questi mazzetti hanno troppe configurazioni
plan_search_too_many_shapes_advice = usa meno mazzetti
