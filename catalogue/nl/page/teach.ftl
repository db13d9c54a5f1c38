teach_heading = Drie lessen van 45 minuten
teach_lesson_about = { $audience }. { $aim }
teach_no_such_lesson = deze link leidt niet naar een les; kies er hieronder een
teach_tools = Of alleen een onderdeel
teach_investigate = De pagina speelt volgens geheime regels, en leerlingen achterhalen die.
teach_worksheet = Opgaven voor beide rollen om te printen, met antwoordblad.
teach_marking = Plak de antwoorden van een klas, en krijg scores, foutenanalyses en feedbackbriefjes.
teach_deck = Kaarten om te printen en uit te knippen.

teach_before = Voorbereiding
teach_link = De link voor de klas
teach_class_link = Leerlingen openen dit
teach_to_print = Om te printen
teach_print_why = De waaromvragen, één blad per leerling
teach_print_why_key = De modelantwoorden, voor jou
teach_print_worksheets = Werkbladen als huiswerk, met antwoordblad
teach_needs_class = { $what } (maak eerst de klas aan)
teach_lesson = De les
teach_project = Toon op het digibord
teach_minutes = Minuut { $minutes }
teach_ask = Vraag: { $question }
teach_afterwards = Na afloop
teach_afterwards_about =
    Verzamel de antwoorden van de werkbladen in een spreadsheet of een onlineformulier: de naam, het bladnummer, en een
    kolom voor elk van de tien opgaven.
teach_mark = Antwoorden nakijken

projector_step = { $number } van { $count } · minuut { $minutes }
projector_code = Voer de code { $code } in
projector_sign = Als het goed is, zie je { $sign }
projector_where =
    { $lesson ->
        [circle] Open de pagina. Kies Lesgeven, Onderzoeken, en dan zes.
        [hall] Open de pagina. Kies Verkennen, en dan Mini.
       *[other] Open de pagina. Kies Lesgeven, en dan Onderzoeken.
    }
projector_leave = Sluiten
