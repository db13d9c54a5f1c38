start_heading = Scegli cinque carte. Il mago ne vede quattro e indovina la quinta.
start_promise = Niente sbirciate, carte segnate o segnali segreti. Funziona con cinque carte qualsiasi, scelte da te.
start_begin = Scegli cinque carte

show_your_cards = Le tue carte
show_pick = Tocca cinque carte qui sotto.
show_pick_more = Ancora { $missing }. Tocca qui una carta per toglierla.
show_deal = Scegli tu
show_assistant = L’assistente
show_magician = Il mago
show_laid = L’assistente mette da parte una delle tue carte e dispone le altre quattro.
show_set_aside = La tua quinta carta resta qui, coperta.
show_checked = È { $card }. Il mago ha indovinato!
show_checked_swapped = È { $card }. Il tuo scambio ha ingannato il mago.
show_waiting = Il mago aspetta in un’altra stanza, e non ha visto nulla.
show_carried = Il mago riceve solo queste quattro carte.
show_swap_with = Ora tocca la carta con cui scambiarla.
show_named = «La tua quinta carta è { $card }.»
show_stumped = «Il mio assistente non le metterebbe mai così. Qualcuno le ha spostate?»
show_carry = Portale al mago
show_ask = Chiedi la quinta carta
show_turn_over = Scopri la tua carta
show_put_back = Rimettile in ordine
show_how = Com’è possibile?
show_again = Prova altre cinque carte

doubt_heading = Non ti fidi?
doubt_swap = Tocca due carte del mago per scambiarle, e guarda quale carta nomina allora.
doubt_peeking =
    { $is_hosted ->
        [yes] Pensi che questa pagina si ricordi semplicemente la tua carta? Apri il mago da solo, su un altro telefono
            o in un’altra scheda del browser, e dagli solo le quattro carte.
       *[no] Pensi che questa pagina si ricordi semplicemente la tua carta? Apri il mago da solo in un’altra scheda del
            browser, e dagli solo le quattro carte.
    }
doubt_link = Il link del mago
doubt_second_tab = Apri il mago in un’altra scheda

alone_ask = Dammi le quattro carte, da sinistra a destra.
alone_stumped = «Il mio assistente non le metterebbe mai così.» Tocca una carta per toglierla.
alone_again = Dai altre quattro carte

puzzle_heading = Ecco l’enigma
puzzle_only_order = Il mago riceve quattro carte in un certo ordine, e nient’altro.
puzzle_cards = La carta nascosta è una tra { $count }
puzzle_orders = Quattro carte hanno solo { $count } ordini
puzzle_question =
    Le carte sono il doppio degli ordini, eppure il mago non sbaglia mai. Che cos’altro può scegliere l’assistente?
puzzle_learn = Scopri come funziona
