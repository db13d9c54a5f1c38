course_magician_title = Haz de mago
course_magician = Rondas completas: nombra lo que está oculto
course_assistant_title = Haz de ayudante
course_assistant = Rondas completas: elige qué ocultar y coloca el resto
course_first_round =
    { $role ->
        [assistant] Ahora júntalo todo. Elige qué ocultar y coloca las demás cartas en el orden que lo dice.
       *[magician] Ahora júntalo todo. Un ayudante ha colocado estas cartas. Averigua qué dicen.
    } Si te atascas, cada pista te lleva un poco más lejos.

experiment_pick_first = Elige una carta.
experiment_no_pair_yet = De momento no hay pareja. Elige { $left } más.
experiment_pair = { $first } y { $second } forman pareja. Toca una carta para devolverla.

experiment_apart = La distancia es { $short } por un lado y { $long } por el otro.
experiment_farthest = La distancia es { $short } por un lado y { $long } por el otro. ¿Puedes mejorarlo?

experiment_lay_first = Toca las cartas en cualquier orden.
experiment_new_order = Ya llevas { $count }. ¿Hay otro?
experiment_same_order = Ese ya lo tienes.
experiment_all_orders = Ya llevas { $count }, y no hay más.
