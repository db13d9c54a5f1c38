signals_file_missing_key = de methode `signals` heeft `{ $key }` nodig
signals_file_key_example = bijvoorbeeld { $key } = { $example }
signals_file_bad_outsiders = `outsiders` geeft elke losse kaart een patroon: { "{" } AS = "- - -" { "}" }
signals_file_bad_table = `table` is een lijst met patronen, of is "rules"
signals_file_too_many_patterns = een routine met signalen heeft hoogstens { $most } patronen
signals_file_rank_sum_without_ranks = `rank_sum` werkt alleen met speelkaarten, want die hebben waarden

signals_file_no_circles = `circles` is een lijst met minstens één cirkel
signals_file_bad_circle = een cirkel is een regel met speelkaarten, of een array van namen of van getallen
signals_file_empty_circle = deze cirkel heeft geen kaarten
signals_file_mixed_cards = de cirkels bevatten speelkaarten, namen of gehele getallen, en maar één van die soorten
signals_file_how_to_write_cards = schrijf speelkaarten als "AC 2C 3C", en namen als ["mier", "bij"]
signals_file_repeated_card = { $card } zit twee keer in het spel
signals_file_too_many_cards = een routine met signalen heeft hoogstens { $most } kaarten
signals_file_name_like_orientation = de naam { $name } zou worden opgevat als de ligging van een kaart
signals_file_how_to_name = een naam bevat hier geen dubbele punt, en niet het woord XX

signals_file_pattern_not_text = een patroon is tekst, zoals "K L H"
signals_file_pattern_length = { $pattern } is geen patroon: een patroon heeft 1 t/m { $most } plaatsen
signals_file_pattern_unknown_word =
    { $pattern } is geen patroon: { $word } is geen K, L, M, H, cijfer, * of -, met of zonder ~
signals_file_pattern_repeated_word = { $pattern } is geen patroon: { $word } komt twee keer voor
signals_file_pattern_mixed_ranks = { $pattern } is geen patroon: het gebruikt L, M en H en cijfers door elkaar
signals_file_pattern_needs_key = { $pattern } is geen patroon: een stap heeft een sleutel nodig, K
signals_file_pattern_outsider_with_key = { $pattern } is geen patroon: een losse kaart heeft geen sleutel

signals_file_unequal_patterns = `{ $pattern }` is niet even lang als `{ $first }`
signals_file_patterns_alike = de patronen `{ $earlier }` en `{ $later }` zien er hetzelfde uit
signals_file_what_magician_sees =
    de goochelaar ziet welke kaarten dicht liggen, gedraaid zijn en hoger zijn, maar niet welke de sleutel is
signals_file_hand_fails =
    { $steps ->
        [one] de hand { $cards } lukt niet: geen twee kaarten liggen op een cirkel binnen { $steps } stap van elkaar
       *[other] de hand { $cards } lukt niet: geen twee kaarten liggen op een cirkel binnen { $steps } stappen van
            elkaar
    }
signals_file_too_many_circles =
    { $most ->
        [one] een hand van { $hand } laat hoogstens { $most } cirkel toe
       *[other] een hand van { $hand } laat hoogstens { $most } cirkels toe
    }
signals_file_add_patterns = voeg patronen aan de tabel toe, of maak de cirkels kleiner
