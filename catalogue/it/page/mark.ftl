mark_heading = Correggi le schede
mark_introduction = Nomi e risposte non lasciano mai questo dispositivo, e si cancellano quando chiudi la pagina.
mark_which_sheet =
    Questi dati devono coincidere con quelli in cima alla scheda. Se gli alunni avevano schede diverse, indicane i
    numeri in una colonna «Scheda».

mark_paste =
    Incolla le risposte, un alunno per riga: il nome, eventualmente il numero della scheda, e una colonna per esercizio
mark_example = Nome, Scheda, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10
mark_clear = Svuota
mark_not_text = quel file non è di testo; salva il foglio di calcolo come CSV, o copiane le celle e incollale qui
mark_not_utf8 =
    alcune lettere sono andate perse, perché il file non è UTF-8; salvalo come «CSV UTF-8», o incollane le celle

mark_to_correct = { $count } da sistemare
mark_to_correct_about =
    Queste non si riescono a leggere, quindi non contano né come giuste né come sbagliate. Scrivi ciò che intendeva
    l’alunno.
mark_correct_problem = { $name }, esercizio { $number }
mark_correct_sheet = { $name }, numero della scheda
mark_correct_line = { $name }, tutta la riga
mark_correct = Sistema
mark_leave_blank = Lascia in bianco

mark_mostly_wrong =
    la maggior parte delle risposte è sbagliata; controlla che routine, regole e numero siano quelli della scheda
mark_class = La classe
mark_totals =
    { $pupils ->
        [one] { $pupils } alunno. Risposte giuste: { $right }. Sbagliate: { $wrong }.
       *[other] { $pupils } alunni. Risposte giuste: { $right }. Sbagliate: { $wrong }.
    }
mark_commonest = Gli errori più comuni
mark_mistake_count =
    { $role ->
        [assistant] (come assistente). Alunni: { $pupils }. Risposte: { $answers }.
       *[magician] (come mago). Alunni: { $pupils }. Risposte: { $answers }.
    }
mark_drill_rounds = Allenati con turni completi
mark_slips = Foglietti da stampare
mark_back = Torna ai risultati
mark_slips_unfinished = alcune risposte sono ancora da sistemare, quindi quei foglietti sono incompleti o mancano

mark_pupils = Alunno per alunno
mark_nameless = Riga { $line }
mark_score = { $right } su { $total }
mark_no_answers = Nessuna risposta
mark_not_marked = Non valutata
mark_correct_first = Sistema questa riga qui sopra, e verrà valutata.
mark_unread = { $count } ancora da sistemare
mark_another_sheet = Sembrano le risposte di un’altra scheda.
mark_problem = { $number }.
mark_miss = Hai scritto { $given }; era giusto { $right }.
mark_blank_problems =
    { $count ->
        [one] L’esercizio { $numbers } è in bianco.
       *[other] Gli esercizi { $numbers } sono in bianco.
    }
mark_unread_problems =
    { $count ->
        [one] La risposta { $numbers } è illeggibile.
       *[other] Le risposte { $numbers } sono illeggibili.
    }
mark_practise = Da allenare: { $skill }.
mark_all_right = Tutte le risposte sono giuste.
