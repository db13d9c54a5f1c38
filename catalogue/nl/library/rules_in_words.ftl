sorting_sentence =
    { $first ->
        [rank] Je sorteert de kaarten op waarde ({ $ranks }), en dan op kleur ({ $suits }).
       *[suit] Je sorteert de kaarten op kleur ({ $suits }), en dan op waarde ({ $ranks }).
    }
sorting_statement =
    { $first ->
        [rank] je sorteert op waarde ({ $ranks }), en dan op kleur ({ $suits })
       *[suit] je sorteert op kleur ({ $suits }), en dan op waarde ({ $ranks })
    }
sorting_instruction =
    { $first ->
        [rank] Sorteer de andere drie op waarde ({ $ranks }), en dan op kleur ({ $suits }).
       *[suit] Sorteer de andere drie op kleur ({ $suits }), en dan op waarde ({ $ranks }).
    }
sorting_ace_high = aas hoog
sorting_ace_low = aas laag
counting_up = Tel vanaf de sleutel omhoog; na de heer komt de aas.
counting_down = Tel vanaf de sleutel omlaag; na de aas komt de heer.
direction_up = omhoog
direction_down = omlaag
key_rule_fixed = De sleutel ligt op de { $position } plaats.
key_rule_by_round = Ronde na ronde ligt de sleutel op de { $positions } plaats, en dan weer van voren af aan.
key_rule_by_sum =
    Tel de getoonde waarden op (aas 1, heer 13) en deel door 4: bij rest 0 t/m 3 ligt de sleutel achtereenvolgens op de
    { $positions } plaats.
key_reason_fixed = De sleutel ligt altijd op de { $position } plaats.
key_reason_by_round = In ronde { $round } ligt de sleutel op de { $position } plaats.
key_reason_by_sum =
    De vier getoonde waarden zijn samen { $sum }, en dat geeft bij deling door 4 rest { $remainder }, dus de sleutel
    ligt op de { $position } plaats.
key_statement_fixed = de sleutel ligt altijd op de { $position } plaats
key_statement_by_round = in ronde { $round } ligt de sleutel op de { $position } plaats
key_statement_by_sum =
    de vier getoonde waarden zijn samen { $sum }, en dat geeft bij deling door 4 rest { $remainder }, dus de sleutel
    ligt op de { $position } plaats

secret_not_a_code = de code van een klas is een getal, soms met een G of een M ervoor
hint_watch_suits = Let op de kleuren (♣ ♦ ♥ ♠). Wat heeft de verborgen kaart gemeen met de rij?
hint_key = Eén getoonde kaart, de sleutel, heeft de kleur van de verborgen kaart.
hint_clock = Zet de waarden op een klok met 13 uren. Hoe ver is de verborgen kaart van de sleutel?
hint_steps = De afstand is 1 t/m 6 stappen.
hint_orders = Noem de andere drie kaarten laag, midden en hoog. In hoeveel volgordes kunnen ze liggen?
hint_table = De stappen 1 t/m 6 zijn { $orders }.
