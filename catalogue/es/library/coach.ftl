coach_part_mend = Reforzar: { $skill }
coach_part_revise = Repasar: { $skill }
coach_part_learn = Aprender: { $skill }
coach_part_rounds = Rondas completas
coach_part_test = Prueba de rondas completas

coach_goal =
    { $role ->
        [assistant] Para estar a punto como ayudante, acierta { $rounds } rondas seguidas sin ayuda, con una mediana de
            { $seconds } s o menos, y repítelo otro día.
       *[magician] Para estar a punto como mago, acierta { $rounds } rondas seguidas sin ayuda, con una mediana de
            { $seconds } s o menos, y repítelo otro día.
    }
coach_one_day_passed = Ya has superado un día.
coach_ready =
    { $role ->
        [assistant] Ya estás a punto para actuar como ayudante.
       *[magician] Ya estás a punto para actuar como mago.
    }

coach_score = Aciertos: { $right } de { $total }.
coach_score_helped =
    { $helped ->
        [one] { $helped } respuesta fue con ayuda y no cuenta para el aprendizaje.
       *[other] { $helped } respuestas fueron con ayuda y no cuentan para el aprendizaje.
    }
coach_passed_today = Has superado la prueba. Ya tienes uno de los dos días.
coach_too_slow = Has acertado { $rounds } seguidas, pero con una mediana de { $seconds } s. El objetivo es { $pace } s.
coach_lapsed = Con dos fallos en { $rounds } rondas, ya no estás a punto. Se arregla con dos días buenos.
coach_learnt = Has aprendido: { $skills }.
coach_mended = Has reforzado: { $skills }.
coach_revised = Has repasado: { $skills }.
coach_better = Vas mejorando: { $skills }.
coach_quicker = Tus rondas son más rápidas: has bajado de { $before } s a { $after } s.
coach_no_change = Esta vez ninguna destreza ha subido de nivel.

coach_next_mend = Lo siguiente es un ejercicio sobre lo que fallaste: { $skill }.
coach_next_revise = Lo siguiente es una destreza que toca repasar: { $skill }.
coach_next_learn = Lo siguiente es una destreza por aprender: { $skill }.
coach_next_test =
    Lo siguiente es la prueba: { $rounds } rondas completas sin fallos ni ayuda, a { $seconds } s por ronda.
coach_next_other_day = Supera la prueba otro día más y estarás a punto.
coach_next_stay_ready = Para seguir a punto, vuelve a practicar en un plazo de { $days } días.
