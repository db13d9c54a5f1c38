teach_heading = Drei Stunden zu je 45 Minuten
teach_lesson_about = { $audience }. { $aim }
teach_no_such_lesson = dieser Link führt zu keiner Stunde; wähle unten eine
teach_tools = Oder nur ein Baustein
teach_investigate = Die Seite spielt nach geheimen Regeln, und die Klasse findet sie heraus.
teach_worksheet = Aufgaben in beiden Rollen zum Drucken, mit Lösungen.
teach_marking = Füge die Antworten einer Klasse ein und erhalte Punkte, Fehleranalysen und Rückmeldezettel.
teach_deck = Karten zum Drucken und Ausschneiden.

teach_before = Vor der Stunde
teach_link = Der Link für die Klasse
teach_class_link = Diesen Link öffnet die Klasse
teach_to_print = Zum Ausdrucken
teach_print_why = Die Warum-Fragen, ein Blatt pro Person
teach_print_why_key = Die Musterantworten dazu, für dich
teach_print_worksheets = Arbeitsblätter als Hausaufgabe, mit Lösungen
teach_needs_class = { $what } (lege zuerst die Klasse an)
teach_lesson = Die Stunde
teach_project = Beamer-Ansicht öffnen
teach_minutes = Minute { $minutes }
teach_ask = Frage: { $question }
teach_afterwards = Danach
teach_afterwards_about =
    Sammle die Antworten zu den Arbeitsblättern in einer Tabelle oder einem Online-Formular: den Namen, die Blattnummer
    und eine Spalte für jede der zehn Aufgaben.
teach_mark = Antworten korrigieren

projector_step = { $number } von { $count } · Minute { $minutes }
projector_code = Gebt den Code { $code } ein
projector_sign = Ihr solltet { $sign } sehen
projector_where =
    { $lesson ->
        [circle] Öffnet die Seite. Wählt „Unterricht“, „Forschen“ und dann „sechs“.
        [hall] Öffnet die Seite. Wählt „Erkunden“ und dann „Winzig“.
       *[other] Öffnet die Seite. Wählt „Unterricht“ und dann „Forschen“.
    }
projector_leave = Verlassen
