jokers_suit_chosen = { $addition } lässt beim Teilen durch 4 den Rest { $remainder }, das bedeutet { $suit }
jokers_rank_that_fits =
    für { $suit } muss die Summe aller vier Werte beim Teilen durch 4 den Rest { $remainder } lassen; die gezeigten
    ergeben { $addition }, und mit { $hidden } sind es { $total }
jokers_step_for_four = { $hidden } gehört zu { $ranks }, das ist Schrittzahl { $step }
jokers_step_for_king = { $hidden } ist ein König, das ist Schrittzahl { $step }
jokers_step_for_joker = der andere Joker ist Schrittzahl { $step }
heading_remainder = Rest
heading_suit = Farbe
heading_hidden = versteckt
jokers_other_joker = anderer Joker

jokers_cue_no_suit = Ein Joker hat keine Farbe und zählt in einer Summe von Werten 0.
jokers_cue_which_joker =
    { $first } ist der schwarze oder schlichtere, { $second } der rote. Sehen deine gleich aus, markiere einen.
jokers_cue_pair_title = Assistent, mit zwei Karten einer Farbe
jokers_cue_no_pair_title = Assistent, ohne ein solches Paar
jokers_cue_plain_key_title = Zauberer, wenn der Schlüssel kein Joker ist
jokers_cue_joker_key_title = Zauberer, wenn der Schlüssel ein Joker ist
jokers_cue_joker_is_key = Ein Joker ist der Schlüssel.
jokers_cue_hide_other = Hast du beide Joker, verstecke den anderen und gib Schrittzahl { $step } an.
jokers_cue_hide_by_sum =
    Hast du einen Joker, addiere die vier Werte (Ass 1, Bube 11, Dame 12, König 13) und teile durch 4. Verstecke die
    Karte, deren Farbe zum Rest gehört, und gib die Schrittzahl für ihren Wert an.
jokers_cue_name_by_sum =
    Die Farbe ist die, die du nicht siehst. Lies die Schrittzahl ab und suche ihre Werte in der Tabelle oben. Nenne den,
    der zusammen mit den drei gezeigten Werten beim Teilen durch 4 den Rest dieser Farbe lässt.
jokers_cue_name_other = Schrittzahl { $step } bedeutet aber den anderen Joker.

jokers_key_is_joker = Er ist ein Joker, also haben keine zwei Karten der Hand dieselbe Farbe.
jokers_show_joker =
    Keine zwei Karten haben dieselbe Farbe, also geht der klassische Trick nicht. Ein Joker als Schlüssel sagt genau
    das: Zeige { $key }.
jokers_show_joker_title = Mach einen Joker zum Schlüssel
jokers_hide_other_title = Verstecke den anderen Joker
jokers_hide_other = Hast du beide Joker, verstecke einen: { $hidden }. Schrittzahl { $step } steht für ihn.
jokers_name_other_title = Nenne den anderen Joker
jokers_name_other = Nach einem Joker bedeutet Schrittzahl { $step }, dass der andere versteckt ist: { $hidden }.
jokers_case_pair = { $key } und { $hidden } haben dieselbe Farbe
jokers_case_plain_key = der Schlüssel { $key } ist kein Joker
jokers_case_one = es gibt einen Joker und kein Paar
jokers_case_low_step = der Schlüssel ist { $key }, und die Schrittzahl ist 1 bis 4
jokers_case_both = es gibt beide Joker und kein Paar
jokers_case_step_five = der Schlüssel ist { $key }, und die Schrittzahl ist 5
jokers_ask_case =
    { $jokers ->
        [one] Welcher Fall ist das? Antworte 1 für ein Paar, 2 für einen Joker ohne Paar.
       *[other] Welcher Fall ist das? Antworte 1 für ein Paar, 2 für einen Joker ohne Paar, 3 für beide Joker ohne Paar.
    }
jokers_sum_title = Lass die Werte die Farbe bestimmen
jokers_sum =
    Von jeder Farbe gibt es eine Karte. Addiere ihre Werte (Ass 1, Bube 11, Dame 12, König 13): { $working }. Verstecke
    { $hidden }.
jokers_missing_suit_title = Finde die fehlende Farbe
jokers_missing_suit =
    Die Hand hatte von jeder Farbe eine Karte, und du siehst kein { $suit }: Das ist die Farbe. Der Assistent hat sie
    nach dem Rest der vier Werte gewählt, der also { $remainder } war.
jokers_ask_which_to_hide = Es gibt einen Joker und kein Paar. Welche Karte versteckst du?
jokers_ask_hidden = Der Schlüssel ist ein Joker, und die Schrittzahl ist { $step }. Welche Karte ist versteckt?
jokers_four_title = Finde die Schrittzahl
jokers_four =
    Der Zauberer wird sehen, welche Farbe fehlt, und zur Summe passt dann in jeder Vierergruppe nur ein Wert. Gib also
    nur die Vierergruppe an: { $working }.
jokers_step_means =
    { $step ->
        [4] Nach einem Joker bedeutet Schrittzahl 4 einen König.
       *[other] Nach einem Joker bedeutet Schrittzahl { $step } einen der Werte { $ranks }.
    }
jokers_fit = Addiere die Werte (Ass 1, Bube 11, Dame 12, König 13): { $working }. Die versteckte Karte ist { $hidden }.
jokers_fit_title = Finde den passenden Wert
jokers_ask_step = Ein Joker ist der Schlüssel, und du versteckst diese Karte. Welche Schrittzahl gibst du an?
jokers_ask_lowest_rank =
    Das ist der Schlüssel, und die Schrittzahl ist { $step }. Welches ist der niedrigste Wert von 1 bis 13, der
    versteckt sein kann?
jokers_fours_start = die Schrittzahlen 1 bis 4 beginnen beim Ass, bei der 5, bei der 9 und beim König

jokers_not_three_suits = der Schlüssel ist ein Joker, aber { $cards } haben nicht drei verschiedene Farben
jokers_unused_step = der Schlüssel ist ein Joker, und dann steht Schrittzahl { $step } für keine Karte
jokers_rank_too_high = der passende Wert ist { $rank }, und der König zählt 13
jokers_suit_not_shown = der Schlüssel ist ein Joker, also ist die Farbe die nicht gezeigte, { $suit }
jokers_sort_highest = Joker sind am höchsten: { $sorted }
jokers_has_pair = { $key } und { $hidden } haben dieselbe Farbe, also ist ein Joker weder Schlüssel noch versteckt
jokers_key_misplaced =
    ohne Paar ist { $key } der Schlüssel; er liegt an { $position } Stelle, muss aber an { $right_position } Stelle
    liegen
jokers_joker_hidden = keine zwei Karten haben dieselbe Farbe, also zeige { $joker } als Schlüssel
jokers_other_shown = mit beiden Jokern und ohne Paar zeigst du { $key } und versteckst den anderen
jokers_hide_instead = verstecke { $right }, nicht { $hidden }
jokers_order_needed = Schrittzahl { $step } ist { $letters }
jokers_key_is_plain = der Schlüssel { $key } ist kein Joker, also hat die versteckte Karte seine Farbe
jokers_step_names_other = nach { $key } ist das { $hidden }
