drill_your_role =
    { $role ->
        [assistant] Sei l’assistente.
       *[magician] Sei il mago.
    }
drill_offer_help = Scrivi `help` per i suggerimenti e altro.
drill_today_title =
    { $role ->
        [assistant] L’allenamento di oggi, come assistente
       *[magician] L’allenamento di oggi, come mago
    }
drill_part =
    { $count ->
        [one] { $title } ({ $count } domanda)
       *[other] { $title } ({ $count } domande)
    }

drill_help_start = Scrivi la tua risposta, oppure una di queste parole:
drill_help_hint = il prossimo passaggio del procedimento
drill_help_cue = il promemoria
drill_help_explain = il procedimento dell’ultima domanda
drill_help_skip = rinuncia a questa domanda; in una prova conta come errore
drill_help_quit = fermati qui; le risposte date finora restano salvate
drill_help_end = Una risposta data dopo hint, cue o explain conta come aiutata.
drill_no_more_hints = Non ci sono altri suggerimenti. Scrivi `cue` per il promemoria.
drill_nothing_to_explain = Non hai ancora concluso nessuna domanda.

drill_number = { $number } di { $count }
drill_number_in_round = { $number } di { $count }, turno { $round }
drill_how_to_mark =
    { $marks ->
        [down] Aggiungi :down a una carta coperta.
        [turned] Aggiungi :turned a una carta ruotata.
       *[both] Aggiungi :down, :turned o entrambi per dire com’è messa una carta.
    }

drill_right = Giusto
drill_wrong = Sbagliato
drill_time = { $seconds },{ $tenths } s
drill_after_right = { $verdict }, in { $time }.
drill_after_helped = { $verdict }, con aiuto, in { $time }.
drill_after_wrong = { $verdict }, in { $time }. Una risposta giusta è { $solution }.
drill_after_skip = Una risposta è { $solution }.

drill_score = Risposte giuste: { $right } su { $count }, tempo mediano { $time }.
drill_weakest = Per allenare il tuo punto debole, aggiungi --step { $skill }.
