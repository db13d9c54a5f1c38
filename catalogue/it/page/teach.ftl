teach_heading = Tre lezioni da 45 minuti
teach_lesson_about = { $audience }. { $aim }
teach_no_such_lesson = questo link non porta a nessuna lezione; scegline una qui sotto
teach_tools = Oppure solo una parte
teach_investigate = La pagina gioca con regole segrete, e gli alunni le scoprono.
teach_worksheet = Esercizi da stampare per i due ruoli, con le soluzioni.
teach_marking = Incolla le risposte di una classe, e ottieni punteggi, diagnosi e foglietti.
teach_deck = Carte da stampare e ritagliare.

teach_before = Prima della lezione
teach_link = Il link per la classe
teach_class_link = Gli alunni aprono questo
teach_to_print = Che cosa stampare
teach_print_why = Le domande sui perché, una copia per alunno
teach_print_why_key = Le risposte modello, per te
teach_print_worksheets = Le schede per i compiti a casa, e le soluzioni
teach_needs_class = { $what } (prima crea la classe)
teach_lesson = La lezione
teach_project = Apri il proiettore
teach_minutes = Minuti { $minutes }
teach_ask = Chiedi: { $question }
teach_afterwards = Dopo la lezione
teach_afterwards_about =
    Raccogli le risposte delle schede in un foglio di calcolo o in un modulo online: il nome, il numero della scheda e
    una colonna per ciascuno dei dieci esercizi.
teach_mark = Correggi le risposte

projector_step = { $number } di { $count } · minuti { $minutes }
projector_code = Inserite il codice { $code }
projector_sign = Dovreste vedere { $sign }
projector_where =
    { $lesson ->
        [circle] Aprite la pagina. Scegliete Insegna, Indaga e poi «sei».
        [hall] Aprite la pagina. Scegliete Esplora e poi Mini.
       *[other] Aprite la pagina. Scegliete Insegna e poi Indaga.
    }
projector_leave = Esci
