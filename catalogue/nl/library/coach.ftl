coach_part_mend = Fout wegwerken: { $skill }
coach_part_revise = Herhalen: { $skill }
coach_part_learn = Leren: { $skill }
coach_part_rounds = Hele rondes
coach_part_test = Een toets met hele rondes

coach_goal =
    { $role ->
        [assistant] Je bent klaar om als assistent op te treden zodra je op twee verschillende dagen zonder hulp
            { $rounds } rondes achter elkaar goed hebt, met een mediaan van hoogstens { $seconds } s.
       *[magician] Je bent klaar om als goochelaar op te treden zodra je op twee verschillende dagen zonder hulp
            { $rounds } rondes achter elkaar goed hebt, met een mediaan van hoogstens { $seconds } s.
    }
coach_one_day_passed = Eén dag heb je al gehaald.
coach_ready =
    { $role ->
        [assistant] Je bent klaar om als assistent op te treden.
       *[magician] Je bent klaar om als goochelaar op te treden.
    }

coach_score = { $right } van de { $total } goed.
coach_score_helped =
    { $helped ->
        [one] Bij { $helped } antwoord had je hulp, dus dat telt niet mee voor je voortgang.
       *[other] Bij { $helped } antwoorden had je hulp, dus die tellen niet mee voor je voortgang.
    }
coach_passed_today = Je hebt de toets gehaald. Dat is één van de twee dagen.
coach_too_slow =
    Je had er { $rounds } achter elkaar goed, maar met een mediaan van { $seconds } s. Het doel is { $pace } s.
coach_lapsed =
    Met twee fouten in { $rounds } rondes ben je niet meer klaar om op te treden. Twee goede dagen zetten dat recht.
coach_learnt = Geleerd: { $skills }.
coach_mended = Bijgespijkerd: { $skills }.
coach_revised = Herhaald: { $skills }.
coach_better = Gaat steeds beter: { $skills }.
coach_quicker = Je rondes gaan sneller: van { $before } s naar { $after } s.
coach_no_change = Dit keer is geen vaardigheid vooruitgegaan.

coach_next_mend = Hierna oefen je wat er misging: { $skill }.
coach_next_revise = Hierna komt een vaardigheid die aan herhaling toe is: { $skill }.
coach_next_learn = Hierna komt een vaardigheid om te leren: { $skill }.
coach_next_test =
    Hierna komt de toets: { $rounds } hele rondes zonder fouten en zonder hulp, in { $seconds } s per ronde.
coach_next_other_day = Haal de toets nog op een andere dag, en je bent klaar om op te treden.
coach_next_stay_ready = Oefen binnen { $days } dagen opnieuw om in vorm te blijven.
