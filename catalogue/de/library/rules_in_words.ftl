sorting_sentence =
    { $first ->
        [rank] Sortiert wird nach Wert ({ $ranks }), dann nach Farbe ({ $suits }).
       *[suit] Sortiert wird nach Farbe ({ $suits }), dann nach Wert ({ $ranks }).
    }
sorting_statement =
    { $first ->
        [rank] sortiert wird nach Wert ({ $ranks }), dann nach Farbe ({ $suits })
       *[suit] sortiert wird nach Farbe ({ $suits }), dann nach Wert ({ $ranks })
    }
sorting_instruction =
    { $first ->
        [rank] Sortiere die anderen drei nach Wert ({ $ranks }), dann nach Farbe ({ $suits }).
       *[suit] Sortiere die anderen drei nach Farbe ({ $suits }), dann nach Wert ({ $ranks }).
    }
sorting_ace_high = Ass hoch
sorting_ace_low = Ass niedrig
counting_up = Zähle vom Schlüssel aus aufwärts; nach dem König kommt das Ass.
counting_down = Zähle vom Schlüssel aus abwärts; nach dem Ass kommt der König.
direction_up = aufwärts
direction_down = abwärts
key_rule_fixed = Der Schlüssel liegt an { $position } Stelle.
key_rule_by_round = Runde für Runde liegt der Schlüssel an { $positions } Stelle, und dann wieder von vorn.
key_rule_by_sum =
    Addiere die gezeigten Werte (Ass 1, König 13) und teile durch 4: Bei den Resten 0 bis 3 liegt der Schlüssel an
    { $positions } Stelle.
key_reason_fixed = Der Schlüssel liegt immer an { $position } Stelle.
key_reason_by_round = In Runde { $round } liegt der Schlüssel an { $position } Stelle.
key_reason_by_sum =
    Die vier gezeigten Werte ergeben { $sum }. Beim Teilen durch 4 bleibt der Rest { $remainder }, also liegt der
    Schlüssel an { $position } Stelle.
key_statement_fixed = der Schlüssel liegt immer an { $position } Stelle
key_statement_by_round = in Runde { $round } liegt der Schlüssel an { $position } Stelle
key_statement_by_sum =
    die vier gezeigten Werte ergeben { $sum }, beim Teilen durch 4 bleibt der Rest { $remainder }, also liegt der
    Schlüssel an { $position } Stelle

secret_not_a_code = der Code einer Klasse ist eine Zahl, vielleicht mit einem G oder M davor
hint_watch_suits = Achte auf die Farben. Was hat die versteckte Karte mit der Reihe gemeinsam?
hint_key = Eine gezeigte Karte, der Schlüssel, hat die Farbe der versteckten Karte.
hint_clock = Setze die Werte auf eine Uhr mit 13 Stunden. Wie weit ist die versteckte Karte vom Schlüssel entfernt?
hint_steps = Sie ist 1 bis 6 Schritte entfernt.
hint_orders = Nenne die anderen drei Karten niedrig, mittel und hoch. In wie vielen Reihenfolgen können sie liegen?
hint_table = Die Schrittzahlen 1 bis 6 sind { $orders }.
