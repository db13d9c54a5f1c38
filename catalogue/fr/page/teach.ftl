teach_heading = Trois séances de 45 minutes
teach_lesson_about = { $audience }. { $aim }
teach_no_such_lesson = ce lien ne mène à aucune séance ; choisissez-en une ci-dessous
teach_tools = Ou seulement une partie
teach_investigate = La page joue selon des règles secrètes, et les élèves les retrouvent.
teach_worksheet = Des exercices à imprimer pour les deux rôles, avec leur corrigé.
teach_marking = Collez les réponses d’une classe, et obtenez notes, diagnostics et bilans.
teach_deck = Des cartes à imprimer et à découper.

teach_before = Avant la séance
teach_link = Le lien pour la classe
teach_class_link = Les élèves ouvrent ce lien
teach_to_print = À imprimer
teach_print_why = Les questions « pourquoi », un exemplaire par élève
teach_print_why_key = Leurs réponses types, pour vous
teach_print_worksheets = Des fiches à faire à la maison, et leur corrigé
teach_needs_class = { $what } (créez d’abord la classe)
teach_lesson = La séance
teach_project = Lancer la projection
teach_minutes = Minutes { $minutes }
teach_ask = Demandez : { $question }
teach_afterwards = Après la séance
teach_afterwards_about =
    Rassemblez les réponses aux fiches dans un tableur ou un formulaire en ligne : le nom, le numéro de la fiche, et une
    colonne pour chacun des dix exercices.
teach_mark = Corriger les réponses

projector_step = { $number } sur { $count } · minutes { $minutes }
projector_code = Saisissez le code { $code }
projector_sign = Vous devez voir { $sign }
projector_where =
    { $lesson ->
        [circle] Ouvrez la page. Choisissez Enseigner, Enquêter, puis six.
        [hall] Ouvrez la page. Choisissez Explorer, puis Mini.
       *[other] Ouvrez la page. Choisissez Enseigner, puis Enquêter.
    }
projector_leave = Quitter
