coach_part_mend = Reprendre une erreur : { $skill }
coach_part_revise = Réviser : { $skill }
coach_part_learn = Apprendre : { $skill }
coach_part_rounds = Manches complètes
coach_part_test = Un test en manches complètes

coach_goal =
    { $role ->
        [assistant] Pour être prêt comme assistant, réussissez { $rounds } manches de suite sans aide, deux jours
            différents, avec un temps médian de { $seconds } s au plus.
       *[magician] Pour être prêt comme magicien, réussissez { $rounds } manches de suite sans aide, deux jours
            différents, avec un temps médian de { $seconds } s au plus.
    }
coach_one_day_passed = Un jour est validé.
coach_ready =
    { $role ->
        [assistant] Vous êtes prêt à présenter le tour comme assistant.
       *[magician] Vous êtes prêt à présenter le tour comme magicien.
    }

coach_score = Bonnes réponses : { $right } sur { $total }.
coach_score_helped =
    { $helped ->
        [one] { $helped } réponse a été donnée avec de l’aide, et ne compte pas pour l’apprentissage.
       *[other] { $helped } réponses ont été données avec de l’aide, et ne comptent pas pour l’apprentissage.
    }
coach_passed_today = Vous avez réussi le test. Cela fait un jour sur les deux.
coach_too_slow =
    Vous avez réussi { $rounds } manches de suite, mais avec un temps médian de { $seconds } s. L’objectif est de
    { $pace } s.
coach_lapsed = Avec deux erreurs en { $rounds } manches, vous n’êtes plus prêt. Deux bonnes journées y remédieront.
coach_learnt = Acquis : { $skills }.
coach_mended = Rattrapé : { $skills }.
coach_revised = Révisé : { $skills }.
coach_better = En progrès : { $skills }.
coach_quicker = Vos manches sont plus rapides : { $after } s au lieu de { $before } s.
coach_no_change = Aucune compétence n’a progressé cette fois.

coach_next_mend = À suivre, un exercice sur ce que vous avez manqué : { $skill }.
coach_next_revise = À suivre, une compétence à réviser : { $skill }.
coach_next_learn = À suivre, une compétence à apprendre : { $skill }.
coach_next_test =
    À suivre, le test : { $rounds } manches complètes sans erreur et sans aide, à { $seconds } s par manche.
coach_next_other_day = Réussissez encore le test un autre jour, et vous serez prêt.
coach_next_stay_ready = Pour rester prêt, entraînez-vous de nouveau d’ici { $days } jours.
