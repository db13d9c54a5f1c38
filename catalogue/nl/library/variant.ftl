variant_two_layouts = { $unordered } en { $in_row } gaan niet samen
variant_bad_turns = het aantal manieren waarop een kaart kan liggen moet 1 t/m { $most } zijn
variant_too_many_turns =
    een echte kaart ligt recht of dwars, dus met { $turns } manieren kun je wel rekenen maar niet spelen
variant_row_too_long = een rij met dichte of gedraaide kaarten heeft hoogstens { $most } kaarten
variant_nothing_to_match = als de toeschouwer de verborgen kaarten kiest, valt er niets te koppelen
variant_refused = { $what } en { $variant } gaan niet samen
variant_refused_by_plan = een plan
variant_refused_by_codebook = een codeboek
variant_refused_by_strategy = een `Strategy`
variant_needs_routine = met een `Routine` kan het wel

variant_wrong_backs =
    { $hidden ->
        [one] er moet één kaart dicht liggen, niet { $found }
       *[other] er moeten { $hidden } kaarten dicht liggen, niet { $found }
    }
variant_back_turned = een dichte kaart wordt nooit gedraaid

variant_ways_title = Wat een rij kan aangeven
variant_ways_ordered =
    { $count ->
        [one] Eén getoonde kaart heeft maar één volgorde.
       *[other] De getoonde kaarten kunnen in { $count } volgordes liggen.
    }
variant_ways_unordered = De volgorde van de getoonde kaarten zegt niets.
variant_ways_hidden_in_row = Met de verborgen kaarten dicht ertussen zijn er { $count } opstellingen mogelijk.
variant_ways_turned = Elke getoonde kaart ligt recht of dwars, en dat geeft { $factor } keer zoveel manieren.
variant_ways_total = Een rij kan dus elk getal van 0 t/m { $highest } aangeven.
variant_ways_only_one =
    Elke rij geeft dus het getal 0 aan, en uit de getoonde kaarten alleen moet blijken wat er verborgen is.

variant_choice_title =
    { $role ->
        [assistant] Nummer de keuze van de toeschouwer
       *[magician] Vind de keuze van de toeschouwer
    }
variant_choice_renumber = Laat de getoonde kaarten uit het spel weg, en nummer de overige vanaf 0.
variant_choice_of_one =
    { $role ->
        [assistant] De toeschouwer houdt { $card }, en dat is dan nummer { $number }. De rij moet dat getal aangeven.
       *[magician] De rij geeft { $number } aan, en de kaart met dat nummer is { $card }.
    }
variant_choice_of_several =
    { $role ->
        [assistant] De toeschouwer houdt { $cards }, en die hebben dan de nummers { $places }. Eén getal staat voor
            allemaal: { $sum } = { $number }, waarbij C(a, b) het aantal manieren is om b dingen uit a te kiezen.
       *[magician] Schrijf het nummer van de rij als { $number } = { $sum }, en neem daarbij elke term zo groot
            mogelijk, te beginnen bij de laatste. C(a, b) is het aantal manieren om b dingen uit a te kiezen. De kaarten
            met de nummers { $places } zijn { $cards }.
    }

variant_parts_title =
    { $role ->
        [assistant] Splits het getal
       *[magician] Voeg de twee getallen samen
    }
variant_parts =
    { $role ->
        [assistant] Deel { $number } door { $count }. De volgorde geeft straks de rest aan, { $arrangement }, en de
            gedraaide kaarten het quotiënt, { $turns }.
       *[magician] De gedraaide kaarten geven { $turns } aan. Vermenigvuldig dat met { $count }, en tel er de
            { $arrangement } van de volgorde bij op. Het nummer van de rij is { $number }.
    }

variant_arrangement_title =
    { $role ->
        [assistant] Geef het getal aan met de opstelling
       *[magician] Lees de opstelling als een getal
    }
variant_arrangement =
    { $role ->
        [assistant] Nummer de opstellingen vanaf 0, zoals in een woordenboek waarin een dichte kaart eerst komt, en leg
            nummer { $number }. Onder elke kaart staat hoeveel opstellingen die overslaat: { $sum } = { $number }.
       *[magician] Nummer de opstellingen vanaf 0, zoals in een woordenboek waarin een dichte kaart eerst komt. Onder
            elke kaart staat hoeveel opstellingen die overslaat: { $sum } = { $number }.
    }

variant_turns_title =
    { $role ->
        [assistant] Leg kaarten dwars
       *[magician] Lees de gedraaide kaarten
    }
variant_turns_rule = De laagste getoonde kaart telt voor 1, en elke hogere voor twee keer zoveel als de vorige.
variant_turns_none =
    { $role ->
        [assistant] Draai er geen, om 0 aan te geven.
       *[magician] Er is er geen gedraaid, en dat betekent 0.
    }
variant_turns_some =
    { $role ->
        [assistant] Draai { $cards }, om { $sum } aan te geven.
       *[magician] Gedraaid: { $cards }. Dat betekent { $sum }.
    }
variant_any_order = Elke volgorde is goed.
