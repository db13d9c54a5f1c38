print_sheet = Hoja
print_cue_card = Tarjeta guía
print_worksheet = Ficha
print_answer_key = Soluciones
print_deck = Baraja
print_hunt_record = Registro de búsqueda
print_why = ¿Por qué?
print_why_key = Respuestas modelo
print_lesson = Lección
print_sheet_number = Número de ficha
print_sheet_count = Cuántas
print_sheet_count_about = Cada ficha tiene su número y sus problemas, y las soluciones de todas van juntas.
print_bad_count = imprime de 1 a { $most } fichas cada vez
print_has_repeats = Con este número, algunos problemas se repiten o delatan la respuesta de otros.
print_use_better_number = Usar { $number }
print_to_marking = Corregir las respuestas
print_deck_too_large = esta baraja tiene demasiadas cartas para imprimirla
print_cut_and_fold =
    { $panels ->
        [1] Recorta una tarjeta para cada compañero.
       *[other] Recorta una tira para cada compañero y dóblala en acordeón por las líneas discontinuas.
    }
print_button = Imprimir
print_no_cue_card = esta rutina es para computadoras y no tiene tarjeta guía
print_cue_card_of_role =
    { $role ->
        [assistant] Tarjeta guía del ayudante
       *[magician] Tarjeta guía del mago
    }

worksheet_routine = La rutina { $routine }
worksheet_title = { $trick }: ficha { $number }
worksheet_key_title =
    { $count ->
        [1] { $trick }: soluciones de la ficha { $first }
       *[other] { $trick }: soluciones de las fichas { $first } a { $last }
    }
worksheet_sheet = Ficha { $number }
worksheet_name = Nombre
worksheet_numbers_are_rounds = El número de cada problema es su ronda.
worksheet_be_magician =
    { $hidden ->
        [one] Haz de mago: ¿cuál es la carta oculta?
       *[other] Haz de mago: ¿cuáles son las cartas ocultas?
    }
worksheet_be_assistant =
    { $has_orientations ->
        [yes] Haz de ayudante: ¿qué { $show } cartas muestras, en qué orden y cómo va cada una?
       *[no] Haz de ayudante: ¿qué { $show } cartas muestras, y en qué orden?
    }
worksheet_spectator_chooses = La última carta es la del espectador.

worksheet_rules = { $name }.
worksheet_how_to_mark =
    { $hidden ->
        [one] Cualquiera de las filas indicadas es correcta; la carta oculta va entre paréntesis.
       *[other] Cualquiera de las filas indicadas es correcta; las cartas ocultas van entre paréntesis.
    }
worksheet_solution = { $row } ({ $hidden })

record_title = En busca del patrón
record_instructions =
    Anota todas las rondas, con las cartas mostradas tal como están colocadas. Cuando tengas una idea, escribe tu
    predicción antes de mirar la carta oculta.
record_shown = A la vista, desde la izquierda
record_notes = Qué cambiamos
record_noticed = ¿Qué se cumple en todas las rondas?
record_guess = ¿Cuáles crees que son las reglas?
record_test = ¿Qué mano podría demostrar que te equivocas? ¿Qué pasó al probarla?

why_title =
    { $is_key ->
        [yes] { $lesson }: respuestas modelo
       *[no] { $lesson }: ¿por qué?
    }
why_instructions = Explica cada respuesta de modo que convenza a alguien que faltó a clase. Un dibujo puede ayudar.
why_how_to_mark = Busca una razón que cubra todos los casos. Los ejemplos, por sí solos, no explican el porqué.
