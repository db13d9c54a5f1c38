course_heading = Apprendre le tour
course_introduction = Quelques courts chapitres. Dans chacun, vous essayez d’abord, et l’explication vient ensuite.
course_finished = Vous avez terminé le cours. Il ne vous faut plus qu’un peu d’entraînement chaque jour.
course_begin = Commencer
course_continue = Continuer : { $title }
course_to_practice = Passer à la séance du jour
course_to_walk = Suivre plutôt une main en détail
course_chapters = Chapitres
course_chapter_done = Terminé.
course_progress_unreadable =
    votre progression enregistrée dans le cours est illisible ; elle reste telle quelle, et la nouvelle n’est gardée que
    pour cette visite

course_chapter_heading = { $number }. { $title }
course_all_chapters = Tous les chapitres
course_role =
    { $role ->
        [assistant] Vous êtes l’assistant
       *[magician] Vous êtes le magicien
    }
course_right = C’est juste !
course_try_again = Pas tout à fait. Réessayez.
course_fair_guess = Ce n’était pas une mauvaise idée. Voici comment on fait.
course_show_me = Montrez-moi
course_shown = Voici la réponse.
course_next_chapter = Suite : { $title }

experiment_tell_me = Dites-le-moi
experiment_impossible = C’est impossible. Pourquoi ?
experiment_what_for = À quoi servent-ils ?
experiment_circle = Le cercle
experiment_tap_to_move = Touchez un emplacement pour y amener la carte la plus proche.
experiment_orders_found = Les ordres que vous avez trouvés

finish_title = À emporter
finish_about = Votre aide-mémoire, un partenaire, et votre premier entraînement
finish_introduction = Vous connaissez tout le tour. Cet aide-mémoire contient tout ce qu’il faut retenir.
finish_print = Imprimer l’aide-mémoire
finish_partner = Trouvez un partenaire
finish_partner_link =
    { $role ->
        [assistant] Envoyez ce lien à votre partenaire. Il ouvre le même cours, avec les mêmes règles, dans le rôle de
            l’assistant.
       *[magician] Envoyez ce lien à votre partenaire. Il ouvre le même cours, avec les mêmes règles, dans le rôle du
            magicien.
    }
finish_share = Le lien de votre partenaire
finish_practice = Gagnez en vitesse
finish_practice_about =
    Un entraîneur vous pose une vingtaine de questions par jour, et vous dit quand vous êtes prêt à présenter le tour.
finish_first_practice = Lancer le premier entraînement
finish_curious = Envie d’en savoir plus ? Voyez jusqu’où le jeu peut grandir.

bound_title = Jusqu’où peut-on aller ?
bound_about = Pour les curieux : le même tour avec un jeu bien plus grand
bound_invitation =
    Chaque main de cinq a besoin d’une rangée de quatre qu’aucune autre main n’utilise, sinon le magicien ne pourrait
    pas les distinguer. Ajoutez des cartes au jeu, et trouvez le plus grand jeu qui a encore assez de rangées.
bound_deck = Un jeu de { $deck }
bound_deck_size = La taille du jeu
bound_fewer = Une carte de moins
bound_more = Une carte de plus
bound_hands = Mains de cinq
bound_rows = Rangées de quatre
bound_room = Il y a plus de rangées qu’il n’en faut.
bound_exact = Il y a exactement une rangée par main.
bound_too_many = Trop de mains : deux d’entre elles auraient la même rangée.
bound_why = Pourquoi ce nombre ?
bound_told_title = { $largest } cartes, et pas une de plus
bound_told =
    L’assistant choisit la carte à cacher parmi 5, et l’ordre des autres parmi 24. Cela fait 120 messages, assez pour
    120 cartes non vues. Avec les 4 cartes montrées, le jeu peut en compter { $largest }.
bound_told_puzzle =
    Cela résout aussi l’énigme des 48 cartes pour seulement 24 ordres : le choix de la carte à cacher fait partie du
    message.
bound_learn_largest = L’apprendre avec { $largest } cartes
bound_explore = Explorer d’autres tailles

learn_bad_trick = le tour de ce lien est inutilisable : { $error }
learn_bad_cards = les cartes de ce lien sont inutilisables : { $error }
learn_too_few_cards = il y en a trop peu pour une main
learn_back_to_practice = Retour à l’entraînement
learn_to_course = Aller au cours
learn_ask_for_cards = Choisissez { $count } cartes à étudier.
learn_magician_only = C’est la leçon du magicien, car la rangée ne dit pas quelles sont les cartes face en bas.
learn_deal_another = Autre donne
learn_choose_hand = Choisir une main

lesson_back = Retour
lesson_next = Suivant
lesson_again = Revoir
lesson_scene_number = { $number } sur { $count }
lesson_run_in_title = { $title }.

circle_of_cards = Un cercle : { $cards }
circle_counting = Depuis { $start }, comptez { $cards }
