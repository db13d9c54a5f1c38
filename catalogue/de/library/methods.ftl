method_suits_wrong_trick = die Farbenmethode spielt nur 5 Karten aus einem Deck von 52, davon 4 gezeigt
method_suits_infer_wrong_trick = Regeln lassen sich nur für den klassischen Trick erschließen
method_jokers_wrong_trick = die Methode `jokers` spielt nur 5 der 53 oder 54 Spielkarten, davon 4 gezeigt
method_wrong_trick = die Methode `{ $method }` spielt nur { $hand } der 52 Spielkarten, davon { $show } gezeigt

method_size_not_a_number = `{ $key }` muss eine ganze Zahl sein
method_not_a_switch = `{ $key }` muss `true` oder `false` sein

method_row_names_shown_card = sie würde { $card } bedeuten, aber diese Karte liegt offen da
method_row_fits_no_pattern = sie passt zu keinem Muster
method_row_key_is_outsider = ihr Schlüssel { $key } ist ein Außenseiter
method_row_step_too_long = Schrittzahl { $step } ist mehr als der halbe Kreis ihres Schlüssels { $key }
