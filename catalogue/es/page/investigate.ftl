investigate_deck_size = Cartas de la baraja
investigate_deck_six = seis
investigate_deck_fifteen = quince
investigate_deck_classic = cincuenta y dos
investigate_bad_routine = la rutina de este enlace no se puede investigar; elige una baraja arriba
investigate_for_class = Para la clase
investigate_share_deck = Con este enlace, todos tienen la misma baraja

secret_bad_link = este enlace está dañado: { $error }
secret_share = Con este enlace, todos tienen el mismo secreto
secret_bad_level = los niveles son gentle (fácil), middle (medio) y hard (difícil)
secret_code_field = El código de tu clase
secret_enter_code = Escribir un código
secret_in_play = Código { $code }. Todos los que tienen este secreto ven { $sign }.
secret_sign =
    { $animal ->
        [0] Búho { $number }
        [1] Zorro { $number }
        [2] Ballena { $number }
        [3] Tigre { $number }
        [4] Rana { $number }
        [5] Cebra { $number }
        [6] Panda { $number }
        [7] Nutria { $number }
        [8] Camello { $number }
        [9] Águila { $number }
        [10] Conejo { $number }
       *[other] Pingüino { $number }
    }
secret_level = Nivel
secret_level_name =
    { $level ->
        [gentle] Fácil
        [middle] Medio
       *[hard] Difícil
    }
secret_level_about =
    { $level ->
        [gentle] El nivel fácil tiene las reglas clásicas, las mejores para una primera búsqueda.
        [middle] El nivel medio cambia una o dos cosas de las reglas clásicas.
       *[hard] El nivel difícil lo mezcla todo, y puede llevar más de una clase.
    }
secret_earlier = Volver a un secreto anterior:
secret_earlier_one =
    { $rounds ->
        [one] { $sign } (código { $code }), { $rounds } ronda
       *[other] { $sign } (código { $code }), { $rounds } rondas
    }
secret_new = Nuevo secreto
secret_new_class = Crear una clase nueva

teacher_heading = Para docentes
teacher_share = Guarda este enlace y no lo compartas
teacher_secret_number = O los alumnos escriben este código en Investigar: { $code }. Entonces deberían ver «{ $sign }».
teacher_bookmark =
    La página no recuerda tu enlace, así que guárdalo en tus marcadores. Cada nivel tiene su propio código.
teacher_lesson = El plan de la lección
teacher_secret_rules = Las reglas secretas
teacher_play_as_class = Jugar como la clase
teacher_worksheet = Una ficha con estas reglas

hunt_ask_for_cards = Juego con reglas secretas. Dame { $count } cartas.
hunt_cards = La fila y luego la carta oculta
hunt_round_played = Muestro { $count } y oculto la otra. ¿Por qué así?
hunt_another_hand = Otra mano
hunt_predict = Predecir
hunt_ask_for_prediction = Pon a prueba tu idea: ¿cuál es la carta oculta?
hunt_your_prediction = Tu predicción
hunt_cancel_prediction = Aún no
hunt_prediction_right = Has acertado.
hunt_prediction_wrong = No es { $card }.

hunt_rounds = Rondas
hunt_no_rounds = Aquí aparecerá cada ronda.
hunt_rounds_unreadable = las rondas guardadas no se pueden leer y se dejan como están; las nuevas solo duran esta visita
hunt_column_round = Ronda
hunt_column_shown = A la vista
hunt_column_hidden = Oculta
hunt_column_predicted = Predicción
hunt_cell_right = ✓ bien
hunt_cell_wrong = ✕ { $card }
hunt_hints = Pistas
hunt_give_hint = Dame una pista
hunt_export = Exportar CSV
hunt_clear_rounds = Borrar rondas
hunt_clear_rounds_question =
    { $count ->
        [one] Esta investigación tiene { $count } ronda. ¿Borrarla? Expórtala antes para conservar una copia.
       *[other] ¿Borrar las { $count } rondas de esta investigación? Expórtalas antes para conservar una copia.
    }
hunt_clear_hints = Borrar pistas
hunt_clear_hints_question =
    { $count ->
        [one] Has recibido { $count } pista. ¿Retirarla? Las pistas volverán a empezar por la primera.
       *[other] ¿Retirar las { $count } pistas recibidas? Las pistas volverán a empezar por la primera.
    }

infer_heading = Las reglas de un compañero
infer_paste = Pega sus rondas, una por línea: las cuatro mostradas y luego la carta oculta
infer_work_out = Deducir las reglas
infer_skipped =
    { $count ->
        [one] Se omitió la línea { $lines }, anterior a la primera ronda.
       *[other] Se omitieron las líneas { $lines }, anteriores a la primera ronda.
    }
infer_no_fit =
    No hay reglas que encajen. Solo se probaron tres órdenes de valores (as bajo, as alto y el rey como el más bajo),
    así que quizá tu compañero use otro.
infer_suspect_lines =
    { $count ->
        [one] Algunas de las reglas probadas encajarían sin la línea { $lines }; comprueba que esté bien copiada.
       *[other] Algunas de las reglas probadas encajarían sin las líneas { $lines }; comprueba que estén bien copiadas.
    }
infer_no_suspect_lines = Ninguna de las reglas probadas encaja, ni siquiera quitando tres de las líneas.
infer_one_fits =
    { $king_lowest ->
        [yes] Solo encaja una forma de jugar, entre las reglas con el rey como valor más bajo, ya que ninguna encaja con
            el as bajo ni alto.
       *[no] Solo encaja una forma de jugar, entre las reglas cuyos valores empiezan en el as o en el dos.
    }
infer_king_lowest_fits =
    Casi resuelto. Estas reglas encajan, pero también algunas con el rey como valor más bajo. Prueba ahora esta mano:
    { $hand }
infer_ties =
    { $count ->
        [one] No hay reglas que encajen, porque tu compañero ordena solo por valor. Solo falla la línea { $lines },
            donde dos cartas tienen el mismo valor. Hay que acordar un orden también para esas, por ejemplo por palo.
       *[other] No hay reglas que encajen, porque tu compañero ordena solo por valor. Solo fallan las líneas { $lines },
            donde dos cartas tienen el mismo valor. Hay que acordar un orden también para esas, por ejemplo por palo.
    }
infer_other_method =
    No hay reglas que encajen, porque este no es el método de los palos. En { $rounds } de las rondas, ninguna carta
    mostrada es del palo de la oculta. Comprueba que en cada línea la carta oculta vaya al final.
infer_several_fit =
    { $king_lowest ->
        [yes] Aún encajan { $ways } formas de jugar, entre las reglas con el rey como valor más bajo, ya que ninguna
            encaja con el as bajo ni alto; esta es la más sencilla.
       *[no] Aún encajan { $ways } formas de jugar, entre las reglas cuyos valores empiezan en el as o en el dos; esta
            es la más sencilla.
    }
    Sin determinar: { $undecided }. Prueba ahora esta mano: { $hand }
infer_rule_name =
    { $key ->
        [ace] as
        [direction] sentido
        [key_position] posición de la clave
        [pair_choice] elección de la pareja
        [rank_order] orden de los valores
        [sort] criterio para ordenar
        [suit_order] orden de los palos
        [table] tabla
       *[other] { $key }
    }
infer_adopt = Jugar con estas reglas
infer_adopted = Ahora estas son tus reglas
