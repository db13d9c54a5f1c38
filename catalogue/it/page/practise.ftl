practise_unavailable = questa routine è per computer, e non ha allenamenti
practise_kind = Tipo di allenamento
practise_today = Allenamento di oggi
practise_free = Allenamento libero
practise_free_about = Tutte le domande che vuoi. I turni completi contano per poterti esibire.
practise_drill = Esercizio
practise_whole_rounds = Turni completi
practise_start = Inizia

today_parts = Il programma di oggi
today_questions =
    { $count ->
        [one] { $count } domanda
       *[other] { $count } domande
    }
today_skills = Le tue abilità
today_latest = Risposte giuste: { $right } delle ultime { $count }
today_skill_state =
    { $state ->
        [new] Nuova
        [learning] In corso
        [missed] Da recuperare
       *[due] Ripasso oggi
    }
today_skill_learnt =
    { $days ->
        [one] Ripasso domani
       *[other] Ripasso tra { $days } giorni
    }

question_label = La domanda
question_cards = Le carte
question_prompt_in_round = Turno { $round }. { $prompt }
question_tap_cards =
    { $count ->
        [one] Tocca una carta.
       *[other] Tocca { $count } carte.
    }
question_cards_so_far = Finora: { $cards }. Toccane di nuovo una per toglierla.
question_face_down_tapped = quella carta non la vede nessuno; toccane una scoperta
question_choices = Risposte possibili
question_your_answer = La tua risposta
question_right_answer = Una risposta giusta
question_hint_number = Un numero
question_clubs = ♣ Fiori
question_diamonds = ♦ Quadri
question_hearts = ♥ Cuori
question_spades = ♠ Picche
question_diagnosis = { $diagnosis }.
help_hint = Aiuto
help_hint_number = Aiuto { $number } di { $count }

session_stop = Termina
session_tally =
    { $count ->
        [0] Continua finché vuoi.
       *[other] Giuste: { $right } su { $count }
    }
session_pause = Pausa
session_paused = Il cronometro è fermo.
session_resume = Riprendi
session_skip = Salta
session_skipped = Saltata.
session_skipped_in_test = Saltata. In una prova conta come errore.
session_right = Giusto, in { $seconds } s.
session_right_with_help = Giusto, con aiuto.
session_wrong = Non proprio.
session_next = Avanti
session_finish = Fine
session_explain = Vedi i passaggi

summary_heading = Com’è andata
summary_more = Un’altra sessione
summary_other_role =
    { $role ->
        [assistant] Allenati come assistente
       *[magician] Allenati come mago
    }
summary_done = Per ora basta

progress_heading = I tuoi progressi
progress_subject =
    { $role ->
        [assistant] Come assistente, con { $subject }.
       *[magician] Come mago, con { $subject }.
    }
progress_no_answers = Qui comparirà il grafico delle tue risposte.
progress_chart = Il tempo delle tue ultime { $count } risposte; quelle giuste: { $right }
progress_chart_key = Tempo di ogni risposta, la più recente a destra: ●{ "\u00A0" }giusta, ✕{ "\u00A0" }sbagliata.
progress_chart_outliers = Le risposte molto più lente stanno sopra la scala.
progress_table = Precisione e tempo per ogni abilità
progress_column_skill = Abilità
progress_column_tries = Volte
progress_column_right = Giuste
progress_column_time = Tempo
progress_column_trend = Trend
progress_percent = { $percent }%

history_unreadable_lines =
    righe della cronologia che non si possono leggere: { $count }; restano salvate, e vengono esportate con le altre
history_export = Esporta
history_import = Importa
history_imported =
    { $added ->
        [one] Aggiunta { $added } risposta; già presenti: { $known }.
       *[other] Aggiunte { $added } risposte; già presenti: { $known }.
    }
history_import_not_stored =
    questo browser non ha spazio per le risposte importate ({ $added }); contano finché non chiudi la pagina
history_import_damaged =
    { $count ->
        [one] Saltata { $count } riga danneggiata.
       *[other] Saltate { $count } righe danneggiate.
    }
history_clear = Cancella la cronologia
history_clear_question =
    { $count ->
        [one] Cancellare tutta la cronologia, di { $count } risposta, in entrambi i ruoli e in ogni routine? Per tenerne
            una copia, prima esportala.
       *[other] Cancellare tutta la cronologia, di { $count } risposte, in entrambi i ruoli e in ogni routine? Per
            tenerne una copia, prima esportala.
    }
history_cleared = La cronologia è stata cancellata.
