guide_introduction =
    Il metodo trova la carta, ma è lo spettacolo a conquistare il pubblico. Questi copioni sono per il trucco classico.
    Di’ le battute con parole tue, e non dire mai «ordine» o «codice».
guide_pair = Con un compagno
guide_pair_introduction = A parlare è l’assistente, così il mago ha tempo per pensare.
guide_pair_leave =
    Il mago esce dalla stanza, sorvegliato da qualcuno del pubblico. L’assistente dice: «Il mio amico sa dire quale
    carta manca da una mano, solo guardando le altre».
guide_pair_pick =
    Dai il mazzo a uno spettatore. «Mescola quanto vuoi e dammi cinque carte qualsiasi. Rendimela più difficile che
    puoi.»
guide_pair_hide =
    Calcola la fila mentre parli. «Certe carte si sentono meglio di altre. Questa sta gridando.» Mostra a tutti la carta
    da nascondere, e falla mettere in tasca allo spettatore.
guide_pair_lay =
    Posa le altre quattro scoperte, una alla volta, come se non avesse importanza. Poi fatti da parte, in silenzio.
guide_pair_name =
    Il mago rientra, e calcola tutta la carta prima di parlare. Svelala poco a poco: «È nera. È di fiori. È bassa… il
    due di fiori». Lo spettatore la tira fuori.
guide_alone = Da solo, con il telefono come mago
guide_alone_introduction =
    Tu sei l’assistente. Prima di iniziare apri Esibisciti, dai alla pagina il ruolo del mago e tocca Scena. Attiva «Ad
    alta voce».
guide_alone_phone =
    Dai il telefono a qualcuno dall’altra parte della stanza. «Ecco il mio compagno. Tienilo dove non può vederci.»
guide_alone_pick = Chiedi a un altro spettatore di mescolare e di darti cinque carte qualsiasi.
guide_alone_hide = Calcola la fila, mostra in giro la carta da nascondere, e falla mettere in tasca allo spettatore.
guide_alone_tap =
    Alza le altre quattro una alla volta. «Digli di questa.» Aspetta che ognuna sia stata toccata sullo schermo prima di
    mostrare la successiva.
guide_alone_name =
    «Io non ho toccato il telefono. Chiediglielo.» Lo spettatore tocca «Scoprila», e il telefono nomina la carta.
guide_handing = Consegnare le carte
guide_handing_end =
    Stabilite da che parte si comincia: dalla sinistra del mago. Posa le carte dal lato in cui starà il mago, o la fila
    risulterà al contrario.
guide_handing_lay = Posale tu, un po’ sovrapposte. La gente riordina le carte sparse, ma non tocca un nastro ben fatto.
guide_handing_stack =
    Se qualcuno deve portarle, fanne un mazzetto a faccia in su con la prima carta in cima, e mettilo in una busta. Il
    mago le distribuisce dall’alto.
guide_handing_quiet = Non chiedere mai a nessuno di tenere le carte in ordine. Gli diresti dove guardare.
guide_doubts = Escludere sbirciate e segnali
guide_doubts_introduction =
    Lasciate che il pubblico suggerisca come barate, e poi rinunciate a quei modi uno per uno. Non ve ne serve nessuno.
guide_doubts_peek = Una sbirciata: il mago resta fuori con chi lo sorveglia finché la carta non è in una tasca.
guide_doubts_signal =
    Un segnale: prima che il mago rientri, l’assistente esce da un’altra porta o si gira verso il muro. Oppure manda una
    foto delle quattro carte a un mago lontano chilometri.
guide_doubts_deck = Carte segnate: fatti prestare il mazzo, e togli i jolly.
guide_doubts_phone =
    Un telefono in ascolto: nessuno dice ad alta voce la carta nascosta. Installa la pagina e usa la modalità aereo.
guide_wrong = Quando va storto
guide_wrong_suit =
    Annuncia prima il colore e il seme. Resistono a quasi tutti gli errori, e dopo due «Sì» una carta mancata di poco
    sembra frutto di un grande sforzo.
guide_wrong_think =
    Dopo una carta sbagliata, di’ «Ce n’è un’altra che si mette in mezzo», e rileggi la fila: dall’altro capo, poi
    contando nell’altro verso, poi ordinando per valore se di solito ordini per seme.
guide_wrong_phone =
    Sul telefono, «Non è questa?» fa questi tentativi, uno alla volta. Fuori scena, «Cos’è andato storto?» indica
    l’errore.
guide_wrong_blame =
    Arrenditi dopo un paio di tentativi, e non dare mai la colpa al tuo compagno. «Mescoli troppo bene. Fammi
    riprovare.»
guide_again = Ripetere il trucco
guide_again_introduction =
    Alla terza volta qualcuno noterà che la prima carta ha sempre il seme di quella nascosta. Quindi sposta quella
    carta, che è la chiave.
guide_again_move =
    Entrambi i compagni sommano i quattro valori mostrati (asso 1, re 13) e dividono per 4. Il resto dice dove va la
    chiave: con 0 va per prima, con 3 per quarta. Le altre tre carte le stanno intorno nel loro ordine. Non serve
    contare i turni.
guide_again_rehearse =
    Cambiate prima dello spettacolo, e fate le prove. Se cambia uno solo di voi, la maggior parte delle carte sarà
    sbagliata.
guide_again_stop = Tre volte bastano. Fermati quando ne vogliono ancora.

guide_move_key = Sposta la chiave
guide_keep_key_first = Tieni la chiave per prima
guide_no_key_to_move = La routine in uso non ha una chiave che si possa spostare.
guide_partner_link = Il tuo compagno apre questo link e tocca «Salva come mie regole»
guide_practise_key = Allenati a trovare la chiave
guide_to_perform = Vai a Esibisciti
