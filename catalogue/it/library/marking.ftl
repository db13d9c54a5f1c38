sheet_no_number = manca il numero della scheda
sheet_bad_number = { $text } non è un numero di scheda, come 12 o B12
sheet_for_computers = questa routine è per computer, e non ha schede

marking_no_layout = non è chiaro quali colonne contengano le risposte
marking_add_header =
    dai una riga a ogni alunno, e mettine in cima una come «Nome,Scheda,1,2,3,4,5,6,7,8,9,10»; un foglio di calcolo va
    salvato come CSV, oppure se ne copiano e incollano le celle

marking_names_from = i nomi vengono da: { $columns }
marking_sheets_from = i numeri di scheda vengono da: { $columns }
marking_answers_from = le risposte vengono da: { $columns }
marking_skipped = la riga { $line } viene saltata: { $text }

marking_wrong_cell_count =
    questa riga ha { $cells } celle e la tabella ha { $columns } colonne, quindi le risposte potrebbero essere nelle
    colonne sbagliate; una risposta che contiene virgole va tra virgolette
marking_sheet_lacks_letter =
    le altre schede iniziano con B, quindi questa potrebbe essere { $meant }, che ha altri esercizi

marking_asks_for_hidden =
    { $count ->
        [one] questo esercizio chiede la carta nascosta
       *[other] questo esercizio chiede le { $count } carte nascoste
    }
marking_asks_for_row = questo esercizio chiede { $count } carte in ordine
