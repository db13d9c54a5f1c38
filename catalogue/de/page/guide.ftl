guide_introduction =
    Die Methode findet die Karte, aber erst die Vorführung packt die Leute. Diese Abläufe sind für den klassischen
    Trick. Sprich die Sätze in deinen eigenen Worten, und sag nie „Reihenfolge“ oder „Code“.

guide_pair = Zu zweit
guide_pair_introduction = Das Reden übernimmt der Assistent, damit der Zauberer Zeit zum Denken hat.
guide_pair_leave =
    Der Zauberer verlässt den Raum, bewacht von jemandem aus dem Publikum. Der Assistent sagt: „Mein Freund erkennt,
    welche Karte in einer Hand fehlt. Er muss nur die anderen sehen.“
guide_pair_pick =
    Gib das Kartenspiel einem Zuschauer. „Misch, so lange du willst, und gib mir irgendwelche fünf. Mach es so schwer,
    wie du kannst.“
guide_pair_hide =
    Überlege dir die Reihe, während du redest. „Manche Karten hört man besser als andere. Diese hier schreit geradezu.“
    Zeige allen die Karte, die du versteckst, und lass den Zuschauer sie einstecken.
guide_pair_lay =
    Lege die anderen vier offen hin, eine nach der anderen, wie nebenbei. Tritt dann weit zurück und schweige.
guide_pair_name =
    Der Zauberer kommt herein und bestimmt die ganze Karte, bevor er spricht. Er verrät sie nach und nach: „Sie ist
    schwarz. Ein Kreuz. Eine niedrige … die Kreuz-Zwei.“ Der Zuschauer holt sie hervor.

guide_alone = Allein, mit dem Handy als Zauberer
guide_alone_introduction =
    Du bist der Assistent. Öffne vorher „Zaubern“, mach die Seite zum Zauberer und tippe auf „Bühne“. Schalte „Laut
    ansagen“ ein.
guide_alone_phone =
    Gib das Handy jemandem am anderen Ende des Raums. „Das ist mein Partner. Halte ihn so, dass er uns nicht sieht.“
guide_alone_pick = Lass einen anderen Zuschauer mischen und dir fünf beliebige Karten geben.
guide_alone_hide =
    Überlege dir die Reihe, zeige die Karte herum, die du versteckst, und lass den Zuschauer sie einstecken.
guide_alone_tap =
    Halte die anderen vier einzeln hoch. „Verrate ihm diese hier.“ Warte, bis jede angetippt ist, bevor du die nächste
    zeigst.
guide_alone_name =
    „Ich habe das Handy nicht angerührt. Frag es.“ Der Zuschauer tippt auf „Aufdecken“, und es nennt die Karte.

guide_handing = Die Karten übergeben
guide_handing_end =
    Macht aus, wo die Reihe beginnt: links, vom Zauberer aus gesehen. Lege die Karten von dort aus, wo der Zauberer
    stehen wird, sonst liegt die Reihe verkehrt herum.
guide_handing_lay =
    Lege sie selbst hin, leicht überlappend. Lose Karten rücken die Leute zurecht, ein ordentliches Band lassen sie in
    Ruhe.
guide_handing_stack =
    Muss jemand sie tragen, schiebe sie zu einem offenen Päckchen zusammen, die erste Karte obenauf, und stecke es in
    einen Umschlag. Der Zauberer legt sie von oben her aus.
guide_handing_quiet =
    Fordere nie jemanden auf, die Reihenfolge der Karten beizubehalten. Damit verrätst du, wo man suchen muss.

guide_doubts = Spicken und Zeichen ausschließen
guide_doubts_introduction =
    Lasst die Leute raten, wie ihr schummelt, und schließt dann jede Möglichkeit aus. Ihr braucht keine davon.
guide_doubts_peek = Ein heimlicher Blick: Der Zauberer bleibt mit seiner Wache draußen, bis die Karte eingesteckt ist.
guide_doubts_signal =
    Ein Zeichen: Der Assistent geht durch eine andere Tür hinaus oder dreht sich zur Wand, bevor der Zauberer
    hereinkommt. Oder schickt ein Foto der vier Karten an einen Zauberer, der kilometerweit weg ist.
guide_doubts_deck = Gezinkte Karten: Leih dir das Kartenspiel und nimm die Joker heraus.
guide_doubts_phone =
    Ein Handy, das mithört: Niemand nennt die versteckte Karte laut. Installiere die Seite und schalte den Flugmodus
    ein.

guide_wrong = Wenn es schiefgeht
guide_wrong_suit =
    Sag zuerst, ob die Karte rot oder schwarz ist, und dann die Farbe. Beides übersteht die meisten Fehler, und nach
    zweimal „Ja“ wirkt ein knapper Fehlgriff wie echte Anstrengung.
guide_wrong_think =
    Sag nach einer falschen Karte: „Da drängt sich eine andere dazwischen“, und lies die Reihe neu: erst vom anderen
    Ende her, dann in die andere Richtung gezählt, dann nach Wert sortiert, falls ihr nach Farbe sortiert.
guide_wrong_phone =
    Auf dem Handy probiert „Nicht diese?“ all das nacheinander durch. Abseits der Bühne nennt „Was lief schief?“ den
    Fehler.
guide_wrong_blame =
    Gib nach ein, zwei Versuchen auf, und schiebe es nie auf deinen Partner. „Du mischst zu gut. Gib mir noch eine
    Chance.“

guide_again = Den Trick wiederholen
guide_again_introduction =
    Spätestens beim dritten Mal merkt jemand, dass die erste Karte immer die Farbe der versteckten hat. Lass diese
    Karte, den Schlüssel, also wandern.
guide_again_move =
    Beide Partner addieren die vier gezeigten Werte (Ass 1, König 13) und teilen durch 4. Der Rest sagt, wo der
    Schlüssel liegt: bei 0 an erster Stelle, bei 3 an vierter. Die anderen drei Karten behalten um ihn herum ihre
    Reihenfolge. Runden müsst ihr nicht zählen.
guide_again_rehearse =
    Stellt vor dem Auftritt um und probt es. Stellt nur einer von euch um, sind die meisten Karten falsch.
guide_again_stop = Dreimal reicht völlig. Hör auf, solange die Leute noch mehr wollen.

guide_move_key = Schlüssel wandern lassen
guide_keep_key_first = Schlüssel vorn lassen
guide_no_key_to_move = Die gewählte Routine hat keinen Schlüssel, der wandern kann.
guide_partner_link = Dein Partner öffnet diesen Link und tippt auf „Als meine Regeln speichern“
guide_practise_key = Üben, den Schlüssel zu finden
guide_to_perform = Zum Zaubern
