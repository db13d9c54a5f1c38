routine_description =
    { $name ->
        [any-card] Zes kaarten, en de toeschouwer kiest welke verborgen wordt
        [any-of-five] De toeschouwer kiest uit maar vijf kaarten, en één getoonde mag dwars liggen
        [bridge] Zeven kaarten van een bridgehand verraden de andere zes; voor twee computers
        [eight] De regel van Kleber met de kaarten 0 t/m 7, klein genoeg voor het schoolbord
        [fifteen] Vier kaarten uit vijftien: de duiventil, de cirkel en één volgorde
        [forty] De klassieke truc met het Italiaanse en Spaanse spel van 40
        [four-card] Maar vier kaarten, waarvan sommige dicht; open en dicht tellen binair
        [jass] De klassieke truc met het Zwitserse en Russische spel van 36
        [jokers] De klassieke truc, met een spel zoals het uit het doosje komt
        [kleber] Vijf kaarten uit 124, het hoogst haalbare, met hoofdrekenen
        [piquet] De klassieke truc met de 32 kaarten van klaverjassen en skaat
        [six] Drie kaarten uit zes, voor kinderen: alleen de duiventil
        [three-card] Maar drie kaarten, open of dicht gelegd, recht of dwars
        [twenty-seven] De regel van Kleber met de kaarten 0 t/m 26, en een hand van vier
        [two-of-eight] Acht kaarten, waarvan je er twee noemt, helemaal uit het hoofd
       *[classic] Die van Fitch Cheney zelf: vijf kaarten, vier getoond, één genoemd
    }

routine_offer_classic = De klassieke truc
routine_offer_jokers = Met jokers in het spel
routine_offer_four_card = Met maar vier kaarten
routine_offer_any_card = De toeschouwer kiest de verborgen kaart

routine_unknown = er is geen routine { $name }
routine_did_you_mean = bedoel je `{ $name }`?
routine_names = de routines zijn { $names }

routine_file_too_new = dit routinebestand komt uit een nieuwere versie
routine_file_too_new_advice = werk cheney bij
routine_file_needs_version = een routinebestand begint met `version = { $version }`
routine_file_unknown_method = `method` moet een van deze zijn: { $names }
routine_file_under_method = bij de methode `{ $method }`
routine_file_move_key_to_rules = zet het onder een regel `[rules]`
routine_file_bad_rules = `rules` moet een tabel zijn, `[rules]`, of de naam van een voorinstelling
routine_ignores_rule = `{ $key } = { $value }` betekent niets voor deze routine
routine_has_no_rules = hij heeft geen regels om af te spreken
routine_rule_keys = in de regels ervan kun je { $keys } instellen

routine_wrong_count =
    { $expected ->
        [one] { $expected } kaart verwacht, { $found } gevonden
       *[other] { $expected } kaarten verwacht, { $found } gevonden
    }
routine_card_outside_deck = een kaart komt niet uit dit spel van { $size }
routine_unused_row = geen enkele hand leidt tot deze rij
routine_unused_row_because = geen enkele hand leidt tot deze rij: { $reason }
routine_unused_row_advice = controleer de volgorde van de kaarten, en of beide partners op dezelfde manier spelen

routine_all_face_up_and_straight = in deze routine ligt elke kaart open en recht
routine_all_face_up = in deze routine ligt elke kaart open
routine_none_turned = in deze routine wordt geen kaart gedraaid
