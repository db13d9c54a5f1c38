coach_part_mend = Fehler ausbügeln: { $skill }
coach_part_revise = Wiederholen: { $skill }
coach_part_learn = Lernen: { $skill }
coach_part_rounds = Ganze Runden
coach_part_test = Ein Test mit ganzen Runden

coach_goal =
    { $role ->
        [assistant] Als Assistent bist du bereit, wenn du an zwei Tagen je { $rounds } Runden hintereinander ohne Hilfe
            richtig hast, im Median in höchstens { $seconds } s pro Runde.
       *[magician] Als Zauberer bist du bereit, wenn du an zwei Tagen je { $rounds } Runden hintereinander ohne Hilfe
            richtig hast, im Median in höchstens { $seconds } s pro Runde.
    }
coach_one_day_passed = Ein Tag ist geschafft.
coach_ready =
    { $role ->
        [assistant] Du bist bereit, als Assistent aufzutreten.
       *[magician] Du bist bereit, als Zauberer aufzutreten.
    }

coach_score = { $right } von { $total } richtig.
coach_score_helped =
    { $helped ->
        [one] { $helped } Antwort kam mit Hilfe und zählt nicht für den Lernstand.
       *[other] { $helped } Antworten kamen mit Hilfe und zählen nicht für den Lernstand.
    }
coach_passed_today = Du hast den Test bestanden. Das ist einer der zwei Tage.
coach_too_slow =
    Du hattest { $rounds } hintereinander richtig, aber im Median in { $seconds } s. Das Ziel ist { $pace } s.
coach_lapsed = Mit zwei Fehlern in { $rounds } Runden bist du nicht mehr bereit. Zwei gute Tage bringen das in Ordnung.
coach_learnt = Gelernt: { $skills }.
coach_mended = Ausgebügelt: { $skills }.
coach_revised = Wiederholt: { $skills }.
coach_better = Auf gutem Weg: { $skills }.
coach_quicker = Deine Runden sind schneller: { $after } s statt { $before } s.
coach_no_change = Diesmal ist keine Fertigkeit eine Stufe weitergekommen.

coach_next_mend = Als Nächstes übst du, was danebenging: { $skill }.
coach_next_revise = Als Nächstes ist eine Wiederholung fällig: { $skill }.
coach_next_learn = Als Nächstes gibt es etwas zu lernen: { $skill }.
coach_next_test =
    Als Nächstes kommt der Test: { $rounds } ganze Runden ohne Fehler und ohne Hilfe, in { $seconds } s pro Runde.
coach_next_other_day = Bestehe den Test noch an einem weiteren Tag, dann bist du bereit.
coach_next_stay_ready = Übe innerhalb von { $days } Tagen wieder, um bereit zu bleiben.
