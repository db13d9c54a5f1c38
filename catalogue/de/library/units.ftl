lay_text = Zeige { $row }.
lay_title = Lege die Reihe
diagnosis = { $mistake }: { $detail }

pair_here_in_suit = Hier sind { $key } und { $hidden } beide { $suit }.
pair_here_in_circle = Hier sind { $key } und { $hidden } beide im Kreis { $circle }.
pair_title = Suche ein Paar
pair_ask = Nenne zwei Karten, die der Schlüssel und die versteckte Karte sein könnten.
pair_must_share =
    { $group ->
        [suit] die beiden müssen dieselbe Farbe haben, so wie { $key } und { $hidden }
       *[circle] die beiden müssen im selben Kreis sein, so wie { $key } und { $hidden }
    }
pair_ask_suit = Welche Farbe hat die versteckte Karte?
pair_key_is = der Schlüssel ist { $key }
pair_hint_suit = Die versteckte Karte hat dieselbe Farbe wie der Schlüssel, und der ist hier { $key }.
pair_hint_circles_title = Die Kreise
pair_hint_circles =
    Suche die Karte in ihrem Kreis. Gezählt wird rundherum, also liegt die letzte Karte des Kreises neben der ersten.
pair_ask_next = Welche Karte liegt von dieser aus 1 Schritt { $direction }?
pair_circle_runs = ihr Kreis ist { $circle }, und wieder von vorn

count_near_in_suit =
    Ordne die Werte im Kreis an. Eine der beiden Karten liegt von der anderen aus immer höchstens 6 Schritte
    { $direction }.
count_near_in_circle =
    In einem Kreis aus { $length } Karten liegt eine von zwei Karten immer höchstens { $longest ->
        [one] 1 Schritt
       *[other] { $longest } Schritte
    } { $direction } von der anderen.
count_near_in_hand =
    Die Hand hat immer zwei Karten, bei denen die eine von der anderen aus höchstens { $longest ->
        [one] 1 Schritt
       *[other] { $longest } Schritte
    } { $direction } liegt.
count_so_hide =
    Von { $key } bis { $hidden } geht es { $step ->
        [one] 1 Schritt
       *[other] { $step } Schritte
    } { $direction }, also verstecke { $hidden }.
count_show_key =
    { $group ->
        [suit] Zeige { $key }: Das ist der Schlüssel. Er verrät dem Zauberer die Farbe und wo das Zählen beginnt.
       *[circle] Zeige { $key }: Das ist der Schlüssel. Er verrät dem Zauberer den Kreis und wo das Zählen beginnt.
    }
tag_key = Schlüssel
count_hide_title = Verstecke eine der beiden
count_text =
    Zähle von { $key } aus { $step ->
        [one] 1 Schritt
       *[other] { $step } Schritte
    } { $direction }. Die versteckte Karte ist { $hidden }.
count_title = Zähle im Kreis
count_ask_which_to_hide = Welche Karte dieses Paares versteckst du?
count_ask_hidden = Das ist der Schlüssel, und die Schrittzahl ist { $step }. Welche Karte ist versteckt?
count_distance = von { $key } bis { $hidden } geht es { $step } { $direction }
count_result = vom Schlüssel { $key } aus { $step } { $direction } liegt { $hidden }
count_swapped_round_the_end =
    im Kreis geht es von { $key } bis { $hidden } nur { $step } { $direction }, also zeige { $key } und verstecke
    { $hidden }
count_swapped =
    von { $hidden } bis { $key } geht es { $long_way } { $direction }, das ist zu weit; von { $key } bis { $hidden }
    geht es { $step } { $direction }, also zeige { $key } und verstecke { $hidden }
count_after_the_end = nach { $end } kommt { $next }
count_over_the_end = von { $end } zu { $next } ist es ein Schritt
count_from_other = das ist von { $other } aus gezählt
count_circle_of_key = der Kreis des Schlüssels { $key } ist { $circle }
count_suit_of_key = der Schlüssel ist { $key }, also ist die Farbe { $suit }

sort_jokers_sentence =
    { $jokers ->
        [one] Der Joker ist am höchsten.
       *[other] Die Joker sind am höchsten ({ $first } < { $second }).
    }
sort_jokers_statement =
    { $jokers ->
        [one] der Joker ist am höchsten
       *[other] die Joker sind am höchsten ({ $first } < { $second })
    }
sort_ask =
    { $cards ->
        [3] Sortiere diese Karten: niedrig, mittel, hoch.
       *[other] Sortiere diese Karten, die niedrigste zuerst.
    }
sort_mistaken =
    { $how ->
        [rank_first] das ist nach Wert statt nach Farbe sortiert
        [suit_first] das ist nach Farbe statt nach Wert sortiert
        [ace_high] das ist mit hohem Ass sortiert
       *[ace_low] das ist mit niedrigem Ass sortiert
    }
sort_rules_give = die Regeln ergeben { $sorted }

order_six_orders = Drei Karten können in sechs Reihenfolgen liegen, und die Partner haben für jede eine Zahl vereinbart.
order_to_lay = Schrittzahl { $step } ist { $letters }, also { $heights }: { $cards }.
order_as_read = Diese drei liegen { $heights }, kurz { $letters }, und das bedeutet Schrittzahl { $step }.
order_letters_mean = { $letters } bedeutet Schrittzahl { $step }
order_ask_to_lay =
    Das sind die niedrige, die mittlere und die hohe Karte. Lege sie so, dass sie Schrittzahl { $step } angeben.
order_ask_step = Welche Schrittzahl gibt diese Reihenfolge an?
tag_low = niedrig
tag_middle = mittel
tag_high = hoch
heading_step = Schritte
heading_order = Folge
order_meaning = { $cards } liegen als { $letters }, das bedeutet Schrittzahl { $step }
order_misread = { $cards } liegen als { $letters }, das bedeutet Schrittzahl { $step }, nicht { $taken_step }

key_that_is = Das ist { $key }.
key_title = Finde den Schlüssel
key_ask_position_for_step =
    Du zeigst diese Karten, um Schrittzahl { $step } anzugeben, mit { $key } als Schlüssel. An welcher Stelle von 1 bis
    { $last } liegt er?
key_ask_position = Du zeigst diese Karten, mit { $key } als Schlüssel. An welcher Stelle von 1 bis { $last } liegt er?
key_ask_which = Welche Karte ist der Schlüssel?
key_misplaced = der Schlüssel { $key } liegt an { $position } Stelle, muss aber an { $right_position } Stelle liegen
key_better_pair = mach { $key } zum Schlüssel und verstecke { $hidden }

pointer_height =
    { $place ->
        [0] niedrigste
        [1] zweitniedrigste
        [2] drittniedrigste
       *[3] viertniedrigste
    }
pointer_highest = höchste
