teach_heading = Tres lecciones de 45 minutos
teach_lesson_about = { $audience }. { $aim }
teach_no_such_lesson = este enlace no lleva a ninguna lección; elige una abajo
teach_tools = O solo una parte
teach_investigate = La página juega con reglas secretas, y los alumnos las deducen.
teach_worksheet = Problemas para imprimir, de los dos papeles, con sus soluciones.
teach_marking = Pega las respuestas de una clase y obtén notas, diagnósticos e informes.
teach_deck = Cartas para imprimir y recortar.

teach_before = Antes de la lección
teach_link = El enlace para la clase
teach_class_link = Los alumnos abren esto
teach_to_print = Qué imprimir
teach_print_why = Las preguntas de «¿Por qué?», una hoja por alumno
teach_print_why_key = Sus respuestas modelo, para ti
teach_print_worksheets = Fichas para hacer en casa, y sus soluciones
teach_needs_class = { $what } (crea antes la clase)
teach_lesson = La lección
teach_project = Abrir el proyector
teach_minutes = Minutos { $minutes }
teach_ask = Pregunta: { $question }
teach_afterwards = Después
teach_afterwards_about =
    Reúne las respuestas de las fichas en una hoja de cálculo o un formulario en línea: el nombre, el número de ficha y
    una columna para cada uno de los diez problemas.
teach_mark = Corregir las respuestas

projector_step = { $number } de { $count } · minutos { $minutes }
projector_code = Escribe el código { $code }
projector_sign = Deberías ver { $sign }
projector_where =
    { $lesson ->
        [circle] Abre la página. Elige Enseñar, Investigar y luego seis.
        [hall] Abre la página. Elige Explorar y luego Mini.
       *[other] Abre la página. Elige Enseñar y luego Investigar.
    }
projector_leave = Salir
