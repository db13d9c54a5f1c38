investigate_deck_size = Cartes du jeu
investigate_deck_six = six
investigate_deck_fifteen = quinze
investigate_deck_classic = cinquante-deux
investigate_bad_routine = la routine de ce lien ne se prête pas à une enquête ; choisissez un jeu ci-dessus
investigate_for_class = Pour la classe
investigate_share_deck = Avec ce lien, tout le monde a le même jeu

secret_bad_link = ce lien est endommagé : { $error }
secret_share = Avec ce lien, tout le monde a le même secret
secret_bad_level = les niveaux sont gentle (facile), middle (moyen) et hard (difficile)
secret_code_field = Le code de votre classe
secret_enter_code = Saisir un code
secret_in_play = Code { $code }. Tous ceux qui ont ce secret voient { $sign }.
secret_sign =
    { $animal ->
        [0] Hibou { $number }
        [1] Renard { $number }
        [2] Baleine { $number }
        [3] Tigre { $number }
        [4] Grenouille { $number }
        [5] Zèbre { $number }
        [6] Panda { $number }
        [7] Loutre { $number }
        [8] Chameau { $number }
        [9] Aigle { $number }
        [10] Lapin { $number }
       *[other] Manchot { $number }
    }
secret_level = Niveau
secret_level_name =
    { $level ->
        [gentle] Facile
        [middle] Moyen
       *[hard] Difficile
    }
secret_level_about =
    { $level ->
        [gentle] Le niveau facile a les règles classiques, idéales pour une première enquête.
        [middle] Le niveau moyen change une ou deux choses aux règles classiques.
       *[hard] Le niveau difficile mélange tout, et peut demander plus d’une séance.
    }
secret_earlier = Revenir à un secret précédent :
secret_earlier_one =
    { $rounds ->
        [one] { $sign } (code { $code }), { $rounds } manche
       *[other] { $sign } (code { $code }), { $rounds } manches
    }
secret_new = Nouveau secret
secret_new_class = Créer une classe

teacher_heading = Pour l’enseignant
teacher_share = Conservez ce lien, et gardez-le pour vous
teacher_secret_number =
    Ou bien les élèves tapent ce code dans Enquêter : { $code }. Ils doivent alors voir « { $sign } ».
teacher_bookmark = La page ne retient pas votre lien : ajoutez-le à vos favoris. Chaque niveau a son propre code.
teacher_lesson = Le déroulé de la séance
teacher_secret_rules = Les règles secrètes
teacher_play_as_class = Jouer comme la classe
teacher_worksheet = Une fiche pour ces règles

hunt_ask_for_cards = Je joue selon des règles secrètes. Donnez-moi { $count } cartes.
hunt_cards = La rangée, puis la carte cachée
hunt_round_played = J’en montre { $count }, et je cache l’autre. Pourquoi ainsi ?
hunt_another_hand = Autre main
hunt_predict = Prédire
hunt_ask_for_prediction = Testez votre hypothèse : quelle est la carte cachée ?
hunt_your_prediction = Votre prédiction
hunt_cancel_prediction = Pas encore
hunt_prediction_right = Vous l’aviez prédit.
hunt_prediction_wrong = Ce n’est pas { $card }.

hunt_rounds = Manches
hunt_no_rounds = Chaque manche s’affichera ici.
hunt_rounds_unreadable =
    les manches enregistrées sont illisibles, et restent telles quelles ; les nouvelles ne sont gardées que pour cette
    visite
hunt_column_round = Manche
hunt_column_shown = Montrées
hunt_column_hidden = Cachée
hunt_column_predicted = Prédite
hunt_cell_right = ✓ juste
hunt_cell_wrong = ✕ { $card }
hunt_hints = Indices
hunt_give_hint = Un indice
hunt_export = Exporter en CSV
hunt_clear_rounds = Effacer les manches
hunt_clear_rounds_question =
    { $count ->
        [one] Effacer { $count } manche de cette enquête ? Exportez-la d’abord pour en garder une copie.
       *[other] Effacer les { $count } manches de cette enquête ? Exportez-les d’abord pour en garder une copie.
    }
hunt_clear_hints = Effacer les indices
hunt_clear_hints_question =
    { $count ->
        [one] Retirer { $count } indice déjà donné ? Les indices reprendront au premier.
       *[other] Retirer les { $count } indices déjà donnés ? Les indices reprendront au premier.
    }

infer_heading = Les règles d’un partenaire
infer_paste = Collez ses manches, une par ligne : les quatre cartes montrées, puis la carte cachée
infer_work_out = Déduire les règles
infer_skipped =
    { $count ->
        [one] La ligne { $lines }, avant la première manche, est ignorée.
       *[other] Les lignes { $lines }, avant la première manche, sont ignorées.
    }
infer_no_fit =
    Aucune règle ne convient. Seuls trois ordres des valeurs ont été essayés, as en bas, as en haut et roi en bas :
    votre partenaire en utilise peut-être un autre.
infer_suspect_lines =
    { $count ->
        [one] Certaines des règles essayées conviendraient sans la ligne { $lines } ; vérifiez qu’elle est bien
            recopiée.
       *[other] Certaines des règles essayées conviendraient sans les lignes { $lines } ; vérifiez qu’elles sont bien
            recopiées.
    }
infer_no_suspect_lines = Aucune des règles essayées ne convient, même en retirant trois lignes.
infer_one_fits =
    { $king_lowest ->
        [yes] Une seule façon de jouer convient, parmi les règles où le roi est en bas, puisque aucune ne convient avec
            l’as en bas ou en haut.
       *[no] Une seule façon de jouer convient, parmi les règles où les valeurs partent de l’as ou du deux.
    }
infer_king_lowest_fits =
    C’est presque établi. Ces règles conviennent, mais d’autres aussi, où le roi est en bas. Essayez maintenant cette
    main : { $hand }
infer_ties =
    { $count ->
        [one] Aucune règle ne convient, car votre partenaire classe uniquement par valeur. Seule la ligne { $lines }
            pose problème : deux cartes y ont la même valeur. Convenez aussi d’un ordre pour ce cas, par exemple par
            famille.
       *[other] Aucune règle ne convient, car votre partenaire classe uniquement par valeur. Seules les lignes
            { $lines } posent problème : deux cartes y ont la même valeur. Convenez aussi d’un ordre pour ce cas, par
            exemple par famille.
    }
infer_other_method =
    Aucune règle ne convient, car ce n’est pas la méthode des familles. Dans { $rounds } des manches, aucune carte
    montrée n’est de la famille de la carte cachée. Vérifiez que chaque ligne se termine par la carte cachée.
infer_several_fit =
    { $king_lowest ->
        [yes] { $ways } façons de jouer conviennent encore, parmi les règles où le roi est en bas, puisque aucune ne
            convient avec l’as en bas ou en haut ; voici la plus simple.
       *[no] { $ways } façons de jouer conviennent encore, parmi les règles où les valeurs partent de l’as ou du deux ;
            voici la plus simple.
    }
    Reste à déterminer : { $undecided }. Essayez maintenant cette main : { $hand }
infer_rule_name =
    { $key ->
        [ace] place de l’as
        [direction] sens du comptage
        [key_position] position de la clé
        [pair_choice] choix de la paire
        [rank_order] ordre des valeurs
        [sort] classement
        [suit_order] ordre des familles
        [table] tableau
       *[other] { $key }
    }
infer_adopt = Jouer avec ces règles
infer_adopted = Ce sont désormais vos règles
