mark_heading = Een klas nakijken
mark_introduction = Namen en antwoorden verlaten dit apparaat nooit, en worden vergeten als je het tabblad sluit.
mark_which_sheet =
    Dit moet kloppen met wat boven aan het werkblad staat. Hadden leerlingen verschillende bladen, zet de nummers dan in
    een kolom “Blad”.

mark_paste = Plak de antwoorden, één leerling per regel: een naam, eventueel een bladnummer, en een kolom per opgave
mark_example = Naam, Blad, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10
mark_clear = Wissen
mark_not_text = dat bestand is geen tekst; sla de spreadsheet op als CSV, of kopieer de cellen en plak ze hier
mark_not_utf8 =
    er zijn letters verloren gegaan, omdat het bestand geen UTF-8 is; sla het op als “CSV UTF-8”, of plak de cellen

mark_to_correct = { $count } te verbeteren
mark_to_correct_about =
    Deze zijn niet te lezen, dus ze tellen niet als goed en niet als fout. Typ wat de leerling bedoelde.
mark_correct_problem = { $name }, opgave { $number }
mark_correct_sheet = { $name }, het bladnummer
mark_correct_line = { $name }, de hele regel
mark_correct = Verbeteren
mark_leave_blank = Leeg laten

mark_mostly_wrong =
    de meeste antwoorden zijn fout; controleer of de routine, de regels en het bladnummer die van het werkblad zijn
mark_class = De klas
mark_totals =
    { $pupils ->
        [one] { $pupils } leerling. Goede antwoorden: { $right }. Foute: { $wrong }.
       *[other] { $pupils } leerlingen. Goede antwoorden: { $right }. Foute: { $wrong }.
    }
mark_commonest = De meest gemaakte fouten
mark_mistake_count =
    { $role ->
        [assistant] (als assistent). Leerlingen: { $pupils }. Antwoorden: { $answers }.
       *[magician] (als goochelaar). Leerlingen: { $pupils }. Antwoorden: { $answers }.
    }
mark_drill_rounds = Oefen hele rondes
mark_slips = Feedbackbriefjes printen
mark_back = Terug naar de scores
mark_slips_unfinished = sommige antwoorden moeten nog worden verbeterd, dus die briefjes zijn onvolledig of ontbreken

mark_pupils = Per leerling
mark_nameless = Regel { $line }
mark_score = { $right } van de { $total }
mark_no_answers = Geen antwoorden
mark_not_marked = Niet nagekeken
mark_correct_first = Verbeter deze regel hierboven, dan wordt hij nagekeken.
mark_unread = Nog { $count } te verbeteren
mark_another_sheet = Dit lijken antwoorden bij een ander blad.
mark_problem = { $number }.
mark_miss = Je schreef { $given }, en { $right } was goed geweest.
mark_blank_problems =
    { $count ->
        [one] Opgave { $numbers } is niet beantwoord.
       *[other] De opgaven { $numbers } zijn niet beantwoord.
    }
mark_unread_problems =
    { $count ->
        [one] Het antwoord bij { $numbers } is niet te lezen.
       *[other] De antwoorden bij { $numbers } zijn niet te lezen.
    }
mark_practise = Om te oefenen: { $skill }.
mark_all_right = Alle antwoorden zijn goed.
