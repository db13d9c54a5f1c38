practice_spectator_keeps = El espectador se queda con { $card }.
practice_ask_row =
    { $count ->
        [one] Muestras { $count } carta. ¿Cuál?
       *[other] ¿Qué { $count } cartas muestras, y en qué orden?
    }
practice_ask_hidden =
    { $count ->
        [one] ¿Cuál es la carta oculta?
       *[other] ¿Cuáles son las { $count } cartas ocultas?
    }

practice_card_not_on_table = { $card } no está entre estas cartas
practice_not_a_number = { $text } no es un número entero
practice_not_a_suit = { $text } no es un palo
practice_not_a_suit_help = los palos son C (tréboles), D (diamantes), H (corazones) y S (picas)

practice_no_coach = este método es para computadoras y no tiene práctica
practice_no_coach_help = la escalera con una sola carta oculta sí la tiene: prueba con { $setting }
practice_subject_lacks_skill = { $subject } no tiene el ejercicio { $name }
practice_routine_lacks_skill = esta rutina no tiene el ejercicio { $name }
practice_skills_help = sus ejercicios son { $names }
practice_skill_too_rare = lo que practica este ejercicio casi nunca se da aquí

practice_routine_title = la rutina { $name }
practice_import_empty = ese archivo no contiene ningún historial de práctica
