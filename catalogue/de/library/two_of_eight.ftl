eight_higher_first = der höhere Schlüssel { $key } liegt an erster Stelle, das heißt plus 3
eight_higher_second = der höhere Schlüssel { $key } liegt an zweiter Stelle, das heißt plus 0
eight_pointer_says = { $pointer } ist die { $height } von { $cards }, das bedeutet { $number }
eight_pointer_highest = { $pointer } ist die { $height } von { $cards }, und das ist der Zeiger nie
tag_pointer = Zeiger
heading_lower_key_first = niedrigerer Schlüssel vorn
heading_higher_key_first = höherer Schlüssel vorn
tag_lower_key = niedr. Schlüssel
tag_higher_key = höherer Schlüssel
eight_say_lower_title = Gib mit den letzten drei die Schrittzahl des niedrigeren Schlüssels an
eight_read_lower_title = Lies die Schrittzahl des niedrigeren Schlüssels an den letzten drei ab

eight_pairs_title = Suche zwei Paare
eight_pairs =
    Bei nur vier Farben haben zwei von acht Karten dieselbe, und ebenso zwei der übrigen sechs. Hier sind { $lower_key }
    und { $lower_hidden } beide { $lower_suit }, und { $higher_key } und { $higher_hidden } sind beide { $higher_suit }.
eight_hide_title = Verstecke von jedem Paar eine Karte
eight_hide =
    Ordne die Werte im Kreis an. Eine Karte eines Paares liegt von der anderen aus immer höchstens 6 Schritte
    { $direction }: Verstecke sie und zeige die andere als ihren Schlüssel. Gezählt wird so: { $working }.
eight_lower_key = Also ist { $key } der niedrigere Schlüssel.
eight_say_higher_title = Gib die Schrittzahl des höheren Schlüssels an
eight_keys_come_first = Die beiden Schlüssel kommen zuerst.
eight_pointer_rule =
    Die dritte Karte ist der Zeiger: Sie gibt 1, 2 oder 3 an, je nachdem, ob sie die niedrigste, zweitniedrigste oder
    drittniedrigste der letzten vier Karten ist. Liegt der höhere Schlüssel vorn, kommt 3 dazu.
eight_say_higher =
    Schrittzahl { $step } ist { $number } + { $added }, also lege erst { $first } und dann { $second }. Von den vier
    anderen Karten ist die { $height } der Zeiger, { $pointer }.
eight_lay = Die Schlüssel, der Zeiger und die letzten drei.
eight_keys_title = Finde die beiden Schlüssel
eight_keys = Es sind die ersten beiden Karten, und zu jeder gehört eine versteckte Karte ihrer Farbe.
eight_which_key = Also ist { $lower } der niedrigere Schlüssel und { $higher } der höhere.
eight_count_lower_title = Zähle vom niedrigeren Schlüssel aus
eight_count = Zähle im Kreis: { $working }.
eight_read_higher_title = Lies die Schrittzahl des höheren Schlüssels ab
eight_read_higher = Lies beide Zeichen: { $working }. Die Schrittzahl ist { $number } + { $added } = { $step }.
eight_count_higher_title = Zähle vom höheren Schlüssel aus
eight_hidden = Die versteckten Karten sind { $first } und { $second }.
eight_cue_row = Die Reihe besteht aus zwei Schlüsseln, einem Zeiger und drei weiteren Karten.
eight_cue_magician = Jeder Schlüssel verrät die Farbe einer versteckten Karte. Lies seine Schrittzahl ab.
eight_cue_lower_title = Schrittzahl des niedrigeren Schlüssels
eight_cue_lower =
    Die letzten drei Karten sind niedrig (N), mittel (M) und hoch (H). Ihre Reihenfolge, von links gelesen, gibt sie an.
eight_cue_higher_title = Schrittzahl des höheren Schlüssels
eight_cue_assistant =
    Suche zwei Karten einer Farbe und dann noch zwei einer Farbe; es darf dieselbe sein. Verstecke aus jedem Paar die
    Karte, die von der anderen aus 1 bis 6 Schritte { $direction } liegt; die andere ist ihr Schlüssel. Gib mit den
    Schlüsseln und dem Zeiger die Schrittzahl des höheren Schlüssels an, mit den letzten drei die des niedrigeren.

eight_ask_pairs = Nenne vier Karten, die die beiden Schlüssel und die beiden versteckten sein könnten.
eight_must_be_pairs = die vier müssen zwei Paare bilden, jedes aus einer Farbe
eight_ask_suit = Die letzten drei geben die Schrittzahl zu einer versteckten Karte an. Welche Farbe hat diese?
eight_go_with_lower = sie gehören zum niedrigeren Schlüssel, { $key }
eight_higher_step_is = die Schrittzahl des höheren Schlüssels ist { $step }
eight_ask_key_order =
    Das sind die Schlüssel, mit den Schrittzahlen { $first } und { $second }. Lege sie in die richtige Reihenfolge.
eight_ask_added = Was addiert die Reihenfolge der Schlüssel zum Zeiger: 0 oder 3?
eight_ask_pointer = Die Schrittzahl des höheren Schlüssels ist { $step }. Welche dieser vier Karten ist der Zeiger?
eight_ask_number = Was gibt der Zeiger an: 1, 2 oder 3?

eight_same_card = beide Schlüssel würden zu { $card } führen
eight_steps_swapped =
    die letzten drei geben die Schrittzahl des niedrigeren Schlüssels an, { $lower }, und der Zeiger die des höheren,
    { $higher }
eight_keys_elsewhere =
    um { $first } und { $second } zu verstecken, beginne die Reihe mit { $first_key } und { $second_key }
eight_key_needs_suit = der Schlüssel { $key } braucht eine versteckte Karte in { $suit }, nicht { $card }
eight_lower_step_needed = vom niedrigeren Schlüssel { $key } bis { $card } ist die Schrittzahl { $step }, { $letters }
eight_step_from_key = die Schrittzahl von { $key } aus ist { $said }, nicht { $step }
eight_higher_step_needed = von { $key } bis { $card } ist die Schrittzahl { $step } = { $number } + { $added }
