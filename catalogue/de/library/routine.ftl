routine_description =
    { $name ->
        [any-card] Sechs Karten, und der Zuschauer wählt, welche versteckt wird
        [any-of-five] Der Zuschauer wählt aus nur fünf Karten, und eine gezeigte darf quer liegen
        [bridge] Sieben Karten einer Bridgehand verraten die anderen sechs; für zwei Computer
        [eight] Klebers Regel mit den Karten 0 bis 7, klein genug für die Tafel
        [fifteen] Vier Karten aus fünfzehn: Schubfachprinzip, Kreis und eine Reihenfolge
        [forty] Der klassische Trick mit dem italienischen und spanischen Spiel aus 40 Karten
        [four-card] Nur vier Karten, manche verdeckt; offen und verdeckt zählen binär
        [jass] Der klassische Trick mit dem Schweizer und russischen Spiel aus 36 Karten
        [jokers] Der klassische Trick mit einem Kartenspiel, wie es aus der Schachtel kommt
        [kleber] Fünf Karten aus 124, mehr geht nicht, mit Kopfrechnen
        [piquet] Der klassische Trick mit den 32 Karten von Skat und Belote
        [six] Drei Karten aus sechs, für Kinder: nur das Schubfachprinzip
        [three-card] Nur drei Karten, offen oder verdeckt, gerade oder quer gelegt
        [twenty-seven] Klebers Regel mit den Karten 0 bis 26 und vier auf der Hand
        [two-of-eight] Acht Karten, zwei davon werden genannt, alles im Kopf
       *[classic] Fitch Cheneys Original: fünf Karten, vier gezeigt, eine genannt
    }

routine_offer_classic = Der klassische Trick
routine_offer_jokers = Mit Jokern im Spiel
routine_offer_four_card = Mit nur vier Karten
routine_offer_any_card = Der Zuschauer wählt die versteckte Karte

routine_unknown = es gibt keine Routine { $name }
routine_did_you_mean = meintest du `{ $name }`?
routine_names = die Routinen sind { $names }

routine_file_too_new = diese Routinendatei stammt aus einer neueren Version
routine_file_too_new_advice = aktualisiere cheney
routine_file_needs_version = eine Routinendatei beginnt mit `version = { $version }`
routine_file_unknown_method = `method` muss einen dieser Werte haben: { $names }
routine_file_under_method = bei der Methode `{ $method }`
routine_file_move_key_to_rules = setze ihn unter eine Zeile `[rules]`
routine_file_bad_rules = `rules` muss eine Tabelle sein, `[rules]`, oder der Name einer Vorlage
routine_ignores_rule = `{ $key } = { $value }` hat für diese Routine keine Bedeutung
routine_has_no_rules = sie hat keine Regeln, die man absprechen müsste
routine_rule_keys = ihre Regeln können { $keys } festlegen

routine_wrong_count =
    { $expected ->
        [one] { $expected } Karte erwartet, { $found } gefunden
       *[other] { $expected } Karten erwartet, { $found } gefunden
    }
routine_card_outside_deck = eine Karte stammt nicht aus diesem Deck mit { $size } Karten
routine_unused_row = keine Hand führt zu dieser Reihe
routine_unused_row_because = keine Hand führt zu dieser Reihe: { $reason }
routine_unused_row_advice = prüfe die Reihenfolge der Karten und ob beide Partner auf dieselbe Art spielen

routine_all_face_up_and_straight = in dieser Routine liegt jede Karte offen und gerade
routine_all_face_up = in dieser Routine liegt jede Karte offen
routine_none_turned = in dieser Routine liegt keine Karte quer
