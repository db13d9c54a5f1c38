kleber_choose_title = Fai scegliere alla somma la carta nascosta
kleber_choose =
    La somma delle carte è { $sum }, che diviso per { $hand } dà resto { $place } (la somma modulo { $hand }). Ordina la
    mano e conta i posti da 0: la carta al posto { $place } è { $hidden }. Nascondila.
kleber_tag_place = posto { $place }
kleber_tag_number_and_place = n. { $number }, posto { $place }
kleber_hidden_number = La carta nascosta, { $hidden }, ha il numero { $number }.
kleber_renumber_title = Rinumera il mazzo
kleber_renumber =
    Togli dal mazzo le carte mostrate e numera le altre da 0. { $below ->
        [one] Con { $below } carta mostrata sotto di sé, la carta nascosta diventa { $renumbered }.
       *[other] Con { $below } carte mostrate sotto di sé, la carta nascosta diventa { $renumbered }.
    } Il mago ne ricava il resto, { $remainder }, dalla somma delle carte mostrate, quindi basta che l’ordine comunichi
    { $order }.
kleber_tag_renumbered = ora { $renumbered }
kleber_tag_out = tolta

kleber_add_up_title = Somma le carte mostrate
kleber_add_up =
    La somma è { $sum }: per arrivare a un multiplo di { $hand } bisogna aggiungere { $remainder } (l’opposto della
    somma, modulo { $hand }).
kleber_count_title = Conta nel mazzo rinumerato
kleber_count =
    { $order } x { $hand } + { $remainder } = { $renumbered }. È il numero della carta nascosta, contando da 0, nel
    mazzo senza le carte mostrate. Scorri queste dalla più bassa, e aggiungi 1 per ognuna che non supera il numero
    raggiunto fin lì.
kleber_count_result = La carta nascosta è { $hidden }.
kleber_count_result_by_number = Si arriva a { $number }, contando da 0, quindi la carta nascosta è { $hidden }.
kleber_tag_add_one = più 1
kleber_tag_number_add_one = n. { $number }, più 1

kleber_cue_both_title = Entrambi
kleber_cue_numbering = Numera le carte da 0: { $first } è 0, { $second } è 1, e così via.
kleber_cue_from_zero = Carte e ordini si numerano da 0.
kleber_cue_both =
    L’ordine di una fila è un numero. Per ogni carta conta quelle più basse che la seguono, moltiplica per il peso del
    posto e somma.
kleber_heading_position = posto
kleber_heading_worth = peso
kleber_cue_assistant_title = Assistente
kleber_cue_assistant =
    Ordina la mano e sommala. Dividi per { $hand }: il resto è p. Nascondi la carta che ne ha p più basse. Sottraile p,
    dividi per { $hand } e arrotonda per difetto: disponi l’ordine con quel numero.
kleber_cue_laying =
    Per disporlo, dividi il numero per il peso del primo posto: posa la carta che ne ha altrettante più basse ancora in
    mano. Continua così con il resto.
kleber_cue_magician_title = Mago
kleber_cue_magician =
    Moltiplica il numero dell’ordine per { $hand }. Aggiungi quanto manca alla somma della fila per un multiplo di
    { $hand } (0 se lo è). Poi scorri le mostrate dalla più bassa: più 1 per ognuna che non supera il tuo totale.

kleber_from_zero = Usa i numeri delle carte a partire da 0, per cui { $first } vale 0.
kleber_ask_hidden = Quale carta nascondi?
kleber_reason_hidden = la somma { $sum } divisa per { $hand } dà resto { $place }
kleber_ask_remainder = Quanto manca alla somma per arrivare a un multiplo di { $hand }?
kleber_reason_remainder = la somma è { $sum }
kleber_ask_lay_order = Disponi queste carte nell’ordine numero { $order }.
kleber_ask_read_order = Qual è il numero di quest’ordine?
kleber_reason_order = contando le carte più basse dopo ciascuna, { $sum } = { $order }
kleber_ask_renumbered = Senza queste, e contando da 0, che numero ha la carta { $hidden }?
kleber_ask_card = Senza queste, e contando da 0, quale carta ha il numero { $renumbered }?
kleber_reason_renumbered =
    { $below ->
        [one] con { $below } carta mostrata sotto di sé, la carta { $hidden } ha il numero { $renumbered }
       *[other] con { $below } carte mostrate sotto di sé, la carta { $hidden } ha il numero { $renumbered }
    }

kleber_wrong_hand_sum =
    numerate da 0, le carte hanno somma { $sum }, che diviso per { $hand } dà resto { $place }; la carta a quel posto,
    contando da 0, è { $card }
kleber_wrong_row_sum =
    numerate da 0, le carte mostrate hanno somma { $sum }, e per arrivare a un multiplo di { $hand } bisogna aggiungere
    { $remainder }
kleber_wrong_order_laid = quest’ordine è il numero { $laid }, ma serve il numero { $order }
kleber_wrong_order_read = quest’ordine è il numero { $order }, non { $read }
kleber_wrong_renumbering = contando da 0 senza le carte mostrate, il numero { $renumbered } è la carta { $hidden }
