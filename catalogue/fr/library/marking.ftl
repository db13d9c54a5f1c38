sheet_no_number = il manque le numéro de la fiche
sheet_bad_number = { $text } n’est pas un numéro de fiche, comme 12 ou B12
sheet_for_computers = cette routine est faite pour des ordinateurs, et n’a pas de fiche d’exercices

marking_no_layout = impossible de savoir quelles colonnes contiennent les réponses
marking_add_header =
    mettez un élève par ligne, sous une première ligne comme « Nom,Fiche,1,2,3,4,5,6,7,8,9,10 » ; une feuille de calcul
    doit être enregistrée en CSV, ou ses cellules copiées et collées

marking_names_from = les noms sont lus dans { $columns }
marking_sheets_from = les numéros de fiche sont lus dans { $columns }
marking_answers_from = les réponses sont lues dans { $columns }
marking_skipped = la ligne { $line } est ignorée : { $text }

marking_wrong_cell_count =
    le nombre de cellules de cette ligne est { $cells }, et le tableau a { $columns } colonnes : ses réponses sont
    peut-être décalées ; une réponse qui contient des virgules doit être entre guillemets droits
marking_sheet_lacks_letter =
    les autres fiches commencent par B : il s’agit donc peut-être de { $meant }, dont les exercices sont différents

marking_asks_for_hidden =
    { $count ->
        [one] cet exercice demande la carte cachée
       *[other] cet exercice demande les { $count } cartes cachées
    }
marking_asks_for_row = cet exercice demande { $count } cartes dans l’ordre
