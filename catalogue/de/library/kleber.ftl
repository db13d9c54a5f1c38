kleber_choose_title = Lass die Summe die versteckte Karte bestimmen
kleber_choose =
    Die Karten ergeben zusammen { $sum }; beim Teilen durch { $hand } bleibt der Rest { $place } (die Summe mod
    { $hand }). Sortiere die Hand und zähle ihre Plätze ab 0: Die Karte auf Platz { $place } ist { $hidden }. Verstecke
    sie.
kleber_tag_place = Platz { $place }
kleber_tag_number_and_place = Nr. { $number }, Platz { $place }
kleber_hidden_number = Die versteckte Karte, { $hidden }, hat die Nummer { $number }.

kleber_renumber_title = Nummeriere das Deck neu
kleber_renumber =
    Nimm die gezeigten Karten aus dem Deck und nummeriere die übrigen ab 0. { $below ->
        [one] Weil { $below } gezeigte Karte niedriger ist, wird die versteckte Karte zur { $renumbered }.
       *[other] Weil { $below } gezeigte Karten niedriger sind, wird die versteckte Karte zur { $renumbered }.
    } Ihren Rest, { $remainder }, erfährt der Zauberer aus der Summe der gezeigten Karten, also muss die Reihenfolge nur
    noch { $order } angeben.
kleber_tag_renumbered = jetzt { $renumbered }
kleber_tag_out = raus

kleber_add_up_title = Addiere die gezeigten Karten
kleber_add_up =
    Sie ergeben zusammen { $sum }; was zu einem Vielfachen von { $hand } fehlt, ist { $remainder } (minus die Summe, mod
    { $hand }).

kleber_count_title = Zähle im neu nummerierten Deck
kleber_count =
    { $order } x { $hand } + { $remainder } = { $renumbered }. Das ist die Nummer der versteckten Karte, ab 0 gezählt,
    im Deck ohne die gezeigten Karten. Geh diese von der niedrigsten an durch und addiere 1 für jede, die nicht über
    deiner bisherigen Zahl liegt.
kleber_count_result = Die versteckte Karte ist { $hidden }.
kleber_count_result_by_number = Das macht { $number }, ab 0 gezählt, also ist die versteckte Karte { $hidden }.
kleber_tag_add_one = plus 1
kleber_tag_number_add_one = Nr. { $number }, plus 1

kleber_cue_both_title = Beide
kleber_cue_numbering = Nummeriere die Karten ab 0: { $first } ist 0, { $second } ist 1, und so weiter.
kleber_cue_from_zero = Karten und Reihenfolgen sind ab 0 nummeriert.
kleber_cue_both =
    Die Reihenfolge einer Reihe ist eine Zahl. Zähle für jede Karte die niedrigeren rechts von ihr, multipliziere mit
    dem Stellenwert und addiere alles.
kleber_heading_position = Stelle
kleber_heading_worth = Stellenwert
kleber_cue_assistant_title = Assistent
kleber_cue_assistant =
    Sortiere die Hand und addiere sie. Teile durch { $hand } und nenne den Rest p. Verstecke die Karte, zu der die Hand
    p niedrigere hat. Ziehe p von dieser Karte ab, teile durch { $hand } und runde ab: Lege die Reihenfolge mit dieser
    Nummer.
kleber_cue_laying =
    Teile dazu die Nummer durch den ersten Stellenwert und lege die Karte, zu der du noch so viele niedrigere auf der
    Hand hast. Mach mit dem Rest genauso weiter.
kleber_cue_magician_title = Zauberer
kleber_cue_magician =
    Multipliziere die Nummer der Reihenfolge mit { $hand }. Addiere, was der Summe der Reihe zu einem Vielfachen von
    { $hand } fehlt (0, wenn sie eines ist). Geh dann die gezeigten Karten von der niedrigsten an durch und addiere 1
    für jede, die nicht über deiner bisherigen Zahl liegt.

kleber_from_zero = Rechne mit den Nummern der Karten ab 0, sodass { $first } als 0 zählt.
kleber_ask_hidden = Welche Karte versteckst du?
kleber_reason_hidden = die Summe { $sum } lässt beim Teilen durch { $hand } den Rest { $place }
kleber_ask_remainder = Wie viel fehlt der Summe zu einem Vielfachen von { $hand }?
kleber_reason_remainder = die Summe ist { $sum }
kleber_ask_lay_order = Lege diese Karten in Reihenfolge Nummer { $order }.
kleber_ask_read_order = Welche Nummer hat diese Reihenfolge?
kleber_reason_order = zählt man rechts von jeder Karte die niedrigeren, ergibt sich { $sum } = { $order }
kleber_ask_renumbered = Ohne diese Karten und ab 0 gezählt: Welche Nummer hat die Karte { $hidden }?
kleber_ask_card = Ohne diese Karten und ab 0 gezählt: Welche Karte hat die Nummer { $renumbered }?
kleber_reason_renumbered =
    { $below ->
        [one] weil { $below } gezeigte Karte niedriger ist, hat die Karte { $hidden } die Nummer { $renumbered }
       *[other] weil { $below } gezeigte Karten niedriger sind, hat die Karte { $hidden } die Nummer { $renumbered }
    }

kleber_wrong_hand_sum =
    ab 0 nummeriert ergeben die Karten zusammen { $sum }, und beim Teilen durch { $hand } bleibt der Rest { $place };
    die Karte auf diesem Platz, ab 0 gezählt, ist { $card }
kleber_wrong_row_sum =
    ab 0 nummeriert ergeben die gezeigten Karten zusammen { $sum }, und was zu einem Vielfachen von { $hand } fehlt, ist
    { $remainder }
kleber_wrong_order_laid = diese Reihenfolge hat die Nummer { $laid }, gebraucht wird { $order }
kleber_wrong_order_read = diese Reihenfolge hat die Nummer { $order }, nicht { $read }
kleber_wrong_renumbering = ab 0 und ohne die gezeigten Karten gezählt ist Nummer { $renumbered } die Karte { $hidden }
