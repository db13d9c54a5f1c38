practise_unavailable = diese Routine ist für Computer und hat kein Training
practise_kind = Art des Trainings
practise_today = Tagestraining
practise_free = Freies Üben
practise_free_about = So viele Fragen, wie du willst. Ganze Runden zählen dafür, ob du bereit bist.
practise_drill = Übung
practise_whole_rounds = Ganze Runden
practise_start = Anfangen

today_parts = Das steht heute an
today_questions =
    { $count ->
        [one] { $count } Frage
       *[other] { $count } Fragen
    }
today_skills = Deine Fertigkeiten
today_latest = zuletzt { $right } von { $count } richtig
today_skill_state =
    { $state ->
        [new] Neu
        [learning] In Arbeit
        [missed] Ausbügeln
       *[due] Heute fällig
    }
today_skill_learnt =
    { $days ->
        [one] Morgen fällig
       *[other] In { $days } Tagen fällig
    }

question_label = Die Frage
question_cards = Die Karten
question_prompt_in_round = Runde { $round }. { $prompt }
question_tap_cards =
    { $count ->
        [one] Tippe eine Karte an.
       *[other] Tippe { $count } Karten an.
    }
question_cards_so_far = Bisher: { $cards }. Tippe eine noch einmal an, um sie zurückzunehmen.
question_face_down_tapped = diese Karte kann niemand sehen; tippe eine offene an
question_choices = Mögliche Antworten
question_your_answer = Deine Antwort
question_right_answer = Eine richtige Antwort
question_hint_number = Eine Zahl
question_clubs = ♣ Kreuz
question_diamonds = ♦ Karo
question_hearts = ♥ Herz
question_spades = ♠ Pik
question_diagnosis = { $diagnosis }.
help_hint = Tipp
help_hint_number = Tipp { $number } von { $count }

session_stop = Aufhören
session_tally =
    { $count ->
        [0] Mach weiter, so lange du willst.
       *[other] { $right } von { $count } richtig
    }
session_pause = Pause
session_paused = Die Uhr steht.
session_resume = Weiter
session_skip = Auslassen
session_skipped = Ausgelassen.
session_skipped_in_test = Ausgelassen. Im Test ist das ein Fehler.
session_right = Richtig, in { $seconds } s.
session_right_with_help = Richtig, mit Hilfe.
session_wrong = Nicht ganz.
session_next = Weiter
session_finish = Fertig
session_explain = Lösungsweg

summary_heading = So lief es
summary_more = Noch ein Training
summary_other_role =
    { $role ->
        [assistant] Als Assistent üben
       *[magician] Als Zauberer üben
    }
summary_done = Genug für jetzt

progress_heading = Dein Fortschritt
progress_subject =
    { $role ->
        [assistant] Als Assistent; geübt wird { $subject }.
       *[magician] Als Zauberer; geübt wird { $subject }.
    }
progress_no_answers = Hier erscheinen deine Antworten als Diagramm.
progress_chart = Die Zeiten deiner letzten { $count } Antworten, davon { $right } richtig
progress_chart_key = Zeit pro Antwort, die neueste rechts: ●{ "\u00A0" }richtig, ✕{ "\u00A0" }falsch.
progress_chart_outliers = Viel langsamere Antworten stehen über der Skala.
progress_table = Trefferquote und Zeit für jede Fertigkeit
progress_column_skill = Fertigkeit
progress_column_tries = Fragen
progress_column_right = Richtig
progress_column_time = Zeit
progress_column_trend = Trend
progress_percent = { $percent }{ "\u00A0" }%

history_unreadable_lines = nicht lesbare Zeilen im Verlauf: { $count }; sie bleiben erhalten und werden mit exportiert
history_export = Exportieren
history_import = Importieren
history_imported =
    { $added ->
        [one] { $added } Antwort hinzugefügt; { $known } schon vorhanden.
       *[other] { $added } Antworten hinzugefügt; { $known } schon vorhanden.
    }
history_import_not_stored =
    dieser Browser hat keinen Platz für die importierten Antworten ({ $added }); sie zählen, bis du die Seite schließt
history_import_damaged =
    { $count ->
        [one] { $count } beschädigte Zeile übergangen.
       *[other] { $count } beschädigte Zeilen übergangen.
    }
history_clear = Verlauf löschen
history_clear_question =
    { $count ->
        [one] Deinen ganzen Verlauf mit { $count } Antwort löschen, in beiden Rollen und allen Routinen? Exportiere ihn
            vorher, wenn du eine Kopie behalten willst.
       *[other] Deinen ganzen Verlauf mit { $count } Antworten löschen, in beiden Rollen und allen Routinen? Exportiere
            ihn vorher, wenn du eine Kopie behalten willst.
    }
history_cleared = Der Verlauf ist gelöscht.
