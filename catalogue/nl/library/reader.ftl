reader_not_a_card = { $word } is geen kaart
reader_not_in_deck = { $word } zit niet in dit spel
reader_not_in_routine = { $card } zit niet in het spel van deze routine
reader_did_you_mean = bedoel je { $name }?
reader_repeated_card = { $card } komt twee keer voor
reader_replace_repeated_card = elke kaart zit maar één keer in een spel, dus vervang er een
reader_line_too_long = de regel is langer dan 1 MiB
reader_one_hand_a_line = zet één hand per regel
reader_wrong_count =
    { $expected ->
        [one] { $expected } kaart verwacht, { $count } gevonden
       *[other] { $expected } kaarten verwacht, { $count } gevonden
    }
reader_wrong_count_of_two = { $fewer } of { $most } kaarten verwacht, { $count } gevonden
reader_remove_cards =
    { $count ->
        [one] haal { $count } kaart weg
       *[other] haal { $count } kaarten weg
    }
reader_add_cards =
    { $count ->
        [one] voeg { $count } kaart toe
       *[other] voeg { $count } kaarten toe
    }
reader_two_readings = dit is te lezen als { $first } en ook als { $second }
reader_put_commas = zet komma’s tussen de kaarten

reader_question_mark = `?` staat voor een regel die een eerder commando niet kon lezen
reader_only_commas = zet alleen komma’s of spaties tussen kaarten
reader_save_as_utf8 = sla het bestand op als UTF-8-tekst
reader_failed_formula = dat schrijft een spreadsheet waar een formule is mislukt
reader_knight = dat is een ridder, en die zit niet in dit spel; de vrouw is het volgende teken
reader_needs_suit = er moet een kleur bij, zoals in 7H
reader_needs_rank = er moet een waarde bij, zoals in 7H (harten zeven)
reader_ranks = de waarden zijn A, 2 t/m 9, T of 10, J (boer), Q (vrouw) en K (heer)
reader_suits = de kleuren zijn C (klaveren), D (ruiten), H (harten) en S (schoppen)
reader_suits_and_symbols =
    de kleuren zijn C (klaveren), D (ruiten), H (harten) en S (schoppen), of ♣ ♦ ♥ ♠ in UTF-8-tekst
reader_number_beside_regional_suit =
    bij { $suit } is een getal boven de 7 niet in elk spel dezelfde kaart; noem een plaatje bij zijn naam
    ({ $courts })
reader_ace_after_suit = schrijf de aas na een kleur als A
reader_how_to_write_a_card =
    schrijf een waarde en dan een kleur, zoals 7H (harten zeven), 10D (ruiten tien) of QS (schoppen vrouw)

reader_decks_with_jokers = { $with_one } heeft één joker, en { $with_both } heeft ze allebei
reader_deck_with_both_jokers = { $with_both } heeft beide jokers
reader_numbered_deck_setting = met { $setting } krijg je genummerde kaarten
reader_reads_in_language = de regel is te lezen met { $settings }
reader_word_in_language = met { $settings } is { $word } te lezen
reader_either = { $first } of { $second }

reader_by_suit_is_no_row = kaarten die per kleur zijn opgeschreven, hebben geen volgorde en kunnen dus geen rij zijn
reader_list_in_order = noem de kaarten een voor een, in de volgorde waarin ze liggen
reader_several_hands = dit zijn { $count } handen
reader_lin_format = dit is een spelverdeling in LIN-formaat, en dat wordt niet gelezen
reader_write_as_pbn = schrijf één hand per regel, zoals in PBN: AK5.Q2.J9876.432

reader_numbering = de kaarten zijn genummerd van { $first } t/m { $last }
reader_other_numbering = met { $setting } beginnen ze bij { $first }
reader_one_card_or_two = { $text } kan één kaart zijn, maar ook twee
reader_no_thousands_separator = schrijf elk getal zonder iets tussen de cijfers
reader_write_names_in_full = schrijf elke naam voluit, zoals die in het spel staat
reader_empty_row_in_deck = { $row } is overgeslagen als lege regel; schrijf { $name } om er een naam van te maken

reader_back_must_be_named = `{ $back }` is een dichte kaart in een rij; deze kaart moet je noemen
reader_loose_mark = { $mark } moet direct achter de kaart staan, zoals in 9D:down
reader_mark_too_far_along = geen enkele routine legt zo ver in de rij een kaart dicht of gedraaid
reader_hidden_without_back =
    de verborgen kaarten liggen in de rij, dus voor een kaart na de rij moet daar een { $back } staan
reader_back_is_not_last = deze kaart ligt dicht, maar de toeschouwer houdt de laatste
reader_brackets_may_mark = de haakjes om { $card } geven misschien aan hoe die kaart ligt
reader_mark_the_card = schrijf het bij de kaart, als 9D:down of 9D:turned, of XX voor een rugzijde
reader_how_to_mark = hoe een kaart ligt, schrijf je bij de kaart, als 9D:down of 9D:turned, of XX voor een rugzijde

reader_label_marks_dealt_hand = het label { $label } duidt op een gedeelde hand, en er volgt geen antwoord
reader_write_hand_and_answer = schrijf HAND -> ANTWOORD op één regel
reader_label_may_reorder = het label { $label } verandert misschien wat de kaarten betekenen
reader_give_row_first = geef eerst de rij, op volgorde
reader_label_may_mark = het label { $label } geeft misschien aan hoe een kaart ligt
reader_label_other_round = het label { $label } hoort bij een andere ronde dan { $round }
reader_label_may_give_round = het label { $label } geeft misschien de ronde aan, maar deze regel is ronde { $round }
reader_write_round_label = schrijf in dat geval `Round N:`
reader_first_round_setting = met { $setting } stel je de ronde van de eerste regel in

reader_no_cards_in_line = op deze regel staan geen kaarten
reader_skip_title = als de regel een titel is, sla je die over met { $setting }
reader_ignoring_label = het label { $label } wordt genegeerd, net als latere labels
reader_ignoring_comment = het commentaar { $comment } wordt genegeerd, net als later commentaar
reader_comment_has_cards = de regel begint met #, dus de kaarten worden overgeslagen als commentaar
reader_comment_is_no_header = de regel begint met #, dus het is commentaar en geen kopregel
reader_unclosed_quote = een aanhalingsteken wordt geopend en nooit gesloten
reader_close_the_quote = sluit het, of schrijf een aanhalingsteken in een cel dubbel

reader_layout = zo gelezen: { $parts }
reader_columns_as_part =
    { $part ->
       *[hand] { $columns } als de hand
        [row] { $columns } als de rij
        [hidden] { $columns } als verborgen
        [round] { $columns } als de ronde
        [hidden_then_row] { $columns } als de verborgen kaarten en dan de rij
        [row_then_hidden] { $columns } als de rij en dan de verborgen kaarten
    }
reader_ignoring_columns = genegeerd: { $columns }
reader_more_columns = nog { $count }
reader_adapt_columns = pas { $setting } aan om het anders te lezen
reader_ignoring_new_column = kolom { $number }, met { $text } erin, wordt genegeerd
reader_skipping_header = de kopregel { $header } wordt overgeslagen

reader_under_header = onder de kopregel op regel { $line }
reader_another_header = dit is een nieuwe kopregel, en de kolommen staan misschien in een andere volgorde
reader_one_table_at_a_time = lees elke tabel apart in
reader_repeated_column = twee kolommen heten { $name }
reader_rename_column = geef een van de twee een andere naam
reader_no_known_columns =
    { $needed ->
        [one] het is niet bekend in welke kolom die { $needed } kaart staat
       *[other] het is niet bekend in welke kolommen de { $needed } kaarten staan
    }
reader_columns_hold_wrong_count =
    { $held ->
        [one] in de kolommen staat { $held } kaart, en een regel moet er { $needed } hebben
       *[other] in de kolommen staan { $held } kaarten, en een regel moet er { $needed } hebben
    }
reader_columns_hold_whole_hand = in de kolommen staan { $held } kaarten, en nergens blijkt welke getoond zijn
reader_name_the_columns = noem de kolommen met kaarten `hand`, `shown` of `hidden`
reader_or_list_these_columns = of geef aan wat er in elke kolom staat, zoals in { $setting }
reader_name_the_row = noem de kolom met de rij `shown`, met spaties tussen de kaarten
reader_or_list_columns = of geef met { $setting } aan wat er in elke kolom staat
reader_try_columns = als het bestand een tabel zonder kopregel is, probeer dan { $setting }
reader_no_column_of_cards = geen enkele kolom is `hand` of `shown`
reader_two_round_columns = twee kolommen zijn `round`
reader_how_to_list_columns = schrijf voor elke kolom hand, shown, hidden, round of other, met komma’s ertussen

reader_named_column = de kolom { $name }
reader_numbered_column = kolom { $number }
reader_column_may_fill_gap = { $column } bevat misschien de kaart die in de genummerde kolommen ontbreekt
reader_column_may_reorder = { $column } geeft de kaarten misschien niet zoals ze liggen
reader_column_may_mark = { $column } geeft misschien aan hoe een kaart ligt
reader_column_is_shown = { $column } bevat een getoonde kaart
reader_column_hidden_or_shown = { $column } kan een verborgen of een getoonde kaart bevatten
reader_column_unread = { $column } bevat kaarten, maar wordt niet gelezen
reader_column_unread_key = { $column } bevat een getoonde kaart, maar wordt niet gelezen
reader_column_unread_without_row = { $column } wordt niet gelezen, en geen enkele kolom bevat de rij
reader_column_hidden_without_row = { $column } bevat de verborgen kaarten, maar geen enkele kolom bevat de rij
reader_column_has_no_answer = { $column } is volgens de naam een antwoord, maar bevat geen rij
reader_column_has_no_card = { $column } bevat geen kaart
reader_column_is_not_last_card = { $column } is niet de laatste kaart van de hand
reader_put_choice_last = zet de kaart van de toeschouwer achteraan

reader_short_record =
    de regel heeft { $cells } cellen voor { $columns } kolommen, en wordt gelezen alsof de laatste ontbreekt
reader_record_of_just_cards =
    de regel heeft { $cells } cellen voor { $columns } kolommen, en wordt gelezen als alleen kaarten
reader_wrong_cell_count =
    { $cells ->
        [one] de regel heeft { $cells } cel, maar de tabel heeft er { $columns } per regel
       *[other] de regel heeft { $cells } cellen, maar de tabel heeft er { $columns } per regel
    }
reader_one_cell_a_column = er zijn misschien kaarten naar een andere kolom verschoven, dus geef elke kolom één cel
reader_wrongly_divided =
    { $expected_shown ->
        [one] { $expected_shown } getoonde kaart en { $expected_hidden } verborgen verwacht, { $shown } en { $hidden }
            gevonden
       *[other] { $expected_shown } getoonde kaarten en { $expected_hidden } verborgen verwacht, { $shown } en
            { $hidden } gevonden
    }
reader_round_missing = de ronde ontbreekt
reader_not_a_round = { $text } is geen ronde
reader_rounds_start_at_one = rondes worden genummerd vanaf 1

reader_no_such_column = er is geen kolom { $name }
reader_columns_are = de kolommen zijn { $names }
