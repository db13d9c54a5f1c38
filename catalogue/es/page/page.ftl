page_name = El truco de las cinco cartas
page_title = { $view } · El truco de las cinco cartas
page_title_not_found = No encontrado · El truco de las cinco cartas
page_loading = Cargando…
page_cannot_start = Este navegador no puede ejecutar la página: { $error }
page_cut_short = esta copia de la página está incompleta; vuelve a cargarla o a descargarla

language_name = Español
language_switch = Idioma
language_machine_made = Esta traducción la hizo una máquina, y ningún hablante nativo la ha revisado.

view_list = Secciones
view_start = Inicio
view_magician = El mago
view_learn = Aprender
view_practise = Practicar
view_perform = Actuar
view_guide = Montar una función
view_teach = Enseñar
view_mark = Corregir
view_investigate = Investigar
view_explore = Explorar
view_rules = Reglas
view_print = Imprimir
view_install = En tu teléfono
view_unknown = este enlace no lleva a ninguna sección; elige una arriba
view_failed = esta sección no se puede mostrar: { $error }

page_linked_rules = Se usan las reglas de este enlace.
page_keep_linked_rules = Guardar como mis reglas
page_rules_unreadable_playing_preset =
    { $source ->
        [link] las reglas de este enlace no se pueden leer ({ $error }); se usan las reglas { $preset }
       *[saved] las reglas guardadas no se pueden leer ({ $error }); se usan las reglas { $preset }
    }
page_rules_unreadable_playing_own = las reglas de este enlace no se pueden leer ({ $error }); se usan tus propias reglas

storage_refused_rules = este navegador no deja guardar tus reglas; conserva su enlace o su archivo, desde Reglas
storage_refused_earlier_rules =
    este navegador no deja conservar tus reglas anteriores; vuelve a ellas en Reglas y guarda su archivo
storage_refused_performance = este navegador no deja guardar la ronda, así que se perdería al recargar
storage_refused_practice = este navegador no deja guardar tu historial; expórtalo desde Practicar antes de irte
storage_refused_course = este navegador no deja guardar tu avance en el curso
storage_refused_investigation = este navegador no deja guardar las rondas; expórtalas desde Investigar antes de irte
storage_refused_answers =
    este navegador no deja guardar las respuestas de la clase, así que tus arreglos se perderían al recargar
storage_refused_pairs =
    el almacenamiento de este navegador está bloqueado o lleno; exporta tus pares desde Explorar para conservarlos

file_too_large = { $name } ocupa más de { $mebibytes } MiB
file_unreadable = { $name } no se puede leer

share_copy = Copiar
share_copied = Copiado
share_selected = El enlace está seleccionado. Cópialo desde el menú del navegador.
share_code = El enlace como código QR
share_file_link = Este enlace solo se abre donde el archivo tenga la misma dirección, como en una carpeta compartida.

button_cancel = Cancelar
button_clear_for_good = Borrar para siempre
button_enter = Aceptar
button_undo = Deshacer

role_assistant = Ayudante
role_magician = Mago
role_of_page = La página hace de { $roles }
role_of_page_label = El papel de esta página
role_of_person = Haces de { $roles }
role_of_person_label = Tu papel

routine_list = Rutinas
routine_more = { $count } rutinas más
routine_more_list = Más rutinas
routine_choose = Elige una rutina
routine_chosen = Rutina: { $routine }
routine_numbering = Las cartas están numeradas de { $first } a { $last }.
routine_unused_rules = Esta rutina no usa estas reglas tuyas: { $rules }.

method_classic = Reglas: { $rules }
method_alone = Método: { $method }
method_with_rules = Método: { $method }, con las reglas { $rules }
method_custom_rules = propias { $code }

list_with_and = { $others } y { $last }
time_in_seconds = { $seconds } s
meter_label = { $number } de { $count }
