investigate_deck_size = Carte nel mazzo
investigate_deck_six = sei
investigate_deck_fifteen = quindici
investigate_deck_classic = cinquantadue
investigate_bad_routine = sulla routine di questo link non si può indagare; scegli un mazzo qui sopra
investigate_for_class = Per la classe
investigate_share_deck = Chi ha questo link riceve lo stesso mazzo

secret_bad_link = questo link è danneggiato: { $error }
secret_share = Chi ha questo link riceve lo stesso segreto
secret_bad_level = i livelli sono gentle (facile), middle (medio) e hard (difficile)
secret_code_field = Il codice della tua classe
secret_enter_code = Inserisci un codice
secret_in_play = Codice { $code }. Chi ha questo segreto vede { $sign }.
secret_sign =
    { $animal ->
        [0] Gufo { $number }
        [1] Volpe { $number }
        [2] Balena { $number }
        [3] Tigre { $number }
        [4] Rana { $number }
        [5] Zebra { $number }
        [6] Panda { $number }
        [7] Lontra { $number }
        [8] Cammello { $number }
        [9] Aquila { $number }
        [10] Coniglio { $number }
       *[other] Pinguino { $number }
    }
secret_level = Livello
secret_level_name =
    { $level ->
        [gentle] Facile
        [middle] Medio
       *[hard] Difficile
    }
secret_level_about =
    { $level ->
        [gentle] Facile ha le regole classiche, le migliori per una prima caccia.
        [middle] Medio cambia una o due cose nelle regole classiche.
       *[hard] Difficile rimescola tutto, e può richiedere più di una lezione.
    }
secret_earlier = Torna a un segreto precedente:
secret_earlier_one =
    { $rounds ->
        [one] { $sign } (codice { $code }), { $rounds } turno
       *[other] { $sign } (codice { $code }), { $rounds } turni
    }
secret_new = Nuovo segreto
secret_new_class = Crea una nuova classe

teacher_heading = Per l’insegnante
teacher_share = Conserva questo link, e tienilo per te
teacher_secret_number =
    Oppure gli alunni scrivono questo codice in Indaga: { $code }. Dovrebbero poi vedere «{ $sign }».
teacher_bookmark = La pagina non ricorda il tuo link, quindi salvalo nei preferiti. Ogni livello ha il suo codice.
teacher_lesson = Il piano della lezione
teacher_secret_rules = Le regole segrete
teacher_play_as_class = Gioca come la classe
teacher_worksheet = Una scheda per queste regole

hunt_ask_for_cards = Gioco con regole segrete. Dammi { $count } carte.
hunt_cards = La fila, poi la carta nascosta
hunt_round_played = Ne mostro { $count } e nascondo l’altra. Perché proprio così?
hunt_another_hand = Un’altra mano
hunt_predict = Prevedi
hunt_ask_for_prediction = Verifica la tua ipotesi: qual è la carta nascosta?
hunt_your_prediction = La tua previsione
hunt_cancel_prediction = Non ancora
hunt_prediction_right = Previsione giusta.
hunt_prediction_wrong = Non è { $card }.

hunt_rounds = Turni
hunt_no_rounds = Qui comparirà ogni turno.
hunt_rounds_unreadable =
    i turni salvati non si possono leggere, e restano come sono; quelli nuovi durano solo per questa visita
hunt_column_round = Turno
hunt_column_shown = Mostrate
hunt_column_hidden = Nascosta
hunt_column_predicted = Prevista
hunt_cell_right = ✓ giusta
hunt_cell_wrong = ✕ { $card }
hunt_hints = Indizi
hunt_give_hint = Dammi un indizio
hunt_export = Esporta CSV
hunt_clear_rounds = Cancella i turni
hunt_clear_rounds_question =
    { $count ->
        [one] Cancellare { $count } turno di questa indagine? Per tenerne una copia, prima esporta.
       *[other] Cancellare { $count } turni di questa indagine? Per tenerne una copia, prima esporta.
    }
hunt_clear_hints = Cancella gli indizi
hunt_clear_hints_question =
    { $count ->
        [one] Ritirare { $count } indizio già dato? Gli indizi ripartiranno dal primo.
       *[other] Ritirare { $count } indizi già dati? Gli indizi ripartiranno dal primo.
    }

infer_heading = Le regole di un compagno
infer_paste = Incolla i suoi turni, uno per riga: le quattro carte mostrate, poi quella nascosta
infer_work_out = Ricava le regole
infer_skipped =
    { $count ->
        [one] Saltata la riga { $lines }, sopra il primo turno.
       *[other] Saltate le righe { $lines }, sopra il primo turno.
    }
infer_no_fit =
    Nessuna regola è compatibile. Gli unici ordini dei valori provati sono asso basso, asso alto e re più basso, quindi
    il tuo compagno potrebbe usarne un altro.
infer_suspect_lines =
    { $count ->
        [one] Alcune di quelle provate andrebbero bene senza la riga { $lines }; controlla la trascrizione.
       *[other] Alcune di quelle provate andrebbero bene senza le righe { $lines }; controlla la trascrizione.
    }
infer_no_suspect_lines = Nessuna di quelle provate va bene, nemmeno togliendo tre righe.
infer_one_fits =
    { $king_lowest ->
        [yes] Un solo modo di giocare è compatibile, tra le regole in cui il re è il più basso, dato che con l’asso
            basso o alto non ce n’è nessuno.
       *[no] Un solo modo di giocare è compatibile, tra le regole in cui i valori partono dall’asso o dal due.
    }
infer_king_lowest_fits =
    Ci siamo quasi. Queste regole sono compatibili, ma lo sono anche alcune in cui il re è il più basso. Ora prova
    questa mano: { $hand }
infer_ties =
    { $count ->
        [one] Nessuna regola è compatibile, perché il tuo compagno ordina solo per valore. L’unica riga che non torna è
            la { $lines }, dove due carte hanno lo stesso valore. Concordate un ordine anche per quelle, per esempio per
            seme.
       *[other] Nessuna regola è compatibile, perché il tuo compagno ordina solo per valore. Le uniche righe che non
            tornano sono { $lines }, dove due carte hanno lo stesso valore. Concordate un ordine anche per quelle, per
            esempio per seme.
    }
infer_other_method =
    Nessuna regola è compatibile, perché questo non è il metodo dei semi. In { $rounds } dei turni, nessuna carta
    mostrata ha il seme di quella nascosta. Controlla che in ogni riga la carta nascosta sia l’ultima.
infer_several_fit =
    { $king_lowest ->
        [yes] Restano compatibili { $ways } modi di giocare, tra le regole in cui il re è il più basso, dato che con
            l’asso basso o alto non ce n’è nessuno; questo è il più semplice.
       *[no] Restano compatibili { $ways } modi di giocare, tra le regole in cui i valori partono dall’asso o dal due;
            questo è il più semplice.
    } Da stabilire: { $undecided }. Ora prova questa mano: { $hand }
infer_rule_name =
    { $key ->
        [ace] asso
        [direction] verso
        [key_position] posizione della chiave
        [pair_choice] scelta della coppia
        [rank_order] ordine dei valori
        [sort] ordinamento
        [suit_order] ordine dei semi
        [table] tabella
       *[other] { $key }
    }
infer_adopt = Gioca con queste regole
infer_adopted = Ora queste sono le tue regole
