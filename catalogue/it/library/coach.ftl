coach_part_mend = Rimedia a un errore: { $skill }
coach_part_revise = Ripassa: { $skill }
coach_part_learn = Impara: { $skill }
coach_part_rounds = Turni completi
coach_part_test = Una prova di turni completi

coach_goal =
    { $role ->
        [assistant] Per esibirti come assistente, azzecca { $rounds } turni di seguito senza aiuti, in due giorni
            diversi, con un tempo mediano di { $seconds } s o meno.
       *[magician] Per esibirti come mago, azzecca { $rounds } turni di seguito senza aiuti, in due giorni diversi, con
            un tempo mediano di { $seconds } s o meno.
    }
coach_one_day_passed = Un giorno è già superato.
coach_ready =
    { $role ->
        [assistant] Ora puoi esibirti come assistente.
       *[magician] Ora puoi esibirti come mago.
    }

coach_score = Risposte giuste: { $right } su { $total }.
coach_score_helped =
    { $helped ->
        [one] { $helped } risposta è stata data con un aiuto, e non conta per i progressi.
       *[other] { $helped } risposte sono state date con un aiuto, e non contano per i progressi.
    }
coach_passed_today = Hai superato la prova. È il primo dei due giorni.
coach_too_slow =
    Ne hai azzeccati { $rounds } di seguito, ma con un tempo mediano di { $seconds } s. Il ritmo richiesto è { $pace }
    s.
coach_lapsed =
    Con due errori in { $rounds } turni, la tua preparazione non basta più. Rimedierai con due buone giornate.
coach_learnt = Hai imparato: { $skills }.
coach_mended = Hai recuperato: { $skills }.
coach_revised = Hai ripassato: { $skills }.
coach_better = Stai migliorando: { $skills }.
coach_quicker = I tuoi turni sono più rapidi: da { $before } s a { $after } s.
coach_no_change = Questa volta nessuna abilità è salita di livello.

coach_next_mend = Ti aspetta un esercizio su ciò che hai sbagliato: { $skill }.
coach_next_revise = Ti aspetta un’abilità da ripassare: { $skill }.
coach_next_learn = Ti aspetta un’abilità da imparare: { $skill }.
coach_next_test = Ti aspetta la prova: { $rounds } turni completi senza errori né aiuti, a { $seconds } s per turno.
coach_next_other_day = Supera la prova in un altro giorno, e potrai esibirti.
coach_next_stay_ready = Per restare in forma, allenati di nuovo entro { $days } giorni.
