trick_hand_too_large = eine Hand hat höchstens { $limit } Karten, nicht { $hand }
trick_hand_too_small = eine Hand braucht mindestens 2 Karten: eine zum Zeigen und eine zum Verstecken
trick_hand_exceeds_deck = aus { $deck } Karten lässt sich keine Hand mit { $hand } Karten wählen
trick_cannot_show =
    { $show ->
        [one] der Assistent kann bei Handgröße { $hand } nicht { $show } Karte zeigen
       *[other] der Assistent kann bei Handgröße { $hand } nicht { $show } Karten zeigen
    }
trick_cannot_show_advice = zeige mindestens eine und verstecke mindestens eine

trick_impossible = der Trick { $trick } ist unmöglich: Er hat { $hands } Hände, aber nur { $rows } Reihen
trick_impossible_with_choices =
    der Trick { $trick } ist unmöglich: Er hat { $hands } Kombinationen aus Hand und Wahl, aber nur { $rows } Reihen
trick_try_smaller_deck = er geht mit einem Deck von bis zu { $deck } Karten{ $deck_settings }
trick_try_smaller_deck_or_show_more =
    er geht mit einem Deck von bis zu { $deck } Karten{ $deck_settings } oder mit { $show } gezeigten
    Karten{ $settings }
trick_try_smaller_deck_or_larger_hand =
    er geht mit einem Deck von bis zu { $deck } Karten{ $deck_settings } oder mit einer Hand aus { $hand }
    Karten{ $settings }
trick_try_variants = diese Größen gehen, { $conditions }
trick_or = { $earlier } oder { $last }
trick_condition =
    { $change ->
        [turned] wenn Karten quer liegen dürfen
        [hidden_in_row] wenn die versteckten Karten verdeckt in der Reihe liegen
        [both] wenn Karten quer liegen dürfen und die versteckten verdeckt in der Reihe liegen
        [ordered] wenn die Reihenfolge der Karten zählt
       *[assistant_hides] wenn der Assistent wählt, was versteckt wird
    }
trick_try_routine = Menschen können ihn mit { $routine } vorführen

strategy_beyond_ladder = für den Trick { $trick } gibt es eine Strategie, aber die Leiter reicht nicht so weit
strategy_beyond_fine_ladder =
    für den Trick { $trick } gibt es eine Strategie, aber die feine Leiter reicht nicht so weit
strategy_no_built_in_plan = für den Trick { $trick } gibt es eine Strategie, aber keinen eingebauten Plan
strategy_none_built_in = für den Trick { $trick } gibt es eine Strategie, aber es ist keine eingebaut
strategy_play_with = spiele mit { $settings }
strategy_beyond_search = keine Suche hier zeigt mehr als { $limit } Karten
strategy_search_for_plan = suche mit `{ $command }` und ergänze dann { $settings }

strategy_unknown_method = die Methoden sind { $names }
strategy_plan_for_other_trick = der Plan ist für den Trick { $plan_trick }, nicht für { $trick }
strategy_rules_need_suit_method = { $rules } gehört zur Farbenmethode
strategy_rules_need_suit_method_advice =
    diese Methode spielt 5 Karten aus 52, davon 4 gezeigt; lass { $rules } weg oder gib { $routine } an
strategy_plan_with_other_method = { $plan } verträgt sich nicht mit { $method }
strategy_plan_with_other_method_advice = lass eines davon weg
