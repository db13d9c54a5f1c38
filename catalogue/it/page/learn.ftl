course_heading = Impara il trucco
course_introduction = Pochi capitoli brevi. In ognuno prima provi qualcosa, e poi scopri il perché.
course_finished = Hai finito il corso. Ora ti serve solo un po’ di allenamento ogni giorno.
course_begin = Inizia
course_continue = Continua: { $title }
course_to_practice = Vai all’allenamento di oggi
course_to_walk = Oppure segui una mano dall’inizio
course_chapters = Capitoli
course_chapter_done = Fatto.
course_progress_unreadable =
    i tuoi progressi salvati nel corso non si possono leggere; restano come sono, e quelli nuovi durano solo per questa
    visita

course_chapter_heading = { $number }. { $title }
course_all_chapters = Tutti i capitoli
course_role =
    { $role ->
        [assistant] Sei l’assistente
       *[magician] Sei il mago
    }
course_right = Giusto!
course_try_again = Non proprio. Riprova.
course_fair_guess = Ipotesi sensata. Ecco come funziona.
course_show_me = Mostrami
course_shown = Ecco la risposta.
course_next_chapter = Avanti: { $title }

experiment_tell_me = Dimmelo tu
experiment_impossible = Non si può. Perché?
experiment_what_for = A che servono?
experiment_circle = Il cerchio
experiment_tap_to_move = Tocca un posto per spostarci la carta più vicina.
experiment_orders_found = Gli ordini che hai trovato

finish_title = Portalo con te
finish_about = Il tuo promemoria, un compagno e il primo allenamento
finish_introduction = Ora conosci tutto il trucco. In questo promemoria c’è tutto ciò che devi ricordare.
finish_print = Stampa il promemoria
finish_partner = Trova un compagno
finish_partner_link =
    { $role ->
        [assistant] Manda questo link al tuo compagno. Apre lo stesso corso con le stesse regole, nel ruolo
            dell’assistente.
       *[magician] Manda questo link al tuo compagno. Apre lo stesso corso con le stesse regole, nel ruolo del mago.
    }
finish_share = Il link per il tuo compagno
finish_practice = Diventa veloce
finish_practice_about = Un allenatore ti propone circa 20 domande al giorno, e ti dice quando puoi esibirti.
finish_first_practice = Inizia il primo allenamento
finish_curious = Vuoi saperne di più? Scopri quanto può essere grande il mazzo.

bound_title = Fin dove si può arrivare?
bound_about = Per i curiosi: lo stesso trucco con un mazzo molto più grande
bound_invitation =
    A ogni mano di cinque carte serve una fila di quattro che nessun’altra mano usi, altrimenti il mago non potrebbe
    distinguerle. Aggiungi carte al mazzo, e trova il mazzo più grande che ha ancora abbastanza file.
bound_deck = Un mazzo da { $deck }
bound_deck_size = La dimensione del mazzo
bound_fewer = Una carta in meno
bound_more = Una carta in più
bound_hands = Mani da cinque
bound_rows = File da quattro
bound_room = Ci sono file d’avanzo.
bound_exact = C’è esattamente una fila per ogni mano.
bound_too_many = Troppe mani: due dovrebbero usare la stessa fila.
bound_why = Perché questo numero?
bound_told_title = { $largest } carte, e non di più
bound_told =
    L’assistente sceglie quale delle 5 carte nascondere, e uno dei 24 ordini per le altre. Sono 120 messaggi, che
    bastano per 120 carte non viste. Con le 4 mostrate, il mazzo può averne { $largest }.
bound_told_puzzle =
    Così si risolve anche l’enigma delle 48 carte con soli 24 ordini: la scelta della carta da nascondere fa parte del
    messaggio.
bound_learn_largest = Imparalo con { $largest } carte
bound_explore = Esplora altre dimensioni

learn_bad_trick = il trucco del link non si può usare: { $error }
learn_bad_cards = le carte del link non si possono usare: { $error }
learn_too_few_cards = sono troppo poche per una mano
learn_back_to_practice = Torna all’allenamento
learn_to_course = Vai al corso
learn_ask_for_cards = Scegli { $count } carte da studiare.
learn_magician_only = Questa è la lezione del mago, perché la fila non dice quali siano le carte coperte.
learn_deal_another = Un’altra mano
learn_choose_hand = Scegli una mano

lesson_back = Indietro
lesson_next = Avanti
lesson_again = Da capo
lesson_scene_number = { $number } di { $count }
lesson_run_in_title = { $title }.

circle_of_cards = Un cerchio con { $cards }
circle_counting = Partenza: { $start }. Conta { $cards }
