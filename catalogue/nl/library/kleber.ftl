kleber_choose_title = Laat de som de verborgen kaart bepalen
kleber_choose =
    De kaarten zijn samen { $sum }, en dat geeft bij deling door { $hand } rest { $place } (de som modulo { $hand }).
    Sorteer de hand en tel de plaatsen vanaf 0: de kaart op plaats { $place } is { $hidden }. Verberg die.
kleber_tag_place = plaats { $place }
kleber_tag_number_and_place = nr. { $number }, plaats { $place }
kleber_hidden_number = De verborgen kaart, { $hidden }, is nummer { $number }.

kleber_renumber_title = Hernummer het spel
kleber_renumber = Haal de getoonde kaarten uit het spel en nummer de overige vanaf 0. { $below ->
        [one] Er is { $below } getoonde kaart lager, dus de verborgen kaart wordt { $renumbered }.
       *[other] Er zijn { $below } getoonde kaarten lager, dus de verborgen kaart wordt { $renumbered }.
    } De rest daarvan, { $remainder }, haalt de goochelaar uit de som van de getoonde kaarten, dus de volgorde hoeft
    alleen { $order } aan te geven.
kleber_tag_renumbered = nu { $renumbered }
kleber_tag_out = eruit

kleber_add_up_title = Tel de getoonde kaarten op
kleber_add_up =
    Ze zijn samen { $sum }, en dat is { $remainder } te weinig voor een veelvoud van { $hand } (min de som, modulo
    { $hand }).

kleber_count_title = Tel in het hernummerde spel
kleber_count =
    { $order } x { $hand } + { $remainder } = { $renumbered }. Dat is het nummer van de verborgen kaart, vanaf 0, in het
    spel zonder de getoonde kaarten. Loop die van laag naar hoog langs, en tel 1 op voor elke kaart die niet hoger is
    dan je getal tot dan toe.
kleber_count_result = De verborgen kaart is { $hidden }.
kleber_count_result_by_number = Dat geeft { $number }, geteld vanaf 0, dus de verborgen kaart is { $hidden }.
kleber_tag_add_one = plus 1
kleber_tag_number_add_one = nr. { $number }, plus 1

kleber_cue_both_title = Allebei
kleber_cue_numbering = Nummer de kaarten vanaf 0: { $first } is 0, { $second } is 1, enzovoort.
kleber_cue_from_zero = De kaarten en de volgordes zijn allebei genummerd vanaf 0.
kleber_cue_both =
    De volgorde van een rij is een getal. Tel bij elke kaart hoeveel lagere kaarten erna komen, vermenigvuldig dat met
    het gewicht van zijn plaats, en tel alles op.
kleber_heading_position = plaats
kleber_heading_worth = gewicht
kleber_cue_assistant_title = Assistent
kleber_cue_assistant =
    Sorteer de hand en tel de kaarten op. Deel door { $hand }, en noem de rest p. Verberg de kaart die p lagere kaarten
    onder zich heeft. Trek p van die kaart af, deel door { $hand } en rond naar beneden af: leg de volgorde met dat
    nummer.
kleber_cue_laying =
    Deel daarvoor het nummer door het gewicht van de eerste plaats, en leg de kaart waarbij je nog zoveel lagere in je
    hand hebt. Ga op dezelfde manier verder met de rest van de deling.
kleber_cue_magician_title = Goochelaar
kleber_cue_magician =
    Vermenigvuldig het nummer van de volgorde met { $hand }. Tel erbij op wat de som van de rij tekortkomt voor een
    veelvoud van { $hand } (0 als het er al een is). Loop dan de getoonde kaarten van laag naar hoog langs, en tel 1 op
    voor elke kaart die niet hoger is dan je getal tot dan toe.

kleber_from_zero = Gebruik de nummers van de kaarten vanaf 0, zodat { $first } als 0 telt.
kleber_ask_hidden = Welke kaart verberg je?
kleber_reason_hidden = de som { $sum } geeft bij deling door { $hand } rest { $place }
kleber_ask_remainder = Hoeveel komt de som tekort voor een veelvoud van { $hand }?
kleber_reason_remainder = de som is { $sum }
kleber_ask_lay_order = Leg deze kaarten in volgorde nummer { $order }.
kleber_ask_read_order = Wat is het nummer van deze volgorde?
kleber_reason_order = tel je na elke kaart de lagere kaarten, dan krijg je { $sum } = { $order }
kleber_ask_renumbered = Welk nummer heeft de kaart { $hidden }, zonder deze kaarten en geteld vanaf 0?
kleber_ask_card = Welke kaart heeft nummer { $renumbered }, zonder deze kaarten en geteld vanaf 0?
kleber_reason_renumbered =
    { $below ->
        [one] er is { $below } getoonde kaart lager, dus de kaart { $hidden } heeft nummer { $renumbered }
       *[other] er zijn { $below } getoonde kaarten lager, dus de kaart { $hidden } heeft nummer { $renumbered }
    }

kleber_wrong_hand_sum =
    genummerd vanaf 0 zijn de kaarten samen { $sum }, en dat geeft bij deling door { $hand } rest { $place }; de kaart
    op die plaats, vanaf 0, is { $card }
kleber_wrong_row_sum =
    genummerd vanaf 0 zijn de getoonde kaarten samen { $sum }, en dat is { $remainder } te weinig voor een veelvoud van
    { $hand }
kleber_wrong_order_laid = deze volgorde is nummer { $laid }, en het moet { $order } zijn
kleber_wrong_order_read = deze volgorde is nummer { $order }, niet { $read }
kleber_wrong_renumbering = geteld vanaf 0 zonder de getoonde kaarten is nummer { $renumbered } de kaart { $hidden }
