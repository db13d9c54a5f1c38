rules_presets = Vorlagen
rules_contest_presets = Für Programmierwettbewerbe
rules_played_by = So spielen: { $users }.
rules_no_preset = Keine Vorlage hat diese Regeln.
rules_none = Bei dieser Routine gibt es keine Regeln zu wählen.
rules_for_computers = Dieser Trick folgt einer Methode, die nur ein Computer anwenden kann.
rules_see_a_hand = Sieh dir an, wie eine Hand gespielt wird.
rules_earlier_label = Deine früheren Regeln
rules_earlier = Zurück zu deinen eigenen Regeln:

rules_table_step = Schritte
rules_table_order = Folge

rules_change = Ändern
rules_sort = Sortieren nach
rules_sort_suit_first = Farbe, dann Wert
rules_sort_rank_first = Wert, dann Farbe
rules_suit_order = Farben, niedrigste zuerst
rules_ace = Ass beim Sortieren
rules_ace_low = Niedrig
rules_ace_high = Hoch
rules_direction = Zählrichtung
rules_direction_up = Aufwärts
rules_direction_down = Abwärts
rules_key_position = Stelle des Schlüssels
rules_key_first = Erste
rules_key_second = Zweite
rules_key_third = Dritte
rules_key_fourth = Vierte
rules_key_by_round = Je nach Runde
rules_key_by_rank_sum = Je nach Wertsumme
rules_pair_choice = Bei mehreren Paaren
rules_pair_lowest_key = Niedrigster Schlüssel
rules_pair_lowest_hidden = Niedrigste versteckte
rules_pair_first_typed = Das zuerst genannte
rules_step = Schrittzahl { $step }
rules_as_in_file = Wie in der Datei

rules_changed = { $label }: { $choice }.
rules_changed_table = Die Schrittzahlen 1 bis 6 sind { $orders }.
rules_changed_ranks = Die Rangfolge der Werte ist { $ranks }, vom niedrigsten an (T ist die 10, J der Bube, Q die Dame).

rules_share = Teilen
rules_compare = Auch auf der Seite deines Partners sollte „{ $name }“ stehen.
rules_share_link = Ein Link, der nach diesen Regeln spielt
rules_file = Die Regeldatei, wie der Befehl sie liest (L = niedrig, M = mittel, H = hoch)
rules_save_file = Datei speichern
rules_not_saved = nichts wurde gespeichert, weil die Datei einen Fehler enthält. { $error }
rules_open_file = Datei öffnen
rules_print = Drucken
rules_print_largest_deck = Deck mit 124 Karten
