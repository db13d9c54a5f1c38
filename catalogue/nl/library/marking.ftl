sheet_no_number = het bladnummer ontbreekt
sheet_bad_number = { $text } is geen bladnummer, zoals 12 of B12
sheet_for_computers = deze routine is voor computers, en heeft geen werkblad

marking_no_layout = het is niet duidelijk in welke kolommen de antwoorden staan
marking_add_header =
    geef elke leerling één regel, en zet daarboven een eerste regel zoals “Naam,Blad,1,2,3,4,5,6,7,8,9,10”; sla een
    spreadsheet op als CSV, of kopieer en plak de cellen

marking_names_from = de namen komen uit { $columns }
marking_sheets_from = de bladnummers komen uit { $columns }
marking_answers_from = de antwoorden komen uit { $columns }
marking_skipped = regel { $line } is overgeslagen: { $text }

marking_wrong_cell_count =
    deze regel heeft { $cells } cellen en de tabel { $columns } kolommen, dus de antwoorden staan misschien in de
    verkeerde kolommen; een antwoord met komma’s erin moet tussen aanhalingstekens
marking_sheet_lacks_letter =
    de andere bladen beginnen met B, dus dit is misschien { $meant }, en dat heeft andere opgaven

marking_asks_for_hidden =
    { $count ->
        [one] deze opgave vraagt om de verborgen kaart
       *[other] deze opgave vraagt om de { $count } verborgen kaarten
    }
marking_asks_for_row = deze opgave vraagt om { $count } kaarten op volgorde
