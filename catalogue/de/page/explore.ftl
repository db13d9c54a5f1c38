explore_deck = Deck
explore_hand = Hand
explore_shown = Gezeigt
explore_example_classic = Klassisch
explore_example_largest = 124 Karten
explore_example_tiny = Winzig
explore_play_bridge = Bridgehand spielen
explore_play = Spielen
explore_needs_plan = Es gibt eine Strategie, aber es ist keine eingebaut. Suche eine mit { $command }
explore_variant_unplayed = Es gibt eine Strategie, aber diese Seite kennt keine.
explore_ways_out = Diese Größen gehen,
explore_way_round = Menschen können das mit der Routine { $routine } vorführen, die Karten auch anders legt.

variant_heading = Den Trick abwandeln
variant_offer_spectator_hides = Der Zuschauer wählt, was versteckt wird
variant_offer_turns = Karten dürfen quer liegen
variant_offer_unordered = Die Reihenfolge sagt nichts aus
variant_offer_in_row = Versteckte Karten liegen verdeckt in der Reihe
variant_counts =
    { $possible ->
        [yes] Möglich: { $rows } Reihen für { $hands } Hände
       *[no] Unmöglich: { $rows } Reihen für { $hands } Hände
    }
variant_verdict =
    { $possible ->
        [yes] Möglich
       *[no] Unmöglich
    }

counts_hands =
    { $has_choices ->
        [yes] Hände samt Wahl
       *[no] Mögliche Hände
    }
counts_rows = Mögliche Reihen
counts_long_number = Eine Zahl mit { $digits } Stellen
counts_possible = Möglich: Jede Hand kann ihre eigene Reihe bekommen.
counts_impossible = Unmöglich: Es gibt mehr Hände als Reihen.
counts_definitions =
    Eine Hand besteht aus beliebigen { $hand } der { $deck } Karten. Eine Reihe besteht aus { $show } davon, in einer
    bestimmten Reihenfolge. Der Zauberer sieht nur die Reihe, also dürfen keine zwei Hände dieselbe legen.
counts_variant_definitions =
    { $has_choices ->
        [yes] Eine Hand besteht aus beliebigen { $hand } der { $deck } Karten und zählt einmal für jede Wahl, was
            versteckt wird.
       *[no] Eine Hand besteht aus beliebigen { $hand } der { $deck } Karten.
    } { $is_one_way ->
        [yes] Eine Reihe besteht einfach aus { $show } davon.
       *[no] Eine Reihe besteht aus { $show } davon, auf eine von { $ways } Arten gelegt.
    } Der Zauberer sieht nur die Reihe, also dürfen keine zwei Hände dieselbe legen.
counts_why_possible =
    So viele Reihen wie Hände genügen auch schon. Jede Hand kann gleich viele Reihen legen, und jede Reihe stammt von
    gleich vielen Händen, also kann jede Gruppe von Händen mindestens so viele Reihen legen, wie sie Mitglieder hat.
    Nach dem Heiratssatz von Hall kann dann jede Hand ihre eigene bekommen.
counts_why_impossible =
    Bei mehr Händen als Reihen müssen sich irgendwelche zwei Hände eine Reihe teilen. Diese beiden kann der Zauberer
    nicht unterscheiden.
counts_fewest_shown = Bei diesem Deck musst du mindestens { $show } zeigen.
counts_largest_deck = Das größte Deck für diese Hand und Reihe: { $deck }

map_heading = Was dieses Deck erlaubt
map_key = Jede Zeile ist eine Handgröße und jedes Kästchen eine Anzahl gezeigter Karten. Gefüllte Kästchen sind möglich.
map_key_outlined = Umrandete auch, nur ist für sie keine Strategie eingebaut.
map_label = Gezeigte Karten, nach Handgröße
map_hand_size = von { $hand }
map_square =
    { $status ->
        [plays] { $show } von { $hand } gezeigt: möglich
        [open] { $show } von { $hand } gezeigt: möglich, nicht eingebaut
       *[impossible] { $show } von { $hand } gezeigt: unmöglich
    }
map_chosen_square =
    { $status ->
        [plays] { $show } von { $hand } gezeigt: möglich.
        [open] { $show } von { $hand } gezeigt: möglich, nicht eingebaut.
       *[impossible] { $show } von { $hand } gezeigt: unmöglich.
    }
map_beyond = { $show } von { $hand } gezeigt: Das liegt außerhalb der Übersicht.

pairing_heading = Hände und Reihen
pairing_score =
    { $source ->
        [own] Deine Zuordnungen geben { $paired } der { $hands } Hände eine eigene Reihe.
        [built_in] Die eingebaute Strategie gibt { $paired } der { $hands } Hände eine eigene Reihe.
       *[best] Die beste Zuordnung gibt { $paired } der { $hands } Hände eine eigene Reihe.
    }
pairing_is_strategy = Das ist eine Strategie.
pairing_instructions = Wähle eine Hand und dann eine Reihe für sie.
pairing_clear = Leeren
pairing_finish = Auffüllen
pairing_reset = Zurücksetzen
pairing_export = Codebuch exportieren
pairing_export_command = Ein exportiertes Codebuch prüfst du mit dem Befehl { $command }
pairing_numbering = Die erste Karte
pairing_numbered_from = Die Karten beginnen bei { $numbers }
pairing_print_deck = Diese Karten drucken
pairing_unreadable =
    die gespeicherten Zuordnungen sind nicht lesbar und bleiben, wie sie sind; exportiere deine Zuordnungen, um sie zu
    behalten
pairing_graph =
    Blasse Linien verbinden jede Hand mit den Reihen, die sie legen kann, und kräftige Linien sind die Zuordnungen
pairing_graph_hands = { $count } Hände
pairing_graph_rows = { $count } Reihen

pairing_hands = Hände
pairing_hand_has_row = → { $row }
pairing_hand_has_no_row = keine Reihe

pairing_rows = Reihen
pairing_rows_of_hand = Die Hand { $hand } kann legen:
pairing_row_is_free = frei
pairing_row_is_own = ihre Reihe
pairing_row_is_taken = für { $hand }
pairing_free_row = Reihe freigeben
pairing_take_anyway = Trotzdem nehmen
pairing_make_swaps = So tauschen
pairing_take_row = Nehmen
pairing_find_row = Reihe finden
pairing_next_unpaired = Nächste ohne Reihe

finding_clash =
    Konflikt: { $owner } legt schon { $row }. Der Zauberer könnte diese Hand nicht von { $hand } unterscheiden.
finding_chain = Die Tauschkette
finding_takes_from = { $hand } übernimmt { $row } von { $owner }.
finding_takes_free = { $hand } nimmt die freie Reihe { $row }.
finding_takes_given_up = { $hand } nimmt die Reihe { $row }, die die erste Hand abgegeben hat.

finding_shortage =
    { $rows ->
        [0]
            { $hands ->
                [one] Kein Tausch hilft: Für die markierte Hand ist keine Reihe übrig.
               *[other] Kein Tausch hilft: Die { $hands } markierten Hände haben zusammen keine einzige Reihe.
            }
        [one] Kein Tausch hilft: Die { $hands } markierten Hände haben zusammen nur { $rows } Reihe.
       *[other] Kein Tausch hilft: Die { $hands } markierten Hände haben zusammen nur { $rows } Reihen.
    }
finding_shortage_if_taken =
    { $rows ->
        [0]
            { $hands ->
                [one] Keine Kette macht sie frei. Nimmt diese Hand sie, ist für die markierte Hand keine Reihe übrig.
               *[other] Keine Kette macht sie frei. Nimmt diese Hand sie, haben die { $hands } markierten Hände zusammen
                    keine einzige Reihe.
            }
        [one] Keine Kette macht sie frei. Nimmt diese Hand sie, haben die { $hands } markierten Hände zusammen nur
            { $rows } Reihe.
       *[other] Keine Kette macht sie frei. Nimmt diese Hand sie, haben die { $hands } markierten Hände zusammen nur
            { $rows } Reihen.
    }
finding_shortage_with_pairs =
    { $rows ->
        [0]
            { $hands ->
                [one] Ohne Tausch lässt sich das nicht auffüllen. Bei deinen jetzigen Zuordnungen ist für die markierte
                    Hand keine Reihe übrig.
               *[other] Ohne Tausch lässt sich das nicht auffüllen. Bei deinen jetzigen Zuordnungen haben die { $hands }
                    markierten Hände zusammen keine einzige Reihe.
            }
        [one] Ohne Tausch lässt sich das nicht auffüllen. Bei deinen jetzigen Zuordnungen haben die { $hands }
            markierten Hände zusammen nur { $rows } Reihe.
       *[other] Ohne Tausch lässt sich das nicht auffüllen. Bei deinen jetzigen Zuordnungen haben die { $hands }
            markierten Hände zusammen nur { $rows } Reihen.
    }

finding_which = Welche?
finding_hands = Hände: { $hands }.
finding_rows = Reihen: { $rows }.
