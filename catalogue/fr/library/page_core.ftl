page_not_whole_number =
    { $field ->
        [deck] la taille du jeu doit être un nombre entier
        [first_card] la première carte doit être un nombre entier
        [hand] la taille de la main doit être un nombre entier
        [show] le nombre de cartes montrées doit être un entier
        [turns] le nombre de façons de poser une carte doit être un entier
       *[seed] la graine doit être un nombre entier
    }
page_number_too_large =
    { $field ->
        [deck] la taille du jeu est trop grande
        [first_card] la première carte est trop grande
        [hand] la taille de la main est trop grande
        [show] le nombre de cartes montrées est trop grand
        [turns] le nombre de façons de poser une carte est trop grand
       *[seed] la graine est trop grande
    }
page_bad_switch = un lien active une variante avec `=on`, et sinon ne la mentionne pas
page_round_zero = les manches sont des nombres entiers à partir de 1
page_routine_with_trick = une routine a déjà son jeu, sa main et sa méthode
page_codebook_with_method = donnez soit un carnet de codes, soit une méthode
page_codebook_not_whole = le carnet de codes ne donne pas à chaque main sa propre rangée
page_matching_too_large = ce couplage est trop grand pour cette page ; lancez `{ $command }`
page_pairs_do_not_fit = ces associations ne correspondent pas au tour
page_no_such_stage = cette partie du cours n’existe pas
page_no_practice = aucun entraînement n’a commencé
page_bad_teacher_key = une clé d’enseignant se compose de 32 caractères, chiffres ou lettres de a à f
page_routine_has_jokers = { $routine } est le même tour, avec des jokers dans le jeu
page_stale_correction = les réponses ont changé depuis leur correction
page_unknown_function = la fonction { $name } n’existe pas

page_setting_deck = un jeu de { $size }
page_setting_hand = une main de { $size }
page_setting_show = { $count } à montrer
page_setting_numbered_from = un jeu numéroté à partir de { $first }
page_setting_numbered = un jeu numéroté
page_setting_spectator_hides = le choix du spectateur
page_setting_turns = des cartes en travers
page_setting_unordered = des cartes sans ordre
page_setting_hidden_in_row = les cartes cachées dans la rangée
page_setting_routine = la routine { $name }
page_setting_method = la méthode { $name }
page_setting_plan = ce plan à la commande qui joue le tour
page_setting_list = { $earlier } et { $last }
page_play_with = Jouer avec { $settings }

page_unseen_card = une carte
