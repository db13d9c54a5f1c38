print_sheet = Blad
print_cue_card = Spiekbriefje
print_worksheet = Werkblad
print_answer_key = Antwoordblad
print_deck = Kaartspel
print_hunt_record = Speurblad
print_why = Waaromvragen
print_why_key = Modelantwoorden
print_lesson = Les
print_sheet_number = Bladnummer
print_sheet_count = Aantal
print_sheet_count_about = Elk blad heeft een eigen nummer en eigen opgaven, en er is één antwoordblad voor allemaal.
print_bad_count = print 1 t/m { $most } bladen tegelijk
print_has_repeats = Bij dit nummer komen sommige opgaven dubbel voor, of verklappen ze elkaar.
print_use_better_number = Gebruik { $number }
print_to_marking = Antwoorden nakijken
print_deck_too_large = dit spel heeft te veel kaarten om te printen
print_cut_and_fold =
    { $panels ->
        [1] Knip voor elke partner één briefje uit.
       *[other] Knip voor elke partner één strook uit, en vouw die zigzag langs de stippellijnen.
    }
print_button = Printen
print_no_cue_card = deze routine is voor computers, en heeft geen spiekbriefje
print_cue_card_of_role =
    { $role ->
        [assistant] Het spiekbriefje van de assistent
       *[magician] Het spiekbriefje van de goochelaar
    }

worksheet_routine = De routine { $routine }
worksheet_title = { $trick }: blad { $number }
worksheet_key_title =
    { $count ->
        [1] { $trick }: antwoorden bij blad { $first }
       *[other] { $trick }: antwoorden bij blad { $first } t/m { $last }
    }
worksheet_sheet = Blad { $number }
worksheet_name = Naam
worksheet_numbers_are_rounds = Het nummer van elke opgave is ook de ronde.
worksheet_be_magician =
    { $hidden ->
        [one] Jij bent de goochelaar: welke kaart is verborgen?
       *[other] Jij bent de goochelaar: welke kaarten zijn verborgen?
    }
worksheet_be_assistant =
    { $has_orientations ->
        [yes] Jij bent de assistent: welke { $show } toon je, in welke volgorde, en hoe ligt elke kaart?
       *[no] Jij bent de assistent: welke { $show } toon je, en in welke volgorde?
    }
worksheet_spectator_chooses = De laatste kaart is van de toeschouwer.

worksheet_rules = { $name }.
worksheet_how_to_mark =
    { $hidden ->
        [one] Elk van de genoemde rijen is goed; de verborgen kaart staat tussen haakjes.
       *[other] Elk van de genoemde rijen is goed; de verborgen kaarten staan tussen haakjes.
    }
worksheet_solution = { $row } ({ $hidden })

record_title = Speuren naar het patroon
record_instructions =
    Schrijf elke ronde op, met de getoonde kaarten precies zoals ze liggen. Heb je een idee, schrijf dan je voorspelling
    op voordat je naar de verborgen kaart kijkt.
record_shown = Getoond, vanaf links
record_notes = Wat we veranderden
record_noticed = Wat geldt in elke ronde?
record_guess = Wat denk je dat de regels zijn?
record_test = Welke hand kan aantonen dat je ongelijk hebt? Wat gebeurde er toen je die probeerde?

why_title =
    { $is_key ->
        [yes] { $lesson }: modelantwoorden
       *[no] { $lesson }: waarom?
    }
why_instructions = Leg het steeds zo uit dat je iemand overtuigt die de les heeft gemist. Een tekening kan helpen.
why_how_to_mark = Let op een reden die voor elk geval geldt. Voorbeelden alleen laten niet zien waarom het zo is.
