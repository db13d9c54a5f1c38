check_not_dealt = { $card } wurde nicht ausgeteilt
check_not_chosen =
    { $count ->
        [one] der Zuschauer behält { $cards }, die letzte Karte der Hand
       *[other] der Zuschauer behält { $cards }, die letzten Karten der Hand
    }
check_row_names = diese Reihe bedeutet { $cards }
check_row_names_undealt = diese Reihe bedeutet { $cards }, was nicht ausgeteilt wurde
check_row_unused = keine Hand führt zu dieser Reihe
check_right_row = die Reihe für diese Hand ist { $row }
check_hidden_unnamed = eine versteckte Karte muss genannt werden

recovery_reversed = von rechts gelesen bedeutet diese Reihe { $cards }
recovery_wrong_way = { $taken } gezählt bedeutet diese Reihe { $cards }; die Regeln zählen { $agreed }
recovery_missorted =
    { $how ->
        [rank_first] zuerst nach Wert sortiert bedeutet diese Reihe { $cards }; die Regeln sortieren zuerst nach Farbe
        [suit_first] zuerst nach Farbe sortiert bedeutet diese Reihe { $cards }; die Regeln sortieren zuerst nach Wert
        [ace_high] mit hohem Ass bedeutet diese Reihe { $cards }; nach den Regeln ist das Ass niedrig
       *[ace_low] mit niedrigem Ass bedeutet diese Reihe { $cards }; die Regeln ordnen die Werte anders
    }

game_too_many_cards =
    { $missing ->
        [one] diese Runde braucht noch { $missing } Karte, nicht { $found }
       *[other] diese Runde braucht noch { $missing } Karten, nicht { $found }
    }
game_log_ambiguous_name = ein Protokoll kann { $name } nicht von ähnlichen Namen unterscheiden
game_log_ambiguous_name_help = ändere den Namen
game_log_numbers_at_risk =
    eine Tabellenkalkulation kann lange Kartennummern wie { $example } verändern; importiere die Spalten des Protokolls
    als Text
game_log_names_at_risk =
    eine Tabellenkalkulation kann { $count } der Namen dieses Decks verändern, etwa { $example }; importiere die Spalten
    des Protokolls als Text

verify_empty_sample = eine Stichprobe braucht mindestens 1 Hand
verify_too_many_hands = { $count } Hände sind zu viele, um alle zu spielen
verify_too_many_hands_help = spiele einen Teil davon mit { $setting }
judge_pair_too_many_hands = ein Team lässt sich mit höchstens { $most } Händen prüfen
judge_pair_too_many_hands_help = jede Reihe wird aufbewahrt, bis der Zauberer beginnt; verlange weniger
