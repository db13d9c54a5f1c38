circle_title = Due semi e un cerchio
circle_audience = Dai 9 ai 12 anni
circle_aim = I bambini scoprono il principio dei cassetti ed eseguono il trucco.
circle_preparation =
    A ogni coppia di bambini servono le carte dall’asso al 5 di fiori, quadri e cuori. Si comincia con sei soltanto:
    asso, 2 e 3 di fiori e di quadri. Prova prima la tua parte. Su tre carte qualsiasi, due hanno lo stesso seme. Conta
    in cerchio asso, 2, 3, asso, e nascondi quella che viene subito dopo l’altra. Mostra per prima quest’altra, e poi la
    carta che avanza.
circle_opening = La pagina ti fa da mago
circle_print_deck = Le quindici carte, una serie per coppia, se non hai dei mazzi
circle_print_cue = I promemoria, da portare a casa
circle_doing_1 =
    Un bambino sceglie tre delle sei carte. Tu ne mostri due, e la pagina indovina la terza. Fallo quattro volte, e
    scrivi ogni turno alla lavagna.
circle_task_1 = Scegliete tre carte. Io ne mostro due, e il computer indovina la terza.
circle_ask_1 = Quale carta mostrata somiglia a quella nascosta?
circle_doing_2 =
    Le coppie provano a scegliere tre carte tutte di semi diversi. Non si può: con due semi, la terza carta deve
    ripeterne uno.
circle_task_2 = Provate a scegliere tre carte tutte di semi diversi.
circle_ask_2 = Perché non si può? Quante carte servirebbero con tre semi?
circle_doing_3 =
    Disegna asso, 2, 3 in cerchio. A coppie, si fanno il trucco a vicenda con le sei carte. Con il 3 e l’asso nascondono
    l’asso, perché viene subito dopo.
circle_task_3 = Disegnate asso, 2, 3 in cerchio. Fatevi il trucco a vicenda.
circle_ask_3 = Avete il 3 e l’asso di fiori. Quale nascondete?
circle_doing_4 =
    Aggiungi le altre carte, fanne scegliere quattro e disegna un cerchio di cinque. Ora la carta nascosta è 1 o 2 passi
    più avanti. Lo dicono le due carte che avanzano: bassa e poi alta per 1, alta e poi bassa per 2.
circle_task_4 = Usate tutte le quindici carte e sceglietene quattro. Disegnate un cerchio di cinque.
circle_ask_4 = Perché non servono mai 3 passi? Come possono dire «1» o «2» le due carte che avanzano?
circle_doing_5 =
    Le coppie si accordano su bassa e alta, e si esibiscono per un’altra coppia. La pagina ordina prima per seme (fiori,
    quadri, cuori) e poi per valore. Con il mazzo impostato su quindici, fa da arbitro.
circle_task_5 = Accordatevi su bassa e alta. Poi fate il trucco a un’altra coppia.
circle_ask_5 = Siete d’accordo tutti e due su quale carta è più bassa?
circle_doing_6 =
    Mostra il trucco classico con un mazzo intero, da Inizio. Le tre carte che avanzano hanno sei ordini, per i passi da
    1 a 6.
circle_task_6 = Ora guardatelo con tutte le 52 carte.
circle_ask_6 = Che cosa devono dire ora le tre carte che avanzano?
circle_why_1 = Scegli quattro carte da tre semi. Perché un seme si ripete per forza?
circle_because_1 =
    Le prime tre carte possono avere semi diversi, ma così i semi sono finiti. La quarta deve ripeterne uno. Si chiama
    principio dei cassetti.
circle_why_2 =
    Due carte sono su un cerchio di cinque. Perché da una delle due arrivi sempre all’altra in 1 o 2 passi in avanti?
circle_because_2 =
    Andare in avanti dalla prima carta alla seconda, e poi ancora fino alla prima, è un giro intero: 5 passi. Quindi i
    due tratti sono 1 e 4, oppure 2 e 3. Il più corto è 1 o 2.
circle_why_3 = Ti avanzano due carte. Perché bastano appena per dire al compagno il numero di passi?
circle_because_3 =
    Due carte hanno due ordini: bassa e poi alta, o alta e poi bassa. I numeri da distinguere sono solo due, 1 e 2: un
    ordine per ciascuno.
circle_why_4 = Perché il trucco fallirebbe se fosse un amico a scegliere la carta da nascondere?
circle_because_4 =
    L’amico potrebbe nascondere una carta di un seme che manca tra le altre tre, o una che è 3 o 4 passi più avanti.
    La scelta della carta fa parte del messaggio. Senza, tre carte hanno solo 6 ordini, e la nascosta può essere una
    tra 12.

hunt_title = Caccia alla regola
hunt_audience = Dai 12 anni in su
hunt_aim = Gli alunni raccolgono turni di gioco e ne ricavano le regole segrete.
hunt_preparation =
    A ogni gruppo serve un dispositivo, e un mazzo di carte aiuta. Crea una classe, scegli il livello e leggine le
    regole. Per una prima lezione basta Facile. La scheda riporta le regole in alto, quindi distribuiscila solo dopo la
    caccia.
hunt_opening = Mostra il trucco
hunt_print_record = Il diario della caccia, uno per gruppo
hunt_print_worksheets = Le schede con le regole della classe, e le soluzioni
hunt_doing_1 =
    Mostra il trucco due volte da Inizio, e fermati prima della spiegazione. Un alunno sceglie cinque carte, e un altro
    ne porta quattro al mago, che si può aprire da solo su un secondo dispositivo.
hunt_task_1 = Scegliete cinque carte. Portatene quattro al mago, che indovina la quinta.
hunt_ask_1 = Il mago vede solo le quattro carte. Che cosa gli ha portato il messaggero?
hunt_doing_2 =
    Fai i conti alla lavagna. La carta nascosta può essere una qualsiasi tra 48, e quattro carte hanno solo 24 ordini.
    Lascia aperto l’enigma.
hunt_task_2 = Contate le carte che potrebbero essere nascoste. Contate gli ordini di quattro carte.
hunt_ask_2 = Gli ordini bastano? Che cos’altro sceglie l’assistente?
hunt_doing_3 =
    I gruppi aprono il link della classe e controllano di vedere tutti lo stesso animale. Danno delle mani alla pagina e
    annotano i turni. Se un gruppo si blocca, «Dammi un indizio» ne dà uno alla volta.
hunt_task_3 = Date alla pagina le mani che volete. Annotate ogni turno.
hunt_ask_3 = Che cosa ha in comune la carta nascosta con una mostrata? Quella è sempre allo stesso posto?
hunt_doing_4 = I gruppi progettano esperimenti, cambiando una carta alla volta. Verificano ogni ipotesi con «Prevedi».
hunt_task_4 = Cambiate una carta alla volta. Quando avete un’ipotesi, toccate «Prevedi».
hunt_ask_4 = Quanto dista la carta nascosta da quella mostrata? Da che cosa lo capite?
hunt_doing_5 =
    I gruppi presentano le loro regole, e due alunni si esibiscono senza computer. Distribuisci le domande sui perché.
hunt_task_5 = Spiegateci le vostre regole. Poi fate il trucco senza computer.
hunt_ask_5 = Perché funziona con ogni mano?
hunt_doing_6 =
    Mostra le regole segrete. Un gruppo può incollare i suoi turni in «Le regole di un compagno», per vedere se
    bastavano a esserne certi. Il mazzo più grande per cinque carte è di 124.
hunt_task_6 = Confrontate le vostre regole con quelle segrete.
hunt_ask_6 = I vostri turni lo dimostravano? Con cinque carte, quanto può essere grande il mazzo?
hunt_why_1 = Perché tra cinque carte due hanno sempre lo stesso seme?
hunt_because_1 =
    I semi sono solo quattro. Quattro carte possono averli diversi, ma la quinta deve ripeterne uno. È il principio dei
    cassetti.
hunt_why_2 =
    Due carte di un seme sono su un orologio di 13 valori. Perché sei passi bastano sempre da una delle due all’altra?
hunt_because_2 =
    Contando dalla prima carta alla seconda, e poi ancora fino alla prima, si fa un giro dell’orologio. Quindi i due
    conteggi hanno somma 13. Non possono essere entrambi 7 o più, perché farebbe 14. L’assistente nasconde la carta in
    fondo al più corto.
hunt_why_3 = Perché tre carte danno ogni numero da 1 a 6?
hunt_because_3 =
    Tre carte qualsiasi si ordinano in bassa, media e alta. Ci sono 3 scelte per il primo posto, 2 per il secondo e 1
    per l’ultimo: 6 ordini. I compagni concordano un numero per ciascuno.
hunt_why_4 = Quattro carte hanno solo 24 ordini, e la nascosta è una tra 48. Perché bastano?
hunt_because_4 =
    L’assistente sceglie anche la carta da nascondere. Per le regole, è una delle 6 che seguono una carta mostrata nel
    suo seme: al massimo 4 × 6 = 24 carte. Scegliere quale carta mostrata va al posto della chiave, e ordinare le altre
    tre, ne indica una delle 24. Le altre non sono mai nascoste dietro queste quattro.

hall_title = Dal cifrario al teorema di Hall
hall_audience = Un primo corso di matematica discreta
hall_aim = Gli studenti inventano una strategia, si bloccano e dimostrano che ne esiste una.
hall_preparation =
    A ogni gruppo serve un dispositivo. Il trucco usa otto carte, numerate da 0 a 7: una mano ne ha tre, e se ne
    mostrano due. Prova prima a bloccarti tu. Tocca «Svuota», e assegna ad altre mani le sei file della mano 0 1 2.
hall_opening = La pagina ti fa da assistente
hall_print_deck = Le otto carte, una serie per gruppo
hall_print_worksheets = Le schede sulla regola di Kleber per otto carte, e le soluzioni
hall_doing_1 =
    Esegui il trucco con le otto carte, usando la pagina come assistente e poi come mago. Conta le mani e le file: 56 e
    56 con otto carte, ma 84 e 72 con nove.
hall_task_1 =
    Si scelgono tre carte su otto, e se ne mostrano due. Contate le mani e le file. Poi provate con nove carte.
hall_ask_1 = Se le file sono tante quante le mani, questo dimostra che si può fare?
hall_doing_2 =
    I gruppi aprono il link della classe, toccano «Svuota» e assegnano le file alle mani, con una regola qualsiasi o
    senza.
hall_task_2 = Toccate «Svuota». Date a ogni mano una fila tutta sua, come preferite.
hall_ask_2 = Che cosa comporta un conflitto per il mago?
hall_doing_3 =
    I gruppi toccano «Completa». Alcuni scoprono che i loro abbinamenti non si possono completare, pur senza conflitti.
    Gli altri toccano «Annulla» e provano a bloccarsi apposta. Bastano sei abbinamenti.
hall_task_3 = Toccate «Completa». Se funziona, annullate e provate a bloccarvi con il minor numero di abbinamenti.
hall_ask_3 = Il blocco è sfortuna o è inevitabile? Spiegate le mani segnate a un altro gruppo.
hall_doing_4 =
    Una mano bloccata prende la fila di un’altra, che prende quella di un’altra ancora, finché una non trova una fila
    libera. «Trovale una fila» mostra una catena così. Con nove carte, per qualche mano ogni catena fallisce.
hall_task_4 = Scegliete una mano bloccata e toccate «Trovale una fila». Poi provate con un mazzo da nove.
hall_ask_4 = Quand’è che tutte queste catene falliscono?
hall_doing_5 =
    Enuncia il teorema di Hall: ogni mano può avere una fila tutta sua, a meno che alcune mani non abbiano in tutto
    troppo poche file. I gruppi dimostrano che con otto carte non succede mai, e poi giocano i loro abbinamenti con il
    mazzo stampato.
hall_task_5 = Ogni mano può formare 6 file, e ogni fila proviene da 6 mani.
hall_ask_5 = Perché j mani qualsiasi hanno in tutto almeno j file?
hall_why_1 = Perché con tre carte su nove, due mostrate, nessun accordo tra i compagni funziona?
hall_because_1 =
    Ci sono 9 × 8 × 7 : 6 = 84 mani, e solo 9 × 8 = 72 file. Quindi due mani devono avere la stessa fila, e il mago non
    sa quale sia stata scelta.
hall_why_2 = Con otto carte, perché ogni mano forma 6 file e ogni fila proviene da 6 mani?
hall_because_2 =
    Una mano ha 3 scelte per la prima carta e 2 per la seconda: 6 file. Una fila diventa una mano aggiungendo una
    qualsiasi delle altre 6 carte.
hall_why_3 = Perché j mani qualsiasi hanno in tutto almeno j file? Perché ciò risolve il trucco?
hall_because_3 =
    Conta le coppie fatte da una di quelle mani e da una fila che può formare. Sono esattamente 6j. Ogni fila sta al più
    in 6 coppie, quindi le file sono almeno j. È la condizione del teorema di Hall: ogni mano può avere una fila sua.
hall_why_4 = Un cifrario non ha conflitti, eppure non si può completare. Perché ciò non contraddice il teorema?
hall_because_4 =
    Il teorema dice che un cifrario completo esiste, non che ogni inizio vi porti. Se altre mani hanno preso tutte le
    sei file di una mano, questa è bloccata. Rimedia una catena di scambi fino a una fila libera, e la condizione del
    teorema garantisce che c’è.
