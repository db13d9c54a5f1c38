idea_example_title = Per esempio
idea_now_magician = Ora cambia ruolo e leggi ciò che ha disposto un assistente.

idea_avoid_pair =
    { $group ->
        [suit] Il trucco si regge su un piccolo fatto. Prova a scegliere { $count } carte tutte di semi diversi.
       *[circle] Questo trucco divide le carte nei gruppi qui sotto, chiamati cerchi. Prova a scegliere { $count } carte
            tutte di cerchi diversi.
    }
idea_others_later =
    { $group ->
        [suit] Delle carte senza seme parleremo dopo.
       *[circle] Delle carte fuori dai cerchi parleremo dopo.
    }
idea_pair_title = C’è sempre una coppia
idea_pair =
    { $group ->
        [suit] I semi sono solo { $groups }, quindi l’ultima carta deve ripeterne uno. Qualunque cosa scelga lo
            spettatore, l’assistente ha in mano una coppia: due carte dello stesso seme.
       *[circle] I cerchi sono solo { $groups }, quindi l’ultima carta deve ripeterne uno. L’assistente ha allora in
            mano una coppia: due carte dello stesso cerchio.
    }
idea_use_pair_title = Nascondine una e mostra l’altra
idea_use_pair =
    { $group ->
        [suit] Quella mostrata si chiama chiave. Dice al mago il seme della carta nascosta.
       *[circle] Quella mostrata si chiama chiave. Dice al mago il cerchio della carta nascosta.
    } Così anche la scelta di che cosa nascondere fa parte del messaggio. Se una mano ha più coppie, una vale l’altra.
tag_circle = cerchio { $number }
heading_circle = cerchio
heading_cards_in_order = le carte, in ordine

idea_spread_apart =
    { $group ->
        [suit] La chiave dà il seme, quindi resta da comunicare solo il valore. Ecco un seme, disposto in cerchio come
            un orologio.
       *[circle] La chiave dà il cerchio. Ora il mago deve sapere quale delle sue carte è nascosta.
    } Prova a portare le due carte segnate a più di { $half ->
        [one] 1 passo
       *[other] { $half } passi
    } di distanza, in entrambi i versi.
idea_near_title = Una delle due strade è sempre corta
idea_near = Le due strade sommate fanno { $length }, quindi una delle due è sempre lunga al massimo { $half }.
idea_step_title = Allora conta per la strada corta
idea_step =
    I due compagni contano sempre { $direction }. L’assistente cerca la carta della coppia da cui quel conteggio è
    corto. La mostra come chiave e nasconde l’altra. La distanza di questa dalla chiave si chiama passo.
idea_try_wrap = La strada corta può passare per il punto in cui le carte ricominciano. Prova con questa coppia.
idea_wrap_title = Continua a contare in cerchio
idea_wrap = Dopo { $end } viene { $next }, ed è un passo come tutti gli altri.
idea_wrap_by_arithmetic_title = Oppure fai il calcolo
idea_wrap_by_adding =
    Per contare, l’asso vale sempre 1, il fante 11, la donna 12 e il re 13. Aggiungi il passo alla chiave, e togli 13 se
    la somma supera 13: { $from } + { $step } − 13 = { $to }.
idea_wrap_by_subtracting =
    Per contare, l’asso vale sempre 1, il fante 11, la donna 12 e il re 13. Togli il passo dalla chiave, ma prima
    aggiungi 13 se resterebbe meno di 1: { $from } + 13 − { $step } = { $to }.

idea_guess_sorting =
    Poche carte qualsiasi possono portare un messaggio, purché i due compagni siano d’accordo su quali sono basse e
    quali alte. Prova a indovinare come ordinano queste.
idea_sorting_title = Un solo ordine per tutto il mazzo
idea_sorting = Andrebbe bene qualsiasi criterio. Questo è quello che userai con il tuo compagno.

idea_find_orders =
    Per comunicare il passo restano { $count } carte. Disponile in tutti gli ordini diversi che riesci a trovare.
idea_six_orders_title = Sei ordini per sei passi
idea_six_orders =
    Gli ordini sono esattamente sei, quindi ognuno può indicare un passo. Scrivi B, M e A per la carta bassa, media e
    alta. Ecco che cosa dice ogni ordine, letto da sinistra.
shortcut_title = Calcolalo, senza imparare nulla a memoria
shortcut_by_height =
    { $position ->
        [0] La prima delle tre dà { $low } se è la bassa, { $middle } se è la media e { $high } se è l’alta.
        [1] La seconda delle tre dà { $low } se è la bassa, { $middle } se è la media e { $high } se è l’alta.
       *[2] L’ultima delle tre dà { $low } se è la bassa, { $middle } se è la media e { $high } se è l’alta.
    }
shortcut_by_position =
    { $height ->
        [0] La carta bassa dà { $first } se è la prima, { $second } se è la seconda e { $third } se è l’ultima.
        [1] La carta media dà { $first } se è la prima, { $second } se è la seconda e { $third } se è l’ultima.
       *[2] La carta alta dà { $first } se è la prima, { $second } se è la seconda e { $third } se è l’ultima.
    }
shortcut_other_two = Le altre due aggiungono { $rising } se salgono e { $falling } se scendono.
shortcut_working_rising =
    Qui { $card } è { $height } ed è in { $position } posizione, quindi dà { $worth }. Le altre due salgono, quindi
    aggiungono { $added }. Il passo è allora { $worth } + { $added } = { $step }.
shortcut_working_falling =
    Qui { $card } è { $height } ed è in { $position } posizione, quindi dà { $worth }. Le altre due scendono, quindi
    aggiungono { $added }. Il passo è allora { $worth } + { $added } = { $step }.
shortcut_backwards = Per comunicare un passo, scomponilo in quei due numeri.
shortcut_none_title = Imparalo come una tabellina
shortcut_none =
    Questa tabella non segue una regola da cui ricavarla, quindi va imparata a memoria. Ripetila qualche volta ad alta
    voce. Un suggerimento te la mostra di nuovo quando vuoi.

idea_guess_key = Il mago deve anche sapere quale delle carte mostrate è la chiave. Secondo te dove va?
idea_key_title = La chiave ha il suo posto
idea_key = Niente distingue la chiave, quindi i due compagni stabiliscono prima dove va.
idea_key_aside = Le altre carte le stanno intorno e si leggono da sinistra a destra.

idea_follow_patterns =
    Le carte mostrate devono comunicare il passo, e i due compagni hanno uno schema per ogni passo. Cerca questo passo
    nella tabella e disponi le carte di conseguenza.
idea_try_outsider =
    Una carta che non sta in nessun cerchio è un’esterna. Non ci si arriva contando, quindi ha uno schema tutto suo.
    Cercalo nella tabella e disponi le carte di conseguenza.
idea_outsiders =
    Una mano con un’esterna può non avere coppie. Allora nascondi l’esterna e disponi il suo schema. Nessun passo ha
    quello schema, quindi il mago capisce subito che non c’è una chiave.

idea_try_jokers =
    Un jolly non ha seme, quindi una mano che ne contiene uno può non avere coppie. Cerca prima una coppia.
idea_jokers_title = Un jolly come chiave vuol dire: niente coppie
idea_joker_cases =
    Con una coppia, gioca come prima: il jolly è solo una carta alta, e non fa mai da chiave. Con un jolly e nessuna
    coppia, mostra il jolly come chiave e nascondi una delle altre quattro.
idea_both_jokers = Con due jolly e nessuna coppia, uno fa da chiave, l’altro si nasconde, e il passo è { $step }.
idea_try_joker_sum =
    Con un jolly e nessuna coppia, la mano ha una carta per seme. Somma i quattro valori (asso 1, fante 11, donna 12, re
    13) e dividi per 4. Il resto sceglie il seme da nascondere.
idea_try_fours =
    Da un jolly non si può contare, quindi il passo dice un’altra cosa: in quale quartina di valori si trova la carta
    nascosta. Il passo 1 va dall’asso al 4, e così via.

idea_try_suit_pointer =
    Qui è lo spettatore a scegliere la carta nascosta, quindi può non esserci una coppia. A indicare il seme è allora la
    prima carta mostrata. Ordina le carte: la più bassa indica il seme più basso, la successiva il seme successivo, e
    così via.
idea_try_rank =
    L’ordine di tre carte può comunicare un numero da 1 a 6, chiamato passo. Un valore arriva fino a 13, quindi si
    scompone in 0, 6 o 12 più un passo.

idea_try_two_pairs =
    Le carte nascoste saranno due, quindi all’assistente servono due coppie, ciascuna di un solo seme. Di ogni coppia si
    mostra una carta, che ne è la chiave.
idea_try_step_pointer =
    Le ultime tre carte comunicano il passo della chiave più bassa. Per l’altra chiave, una carta fa da indicatore: la
    più bassa di queste quattro indica il passo 1 o 4, la successiva 2 o 5, e quella dopo 3 o 6.
idea_try_key_order =
    L’indicatore lascia aperti due passi, per esempio 1 e 4. Le due chiavi aprono la fila, ed è il loro ordine a
    decidere: la chiave più alta va per prima se il suo passo è 4 o più.

idea_try_kleber_sum =
    Questo trucco non usa i semi: è la somma delle carte a scegliere quella da nascondere. Dividi la somma per il numero
    delle carte. Il resto dice quante carte devono essere più basse di quella nascosta.
idea_try_kleber_order =
    L’ordine delle carte mostrate comunica un numero. Elenca tutti gli ordini come in un dizionario e conta da 0:
    l’ordine 0 ha le carte crescenti, e l’ordine 1 ne scambia le ultime due.
idea_try_renumbering =
    La carta nascosta non può essere una di quelle mostrate. Perciò entrambi i compagni tolgono dal mazzo le carte
    mostrate e rinumerano le altre da 0.
