mark_heading = Arbeitsblätter korrigieren
mark_introduction = Namen und Antworten verlassen dieses Gerät nie und werden vergessen, wenn du den Tab schließt.
mark_which_sheet =
    Diese Angaben sollten zum Kopf des Arbeitsblatts passen. Gab es verschiedene Blätter, trage ihre Nummern in eine
    Spalte „Blatt“ ein.

mark_paste = Füge die Antworten ein, eine Person pro Zeile: Name, eventuell Blattnummer und eine Spalte pro Aufgabe
mark_example = Name, Blatt, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10
mark_clear = Leeren
mark_not_text = diese Datei ist kein Text; speichere die Tabelle als CSV, oder kopiere ihre Zellen und füge sie hier ein
mark_not_utf8 =
    einige Buchstaben gingen verloren, weil die Datei kein UTF-8 ist; speichere sie als „CSV UTF-8“ oder füge ihre
    Zellen ein

mark_to_correct = { $count } zu berichtigen
mark_to_correct_about =
    Diese Einträge sind nicht lesbar und zählen weder als richtig noch als falsch. Gib ein, was gemeint war.
mark_correct_problem = { $name }, Aufgabe { $number }
mark_correct_sheet = { $name }, die Blattnummer
mark_correct_line = { $name }, die ganze Zeile
mark_correct = Berichtigen
mark_leave_blank = Leer lassen

mark_mostly_wrong =
    die meisten Antworten sind falsch; prüfe, ob Routine, Regeln und Blattnummer die des Arbeitsblatts sind
mark_class = Die Klasse
mark_totals =
    { $pupils ->
        [one] { $pupils } Person. Richtige Antworten: { $right }. Falsche: { $wrong }.
       *[other] { $pupils } Personen. Richtige Antworten: { $right }. Falsche: { $wrong }.
    }
mark_commonest = Die häufigsten Fehler
mark_mistake_count =
    { $role ->
        [assistant] (als Assistent). Personen: { $pupils }. Antworten: { $answers }.
       *[magician] (als Zauberer). Personen: { $pupils }. Antworten: { $answers }.
    }
mark_drill_rounds = Ganze Runden üben
mark_slips = Rückmeldezettel
mark_back = Zurück zur Korrektur
mark_slips_unfinished = einige Antworten sind noch zu berichtigen, darum sind diese Zettel unvollständig oder fehlen

mark_pupils = Einzelergebnisse
mark_nameless = Zeile { $line }
mark_score = { $right } von { $total }
mark_no_answers = Keine Antworten
mark_not_marked = Nicht korrigiert
mark_correct_first = Berichtige diese Zeile oben, dann wird sie korrigiert.
mark_unread = noch { $count } zu berichtigen
mark_another_sheet = Das sieht nach Antworten zu einem anderen Blatt aus.
mark_problem = { $number }.
mark_miss = Du hast { $given } geschrieben, richtig wäre { $right }.
mark_blank_problems =
    { $count ->
        [one] Zu Aufgabe { $numbers } fehlt die Antwort.
       *[other] Zu den Aufgaben { $numbers } fehlen die Antworten.
    }
mark_unread_problems =
    { $count ->
        [one] Die Antwort zu { $numbers } ist nicht lesbar.
       *[other] Die Antworten zu { $numbers } sind nicht lesbar.
    }
mark_practise = Das solltest du üben: { $skill }.
mark_all_right = Alle Antworten sind richtig.
