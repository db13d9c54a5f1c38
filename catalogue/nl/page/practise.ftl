practise_unavailable = deze routine is voor computers, en is niet te oefenen
practise_kind = Soort training
practise_today = Dagtraining
practise_free = Vrij oefenen
practise_free_about = Zoveel vragen als je wilt. Hele rondes tellen mee om klaar te zijn voor een optreden.
practise_drill = Oefening
practise_whole_rounds = Hele rondes
practise_start = Beginnen

today_parts = Vandaag op het programma
today_questions =
    { $count ->
        [one] { $count } vraag
       *[other] { $count } vragen
    }
today_skills = Je vaardigheden
today_latest = { $right } van je laatste { $count } goed
today_skill_state =
    { $state ->
        [new] Nieuw
        [learning] Bezig
        [missed] Bijspijkeren
       *[due] Vandaag herhalen
    }
today_skill_learnt =
    { $days ->
        [one] Morgen herhalen
       *[other] Over { $days } dagen herhalen
    }

question_label = De vraag
question_cards = De kaarten
question_prompt_in_round = Ronde { $round }. { $prompt }
question_tap_cards =
    { $count ->
        [one] Tik op een kaart.
       *[other] Tik op { $count } kaarten.
    }
question_cards_so_far = Tot nu toe: { $cards }. Tik nog eens op een kaart om die terug te nemen.
question_face_down_tapped = die kaart kan niemand zien; tik op een kaart die open ligt
question_choices = Mogelijke antwoorden
question_your_answer = Jouw antwoord
question_right_answer = Een goed antwoord
question_hint_number = Een getal
question_clubs = ♣ Klaveren
question_diamonds = ♦ Ruiten
question_hearts = ♥ Harten
question_spades = ♠ Schoppen
question_diagnosis = { $diagnosis }.
help_hint = Hint
help_hint_number = Hint { $number } van { $count }

session_stop = Stop
session_tally =
    { $count ->
        [0] Ga door zolang je wilt.
       *[other] { $right } van de { $count } goed
    }
session_pause = Pauze
session_paused = De klok staat stil.
session_resume = Doorgaan
session_skip = Overslaan
session_skipped = Overgeslagen.
session_skipped_in_test = Overgeslagen. In een toets telt dat als fout.
session_right = Goed, in { $seconds } s.
session_right_with_help = Goed, met hulp.
session_wrong = Niet helemaal.
session_next = Volgende
session_finish = Afronden
session_explain = Stap voor stap

summary_heading = Hoe het ging
summary_more = Nog een training
summary_other_role =
    { $role ->
        [assistant] Oefenen als assistent
       *[magician] Oefenen als goochelaar
    }
summary_done = Klaar voor nu

progress_heading = Je voortgang
progress_subject =
    { $role ->
        [assistant] Als assistent, met { $subject }.
       *[magician] Als goochelaar, met { $subject }.
    }
progress_no_answers = Hier komt een grafiek van je antwoorden.
progress_chart = De tijd van je laatste { $count } antwoorden, waarvan { $right } goed
progress_chart_key = Tijd per antwoord, het nieuwste rechts: ●{ "\u00A0" }goed, ✕{ "\u00A0" }fout.
progress_chart_outliers = Veel tragere antwoorden staan boven de schaal.
progress_table = Score en tijd per vaardigheid
progress_column_skill = Vaardigheid
progress_column_tries = Keer
progress_column_right = Goed
progress_column_time = Tijd
progress_column_trend = Trend
progress_percent = { $percent }%

history_unreadable_lines =
    onleesbare regels in de geschiedenis: { $count }; ze blijven bewaard, en worden met de rest geëxporteerd
history_export = Exporteren
history_import = Importeren
history_imported =
    { $added ->
        [one] { $added } antwoord toegevoegd; { $known } al aanwezig.
       *[other] { $added } antwoorden toegevoegd; { $known } al aanwezig.
    }
history_import_not_stored =
    deze browser heeft geen ruimte voor de geïmporteerde antwoorden ({ $added }); ze tellen mee tot je de pagina sluit
history_import_damaged =
    { $count ->
        [one] { $count } beschadigde regel overgeslagen.
       *[other] { $count } beschadigde regels overgeslagen.
    }
history_clear = Geschiedenis wissen
history_clear_question =
    { $count ->
        [one] Wil je je hele geschiedenis van { $count } antwoord wissen, voor beide rollen en alle routines? Exporteer
            eerst om een kopie te bewaren.
       *[other] Wil je je hele geschiedenis van { $count } antwoorden wissen, voor beide rollen en alle routines?
            Exporteer eerst om een kopie te bewaren.
    }
history_cleared = De geschiedenis is gewist.
