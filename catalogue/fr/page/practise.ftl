practise_unavailable = cette routine est faite pour des ordinateurs, et n’a pas d’entraînement
practise_kind = Type d’entraînement
practise_today = Séance du jour
practise_free = Séance libre
practise_free_about = Autant de questions que vous voulez. Les manches complètes comptent pour être déclaré prêt.
practise_drill = Exercice
practise_whole_rounds = Manches complètes
practise_start = Commencer

today_parts = Au programme aujourd’hui
today_questions =
    { $count ->
        [one] { $count } question
       *[other] { $count } questions
    }
today_skills = Vos compétences
today_latest = Dernières réponses justes : { $right } sur { $count }
today_skill_state =
    { $state ->
        [new] Nouvelle
        [learning] En cours
        [missed] À reprendre
       *[due] À revoir aujourd’hui
    }
today_skill_learnt =
    { $days ->
        [one] À revoir demain
       *[other] À revoir dans { $days } jours
    }

question_label = La question
question_cards = Les cartes
question_prompt_in_round = Manche { $round }. { $prompt }
question_tap_cards =
    { $count ->
        [one] Touchez une carte.
       *[other] Touchez { $count } cartes.
    }
question_cards_so_far = Pour l’instant : { $cards }. Touchez de nouveau une carte pour la reprendre.
question_face_down_tapped = personne ne peut voir cette carte ; touchez-en une qui est face en l’air
question_choices = Réponses possibles
question_your_answer = Votre réponse
question_right_answer = Une bonne réponse
question_hint_number = Un nombre
question_clubs = ♣ Trèfle
question_diamonds = ♦ Carreau
question_hearts = ♥ Cœur
question_spades = ♠ Pique
question_diagnosis = { $diagnosis }.
help_hint = Indice
help_hint_number = Indice { $number } sur { $count }

session_stop = Arrêter
session_tally =
    { $count ->
        [0] Continuez aussi longtemps que vous voulez.
       *[other] Score : { $right } sur { $count }
    }
session_pause = Pause
session_paused = Le chronomètre est arrêté.
session_resume = Reprendre
session_skip = Passer
session_skipped = Question passée.
session_skipped_in_test = Question passée. Dans un test, c’est une erreur.
session_right = Juste, en { $seconds } s.
session_right_with_help = Juste, avec de l’aide.
session_wrong = Pas tout à fait.
session_next = Suivant
session_finish = Terminer
session_explain = Voir les étapes

summary_heading = Bilan de la séance
summary_more = Autre séance
summary_other_role =
    { $role ->
        [assistant] S’entraîner comme assistant
       *[magician] S’entraîner comme magicien
    }
summary_done = S’arrêter là

progress_heading = Vos progrès
progress_subject =
    { $role ->
        [assistant] Comme assistant, avec { $subject }.
       *[magician] Comme magicien, avec { $subject }.
    }
progress_no_answers = Le graphique de vos réponses s’affichera ici.
progress_chart = Le temps de vos dernières réponses. Réponses justes : { $right } sur { $count }
progress_chart_key = Temps de chaque réponse, la plus récente à droite : ●{ "\u00A0" }juste, ✕{ "\u00A0" }fausse.
progress_chart_outliers = Les réponses beaucoup plus lentes figurent au-dessus de l’échelle.
progress_table = Réussite et temps par compétence
progress_column_skill = Compétence
progress_column_tries = Essais
progress_column_right = Justes
progress_column_time = Temps
progress_column_trend = Évol.
progress_percent = { $percent } %

history_unreadable_lines =
    lignes illisibles dans l’historique : { $count } ; elles sont conservées, et exportées avec les autres
history_export = Exporter
history_import = Importer
history_imported =
    { $added ->
        [one] { $added } réponse ajoutée ; déjà présentes : { $known }.
       *[other] { $added } réponses ajoutées ; déjà présentes : { $known }.
    }
history_import_not_stored =
    ce navigateur n’a pas de place pour les réponses importées ({ $added }) ; elles comptent jusqu’à la fermeture de la
    page
history_import_damaged =
    { $count ->
        [one] { $count } ligne endommagée a été ignorée.
       *[other] { $count } lignes endommagées ont été ignorées.
    }
history_clear = Effacer l’historique
history_clear_question =
    { $count ->
        [one] Effacer tout votre historique, soit { $count } réponse, pour les deux rôles et toutes les routines ?
            Exportez-le d’abord pour en garder une copie.
       *[other] Effacer tout votre historique, soit { $count } réponses, pour les deux rôles et toutes les routines ?
            Exportez-le d’abord pour en garder une copie.
    }
history_cleared = L’historique est effacé.
