drill_your_role =
    { $role ->
        [assistant] Haces de ayudante.
       *[magician] Haces de mago.
    }
drill_offer_help = Escribe `help` para ver pistas y más opciones.
drill_today_title =
    { $role ->
        [assistant] Práctica de hoy, como ayudante
       *[magician] Práctica de hoy, como mago
    }
drill_part =
    { $count ->
        [one] { $title } ({ $count } pregunta)
       *[other] { $title } ({ $count } preguntas)
    }

drill_help_start = Escribe tu respuesta o una de estas palabras:
drill_help_hint = la siguiente parte del razonamiento
drill_help_cue = la tarjeta guía
drill_help_explain = el razonamiento de la última pregunta
drill_help_skip = saltar esta pregunta; en una prueba cuenta como fallo
drill_help_quit = parar aquí; se guardan las respuestas que llevas
drill_help_end = Una respuesta dada después de hint, cue o explain se anota como respuesta con ayuda.
drill_no_more_hints = No hay más pistas. Escribe `cue` para ver la tarjeta guía.
drill_nothing_to_explain = Aún no has terminado ninguna pregunta.

drill_number = { $number } de { $count }
drill_number_in_round = { $number } de { $count }, ronda { $round }
drill_how_to_mark =
    { $marks ->
        [down] Añade :down a la que vaya boca abajo.
        [turned] Añade :turned a la que vaya de lado.
       *[both] Añade :down (boca abajo), :turned (de lado) o ambos para decir cómo va una carta.
    }

drill_right = Correcto
drill_wrong = Incorrecto
drill_time = { $seconds },{ $tenths } s
drill_after_right = { $verdict }, en { $time }.
drill_after_helped = { $verdict }, con ayuda, en { $time }.
drill_after_wrong = { $verdict }, en { $time }. Una respuesta correcta es { $solution }.
drill_after_skip = Una respuesta es { $solution }.

drill_score = Aciertos: { $right } de { $count }; mediana de tiempo: { $time }.
drill_weakest = Para ejercitar tu punto más débil, añade --step { $skill }.
