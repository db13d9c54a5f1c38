page_not_whole_number =
    { $field ->
        [deck] de grootte van het spel moet een geheel getal zijn
        [first_card] de eerste kaart moet een geheel getal zijn
        [hand] de grootte van de hand moet een geheel getal zijn
        [show] het aantal getoonde kaarten moet een geheel getal zijn
        [turns] het aantal manieren waarop een kaart kan liggen moet een geheel getal zijn
       *[seed] de seed moet een geheel getal zijn
    }
page_number_too_large =
    { $field ->
        [deck] het spel is te groot
        [first_card] het nummer van de eerste kaart is te groot
        [hand] de hand is te groot
        [show] het aantal getoonde kaarten is te groot
        [turns] het aantal manieren waarop een kaart kan liggen is te groot
       *[seed] de seed is te groot
    }
page_bad_switch = een link zet een variant aan met `=on`, en laat die anders weg
page_round_zero = rondes zijn gehele getallen vanaf 1
page_routine_with_trick = een routine heeft een eigen spel, hand en methode
page_codebook_with_method = geef een codeboek of een methode, niet allebei
page_codebook_not_whole = het codeboek geeft niet elke hand een eigen rij
page_matching_too_large = die koppeling is te groot voor deze pagina; voer `{ $command }` uit
page_pairs_do_not_fit = deze koppels passen niet bij de truc
page_no_such_stage = de cursus heeft dat onderdeel niet
page_no_practice = er is geen training begonnen
page_bad_teacher_key = een docentensleutel bestaat uit 32 tekens: cijfers en de letters a t/m f
page_routine_has_jokers = { $routine } is dezelfde truc met jokers in het spel
page_stale_correction = de antwoorden zijn veranderd sinds ze zijn nagekeken
page_unknown_function = er is geen functie { $name }

page_setting_deck = een spel van { $size }
page_setting_hand = een hand van { $size }
page_setting_show = { $count } getoond
page_setting_numbered_from = een spel genummerd vanaf { $first }
page_setting_numbered = een genummerd spel
page_setting_spectator_hides = de keuze van de toeschouwer
page_setting_turns = gedraaide kaarten
page_setting_unordered = kaarten zonder volgorde
page_setting_hidden_in_row = de verborgen kaarten in de rij
page_setting_routine = de routine { $name }
page_setting_method = de methode { $name }
page_setting_plan = dat plan in het commando waarmee je speelt
page_setting_list = { $earlier } en { $last }
page_play_with = Speel met { $settings }

page_unseen_card = een kaart
