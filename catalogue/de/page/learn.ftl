course_heading = Lerne den Trick
course_introduction =
    Ein paar kurze Kapitel. In jedem probierst du zuerst etwas aus und erfährst danach, warum es so ist.
course_finished = Du hast den Kurs geschafft. Jetzt brauchst du nur noch jeden Tag ein wenig Übung.
course_begin = Anfangen
course_continue = Weiter: { $title }
course_to_practice = Zum Tagestraining
course_to_walk = Lieber eine Hand durchgehen
course_chapters = Kapitel
course_chapter_done = Geschafft.
course_progress_unreadable =
    dein gespeicherter Stand im Kurs ist nicht lesbar; er bleibt, wie er ist, und dein neuer Stand gilt nur für diesen
    Besuch

course_chapter_heading = { $number }. { $title }
course_all_chapters = Alle Kapitel
course_role =
    { $role ->
        [assistant] Du bist der Assistent
       *[magician] Du bist der Zauberer
    }
course_right = Richtig!
course_try_again = Nicht ganz. Versuch es noch einmal.
course_fair_guess = Kein schlechter Gedanke. So geht es.
course_show_me = Zeig es mir
course_shown = Hier ist die Antwort.
course_next_chapter = Weiter: { $title }

experiment_tell_me = Verrate es mir
experiment_impossible = Es geht nicht. Warum?
experiment_what_for = Wozu sind sie gut?
experiment_circle = Der Kreis
experiment_tap_to_move = Tippe eine Stelle an, um die nähere Karte dorthin zu schieben.
experiment_orders_found = Die Reihenfolgen, die du gefunden hast

finish_title = Zum Mitnehmen
finish_about = Dein Spickzettel, ein Partner und dein erstes Training
finish_introduction = Du kennst den ganzen Trick. Auf diesem Zettel steht alles, was du dir merken musst.
finish_print = Spickzettel drucken
finish_partner = Finde einen Partner
finish_partner_link =
    { $role ->
        [assistant] Schick deinem Partner diesen Link. Er öffnet denselben Kurs mit denselben Regeln, in der Rolle des
            Assistenten.
       *[magician] Schick deinem Partner diesen Link. Er öffnet denselben Kurs mit denselben Regeln, in der Rolle des
            Zauberers.
    }
finish_share = Der Link für deinen Partner
finish_practice = Werde schnell
finish_practice_about =
    Ein Trainer stellt dir täglich etwa 20 Fragen und sagt dir, wann du bereit für den Auftritt bist.
finish_first_practice = Erstes Training starten
finish_curious = Neugierig? Sieh nach, wie groß das Deck sein könnte.

bound_title = Wie weit geht das?
bound_about = Für Neugierige: derselbe Trick mit einem viel größeren Deck
bound_invitation =
    Jede Hand aus fünf Karten braucht eine Reihe aus vier, die keine andere Hand benutzt, sonst könnte der Zauberer sie
    nicht unterscheiden. Vergrößere das Deck und finde das größte, das noch genug Reihen hat.
bound_deck = { $deck } Karten
bound_deck_size = Die Größe des Decks
bound_fewer = Eine Karte weniger
bound_more = Eine Karte mehr
bound_hands = Hände aus fünf
bound_rows = Reihen aus vier
bound_room = Es sind Reihen übrig.
bound_exact = Für jede Hand gibt es genau eine Reihe.
bound_too_many = Zu viele Hände: Zwei müssten sich eine Reihe teilen.
bound_why = Warum diese Zahl?
bound_told_title = { $largest } Karten, mehr nicht
bound_told =
    Der Assistent wählt eine von 5 Karten zum Verstecken und eine von 24 Reihenfolgen für die übrigen. Das ergibt 120
    Botschaften, genug für 120 ungesehene Karten. Mit den 4 gezeigten kann das Deck { $largest } Karten haben.
bound_told_puzzle =
    Das löst auch das Rätsel mit den 48 Karten und nur 24 Reihenfolgen: Die Wahl der versteckten Karte ist ein Teil der
    Botschaft.
bound_learn_largest = Mit { $largest } Karten lernen
bound_explore = Andere Größen erkunden

learn_bad_trick = der Trick im Link lässt sich nicht verwenden: { $error }
learn_bad_cards = die Karten im Link lassen sich nicht verwenden: { $error }
learn_too_few_cards = es sind zu wenige für eine Hand
learn_back_to_practice = Zurück zum Training
learn_to_course = Zum Kurs
learn_ask_for_cards = Wähle { $count } Karten, die du durchgehen willst.
learn_magician_only = Das ist die Erklärung für den Zauberer, denn die Reihe sagt nicht, welche Karten verdeckt liegen.
learn_deal_another = Neu austeilen
learn_choose_hand = Hand wählen

lesson_back = Zurück
lesson_next = Weiter
lesson_again = Von vorn
lesson_scene_number = { $number } von { $count }
lesson_run_in_title = { $title }.

circle_of_cards = Ein Kreis aus { $cards }
circle_counting = Zähle von { $start } aus: { $cards }
