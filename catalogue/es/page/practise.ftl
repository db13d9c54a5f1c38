practise_unavailable = esta rutina es para computadoras y no tiene práctica
practise_kind = Tipo de práctica
practise_today = Práctica de hoy
practise_free = Práctica libre
practise_free_about = Tantas preguntas como quieras. Las rondas completas cuentan para estar a punto.
practise_drill = Ejercicio
practise_whole_rounds = Rondas completas
practise_start = Empezar

today_parts = Lo que toca hoy
today_questions =
    { $count ->
        [one] { $count } pregunta
       *[other] { $count } preguntas
    }
today_skills = Tus destrezas
today_latest = Aciertos recientes: { $right } de { $count }
today_skill_state =
    { $state ->
        [new] Nueva
        [learning] En curso
        [missed] Por reforzar
       *[due] Repaso hoy
    }
today_skill_learnt =
    { $days ->
        [one] Repaso mañana
       *[other] Repaso en { $days } días
    }

question_label = La pregunta
question_cards = Las cartas
question_prompt_in_round = Ronda { $round }. { $prompt }
question_tap_cards =
    { $count ->
        [one] Toca una carta.
       *[other] Toca { $count } cartas.
    }
question_cards_so_far = Hasta ahora: { $cards }. Vuelve a tocar una para retirarla.
question_face_down_tapped = nadie puede ver esa carta; toca una que esté boca arriba
question_choices = Respuestas posibles
question_your_answer = Tu respuesta
question_right_answer = Una respuesta correcta
question_hint_number = Un número
question_clubs = ♣ Tréboles
question_diamonds = ♦ Diamantes
question_hearts = ♥ Corazones
question_spades = ♠ Picas
question_diagnosis = { $diagnosis }.
help_hint = Pista
help_hint_number = Pista { $number } de { $count }

session_stop = Parar
session_tally =
    { $count ->
        [0] Sigue todo el tiempo que quieras.
       *[other] Aciertos: { $right } de { $count }
    }
session_pause = Pausa
session_paused = El reloj está parado.
session_resume = Seguir
session_skip = Saltar
session_skipped = Pregunta saltada.
session_skipped_in_test = Pregunta saltada. En una prueba cuenta como fallo.
session_right = Correcto, en { $seconds } s.
session_right_with_help = Correcto, con ayuda.
session_wrong = No exactamente.
session_next = Siguiente
session_finish = Terminar
session_explain = Ver paso a paso

summary_heading = Cómo te ha ido
summary_more = Otra sesión
summary_other_role =
    { $role ->
        [assistant] Practicar como ayudante
       *[magician] Practicar como mago
    }
summary_done = Basta por ahora

progress_heading = Tu progreso
progress_subject =
    { $role ->
        [assistant] Como ayudante, con { $subject }.
       *[magician] Como mago, con { $subject }.
    }
progress_no_answers = Aquí verás un gráfico de tus respuestas.
progress_chart = El tiempo de tus últimas { $count } respuestas; aciertos: { $right }
progress_chart_key = Tiempo de cada respuesta, con la última a la derecha: ●{ "\u00A0" }acierto, ✕{ "\u00A0" }fallo.
progress_chart_outliers = Las respuestas mucho más lentas quedan por encima de la escala.
progress_table = Aciertos y tiempo de cada destreza
progress_column_skill = Destreza
progress_column_tries = Veces
progress_column_right = Bien
progress_column_time = Tiempo
progress_column_trend = Avance
progress_percent = { $percent }{ "\u00A0" }%

history_unreadable_lines =
    líneas del historial que no se pueden leer: { $count }; se conservan y se exportan con las demás
history_export = Exportar
history_import = Importar
history_imported =
    { $added ->
        [one] Se añadió { $added } respuesta; repetidas: { $known }.
       *[other] Se añadieron { $added } respuestas; repetidas: { $known }.
    }
history_import_not_stored =
    este navegador no tiene espacio para las respuestas importadas ({ $added }); cuentan hasta que cierres la página
history_import_damaged =
    { $count ->
        [one] Se omitió { $count } línea dañada.
       *[other] Se omitieron { $count } líneas dañadas.
    }
history_clear = Borrar historial
history_clear_question =
    { $count ->
        [one] ¿Borrar todo tu historial, de { $count } respuesta, en los dos papeles y en todas las rutinas? Expórtalo
            antes para conservar una copia.
       *[other] ¿Borrar todo tu historial, de { $count } respuestas, en los dos papeles y en todas las rutinas?
            Expórtalo antes para conservar una copia.
    }
history_cleared = Se ha borrado el historial.
