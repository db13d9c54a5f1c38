ladder_numbering_title = Nummer de kaarten
ladder_numbering = Nummer het spel vanaf 0, van laag naar hoog: { $numbers }.
ladder_numbering_item = { $card } is { $number }

ladder_order_assistant_title = Geef het getal aan met de volgorde
ladder_order_assistant =
    Nummer de volgordes vanaf 0, zoals in een woordenboek. { $number } = { $sum }, dus leg elke kaart zo dat er zoveel
    lagere na komen. Toon { $row }.
ladder_order_magician_title = Lees de volgorde als een getal
ladder_order_magician =
    Nummer de volgordes vanaf 0, zoals in een woordenboek. Tel bij elke kaart hoeveel lagere erna komen: { $sum } =
    { $number }.
ladder_heading_card = kaart
ladder_heading_lower = lagere kaarten erna
ladder_heading_worth = gewicht

ladder_jump_title = Spring
ladder_jump_rule =
    De hand is meer dan de helft van het spel. Loop het spel van laag naar hoog door: een kaart buiten de hand opent een
    haakje, en een kaart in de hand sluit er een. Koppel ze zoals haakjes bij elkaar horen.
ladder_jump_assistant = Leg de hoogste ongekoppelde kaarten van de hand weg: { $cards }.
ladder_jump_magician = Voeg de laagste ongekoppelde kaarten buiten de al gevonden kaarten toe: { $cards }.

ladder_name_title = Noem de kaarten
ladder_name = Verborgen: { $cards }.

ladder_down_title = Daal de ladder af
ladder_down =
    Leg steeds één kaart weg. Met c kaarten in de hand, met som s, en token u van de t: z = ceil((s - c + 1) t / c) + u.
    Leg de kaart op plaats p = s - floor(z c / t) weg, zodat de som s' overblijft. Het volgende token is u' = z -
    ceil(s' t / c).
ladder_up_title = Klim de ladder op
ladder_up =
    Met c - 1 kaarten met som s', en het token u': z = u' + ceil(s' t / c). Tel de kaarten buiten de hand vanaf 0, en
    voeg nummer floor(z c / t) - s' toe, zodat de som s wordt. Het vorige token was u = z - ceil((s - c + 1) t / c).
ladder_last_token = Het nummer van de rij is het token u' = { $number }.
ladder_piles =
    Het plan verdeelt het spel in stapels van { $sizes } kaarten, elk genummerd vanaf 0. De tabel van het plan geeft
    elke stapel een blok van de tokens, en t, u en u' tellen binnen een blok. Het blok voor de rij begint bij
    { $start }, dus het nummer van de rij is { $start } + { $token } = { $number }.
ladder_heading_drop = weg
ladder_heading_add = erbij
ladder_heading_pile = stapel

ladder_fine_marks =
    De stap met c = { $count } is fijner. Daar is t precies T(s) = ceil((s + { $outside }) / { $hand }) - ceil(s /
    { $hand }), en begint vak y bij de streep B(y) = ceil({ $outside } y / { $count }) - (T(-1) + ... + T(y - 2)).
ladder_fine_assistant =
    Daar geldt z = B(s - c + 1) + u, p = s - y en u' = z - B(s'), waarbij y het laatste vak is waarvan de streep
    hoogstens z is.
ladder_fine_magician =
    Daar geldt z = u' + B(s'), komt de kaart met nummer y - s' erbij, en is u = z - B(s - c + 1), waarbij y het laatste
    vak is waarvan de streep hoogstens z is.

matching_look_up_title = Zoek het op
matching_look_up =
    De koppeling geeft elke hand zijn kaarten om te tonen, en nummert de handen die dezelfde kaarten tonen vanaf 0. Van
    de handen die deze kaarten tonen, is nummer { $number } de hand met { $cards }.

ladder_out_of_reach = de ladder reikt niet tot de truc { $trick }
ladder_fine_out_of_reach = de fijne ladder reikt niet tot de truc { $trick }

matching_too_many_hands = { $trick } heeft { $hands } handen, en een koppeling kan er hoogstens { $most } aan
matching_not_needed = de truc werkt zonder { $setting }
matching_search_for_piles = zoek een plan met stapels met `cheney plan { $flags }`

plan_not_built_in = de truc { $trick } heeft geen ingebouwd plan
plan_file_not_a_plan = dit is geen planbestand
plan_file_not_a_plan_advice = `cheney plan -o FILE` maakt er een
plan_file_damaged = het plan is beschadigd
plan_file_damaged_advice = kopieer het bestand opnieuw, als binaire gegevens
plan_file_unknown_version = deze versie van cheney kent de formaatversie van het plan niet
plan_file_unknown_version_advice = werk cheney bij
plan_file_invalid = het plan komt niet door de geldigheidscontrole
plan_file_invalid_advice = maak een nieuw plan met `cheney plan`
plan_search_shows_too_many = een plan met stapels toont hoogstens { $most } kaarten
plan_search_overflow = een plan met stapels voor deze truc zou niet in 128 bits passen
plan_search_overflow_advice = toon minder kaarten, of gebruik een kleiner spel
plan_search_bad_piles = elke stapel moet minstens één kaart hebben, en samen moeten het er { $deck } zijn
plan_search_too_many_shapes = de kaarten kunnen op te veel manieren over deze stapels verdeeld zijn
plan_search_too_many_shapes_advice = gebruik minder stapels
