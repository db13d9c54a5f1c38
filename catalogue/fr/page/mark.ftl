mark_heading = Corriger une classe
mark_introduction =
    Les noms et les réponses ne quittent jamais cet appareil, et sont oubliés quand vous fermez l’onglet.
mark_which_sheet =
    Ces réglages doivent correspondre à l’en-tête de la fiche. Si les élèves avaient des fiches différentes, donnez
    leurs numéros dans une colonne « Fiche ».

mark_paste =
    Collez les réponses, un élève par ligne : un nom, éventuellement un numéro de fiche, et une colonne par exercice
mark_example = Nom, Fiche, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10
mark_clear = Effacer
mark_not_text =
    ce fichier n’est pas du texte ; enregistrez la feuille de calcul en CSV, ou copiez ses cellules et collez-les ici
mark_not_utf8 =
    des lettres ont été perdues, car le fichier n’est pas en UTF-8 ; enregistrez-le en « CSV UTF-8 », ou collez ses
    cellules

mark_to_correct = { $count } à rectifier
mark_to_correct_about =
    Ces réponses sont illisibles : elles ne comptent ni comme justes ni comme fausses. Tapez ce que l’élève a voulu
    dire.
mark_correct_problem = { $name }, exercice { $number }
mark_correct_sheet = { $name }, le numéro de la fiche
mark_correct_line = { $name }, toute la ligne
mark_correct = Rectifier
mark_leave_blank = Laisser vide

mark_mostly_wrong =
    la plupart des réponses sont fausses ; vérifiez que la routine, les règles et le numéro sont bien ceux de la fiche
mark_class = La classe
mark_totals =
    { $pupils ->
        [one] { $pupils } élève. Réponses justes : { $right }. Fausses : { $wrong }.
       *[other] { $pupils } élèves. Réponses justes : { $right }. Fausses : { $wrong }.
    }
mark_commonest = Les erreurs les plus fréquentes
mark_mistake_count =
    { $role ->
        [assistant] (comme assistant). Élèves : { $pupils }. Réponses : { $answers }.
       *[magician] (comme magicien). Élèves : { $pupils }. Réponses : { $answers }.
    }
mark_drill_rounds = Travailler des manches complètes
mark_slips = Bilans à imprimer
mark_back = Retour aux notes
mark_slips_unfinished = il reste des réponses à rectifier, donc les bilans concernés sont incomplets ou absents

mark_pupils = Élève par élève
mark_nameless = Ligne { $line }
mark_score = { $right } sur { $total }
mark_no_answers = Aucune réponse
mark_not_marked = Non corrigé
mark_correct_first = Rectifiez cette ligne ci-dessus, et elle sera corrigée.
mark_unread = { $count } encore à rectifier
mark_another_sheet = On dirait les réponses à une autre fiche.
mark_problem = { $number }.
mark_miss = Vous avez écrit { $given } ; une bonne réponse était { $right }.
mark_blank_problems =
    { $count ->
        [one] L’exercice { $numbers } est sans réponse.
       *[other] Les exercices { $numbers } sont sans réponse.
    }
mark_unread_problems =
    { $count ->
        [one] La réponse à l’exercice { $numbers } est illisible.
       *[other] Les réponses aux exercices { $numbers } sont illisibles.
    }
mark_practise = À travailler : { $skill }.
mark_all_right = Toutes les réponses sont justes.
