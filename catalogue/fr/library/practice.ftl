practice_spectator_keeps = Le spectateur garde { $card }.
practice_ask_row =
    { $count ->
        [one] Vous montrez { $count } carte : laquelle ?
       *[other] Vous montrez { $count } cartes : lesquelles, dans l’ordre ?
    }
practice_ask_hidden =
    { $count ->
        [one] Quelle est la carte cachée ?
       *[other] Quelles sont les { $count } cartes cachées ?
    }

practice_card_not_on_table = { $card } ne fait pas partie de ces cartes
practice_not_a_number = { $text } n’est pas un nombre entier
practice_not_a_suit = { $text } n’est pas une famille
practice_not_a_suit_help = les familles sont C (trèfle), D (carreau), H (cœur) et S (pique)

practice_no_coach = cette méthode est faite pour des ordinateurs, et n’a pas d’entraînement
practice_no_coach_help = l’échelle à une seule carte cachée en a un : essayez { $setting }
practice_subject_lacks_skill = { $subject } n’a pas d’étape { $name }
practice_routine_lacks_skill = cette routine n’a pas d’étape { $name }
practice_skills_help = ses étapes sont { $names }
practice_skill_too_rare = cette étape ne se présente presque jamais ici

practice_routine_title = la routine { $name }
practice_import_empty = ce fichier ne contient aucun historique d’entraînement
