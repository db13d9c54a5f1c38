signals_run = { $first } t/m { $last }
signals_runs = { $earlier }, dan { $later }
signals_deck_order_sentence =
    Je sorteert de kaarten in de volgorde van het spel, cirkel voor cirkel, oplopend van { $first } t/m { $last }.
signals_deck_order_statement =
    je sorteert in de volgorde van het spel, cirkel voor cirkel, oplopend van { $first } t/m { $last }
heading_pattern = de rij, vanaf links
heading_outsider = losse kaart
tag_numbered = nr. { $number }
tag_face_down = dicht
tag_any = vrij
tag_turned = { $tag } gedraaid

signals_cue_outsiders = Deze zitten in geen enkele cirkel. Ze hebben elk een eigen patroon, zonder sleutel.
signals_cue_outsiders_title = Losse kaarten
signals_cue_each_suit = Elke kleur is een cirkel zoals deze: na de laatste kaart komt de eerste.
signals_cue_each_circle = Dit zijn allemaal cirkels: na de laatste kaart komt steeds de eerste.
signals_cue_up = Omhoog tellen gaat met deze volgorde mee.
signals_cue_down = Omlaag tellen gaat tegen deze volgorde in.
signals_cue_circles_title = Cirkels
signals_cue_move_key = In de tabel staat hij vooraan: verplaats hem, en houd de andere op volgorde.
signals_cue_binary =
    Als er een kaart dicht ligt, tellen open en dicht binair: de plaatsen tellen voor { $worths }, en die met een open
    kaart zijn samen de stap. De sleutel is de eerste open kaart.
signals_cue_turned = Een gedraaide kaart ligt dwars.
signals_cue_any_or_down =
    Waar “vrij” staat, leg je een willekeurige kaart open, en waar “dicht” staat een willekeurige kaart dicht.
signals_cue_any = Waar “vrij” staat, leg je een willekeurige kaart open.
signals_cue_low_and_high = Voor laag en hoog vergelijk je de kaarten zonder de sleutel.
signals_cue_patterns_title = Patronen
signals_cue_find =
    { $group ->
        [suit] Zoek twee kaarten van dezelfde kleur.
       *[circle] Zoek twee kaarten uit dezelfde cirkel.
    }
signals_cue_outsider_or_find =
    { $group ->
        [suit] Heb je een losse kaart, verberg die dan en leg zijn patroon. Zoek anders twee kaarten van dezelfde kleur.
       *[circle] Heb je een losse kaart, verberg die dan en leg zijn patroon. Zoek anders twee kaarten uit dezelfde
            cirkel.
    }
signals_cue_hide =
    Verberg de kaart die je bereikt door vanaf de andere, de sleutel, { $longest ->
        [one] 1 stap
       *[other] 1 t/m { $longest } stappen
    } { $direction } te tellen. Leg het patroon voor die stap.
signals_cue_hide_within_half =
    Verberg de kaart die je bereikt door vanaf de andere, de sleutel, 1 t/m { $longest } stappen { $direction } te
    tellen, en hoogstens de halve cirkel. Leg het patroon voor die stap.
signals_cue_read = Het patroon geeft de sleutel en de stap.
signals_cue_outsider_or_read =
    Hoort het patroon bij een losse kaart, noem die dan. Anders geeft het de sleutel en de stap.
signals_cue_count = Tel vanaf de sleutel zoveel stappen { $direction }, rond zijn cirkel.

signals_circles_title = Dit zijn de cirkels
signals_circles =
    { $circles ->
        [one] De kaarten vormen één cirkel, die de rol van een kleur speelt.
       *[other] De kaarten zijn verdeeld in { $circles } cirkels, die de rol van kleuren spelen.
    } In een cirkel tel je in de volgorde die je hier ziet, en na de laatste kaart komt de eerste.
signals_outsiders =
    { $count ->
        [one] Eén kaart zit in geen enkele cirkel, en heet de losse kaart: { $cards }.
       *[other] { $count } kaarten zitten in geen enkele cirkel, en heten losse kaarten: { $cards }.
    }
signals_why_pair =
    Je hebt { $cards } kaarten en maar { $group ->
        [suit] { $circles ->
                [one] 1 kleur
               *[other] { $circles } kleuren
        }
       *[circle] { $circles ->
                [one] 1 cirkel
               *[other] { $circles } cirkels
        }
    }, dus er zijn altijd twee kaarten die bij dezelfde horen.
signals_unless_outsider = De enige uitzondering is een hand met een losse kaart.
signals_sort_title = Sorteer de kaarten waarvan de volgorde telt
signals_mark_title = Vergelijk de kaarten waarvan de volgorde telt
signals_say_title = Geef met de rij de stap aan
signals_read_title = Lees de stap af aan de rij
signals_ask_step = Welke stap geeft deze rij aan?
signals_ask_outsider = Welke losse kaart duidt deze rij aan?
signals_key_position = In het patroon voor stap { $step } ligt de sleutel op de { $position } plaats.
signals_key_statement = in het patroon voor stap { $step } ligt de sleutel op de { $position } plaats
signals_key_gives_circle = De verborgen kaart zit in dezelfde cirkel: { $circle }, en weer van voren af aan.
signals_pattern_for_each = De partners hebben voor elke stap een patroon afgesproken.
signals_all_face_up = Liggen alle kaarten open, dan beslist de volgorde van de kaarten na de sleutel.
signals_binary =
    Open en dicht tellen binair: de plaatsen tellen voor { $worths }, en die met een open kaart zijn samen { $step }.
signals_step_sentence = Stap { $step } is: { $pattern }.
signals_any_will_do = Waar in het patroon “vrij” of “dicht” staat, is elk van de andere kaarten goed.
signals_step_statement = stap { $step } is: { $pattern }
signals_ask_to_lay = Leg deze kaarten zo dat ze stap { $step } aangeven, met { $key } als sleutel.
signals_hide_outsider_title = Verberg de losse kaart
signals_hide_outsider =
    { $outsider } is een losse kaart: hij zit in geen enkele cirkel, en heeft een eigen patroon. Als je hem hebt, kun je
    hem altijd verbergen, ook zonder paar.
tag_outsider = losse kaart
signals_its_pattern = Zijn patroon is: { $pattern }.
signals_look_title = Kijk hoe de kaarten liggen
signals_look = Ze liggen zo: { $pattern }. Geen enkele stap heeft dat patroon, dus er is geen sleutel.
signals_name_outsider_title = Noem de losse kaart
signals_name_outsider =
    { $outsider } is een losse kaart: hij zit in geen enkele cirkel, en heeft een eigen patroon, namelijk dit. De
    verborgen kaart is { $outsider }.
signals_outsider_pattern = het patroon voor { $outsider } is: { $pattern }
signals_ask_to_lay_outsider = Je verbergt de losse kaart { $outsider }. Leg deze kaarten zo dat ze dat aangeven.

signals_row_fits_none = deze rij past bij geen enkel patroon
signals_row_says_step = deze rij ({ $pattern }) geeft stap { $step } aan
signals_row_names_outsider = deze rij ({ $pattern }) duidt de losse kaart { $outsider } aan
signals_hide_the_outsider = verberg de losse kaart { $hidden }
signals_no_partner =
    { $group ->
        [suit] geen getoonde kaart heeft dezelfde kleur als { $hidden }
       *[circle] geen getoonde kaart zit in dezelfde cirkel als { $hidden }
    }
signals_must_share =
    { $group ->
        [suit] de sleutel { $key } en de verborgen kaart { $hidden } moeten dezelfde kleur hebben
       *[circle] de sleutel { $key } en de verborgen kaart { $hidden } moeten in dezelfde cirkel zitten
    }
signals_too_far = van { $key } naar { $hidden } is { $steps } { $direction }, en dat is te ver
signals_key_face_down = de sleutel { $key } ligt dicht; stap { $step } is: { $pattern }
signals_step_needed = van { $key } naar { $hidden } is stap { $step }: { $pattern }
signals_counts_round_suit = dat is geteld rond een kleur van 13 kaarten
signals_step_would_be = stap { $taken_step } zou zijn: { $pattern }
