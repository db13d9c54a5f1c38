preset_description =
    { $name ->
        [checkio] „Magic with 5 cards“ von CheckiO: Der Schlüssel rückt jede Runde eine Stelle weiter
        [classroom] Die beiden Skripte aus „Generalizing Fitch Cheney's Five-Card Trick“ (Possibly Wrong, 2011)
        [mit] Mathematics for Computer Science (MIT 6.042) und Programming for the Puzzled (Devadas)
        [poj2200] POJ-Aufgabe 2200, „A Card Trick“
        [rotating] Vorführende, die den Schlüssel nach der Summe der gezeigten Werte verschieben, damit er nicht immer
            vorn liegt
       *[classic] Code-Golf-Frage 175431 und MATLAB-Cody-Aufgabe 51451
    }

preset_unknown = es gibt keine Vorlage { $name }
preset_did_you_mean = meintest du `{ $name }`?
preset_names = die Vorlagen sind { $names }

toml_too_large =
    { $kind ->
        [routine] eine Routinendatei fasst höchstens 1 MiB
       *[rules] eine Regeldatei fasst höchstens 1 MiB
    }
toml_invalid = das ist kein gültiges TOML: { $reason }
toml_invalid_advice = schreibe ein `key = value` pro Zeile, mit Wörtern in Anführungszeichen: { $example }
toml_binary_advice = speichere die Datei als UTF-8-Text
toml_not_utf8 = Zeile { $line } ist kein UTF-8-Text
toml_not_utf8_advice = speichere die Datei als UTF-8
toml_unknown_key = es gibt keinen Eintrag { $key }
toml_did_you_mean = meintest du `{ $key }`?
toml_keys = die Einträge sind { $keys }

rules_file_bad_choice = `{ $key }` muss { $choices } sein
rules_file_choices = { $earlier } oder { $last }
rules_file_bad_suit_order = `suit_order` muss C (Kreuz), D (Karo), H (Herz) und S (Pik) je einmal enthalten
rules_file_bad_suit_order_advice = schreibe die niedrigste Farbe zuerst: suit_order = "CHSD"
rules_file_bad_rank_order = `rank_order` muss jeden der 13 Werte einmal enthalten
rules_file_bad_rank_order_advice =
    schreibe den niedrigsten Wert zuerst (T ist die 10, J der Bube, Q die Dame): rank_order = "KA23456789TJQ"
rules_file_rank_order_with_ace = `rank_order` verträgt sich nicht mit `ace = "high"`
rules_file_rank_order_with_ace_advice = lass `ace` weg: Die Rangfolge sagt schon, wo das Ass steht
rules_file_bad_table =
    `table` muss jede der sechs Reihenfolgen von L (niedrig), M (mittel) und H (hoch) einmal nennen, für die
    Schrittzahlen 1 bis 6
rules_file_bad_table_advice = zum Beispiel table = { $table }
rules_file_bad_position = eine `key_position` muss 1, 2, 3 oder 4 sein
rules_file_bad_position_advice =
    soll der Schlüssel wandern, schreibe { "{ round = [1, 2] }" } oder { "{ rank_sum = [1, 2, 3, 4] }" }
rules_file_bad_moving_key = `key_position` nimmt entweder `round` oder `rank_sum`
rules_file_empty_round = `round` muss mindestens eine Stelle nennen, etwa [1, 2, 3, 4]
rules_file_bad_rank_sum = `rank_sum` muss vier Stellen nennen, für die Reste 0, 1, 2 und 3
