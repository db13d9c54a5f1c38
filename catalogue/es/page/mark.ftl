mark_heading = Corrige las fichas de una clase
mark_introduction = Los nombres y las respuestas nunca salen de este dispositivo, y se olvidan al cerrar la pestaña.
mark_which_sheet =
    Esto debe coincidir con la parte de arriba de la ficha. Si los alumnos tenían fichas distintas, pon sus números en
    una columna «Ficha».

mark_paste = Pega las respuestas, un alumno por línea: el nombre, quizá el número de ficha, y una columna por problema
mark_example = Nombre, Ficha, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10
mark_clear = Borrar
mark_not_text = ese archivo no es de texto; guarda la hoja de cálculo como CSV, o copia sus celdas y pégalas aquí
mark_not_utf8 = se perdieron algunas letras porque el archivo no es UTF-8; guárdalo como «CSV UTF-8» o pega sus celdas

mark_to_correct = { $count } por arreglar
mark_to_correct_about =
    Estas no se pueden leer, así que no cuentan como aciertos ni como fallos. Escribe lo que el alumno quiso poner.
mark_correct_problem = { $name }, problema { $number }
mark_correct_sheet = { $name }, el número de ficha
mark_correct_line = { $name }, toda la línea
mark_correct = Arreglar
mark_leave_blank = Dejar en blanco

mark_mostly_wrong =
    la mayoría de las respuestas están mal; comprueba que la rutina, las reglas y el número sean los de la ficha
mark_class = La clase
mark_totals =
    { $pupils ->
        [one] { $pupils } alumno. Aciertos: { $right }. Fallos: { $wrong }.
       *[other] { $pupils } alumnos. Aciertos: { $right }. Fallos: { $wrong }.
    }
mark_commonest = Los errores más comunes
mark_mistake_count =
    { $role ->
        [assistant] (como ayudante). Alumnos: { $pupils }. Respuestas: { $answers }.
       *[magician] (como mago). Alumnos: { $pupils }. Respuestas: { $answers }.
    }
mark_drill_rounds = Practicar rondas completas
mark_slips = Informes para imprimir
mark_back = Volver a las notas
mark_slips_unfinished = aún hay respuestas por arreglar, así que esos informes faltan o están incompletos

mark_pupils = Cada alumno
mark_nameless = Línea { $line }
mark_score = { $right } de { $total }
mark_no_answers = Sin respuestas
mark_not_marked = Sin corregir
mark_correct_first = Arregla esta línea arriba y se corregirá.
mark_unread = { $count } aún por arreglar
mark_another_sheet = Parecen respuestas de otra ficha.
mark_problem = { $number }.
mark_miss = Escribiste { $given }, y una respuesta correcta sería { $right }.
mark_blank_problems =
    { $count ->
        [one] El problema { $numbers } no tiene respuesta.
       *[other] Los problemas { $numbers } no tienen respuesta.
    }
mark_unread_problems =
    { $count ->
        [one] La respuesta al problema { $numbers } no se puede leer.
       *[other] Las respuestas a los problemas { $numbers } no se pueden leer.
    }
mark_practise = Qué practicar: { $skill }.
mark_all_right = Todas las respuestas son correctas.
