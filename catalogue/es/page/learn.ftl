course_heading = Aprende el truco
course_introduction = Unos pocos capítulos breves. En cada uno, primero pruebas algo y después se te explica por qué.
course_finished = Has terminado el curso. Ahora solo necesitas un poco de práctica cada día.
course_begin = Empezar
course_continue = Seguir: { $title }
course_to_practice = Ir a la práctica de hoy
course_to_walk = O ver una mano paso a paso
course_chapters = Capítulos
course_chapter_done = Hecho.
course_progress_unreadable =
    tu avance guardado en el curso no se puede leer; se deja como está, y lo que avances solo dura esta visita

course_chapter_heading = { $number }. { $title }
course_all_chapters = Todos los capítulos
course_role =
    { $role ->
        [assistant] Haces de ayudante
       *[magician] Haces de mago
    }
course_right = ¡Correcto!
course_try_again = No exactamente. Inténtalo otra vez.
course_fair_guess = Buen intento. Funciona así.
course_show_me = Muéstramelo
course_shown = Esta es la respuesta.
course_next_chapter = Siguiente: { $title }

experiment_tell_me = Dímelo ya
experiment_impossible = No se puede. ¿Por qué?
experiment_what_for = ¿Para qué sirven?
experiment_circle = El círculo
experiment_tap_to_move = Toca un sitio para llevar allí la carta más cercana.
experiment_orders_found = Los órdenes que has encontrado

finish_title = Llévatelo contigo
finish_about = Tu tarjeta guía, un compañero y tu primera práctica
finish_introduction = Ya conoces todo el truco. Esta tarjeta tiene todo lo que necesitas recordar.
finish_print = Imprimir la tarjeta guía
finish_partner = Busca un compañero
finish_partner_link =
    { $role ->
        [assistant] Envía a tu compañero este enlace, que le abre el mismo curso con las mismas reglas, como ayudante.
       *[magician] Envía a tu compañero este enlace, que le abre el mismo curso con las mismas reglas, como mago.
    }
finish_share = El enlace de tu compañero
finish_practice = Gana rapidez
finish_practice_about = Un entrenador te pone unas 20 preguntas al día y te avisa cuando estás a punto para actuar.
finish_first_practice = Empezar tu primera práctica
finish_curious = ¿Tienes curiosidad? Mira hasta dónde podría crecer la baraja.

bound_title = ¿Hasta dónde puede llegar?
bound_about = Para curiosos: el mismo truco con una baraja mucho más grande
bound_invitation =
    Cada mano de cinco necesita una fila de cuatro que no use ninguna otra mano; si no, el mago no podría distinguirlas.
    Añade cartas y encuentra la baraja más grande que aún tiene filas suficientes.
bound_deck = Una baraja de { $deck }
bound_deck_size = El tamaño de la baraja
bound_fewer = Una carta menos
bound_more = Una carta más
bound_hands = Manos de cinco
bound_rows = Filas de cuatro
bound_room = Sobran filas.
bound_exact = Hay exactamente una fila para cada mano.
bound_too_many = Demasiadas manos: dos de ellas tendrían que compartir fila.
bound_why = ¿Por qué este número?
bound_told_title = { $largest } cartas, y ni una más
bound_told =
    El ayudante elige cuál de las 5 cartas ocultar y uno de los 24 órdenes para las demás. Son 120 mensajes, suficientes
    para 120 cartas no vistas. Con las 4 que se muestran, la baraja puede tener { $largest }.
bound_told_puzzle =
    Eso también resuelve el enigma de las 48 cartas con solo 24 órdenes: elegir qué carta se oculta es parte del
    mensaje.
bound_learn_largest = Aprenderlo con { $largest } cartas
bound_explore = Explorar otros tamaños

learn_bad_trick = el truco del enlace no se puede usar: { $error }
learn_bad_cards = las cartas del enlace no se pueden usar: { $error }
learn_too_few_cards = no bastan para una mano
learn_back_to_practice = Volver a tu práctica
learn_to_course = Ir al curso
learn_ask_for_cards = Elige { $count } cartas para estudiarlas.
learn_magician_only = Esta es la lección del mago, porque la fila no dice cuáles son las cartas que están boca abajo.
learn_deal_another = Repartir otra
learn_choose_hand = Elegir una mano

lesson_back = Atrás
lesson_next = Siguiente
lesson_again = Otra vez
lesson_scene_number = { $number } de { $count }
lesson_run_in_title = { $title }.

circle_of_cards = Un círculo con { $cards }
circle_counting = Desde { $start }, cuenta { $cards }
