lay_text = Toon { $row }.
lay_title = Leg de rij
diagnosis = { $mistake }: { $detail }

pair_here_in_suit = Hier zijn { $key } en { $hidden } allebei { $suit }.
pair_here_in_circle = Hier zitten { $key } en { $hidden } allebei in de cirkel { $circle }.
pair_title = Zoek een paar
pair_ask = Noem twee kaarten die de sleutel en de verborgen kaart kunnen zijn.
pair_must_share =
    { $group ->
        [suit] de twee moeten dezelfde kleur hebben, zoals { $key } en { $hidden }
       *[circle] de twee moeten in dezelfde cirkel zitten, zoals { $key } en { $hidden }
    }
pair_ask_suit = Welke kleur heeft de verborgen kaart?
pair_key_is = de sleutel is { $key }
pair_hint_suit = De verborgen kaart heeft dezelfde kleur als de sleutel, en dat is hier { $key }.
pair_hint_circles_title = De cirkels
pair_hint_circles =
    Zoek de kaart in zijn cirkel. Je telt in het rond, dus de laatste kaart van de cirkel ligt naast de eerste.
pair_ask_next = Bij welke kaart kom je als je vanaf deze 1 stap { $direction } telt?
pair_circle_runs = de cirkel is { $circle }, en weer van voren af aan

count_near_in_suit =
    Zet de waarden in een cirkel. Een van de twee bereik je vanaf de andere altijd in hoogstens 6 stappen
    { $direction }.
count_near_in_circle =
    Op een cirkel van { $length } bereik je van twee kaarten altijd de ene vanaf de andere in hoogstens { $longest ->
        [one] 1 stap
       *[other] { $longest } stappen
    } { $direction }.
count_near_in_hand =
    De hand heeft altijd twee kaarten waarvan je de ene vanaf de andere bereikt in hoogstens { $longest ->
        [one] 1 stap
       *[other] { $longest } stappen
    } { $direction }.
count_so_hide =
    Van { $key } naar { $hidden } is { $step ->
        [one] 1 stap
       *[other] { $step } stappen
    } { $direction }, dus verberg { $hidden }.
count_show_key =
    { $group ->
        [suit] Toon { $key }: dat is de sleutel, die de goochelaar vertelt wat de kleur is en waar het tellen begint.
       *[circle] Toon { $key }: dat is de sleutel, die de goochelaar vertelt wat de cirkel is en waar het tellen begint.
    }
tag_key = sleutel
count_hide_title = Verberg een van de twee
count_text =
    Tel { $step ->
        [one] 1 stap
       *[other] { $step } stappen
    } { $direction } vanaf { $key }. De verborgen kaart is { $hidden }.
count_title = Tel rond de cirkel
count_ask_which_to_hide = Welke kaart van dit paar verberg je?
count_ask_hidden = Dit is de sleutel, en de stap is { $step }. Welke kaart is verborgen?
count_distance = van { $key } naar { $hidden } is { $step } { $direction }
count_result = { $step } { $direction } vanaf de sleutel { $key } is { $hidden }
count_swapped_round_the_end =
    rond de cirkel is het van { $key } naar { $hidden } maar { $step } { $direction }, dus toon { $key } en verberg
    { $hidden }
count_swapped =
    van { $hidden } naar { $key } is { $long_way } { $direction }, en dat is te ver; van { $key } naar { $hidden } is
    { $step } { $direction }, dus toon { $key } en verberg { $hidden }
count_after_the_end = na { $end } komt { $next }
count_over_the_end = van { $end } naar { $next } is één stap
count_from_other = dat is geteld vanaf { $other }
count_circle_of_key = de cirkel van de sleutel { $key } is { $circle }
count_suit_of_key = de sleutel is { $key }, dus de kleur is { $suit }

sort_jokers_sentence =
    { $jokers ->
        [one] De joker is het hoogst.
       *[other] De jokers zijn het hoogst ({ $first } < { $second }).
    }
sort_jokers_statement =
    { $jokers ->
        [one] de joker is het hoogst
       *[other] de jokers zijn het hoogst ({ $first } < { $second })
    }
sort_ask =
    { $cards ->
        [3] Sorteer deze kaarten: laag, midden, hoog.
       *[other] Sorteer deze kaarten van laag naar hoog.
    }
sort_mistaken =
    { $how ->
        [rank_first] dat is op waarde gesorteerd in plaats van op kleur
        [suit_first] dat is op kleur gesorteerd in plaats van op waarde
        [ace_high] dat is gesorteerd met de aas hoog
       *[ace_low] dat is gesorteerd met de aas laag
    }
sort_rules_give = volgens de regels is het { $sorted }

order_six_orders =
    Drie kaarten kunnen in zes volgordes liggen, en de partners hebben voor elke volgorde een getal afgesproken.
order_to_lay = Stap { $step } is { $letters }, dus { $heights }: { $cards }.
order_as_read = Deze liggen als { $heights }, ofwel { $letters }, en dat betekent stap { $step }.
order_letters_mean = { $letters } betekent stap { $step }
order_ask_to_lay = Dit zijn laag, midden en hoog. Leg ze zo dat ze stap { $step } aangeven.
order_ask_step = Welke stap geeft deze volgorde aan?
tag_low = laag
tag_middle = midden
tag_high = hoog
heading_step = stap
heading_order = volgorde
order_meaning = { $cards } liggen als { $letters }, en dat betekent stap { $step }
order_misread = { $cards } liggen als { $letters }, en dat betekent stap { $step }, niet { $taken_step }

key_that_is = Dat is { $key }.
key_title = Zoek de sleutel
key_ask_position_for_step =
    Je gaat met deze kaarten stap { $step } aangeven, met { $key } als sleutel. Op welke plaats komt die, 1 t/m
    { $last }?
key_ask_position = Je gaat deze kaarten tonen, met { $key } als sleutel. Op welke plaats komt die, 1 t/m { $last }?
key_ask_which = Welke kaart is de sleutel?
key_misplaced = de sleutel { $key } ligt op de { $position } plaats, maar hoort op de { $right_position }
key_better_pair = maak { $key } de sleutel en verberg { $hidden }

pointer_height =
    { $place ->
        [0] laagste
        [1] op één na laagste
        [2] op twee na laagste
       *[3] op drie na laagste
    }
pointer_highest = hoogste
