page_name = Le tour des cinq cartes
page_title = { $view } · Le tour des cinq cartes
page_title_not_found = Introuvable · Le tour des cinq cartes
page_loading = Chargement…
page_cannot_start = Ce navigateur ne peut pas faire fonctionner la page : { $error }
page_cut_short = cette copie de la page est tronquée ; rechargez-la ou téléchargez-la de nouveau

language_name = Français
language_switch = Langue
language_machine_made = Cette traduction a été faite par une machine, et aucun francophone ne l’a relue.

view_list = Rubriques
view_start = Accueil
view_magician = Le magicien
view_learn = Apprendre
view_practise = S’entraîner
view_perform = Jouer
view_guide = Monter un spectacle
view_teach = Enseigner
view_mark = Corriger
view_investigate = Enquêter
view_explore = Explorer
view_rules = Règles
view_print = Imprimer
view_install = Sur votre téléphone
view_unknown = ce lien ne mène à aucune rubrique ; choisissez-en une ci-dessus
view_failed = impossible d’afficher cette rubrique : { $error }

page_linked_rules = Les règles de ce lien s’appliquent.
page_keep_linked_rules = Adopter ces règles
page_rules_unreadable_playing_preset =
    { $source ->
        [link] les règles de ce lien sont illisibles ({ $error }) ; les règles { $preset } s’appliquent
       *[saved] les règles enregistrées sont illisibles ({ $error }) ; les règles { $preset } s’appliquent
    }
page_rules_unreadable_playing_own = les règles de ce lien sont illisibles ({ $error }) ; vos propres règles s’appliquent

storage_refused_rules =
    ce navigateur refuse d’enregistrer vos règles ; conservez leur lien ou leur fichier, depuis Règles
storage_refused_earlier_rules =
    ce navigateur refuse de garder vos règles précédentes ; revenez-y dans Règles, et enregistrez leur fichier
storage_refused_performance = ce navigateur refuse d’enregistrer la manche : recharger la page la ferait perdre
storage_refused_practice =
    ce navigateur refuse d’enregistrer votre historique ; exportez-le depuis S’entraîner avant de partir
storage_refused_course = ce navigateur refuse d’enregistrer votre progression dans le cours
storage_refused_investigation =
    ce navigateur refuse d’enregistrer les manches ; exportez-les depuis Enquêter avant de partir
storage_refused_answers =
    ce navigateur refuse d’enregistrer les réponses de la classe : recharger la page ferait perdre vos rectifications
storage_refused_pairs =
    le stockage de ce navigateur est bloqué ou plein ; exportez vos associations depuis Explorer pour les conserver

file_too_large = { $name } dépasse { $mebibytes } Mio
file_unreadable = impossible de lire { $name }

share_copy = Copier
share_copied = Copié
share_selected = Le lien est sélectionné. Copiez-le depuis le menu de votre navigateur.
share_code = Le lien sous forme de code QR
share_file_link = Ce lien ne s’ouvre que là où le fichier a la même adresse, par exemple dans un dossier partagé.

button_cancel = Annuler
button_clear_for_good = Effacer pour de bon
button_enter = Valider
button_undo = Défaire

role_assistant = Assistant
role_magician = Magicien
role_of_page = Rôle de la page : { $roles }
role_of_page_label = Le rôle de cette page
role_of_person = Votre rôle : { $roles }
role_of_person_label = Votre rôle

routine_list = Routines
routine_more = { $count } autres routines
routine_more_list = Autres routines
routine_choose = Choisir une routine
routine_chosen = Routine : { $routine }
routine_numbering = Les cartes sont numérotées de { $first } à { $last }.
routine_unused_rules = Parmi vos règles, cette routine ignore celles-ci : { $rules }.

method_classic = Règles : { $rules }
method_alone = Méthode : { $method }
method_with_rules = Méthode : { $method }, avec les règles { $rules }
method_custom_rules = personnalisées { $code }

list_with_and = { $others } et { $last }
time_in_seconds = { $seconds } s
meter_label = { $number } sur { $count }
