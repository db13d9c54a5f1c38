idea_example_title = Een voorbeeld
idea_now_magician = Wissel nu van rol, en lees wat een assistent heeft gelegd.

idea_avoid_pair =
    { $group ->
        [suit] De truc berust op één klein feit. Probeer { $count } kaarten te kiezen zonder dat er twee dezelfde kleur
            hebben. Met kleur bedoelen we klaveren, ruiten, harten of schoppen.
       *[circle] Deze truc verdeelt de kaarten in de groepen hieronder, die cirkels heten. Probeer { $count } kaarten te
            kiezen zonder dat er twee in dezelfde cirkel zitten.
    }
idea_others_later =
    { $group ->
        [suit] De kaarten zonder kleur komen later.
       *[circle] De kaarten die in geen enkele cirkel zitten, komen later.
    }
idea_pair_title = Er is altijd een paar
idea_pair =
    { $group ->
        [suit] Er zijn maar { $groups } kleuren, dus de laatste kaart moet er wel een herhalen. Wat de toeschouwer ook
            kiest, de assistent heeft een paar: twee kaarten van dezelfde kleur.
       *[circle] Er zijn maar { $groups } cirkels, dus de laatste kaart moet er wel een herhalen. De assistent heeft dan
            een paar: twee kaarten uit dezelfde cirkel.
    }
idea_use_pair_title = Verberg de ene, en toon de andere
idea_use_pair =
    { $group ->
        [suit] De kaart die je toont, heet de sleutel. Die vertelt de goochelaar de kleur van de verborgen kaart.
       *[circle] De kaart die je toont, heet de sleutel. Die vertelt de goochelaar de cirkel van de verborgen kaart.
    } De keuze welke kaart je verbergt, is dus zelf een deel van de boodschap. Heeft een hand meer paren, dan is elk
    paar goed.
tag_circle = cirkel { $number }
heading_circle = cirkel
heading_cards_in_order = de kaarten, op volgorde

idea_spread_apart =
    { $group ->
        [suit] De sleutel geeft de kleur, dus alleen de waarde ontbreekt nog. Hier is één kleur, in het rond gelegd als
            een klok.
       *[circle] De sleutel geeft de cirkel. Nu moet de goochelaar nog weten welke kaart daaruit verborgen is.
    } Probeer de twee gemarkeerde kaarten in beide richtingen meer dan { $half ->
        [one] 1 stap
       *[other] { $half } stappen
    } uit elkaar te zetten.
idea_near_title = Eén van de twee wegen is altijd kort
idea_near = De twee wegen rond de cirkel zijn samen { $length }, dus een ervan is altijd hoogstens { $half }.
idea_step_title = Tel dus langs de korte weg
idea_step =
    De partners tellen altijd { $direction }. De assistent kijkt vanaf welke kaart van het paar dat de korte weg is. Die
    kaart wordt getoond als sleutel, en de andere wordt verborgen. De afstand vanaf de sleutel heet de stap.
idea_try_wrap = De korte weg kan langs het punt gaan waar de kaarten opnieuw beginnen. Probeer dit paar eens.
idea_wrap_title = Tel gewoon door
idea_wrap = Na { $end } komt { $next }, en dat is één stap, net als elke andere.
idea_wrap_by_arithmetic_title = Of reken het uit
idea_wrap_by_adding =
    Bij het tellen is de aas altijd 1, de boer 11, de vrouw 12 en de heer 13. Tel de stap bij de sleutel op, en trek er
    13 af als de som boven de 13 komt: { $from } + { $step } − 13 = { $to }.
idea_wrap_by_subtracting =
    Bij het tellen is de aas altijd 1, de boer 11, de vrouw 12 en de heer 13. Trek de stap van de sleutel af, en tel er
    eerst 13 bij op als je anders onder de 1 komt: { $from } + 13 − { $step } = { $to }.

idea_guess_sorting =
    Met elk groepje kaarten kun je een boodschap doorgeven, als beide partners het maar eens zijn over wat laag is en
    wat hoog. Raad eens hoe ze deze kaarten sorteren.
idea_sorting_title = Eén volgorde voor het hele spel
idea_sorting = Elke volgorde zou werken. Dit is de volgorde die jij en je partner gaan gebruiken.

idea_find_orders =
    Er zijn { $count } kaarten over om de stap aan te geven. Leg ze in zo veel mogelijk verschillende volgordes.
idea_six_orders_title = Zes volgordes voor zes stappen
idea_six_orders =
    Er zijn precies zes volgordes, dus elke volgorde kan voor één stap staan. Schrijf L, M en H voor de lage, de
    middelste en de hoge kaart. Dit is wat elke volgorde aangeeft, gelezen vanaf links.
shortcut_title = Reken het uit, en leer niets uit je hoofd
shortcut_by_height =
    { $position ->
        [0] De eerste van de drie geeft { $low } als het de lage kaart is, { $middle } als het de middelste is en
            { $high } als het de hoge is.
        [1] De tweede van de drie geeft { $low } als het de lage kaart is, { $middle } als het de middelste is en
            { $high } als het de hoge is.
       *[2] De laatste van de drie geeft { $low } als het de lage kaart is, { $middle } als het de middelste is en
            { $high } als het de hoge is.
    }
shortcut_by_position =
    { $height ->
        [0] De lage kaart geeft { $first } op de eerste plaats, { $second } op de tweede en { $third } op de laatste.
        [1] De kaart tussen laag en hoog geeft { $first } op de eerste plaats, { $second } op de tweede en { $third } op
            de laatste.
       *[2] De hoge kaart geeft { $first } op de eerste plaats, { $second } op de tweede en { $third } op de laatste.
    }
shortcut_other_two = Er komt { $rising } bij als de andere twee oplopen, en { $falling } als ze aflopen.
shortcut_working_rising =
    Hier telt { $card } als { $height }, op de { $position } plaats, en dat geeft { $worth }. De andere twee lopen op,
    dus er komt { $added } bij. De stap is dan { $worth } + { $added } = { $step }.
shortcut_working_falling =
    Hier telt { $card } als { $height }, op de { $position } plaats, en dat geeft { $worth }. De andere twee lopen af,
    dus er komt { $added } bij. De stap is dan { $worth } + { $added } = { $step }.
shortcut_backwards = Wil je een stap leggen, splits hem dan in die twee getallen.
shortcut_none_title = Leer het als tabel
shortcut_none =
    In deze tabel zit geen regelmaat waarmee je hem kunt uitrekenen, dus je moet hem uit je hoofd leren. Zeg hem een
    paar keer hardop. Met een hint zie je hem weer wanneer je maar wilt.

idea_guess_key =
    De goochelaar moet ook weten welke van de getoonde kaarten de sleutel is. Waar denk je dat die komt te liggen?
idea_key_title = De sleutel heeft zijn eigen plaats
idea_key = Aan de sleutel is niets te zien, dus de partners spreken van tevoren af waar hij ligt.
idea_key_aside = De andere kaarten liggen eromheen, en die lees je van links naar rechts.

idea_follow_patterns =
    De getoonde kaarten moeten de stap aangeven, en de partners hebben voor elke stap een patroon. Zoek deze stap in de
    tabel, en leg de kaarten zoals het er staat.
idea_try_outsider =
    Een kaart die in geen enkele cirkel zit, is een losse kaart. Je kunt er niet naartoe tellen, dus hij heeft een eigen
    patroon. Zoek dat in de tabel, en leg de kaarten zoals het er staat.
idea_outsiders =
    Een hand met een losse kaart heeft niet altijd een paar. Verberg daarom de losse kaart, en leg zijn patroon. Geen
    enkele stap heeft dat patroon, dus de goochelaar weet meteen dat er geen sleutel is.

idea_try_jokers =
    Een joker heeft geen kleur, dus een hand met een joker heeft niet altijd een paar. Zoek eerst een paar.
idea_jokers_title = Een joker als sleutel betekent: geen paar
idea_joker_cases =
    Met een paar speel je zoals eerst: een joker is gewoon een hoge kaart, en nooit de sleutel. Met één joker en zonder
    paar toon je de joker als sleutel, en verberg je een van de andere vier.
idea_both_jokers =
    Met beide jokers en zonder paar is de ene de sleutel, wordt de andere verborgen en is de stap { $step }.
idea_try_joker_sum =
    Met één joker en zonder paar heeft de hand van elke kleur één kaart. Tel hun vier waarden op (aas 1, boer 11, vrouw
    12, heer 13) en deel door 4. De rest bepaalt welke kleur je verbergt.
idea_try_fours =
    Vanaf een joker kun je niet tellen, dus de stap geeft iets anders aan: in welk viertal van waarden de verborgen
    kaart zit. Stap 1 is aas t/m 4, enzovoort.

idea_try_suit_pointer =
    Hier kiest de toeschouwer de verborgen kaart, dus er is niet altijd een paar. In plaats daarvan wijst de eerste
    getoonde kaart de kleur aan. Sorteer de kaarten: de laagste staat voor de laagste kleur, de volgende voor de
    volgende kleur, enzovoort.
idea_try_rank =
    De volgorde van drie kaarten kan een getal van 1 t/m 6 aangeven, en dat heet de stap. Een waarde loopt tot en met
    13, en wordt daarom gesplitst in 0, 6 of 12 en een stap.

idea_try_two_pairs =
    Er worden twee kaarten verborgen, dus de assistent heeft twee paren nodig, elk van één kleur. Van elk paar wordt één
    kaart getoond, en die heet de sleutel van dat paar.
idea_try_step_pointer =
    De laatste drie kaarten geven de stap aan van de sleutel die bij het sorteren lager uitkomt. Voor de andere sleutel
    is één kaart de wijzer: de laagste van deze vier betekent stap 1 of 4, de volgende 2 of 5, en die daarna 3 of 6.
idea_try_key_order =
    De wijzer laat twee stappen open, zoals 1 en 4. De rij begint met de twee sleutels, en hun volgorde beslist: de hoge
    sleutel ligt vooraan als zijn eigen stap 4 of meer is.

idea_try_kleber_sum =
    Voor deze truc zijn geen kleuren nodig: de som van de kaarten bepaalt welke je verbergt. Deel de som door het aantal
    kaarten. De rest zegt hoeveel kaarten lager moeten zijn dan de verborgen kaart.
idea_try_kleber_order =
    De volgorde van de getoonde kaarten geeft een getal aan. Zet alle volgordes onder elkaar zoals in een woordenboek,
    en tel vanaf 0: in volgorde 0 lopen de kaarten op, en in volgorde 1 zijn de laatste twee verwisseld.
idea_try_renumbering =
    De verborgen kaart kan geen getoonde kaart zijn. Daarom laten beide partners de getoonde kaarten uit het spel weg,
    en nummeren ze de overige opnieuw vanaf 0.
