explore_deck = Spel
explore_hand = Hand
explore_shown = Getoond
explore_example_classic = Klassiek
explore_example_largest = 124 kaarten
explore_example_tiny = Mini
explore_play_bridge = Speel de bridgehand
explore_play = Spelen
explore_needs_plan = Er bestaat een strategie, maar er is er geen ingebouwd. Je kunt er een zoeken met { $command }
explore_variant_unplayed = Er bestaat een strategie, maar deze pagina heeft er geen voor.
explore_ways_out = Met deze aantallen lukt het
explore_way_round =
    Mensen kunnen de truc uitvoeren met de routine { $routine }, die kaarten op andere manieren neerlegt.

variant_heading = Verander de truc
variant_offer_spectator_hides = De toeschouwer kiest wat verborgen wordt
variant_offer_turns = Kaarten mogen dwars liggen
variant_offer_unordered = De volgorde zegt niets
variant_offer_in_row = Verborgen kaarten liggen dicht in de rij
variant_counts =
    { $possible ->
        [yes] Mogelijk: { $rows } rijen voor { $hands } handen
       *[no] Onmogelijk: { $rows } rijen voor { $hands } handen
    }
variant_verdict =
    { $possible ->
        [yes] Mogelijk
       *[no] Onmogelijk
    }

counts_hands =
    { $has_choices ->
        [yes] Handen en keuzes
       *[no] Handen om te kiezen
    }
counts_rows = Rijen om te tonen
counts_long_number = Een getal van { $digits } cijfers
counts_possible = Mogelijk: elke hand kan een eigen rij krijgen.
counts_impossible = Onmogelijk: er zijn meer handen dan rijen.
counts_definitions =
    Een hand bestaat uit { $hand } van de { $deck } kaarten. Een rij bestaat uit { $show } daarvan, in een bepaalde
    volgorde. De goochelaar ziet alleen de rij, dus twee handen mogen nooit dezelfde rij leggen.
counts_variant_definitions =
    { $has_choices ->
        [yes] Een hand bestaat uit { $hand } van de { $deck } kaarten, en telt één keer mee voor elke keuze van wat
            verborgen wordt.
       *[no] Een hand bestaat uit { $hand } van de { $deck } kaarten.
    } { $is_one_way ->
        [yes] Een rij bestaat gewoon uit { $show } daarvan.
       *[no] Een rij bestaat uit { $show } daarvan, gelegd op een van de { $ways } manieren.
    } De goochelaar ziet alleen de rij, dus twee handen mogen nooit dezelfde rij leggen.
counts_why_possible =
    Evenveel rijen als handen is ook voldoende. Elke hand kan evenveel rijen leggen, en elke rij komt uit evenveel
    handen, dus elke groep handen kan minstens zoveel rijen leggen als er handen in de groep zitten. Volgens de
    huwelijksstelling van Hall kan elke hand dan een eigen rij krijgen.
counts_why_impossible =
    Met meer handen dan rijen zijn er altijd twee handen die een rij moeten delen. Die twee kan de goochelaar niet uit
    elkaar houden.
counts_fewest_shown = Met dit spel moet je er minstens { $show } tonen.
counts_largest_deck = Het grootste spel voor deze hand en rij: { $deck }

map_heading = Wat er met dit spel kan
map_key = Elke regel is een handgrootte, en elk vakje een aantal getoonde kaarten. Gevulde vakjes zijn mogelijk.
map_key_outlined = Omlijnde vakjes ook, maar daarvoor is geen strategie ingebouwd.
map_label = Te tonen kaarten, per handgrootte
map_hand_size = van { $hand }
map_square =
    { $status ->
        [plays] { $show } van de { $hand } getoond: mogelijk
        [open] { $show } van de { $hand } getoond: mogelijk, niet ingebouwd
       *[impossible] { $show } van de { $hand } getoond: onmogelijk
    }
map_chosen_square =
    { $status ->
        [plays] { $show } van de { $hand } getoond: mogelijk.
        [open] { $show } van de { $hand } getoond: mogelijk, niet ingebouwd.
       *[impossible] { $show } van de { $hand } getoond: onmogelijk.
    }
map_beyond = { $show } van de { $hand } getoond valt buiten het overzicht.

pairing_heading = Handen en rijen
pairing_score =
    { $source ->
        [own] Jouw koppels geven { $paired } van de { $hands } handen een eigen rij.
        [built_in] De ingebouwde strategie geeft { $paired } van de { $hands } handen een eigen rij.
       *[best] De beste koppeling geeft { $paired } van de { $hands } handen een eigen rij.
    }
pairing_is_strategy = Dat is een strategie.
pairing_instructions = Kies een hand, en dan een rij ervoor.
pairing_clear = Wissen
pairing_finish = Afmaken
pairing_reset = Herstellen
pairing_export = Codeboek exporteren
pairing_export_command = Een geëxporteerd codeboek controleer je met het commando { $command }
pairing_numbering = De eerste kaart
pairing_numbered_from = De kaarten beginnen bij { $numbers }
pairing_print_deck = Deze kaarten printen
pairing_unreadable =
    de opgeslagen koppels zijn niet te lezen, en blijven zoals ze zijn; exporteer je koppels om ze te bewaren
pairing_graph = Dunne lijnen verbinden elke hand met de rijen die hij kan leggen, en dikke lijnen zijn de koppels
pairing_graph_hands = { $count } handen
pairing_graph_rows = { $count } rijen

pairing_hands = Handen
pairing_hand_has_row = → { $row }
pairing_hand_has_no_row = geen rij

pairing_rows = Rijen
pairing_rows_of_hand = De hand { $hand } kan leggen:
pairing_row_is_free = vrij
pairing_row_is_own = eigen rij
pairing_row_is_taken = voor { $hand }
pairing_free_row = Geef deze rij vrij
pairing_take_anyway = Toch nemen
pairing_make_swaps = Zo ruilen
pairing_take_row = Nemen
pairing_find_row = Zoek een rij
pairing_next_unpaired = Volgende zonder rij

finding_clash =
    Botsing: { $owner } legt { $row } al. De goochelaar zou die hand niet van { $hand } kunnen onderscheiden.
finding_chain = De ruilketen
finding_takes_from = { $hand } neemt { $row } over van { $owner }.
finding_takes_free = { $hand } neemt { $row }, die vrij is.
finding_takes_given_up = { $hand } neemt { $row }, die de eerste hand heeft afgestaan.

finding_shortage =
    { $rows ->
        [0]
            { $hands ->
                [one] Ruilen helpt niet: de gemarkeerde hand heeft geen rij meer over.
               *[other] Ruilen helpt niet: de { $hands } gemarkeerde handen hebben samen geen enkele rij.
            }
        [one] Ruilen helpt niet: de { $hands } gemarkeerde handen hebben samen maar { $rows } rij.
       *[other] Ruilen helpt niet: de { $hands } gemarkeerde handen hebben samen maar { $rows } rijen.
    }
finding_shortage_if_taken =
    { $rows ->
        [0]
            { $hands ->
                [one] Geen ruilketen maakt deze rij vrij. Als deze hand hem neemt, heeft de gemarkeerde hand geen rij
                    meer over.
               *[other] Geen ruilketen maakt deze rij vrij. Als deze hand hem neemt, hebben de { $hands } gemarkeerde
                    handen samen geen enkele rij.
            }
        [one] Geen ruilketen maakt deze rij vrij. Als deze hand hem neemt, hebben de { $hands } gemarkeerde handen samen
            maar { $rows } rij.
       *[other] Geen ruilketen maakt deze rij vrij. Als deze hand hem neemt, hebben de { $hands } gemarkeerde handen
            samen maar { $rows } rijen.
    }
finding_shortage_with_pairs =
    { $rows ->
        [0]
            { $hands ->
                [one] Zonder ruilen is dit niet af te maken. Met je huidige koppels heeft de gemarkeerde hand geen rij
                    meer over.
               *[other] Zonder ruilen is dit niet af te maken. Met je huidige koppels hebben de { $hands } gemarkeerde
                    handen samen geen enkele rij.
            }
        [one] Zonder ruilen is dit niet af te maken. Met je huidige koppels hebben de { $hands } gemarkeerde handen
            samen maar { $rows } rij.
       *[other] Zonder ruilen is dit niet af te maken. Met je huidige koppels hebben de { $hands } gemarkeerde handen
            samen maar { $rows } rijen.
    }

finding_which = Welke?
finding_hands = Handen: { $hands }.
finding_rows = Rijen: { $rows }.
