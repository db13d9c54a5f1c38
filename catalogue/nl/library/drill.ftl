drill_your_role =
    { $role ->
        [assistant] Jij bent de assistent.
       *[magician] Jij bent de goochelaar.
    }
drill_offer_help = Typ `help` voor hints en meer.
drill_today_title =
    { $role ->
        [assistant] De training van vandaag, als assistent
       *[magician] De training van vandaag, als goochelaar
    }
drill_part =
    { $count ->
        [one] { $title } ({ $count } vraag)
       *[other] { $title } ({ $count } vragen)
    }

drill_help_start = Typ je antwoord, of een van deze woorden:
drill_help_hint = de volgende stap van de uitwerking
drill_help_cue = het spiekbriefje
drill_help_explain = de uitwerking van de vorige vraag
drill_help_skip = sla deze vraag over; in een toets telt dat als fout
drill_help_quit = stop hier; je antwoorden tot nu toe blijven bewaard
drill_help_end = Een antwoord na hint, cue of explain telt als een antwoord met hulp.
drill_no_more_hints = Meer hints zijn er niet. Typ `cue` voor het spiekbriefje.
drill_nothing_to_explain = Er is nog geen vraag afgerond.

drill_number = { $number } van { $count }
drill_number_in_round = { $number } van { $count }, ronde { $round }
drill_how_to_mark =
    { $marks ->
        [down] Zet :down achter een kaart die dicht ligt.
        [turned] Zet :turned achter een kaart die dwars ligt.
       *[both] Zet :down (dicht), :turned (dwars) of beide achter een kaart om aan te geven hoe die ligt.
    }

drill_right = Goed
drill_wrong = Fout
drill_time = { $seconds },{ $tenths } s
drill_after_right = { $verdict }, in { $time }.
drill_after_helped = { $verdict }, met hulp, in { $time }.
drill_after_wrong = { $verdict }, in { $time }. Een goed antwoord is { $solution }.
drill_after_skip = Een goed antwoord is { $solution }.

drill_score = { $right } van de { $count } goed, mediane tijd { $time }.
drill_weakest = Voeg --step { $skill } toe om je zwakste stap te oefenen.
