drill_your_role =
    { $role ->
        [assistant] Vous êtes l’assistant.
       *[magician] Vous êtes le magicien.
    }
drill_offer_help = Tapez `help` pour les indices et les autres commandes.
drill_today_title =
    { $role ->
        [assistant] Entraînement du jour, comme assistant
       *[magician] Entraînement du jour, comme magicien
    }
drill_part =
    { $count ->
        [one] { $title } ({ $count } question)
       *[other] { $title } ({ $count } questions)
    }

drill_help_start = Tapez votre réponse, ou l’un de ces mots :
drill_help_hint = l’étape suivante du raisonnement
drill_help_cue = l’aide-mémoire
drill_help_explain = le raisonnement de la question précédente
drill_help_skip = passer cette question ; dans un test, c’est une erreur
drill_help_quit = arrêter ici ; les réponses déjà données sont conservées
drill_help_end = Une réponse donnée après hint, cue ou explain est notée comme aidée.
drill_no_more_hints = Il n’y a plus d’indices. Tapez `cue` pour voir l’aide-mémoire.
drill_nothing_to_explain = Aucune question n’est encore terminée.

drill_number = { $number } sur { $count }
drill_number_in_round = { $number } sur { $count }, manche { $round }
drill_how_to_mark =
    { $marks ->
        [down] Ajoutez :down à une carte face en bas.
        [turned] Ajoutez :turned à une carte en travers.
       *[both] Ajoutez :down (face en bas), :turned (en travers) ou les deux pour dire comment une carte est posée.
    }

drill_right = Juste
drill_wrong = Faux
drill_time = { $seconds },{ $tenths } s
drill_after_right = { $verdict }, en { $time }.
drill_after_helped = { $verdict }, avec de l’aide, en { $time }.
drill_after_wrong = { $verdict }, en { $time }. Une bonne réponse est { $solution }.
drill_after_skip = Une réponse possible est { $solution }.

drill_score = Bonnes réponses : { $right } sur { $count }, temps médian { $time }.
drill_weakest = Pour travailler votre étape la plus faible, ajoutez --step { $skill }.
