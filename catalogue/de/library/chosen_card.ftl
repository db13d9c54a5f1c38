chosen_means_suit = { $pointer } ist die { $height } von { $cards }, das bedeutet { $suit }
chosen_means_no_suit = { $pointer } ist die { $height } von { $cards }, das steht für keine Farbe
tag_add = plus { $added }
chosen_say_step_title = Gib mit den letzten drei die Schrittzahl an
chosen_read_step_title = Lies die Schrittzahl an den letzten drei ab
chosen_lay = Die Reihe gibt { $suit } an, und { $sum }.
chosen_add_up =
    Der Wert ist { $added } + { $step } = { $rank }. Das Ass zählt 1, der Bube 11, die Dame 12 und der König 13. Die
    Farbe ist { $suit }, also ist die versteckte Karte { $kept }.
chosen_add_up_title = Zähle zusammen
chosen_split =
    Der Zuschauer behält { $kept }, also müssen die anderen { $shown } Karten deren Farbe und Wert angeben. Das Ass
    zählt 1, der Bube 11, die Dame 12 und der König 13. Zerlege den Wert in 0, 6 oder 12 und eine Schrittzahl von 1 bis
    6: { $sum }.
chosen_split_title = Zerlege die Karte des Zuschauers
chosen_point_title = Zeige mit der ersten Karte auf die Farbe
chosen_sort = Sortiere die { $shown } Karten.
chosen_point =
    Nimm für { $suit } die { $height }, { $pointer }, und lege sie an die erste Stelle. Ihre eigene Farbe spielt keine
    Rolle.
chosen_read_suit_title = Lies die Farbe an der ersten Karte ab
chosen_sort_in_head = Sortiere im Kopf alle { $shown } Karten.
chosen_read_suit = Die erste Karte zeigt durch ihren Platz auf die Farbe: { $working }.
chosen_places = Von der niedrigsten an stehen ihre Plätze für { $suits }.
chosen_sign_adds = { $sign }: plus { $added }
chosen_cue_suit =
    Die erste Karte gibt die Farbe durch ihren Platz unter allen { $shown } gezeigten an. Ihre eigene Farbe spielt keine
    Rolle.
heading_first_card = erste Karte
chosen_cue_rank = Er ist 0, 6 oder 12 plus eine Schrittzahl von 1 bis 6.
chosen_cue_step =
    Die letzten drei Karten sind niedrig (N), mittel (M) und hoch (H). Ihre Reihenfolge, von links gelesen, gibt die
    Schrittzahl an.
chosen_cue_suit_title = Die Farbe
chosen_cue_rank_title = Der Wert
chosen_cue_assistant =
    Verstecke die Karte des Zuschauers und sortiere die anderen { $shown }. Lege zuerst die, die für die Farbe steht.
    Suche den versteckten Wert in der Tabelle: Die Zeile sagt, wie du 0, 6 oder 12 angibst, und die Spalte die
    Reihenfolge der letzten drei.
chosen_cue_magician =
    Lies die Farbe an der ersten Karte ab. Lies die 0, 6 oder 12 ab und addiere die Schrittzahl der letzten drei: Das
    ist der Wert.

chosen_ask_pointer = Der Zuschauer behält { $kept }. Welche dieser Karten legst du zuerst?
chosen_card_is = { $kept } zählt { $sum }
chosen_ask_step = Der Zuschauer behält diese Karte. Welche Schrittzahl von 1 bis 6 müssen die letzten drei angeben?
chosen_ask_hidden = Diese Reihe gibt an: { $suit }, plus { $added }, Schrittzahl { $step }. Welche Karte ist versteckt?

chosen_pointer_needed = für { $card } muss die { $height } vorn liegen, für { $suit }
chosen_suit_is_not = die Farbe ist nicht { $suit }
chosen_no_step_zero = es gibt keine Schrittzahl 0, also gilt für { $card }: { $sum }
chosen_sixes_needed = { $card } braucht { $added }, denn { $sum }
chosen_does_not_add = die Reihe addiert nicht { $added }
chosen_step_needed = { $card } braucht Schrittzahl { $step }, { $letters }, denn { $sum }
chosen_rank_too_high = sie gibt den Wert { $sum } an, und der König zählt 13

second_rule =
    Die zweite Karte gibt 0, 6 oder 12 an, je nachdem, ob sie die niedrigste, zweitniedrigste oder drittniedrigste der
    letzten vier Karten ist.
heading_second_card = zweite Karte
second_adds = { $pointer } ist die { $height } von { $cards }, das heißt plus { $added }
second_is_highest = { $pointer } ist die { $height } von { $cards }, und das ist die zweite Karte nie
second_say_title = Gib mit der zweiten Karte { $added } an
second_take = Nimm für { $added } die { $height }, { $pointer }.
second_read_title = Lies 0, 6 oder 12 an der zweiten Karte ab
second_leave_out_first = Lass die erste Karte weg.
chosen_read_sign = Lies das Zeichen: { $working }.
second_ask_which = Der Zuschauer behält { $kept }, und die erste Karte liegt schon. Welche von diesen kommt als zweite?
second_ask_added = Was addiert die zweite Karte: 0, 6 oder 12?

turn_rule =
    Eine quer gelegte Karte addiert 6, wenn sie die erste ist, und 12, wenn sie die zweite ist; die gehört trotzdem zu
    den letzten drei. Liegt keine quer, kommt 0 dazu.
heading_turned = quer
turn_sign =
    { $sixes ->
        [0] keine
        [1] erste
       *[2] zweite
    }
turn_none = keine Karte liegt quer, das heißt plus 0
turn_adds = die Karte an { $position } Stelle liegt quer, das heißt plus { $added }
turn_never = die Karte an { $position } Stelle liegt nie quer
turn_only_one = es liegt immer höchstens eine Karte quer
turn_say_title = Gib mit der Querlage { $added } an
turn_what_to_do =
    { $added ->
        [0] Lass für 0 alle Karten gerade liegen.
        [6] Lege für 6 die erste Karte quer.
       *[12] Lege für 12 die Karte quer, die gleich an die zweite Stelle kommt.
    }
turn_read_title = Lies 0, 6 oder 12 an der Querlage ab
tag_adds = plus { $added }
turn_ask_position = Der Zuschauer behält { $kept }. An welcher Stelle legst du eine Karte quer? Antworte 0 für keine.
turn_ask_added = Was addiert diese Reihe zur Schrittzahl: 0, 6 oder 12?
