perform_guide_link = Comment monter un spectacle
perform_back_to_classic = Retour au tour classique
perform_sizes =
    { $has_codebook ->
        [yes] { $hand } cartes sur { $deck }, dont { $show } à montrer, selon le carnet de codes de ce lien.
       *[no] { $hand } cartes sur { $deck }, dont { $show } à montrer.
    }

round_field = Manche
round_number = Manche { $round }
round_invalid = les manches sont des nombres entiers à partir de 1
round_ask_for_cards =
    { $role ->
        [assistant] Choisissez librement { $count } cartes.
       *[magician] Montrez-m’en { $count }, et gardez le reste caché.
    }
round_ask_for_whole_row = Montrez-moi les { $count } cartes dans l’ordre, dont { $hidden } face en bas.
round_change_card = Changer une carte
round_done_changing = Terminé
round_have_a_guess = Deviner quand même
round_why_not = Pourquoi ?
round_explain = Comment ?

outcome_cards = Les cartes sur la table
outcome_before_turning =
    { $role ->
        [assistant] Montrez ces cartes au magicien.
       *[magician] Je sais ce que vous cachez.
    }
outcome_turn_over =
    { $count ->
        [1] La retourner
       *[other] Les retourner
    }
outcome_not_that_one =
    { $count ->
        [1] Pas celle-là ?
       *[other] Pas celles-là ?
    }
outcome_before_guessing = Je n’ai qu’une vague impression.
outcome_guess =
    { $count ->
        [1] Serait-ce { $cards } ?
       *[other] Seraient-ce { $cards } ?
    }
outcome_no_more_guesses = Cette fois, vous m’avez battu.
outcome_next_round = Manche suivante
outcome_which_face_down = Lesquelles face en bas ?
outcome_face_down_card = Position { $position } : { $card }.

miss_what_went_wrong = D’où vient l’erreur ?
miss_round = Manche { $round } : { $row }
miss_last_guess =
    { $causes ->
        [1] Le dernier essai était { $cards }. S’il était juste, l’assistant a sans doute fait cette erreur.
       *[other] Le dernier essai était { $cards }. S’il était juste, l’assistant a sans doute fait l’une de ces erreurs.
    }
miss_unexplained =
    Aucune des erreurs courantes ne l’explique. Vérifiez que les cartes ont été saisies comme elles étaient posées, et
    que vous suivez tous deux les mêmes règles.
miss_drill = À travailler : { $skill }
miss_forget = Oublier ces manches

stage_enter = Scène
stage_label = La scène
stage_leave = Quitter la scène
stage_full_screen = Plein écran
stage_say_aloud = À voix haute
stage_may_sleep = Ce navigateur risque de laisser l’écran se mettre en veille.
stage_trouble = il y a d’abord un point à régler ; quittez la scène pour voir lequel
