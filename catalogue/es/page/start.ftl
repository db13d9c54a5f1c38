start_heading = Elige cinco cartas. El mago ve cuatro y adivina la quinta.
start_promise = Sin espiar, sin cartas marcadas y sin señas secretas. Funciona con las cinco que tú quieras.
start_begin = Elegir cinco cartas

show_your_cards = Tus cartas
show_pick = Toca abajo cinco cartas cualesquiera.
show_pick_more = { $missing } más. Toca aquí una carta para devolverla.
show_deal = Elige por mí
show_assistant = El ayudante
show_magician = El mago
show_laid = El ayudante aparta una de tus cartas y coloca las otras cuatro.
show_set_aside = Tu quinta carta se queda aquí, boca abajo.
show_checked = Es { $card }. ¡El mago ha acertado!
show_checked_swapped = Es { $card }. Tu intercambio ha engañado al mago.
show_waiting = El mago espera en otra sala y no ha visto nada.
show_carried = Estas cuatro cartas son todo lo que recibe el mago.
show_swap_with = Ahora toca la carta con la que quieres intercambiarla.
show_named = «Tu quinta carta es { $card }».
show_stumped = «Mi ayudante nunca las colocaría así. ¿Las ha movido alguien?»
show_carry = Llevárselas al mago
show_ask = Preguntar por la quinta
show_turn_over = Descubrir tu carta
show_put_back = Dejarlas como estaban
show_how = ¿Cómo es posible?
show_again = Probar con otras cinco

doubt_heading = ¿No te lo crees?
doubt_swap = Toca dos cartas del mago para intercambiarlas, y mira qué carta dice entonces.
doubt_peeking =
    { $is_hosted ->
        [yes] ¿Crees que esta página simplemente recuerda tu carta? Abre el mago por separado, en otro teléfono o en
            otra pestaña, y dale solo las cuatro cartas.
       *[no] ¿Crees que esta página simplemente recuerda tu carta? Abre el mago por separado en otra pestaña, y dale
            solo las cuatro cartas.
    }
doubt_link = El enlace del mago
doubt_second_tab = Abrir el mago en otra pestaña

alone_ask = Dame las cuatro cartas, de izquierda a derecha.
alone_stumped = «Mi ayudante nunca las colocaría así». Toca una carta para retirarla.
alone_again = Dar otras cuatro cartas

puzzle_heading = Este es el enigma
puzzle_only_order = El mago recibe cuatro cartas en cierto orden, y nada más.
puzzle_cards = La oculta puede ser cualquiera de { $count }
puzzle_orders = Cuatro cartas solo tienen { $count } órdenes
puzzle_question =
    Hay el doble de cartas que de órdenes y, aun así, el mago nunca falla. ¿Qué más puede elegir el ayudante?
puzzle_learn = Descubre cómo funciona
