investigate_deck_size = Karten im Deck
investigate_deck_six = sechs
investigate_deck_fifteen = fünfzehn
investigate_deck_classic = 52
investigate_bad_routine = die Routine dieses Links lässt sich nicht erforschen; wähle oben ein Deck
investigate_for_class = Für die Klasse
investigate_share_deck = Alle mit diesem Link bekommen dasselbe Deck

secret_bad_link = dieser Link ist beschädigt: { $error }
secret_share = Alle mit diesem Link bekommen dasselbe Geheimnis
secret_bad_level = die Stufen sind gentle (leicht), middle (mittel) und hard (schwer)
secret_code_field = Der Code deiner Klasse
secret_enter_code = Code eingeben
secret_in_play = Code { $code }. Alle mit diesem Geheimnis sehen { $sign }.
secret_sign =
    { $animal ->
        [0] Eule { $number }
        [1] Fuchs { $number }
        [2] Wal { $number }
        [3] Tiger { $number }
        [4] Frosch { $number }
        [5] Zebra { $number }
        [6] Panda { $number }
        [7] Otter { $number }
        [8] Kamel { $number }
        [9] Adler { $number }
        [10] Hase { $number }
       *[other] Pinguin { $number }
    }
secret_level = Stufe
secret_level_name =
    { $level ->
        [gentle] Leicht
        [middle] Mittel
       *[hard] Schwer
    }
secret_level_about =
    { $level ->
        [gentle] „Leicht“ hat die klassischen Regeln, die sich für die erste Suche am besten eignen.
        [middle] „Mittel“ ändert ein oder zwei Dinge an den klassischen Regeln.
       *[hard] „Schwer“ mischt alles durch und kann länger als eine Schulstunde dauern.
    }
secret_earlier = Zurück zu einem früheren Geheimnis:
secret_earlier_one =
    { $rounds ->
        [one] { $sign } (Code { $code }), { $rounds } Runde
       *[other] { $sign } (Code { $code }), { $rounds } Runden
    }
secret_new = Neues Geheimnis
secret_new_class = Neue Klasse anlegen

teacher_heading = Für die Lehrkraft
teacher_share = Bewahre diesen Link auf und gib ihn nicht weiter
teacher_secret_number =
    Oder die Klasse gibt unter „Forschen“ diesen Code ein: { $code }. Dann sollte „{ $sign }“ erscheinen.
teacher_bookmark =
    Die Seite merkt sich deinen Link nicht, also setze ein Lesezeichen. Jede Stufe hat ihren eigenen Code.
teacher_lesson = Der Stundenverlauf
teacher_secret_rules = Die geheimen Regeln
teacher_play_as_class = Wie die Klasse spielen
teacher_worksheet = Ein Arbeitsblatt zu diesen Regeln

hunt_ask_for_cards = Ich spiele nach geheimen Regeln. Gib mir { $count } Karten.
hunt_cards = Die Reihe, dann die versteckte Karte
hunt_round_played = Ich zeige { $count } und verstecke die übrige. Warum gerade so?
hunt_another_hand = Neue Hand
hunt_predict = Vorhersagen
hunt_ask_for_prediction = Prüfe deine Vermutung: Welche Karte ist versteckt?
hunt_your_prediction = Deine Vorhersage
hunt_cancel_prediction = Noch nicht
hunt_prediction_right = Richtig vorhergesagt.
hunt_prediction_wrong = Es ist nicht { $card }.

hunt_rounds = Runden
hunt_no_rounds = Hier wird jede Runde aufgelistet.
hunt_rounds_unreadable =
    die gespeicherten Runden sind nicht lesbar und bleiben, wie sie sind; neue bleiben nur für diesen Besuch erhalten
hunt_column_round = Runde
hunt_column_shown = Gezeigt
hunt_column_hidden = Versteckt
hunt_column_predicted = Vermutet
hunt_cell_right = ✓ richtig
hunt_cell_wrong = ✕ { $card }
hunt_hints = Tipps
hunt_give_hint = Gib mir einen Tipp
hunt_export = CSV exportieren
hunt_clear_rounds = Runden löschen
hunt_clear_rounds_question =
    { $count ->
        [one] { $count } Runde dieser Suche löschen? Exportiere sie vorher, wenn du eine Kopie behalten willst.
       *[other] Die { $count } Runden dieser Suche löschen? Exportiere sie vorher, wenn du eine Kopie behalten willst.
    }
hunt_clear_hints = Tipps löschen
hunt_clear_hints_question =
    { $count ->
        [one] { $count } gegebenen Tipp zurücknehmen? Die Tipps beginnen dann wieder beim ersten.
       *[other] Die { $count } gegebenen Tipps zurücknehmen? Die Tipps beginnen dann wieder beim ersten.
    }

infer_heading = Regeln eines Partners
infer_paste = Füge seine Runden ein, eine pro Zeile: die vier gezeigten Karten, dann die versteckte
infer_work_out = Regeln ermitteln
infer_skipped =
    { $count ->
        [one] Zeile { $lines } vor der ersten Runde wurde übersprungen.
       *[other] Die Zeilen { $lines } vor der ersten Runde wurden übersprungen.
    }
infer_no_fit =
    Keine Regeln passen. Als Rangfolge der Werte wurden nur „Ass niedrig“, „Ass hoch“ und „König am niedrigsten“
    probiert; vielleicht nutzt dein Partner eine andere.
infer_suspect_lines =
    { $count ->
        [one] Ohne Zeile { $lines } würden einige der probierten Regeln passen; prüfe die Abschrift.
       *[other] Ohne die Zeilen { $lines } würden einige der probierten Regeln passen; prüfe die Abschrift.
    }
infer_no_suspect_lines = Von den probierten Regeln passen keine, selbst wenn drei Zeilen wegfallen.
infer_one_fits =
    { $king_lowest ->
        [yes] Nur eine Spielweise passt, unter den Regeln mit dem König als niedrigstem Wert; mit niedrigem oder hohem
            Ass passt keine.
       *[no] Nur eine Spielweise passt, unter den Regeln, deren Werte beim Ass oder bei der Zwei beginnen.
    }
infer_king_lowest_fits =
    Fast geklärt. Diese Regeln passen, aber auch einige mit dem König als niedrigstem Wert. Probiere als Nächstes diese
    Hand: { $hand }
infer_ties =
    { $count ->
        [one] Keine Regeln passen, weil dein Partner nur nach Wert sortiert. Allein Zeile { $lines } geht schief, in der
            zwei Karten denselben Wert haben. Vereinbart auch dafür eine Rangfolge, etwa nach Farbe.
       *[other] Keine Regeln passen, weil dein Partner nur nach Wert sortiert. Allein die Zeilen { $lines } gehen
            schief, in denen zwei Karten denselben Wert haben. Vereinbart auch dafür eine Rangfolge, etwa nach Farbe.
    }
infer_other_method =
    Keine Regeln passen, weil das nicht die Farbenmethode ist. In { $rounds } der Runden hat keine gezeigte Karte die
    Farbe der versteckten. Prüfe, ob in jeder Zeile die versteckte Karte am Ende steht.
infer_several_fit =
    { $king_lowest ->
        [yes] Noch passen { $ways } Spielweisen, unter den Regeln mit dem König als niedrigstem Wert; mit niedrigem oder
            hohem Ass passt keine. Dies ist die einfachste.
       *[no] Noch passen { $ways } Spielweisen, unter den Regeln, deren Werte beim Ass oder bei der Zwei beginnen. Dies
            ist die einfachste.
    }
    Noch offen: { $undecided }. Probiere als Nächstes diese Hand: { $hand }
infer_rule_name =
    { $key ->
        [ace] Ass
        [direction] Zählrichtung
        [key_position] Stelle des Schlüssels
        [pair_choice] Wahl des Paares
        [rank_order] Rangfolge der Werte
        [sort] Sortierung
        [suit_order] Rangfolge der Farben
        [table] Tabelle
       *[other] { $key }
    }
infer_adopt = Nach diesen Regeln spielen
infer_adopted = Das sind jetzt deine Regeln
