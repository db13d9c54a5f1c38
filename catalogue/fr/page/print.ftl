print_sheet = Document
print_cue_card = Aide-mémoire
print_worksheet = Fiche d’exercices
print_answer_key = Corrigé
print_deck = Jeu
print_hunt_record = Relevé d’enquête
print_why = Questions « pourquoi »
print_why_key = Réponses types
print_lesson = Séance
print_sheet_number = Numéro de fiche
print_sheet_count = Combien
print_sheet_count_about = Chaque fiche a son numéro et ses exercices, et un seul corrigé les couvre toutes.
print_bad_count = imprimez de 1 à { $most } fiches à la fois
print_has_repeats = Avec ce numéro, certains exercices se répètent, ou l’un donne la réponse d’un autre.
print_use_better_number = Prendre { $number }
print_to_marking = Corriger les réponses
print_deck_too_large = ce jeu a trop de cartes pour être imprimé
print_cut_and_fold =
    { $panels ->
        [1] Découpez un aide-mémoire pour chaque partenaire.
       *[other] Découpez une bande pour chaque partenaire, et pliez-la en accordéon le long des pointillés.
    }
print_button = Imprimer
print_no_cue_card = cette routine est faite pour des ordinateurs, et n’a pas d’aide-mémoire
print_cue_card_of_role =
    { $role ->
        [assistant] L’aide-mémoire de l’assistant
       *[magician] L’aide-mémoire du magicien
    }

worksheet_routine = La routine { $routine }
worksheet_title = { $trick } : fiche { $number }
worksheet_key_title =
    { $count ->
        [1] { $trick } : corrigé de la fiche { $first }
       *[other] { $trick } : corrigé des fiches { $first } à { $last }
    }
worksheet_sheet = Fiche { $number }
worksheet_name = Nom
worksheet_numbers_are_rounds = Le numéro de chaque exercice est celui de sa manche.
worksheet_be_magician =
    { $hidden ->
        [one] Vous êtes le magicien : quelle est la carte cachée ?
       *[other] Vous êtes le magicien : quelles sont les cartes cachées ?
    }
worksheet_be_assistant =
    { $has_orientations ->
        [yes] Vous êtes l’assistant : quelles cartes montrez-vous (il en faut { $show }), dans quel ordre, et comment
            posez-vous chacune ?
       *[no] Vous êtes l’assistant : quelles cartes montrez-vous (il en faut { $show }), et dans quel ordre ?
    }
worksheet_spectator_chooses = La dernière carte est celle du spectateur.

worksheet_rules = { $name }.
worksheet_how_to_mark =
    { $hidden ->
        [one] Chacune des rangées données est juste ; la carte cachée est entre parenthèses.
       *[other] Chacune des rangées données est juste ; les cartes cachées sont entre parenthèses.
    }
worksheet_solution = { $row } ({ $hidden })

record_title = Enquête sur les règles secrètes
record_instructions =
    Notez chaque manche, avec les cartes montrées exactement comme elles sont posées. Dès que vous avez une idée,
    écrivez votre prédiction avant de regarder la carte cachée.
record_shown = Montrées, de gauche à droite
record_notes = Ce que nous avons changé
record_noticed = Qu’est-ce qui est vrai à chaque manche ?
record_guess = Quelle est votre meilleure hypothèse sur les règles ?
record_test = Quelle main pourrait vous donner tort ? Que s’est-il passé quand vous l’avez essayée ?

why_title =
    { $is_key ->
        [yes] { $lesson } : réponses types
       *[no] { $lesson } : pourquoi ?
    }
why_instructions =
    Expliquez chaque réponse de façon à convaincre quelqu’un qui a manqué la séance. Un dessin peut aider.
why_how_to_mark = Attendez une raison qui couvre tous les cas. Des exemples seuls n’expliquent pas pourquoi.
