sheet_no_number = die Blattnummer fehlt
sheet_bad_number = { $text } ist keine Blattnummer wie 12 oder B12
sheet_for_computers = diese Routine ist für Computer und hat kein Arbeitsblatt

marking_no_layout = es ist unklar, in welchen Spalten die Antworten stehen
marking_add_header =
    nimm eine Zeile pro Person und setze eine Kopfzeile wie „Name,Blatt,1,2,3,4,5,6,7,8,9,10“ darüber; eine Tabelle
    musst du als CSV speichern oder ihre Zellen kopieren und einfügen

marking_names_from = die Namen stammen aus { $columns }
marking_sheets_from = die Blattnummern stammen aus { $columns }
marking_answers_from = die Antworten stammen aus { $columns }
marking_skipped = Zeile { $line } wird übersprungen: { $text }

marking_wrong_cell_count =
    diese Zeile hat { $cells } Zellen, die Tabelle aber { $columns } Spalten, also stehen ihre Antworten vielleicht in
    den falschen; eine Antwort mit Kommas braucht Anführungszeichen
marking_sheet_lacks_letter =
    die anderen Blätter beginnen mit B, also ist vielleicht { $meant } gemeint, das andere Aufgaben hat

marking_asks_for_hidden =
    { $count ->
        [one] diese Aufgabe fragt nach der versteckten Karte
       *[other] diese Aufgabe fragt nach den { $count } versteckten Karten
    }
marking_asks_for_row = diese Aufgabe fragt nach { $count } Karten in ihrer Reihenfolge
