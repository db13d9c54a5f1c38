check_not_dealt = { $card } is niet gedeeld
check_not_chosen =
    { $count ->
        [one] de toeschouwer houdt { $cards }, de laatste kaart van de hand
       *[other] de toeschouwer houdt { $cards }, de laatste kaarten van de hand
    }
check_row_names = deze rij duidt { $cards } aan
check_row_names_undealt = deze rij duidt { $cards } aan, en dat is niet gedeeld
check_row_unused = geen enkele hand leidt tot deze rij
check_right_row = de rij voor deze hand is { $row }
check_hidden_unnamed = een verborgen kaart moet worden genoemd

recovery_reversed = van rechts gelezen duidt deze rij { $cards } aan
recovery_wrong_way = als je { $taken } telt, duidt deze rij { $cards } aan; volgens de regels tel je { $agreed }
recovery_missorted =
    { $how ->
        [rank_first] eerst op waarde gesorteerd duidt deze rij { $cards } aan; volgens de regels sorteer je eerst op
            kleur
        [suit_first] eerst op kleur gesorteerd duidt deze rij { $cards } aan; volgens de regels sorteer je eerst op
            waarde
        [ace_high] met de aas hoog duidt deze rij { $cards } aan; volgens de regels is de aas laag
       *[ace_low] met de aas laag duidt deze rij { $cards } aan; de regels hebben een andere volgorde van waarden
    }

game_too_many_cards =
    { $missing ->
        [one] voor deze ronde is nog { $missing } kaart nodig, niet { $found }
       *[other] voor deze ronde zijn nog { $missing } kaarten nodig, niet { $found }
    }
game_log_ambiguous_name = in een logboek is { $name } niet te onderscheiden van namen die erop lijken
game_log_ambiguous_name_help = kies een andere naam
game_log_numbers_at_risk =
    een spreadsheet kan lange kaartnummers zoals { $example } veranderen; importeer de kolommen van het logboek als
    tekst
game_log_names_at_risk =
    een spreadsheet kan { $count } van de namen in dit spel veranderen, zoals { $example }; importeer de kolommen van
    het logboek als tekst

verify_empty_sample = voor een steekproef is minstens 1 hand nodig
verify_too_many_hands = er zijn { $count } handen, en dat is te veel om te spelen
verify_too_many_hands_help = speel er een deel van met { $setting }
judge_pair_too_many_hands = een duo kan op hoogstens { $most } handen worden beoordeeld
judge_pair_too_many_hands_help = alle rijen worden bewaard tot de goochelaar begint; vraag er minder
