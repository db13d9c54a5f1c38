trick_hand_too_large = een hand heeft hoogstens { $limit } kaarten, niet { $hand }
trick_hand_too_small = een hand moet minstens 2 kaarten hebben: een om te tonen en een om te verbergen
trick_hand_exceeds_deck = uit { $deck } kaarten kun je geen hand van { $hand } kiezen
trick_cannot_show =
    { $show ->
        [one] de assistent kan niet { $show } kaart tonen uit een hand van { $hand }
       *[other] de assistent kan geen { $show } kaarten tonen uit een hand van { $hand }
    }
trick_cannot_show_advice = toon er minstens één, en verberg er minstens één

trick_impossible = de truc { $trick } is onmogelijk: er zijn { $hands } handen, en maar { $rows } rijen
trick_impossible_with_choices =
    de truc { $trick } is onmogelijk: er zijn { $hands } combinaties van hand en keuze, en maar { $rows } rijen
trick_try_smaller_deck = het lukt met een spel van hoogstens { $deck } kaarten{ $deck_settings }
trick_try_smaller_deck_or_show_more =
    het lukt met een spel van hoogstens { $deck } kaarten{ $deck_settings }, of met { $show } getoonde
    kaarten{ $settings }
trick_try_smaller_deck_or_larger_hand =
    het lukt met een spel van hoogstens { $deck } kaarten{ $deck_settings }, of met een hand van { $hand }{ $settings }
trick_try_variants = met deze aantallen lukt het { $conditions }
trick_or = { $earlier }, of { $last }
trick_condition =
    { $change ->
        [turned] als kaarten dwars mogen liggen
        [hidden_in_row] als de verborgen kaarten dicht in de rij liggen
        [both] als kaarten dwars mogen liggen en de verborgen kaarten dicht in de rij liggen
        [ordered] als de volgorde van de kaarten telt
       *[assistant_hides] als de assistent kiest wat er verborgen wordt
    }
trick_try_routine = mensen kunnen de truc uitvoeren met { $routine }

strategy_beyond_ladder = er bestaat een strategie voor de truc { $trick }, maar zo ver reikt de ladder niet
strategy_beyond_fine_ladder = er bestaat een strategie voor de truc { $trick }, maar zo ver reikt de fijne ladder niet
strategy_no_built_in_plan = er bestaat een strategie voor de truc { $trick }, maar er is geen ingebouwd plan voor
strategy_none_built_in = er bestaat een strategie voor de truc { $trick }, maar er is er geen ingebouwd
strategy_play_with = speel hem met { $settings }
strategy_beyond_search = zoeken kan hier alleen met hoogstens { $limit } getoonde kaarten
strategy_search_for_plan = zoek met `{ $command }`, en gebruik dan { $settings }

strategy_unknown_method = de methodes zijn { $names }
strategy_plan_for_other_trick = het plan is voor de truc { $plan_trick }, niet voor { $trick }
strategy_rules_need_suit_method = { $rules } hoort bij de kleurmethode
strategy_rules_need_suit_method_advice =
    die methode werkt met 5 kaarten uit 52, waarvan 4 getoond; laat { $rules } weg, of geef een { $routine } op
strategy_plan_with_other_method = { $plan } gaat niet samen met { $method }
strategy_plan_with_other_method_advice = laat een van de twee weg
