chosen_means_suit = { $pointer } is de { $height } van { $cards }, en dat betekent { $suit }
chosen_means_no_suit = { $pointer } is de { $height } van { $cards }, en daar hoort geen kleur bij
tag_add = plus { $added }
chosen_say_step_title = Geef met de laatste drie de stap aan
chosen_read_step_title = Lees de stap af aan de laatste drie
chosen_lay = De rij geeft { $suit } aan, en { $sum }.
chosen_add_up =
    De waarde is { $added } + { $step } = { $rank }. De aas is 1, de boer 11, de vrouw 12 en de heer 13. De kleur is
    { $suit }, dus de verborgen kaart is { $kept }.
chosen_add_up_title = Tel ze op
chosen_split =
    De toeschouwer houdt { $kept }, dus de andere { $shown } kaarten moeten de kleur en de waarde daarvan aangeven. De
    aas is 1, de boer 11, de vrouw 12 en de heer 13. Splits de waarde in 0, 6 of 12 en een stap van 1 t/m 6: { $sum }.
chosen_split_title = Splits de kaart van de toeschouwer
chosen_point_title = Wijs met de eerste kaart de kleur aan
chosen_sort = Sorteer de { $shown } kaarten.
chosen_point =
    Neem voor { $suit } de { $height }, { $pointer }, en leg die vooraan. De kleur van die kaart zelf doet er niet toe.
chosen_read_suit_title = Lees de kleur af aan de eerste kaart
chosen_sort_in_head = Sorteer alle { $shown } kaarten in gedachten.
chosen_read_suit = De eerste kaart wijst met zijn plaats de kleur aan: { $working }.
chosen_places = Van laag naar hoog staan de plaatsen voor { $suits }.
chosen_sign_adds = { $sign }: plus { $added }
chosen_cue_suit =
    De eerste kaart geeft de kleur aan met zijn plaats tussen alle { $shown } getoonde kaarten. Zijn eigen kleur doet er
    niet toe.
heading_first_card = eerste kaart
chosen_cue_rank = Die is 0, 6 of 12 plus een stap van 1 t/m 6.
chosen_cue_step =
    De laatste drie kaarten zijn laag (L), midden (M) en hoog (H). Hun volgorde, vanaf links, geeft de stap aan.
chosen_cue_suit_title = De kleur
chosen_cue_rank_title = De waarde
chosen_cue_assistant =
    Verberg de kaart die de toeschouwer houdt, en sorteer de andere { $shown }. Leg de kaart die de kleur aangeeft
    vooraan. Zoek de waarde in de tabel: de regel zegt hoe je 0, 6 of 12 aangeeft, en de kolom geeft de volgorde van de
    laatste drie.
chosen_cue_magician =
    Lees de kleur af aan de eerste kaart. Lees de 0, 6 of 12 af en tel de stap van de laatste drie erbij op: dat is de
    waarde.

chosen_ask_pointer = De toeschouwer houdt { $kept }. Welke van deze kaarten leg je vooraan?
chosen_card_is = { $kept } is { $sum }
chosen_ask_step = De toeschouwer houdt deze kaart. Welke stap, 1 t/m 6, moeten de laatste drie aangeven?
chosen_ask_hidden = Deze rij geeft aan: { $suit }, plus { $added }, en stap { $step }. Welke kaart is verborgen?

chosen_pointer_needed = bij { $card } moet de { $height } vooraan, voor { $suit }
chosen_suit_is_not = de kleur is niet { $suit }
chosen_no_step_zero = stap 0 bestaat niet, dus { $card } is { $sum }
chosen_sixes_needed = voor { $card } is { $added } nodig, want { $sum }
chosen_does_not_add = de rij telt er geen { $added } bij op
chosen_step_needed = voor { $card } is stap { $step } nodig, { $letters }, want { $sum }
chosen_rank_too_high = de rij geeft de waarde { $sum } aan, en de heer is 13

second_rule =
    De tweede kaart geeft 0, 6 of 12 aan, door van de laatste vier kaarten de laagste, de op één na laagste of de op
    twee na laagste te zijn.
heading_second_card = tweede kaart
second_adds = { $pointer } is de { $height } van { $cards }, dus er komt { $added } bij
second_is_highest = { $pointer } is de { $height } van { $cards }, en dat is de tweede kaart nooit
second_say_title = Geef met de tweede kaart { $added } aan
second_take = Neem voor { $added } de { $height }, { $pointer }.
second_read_title = Lees 0, 6 of 12 af aan de tweede kaart
second_leave_out_first = Laat de eerste kaart weg.
chosen_read_sign = Lees het teken af: { $working }.
second_ask_which =
    De toeschouwer houdt { $kept }, en de eerste kaart ligt er al. Welke van deze kaarten komt als tweede?
second_ask_added = Wat komt er door de tweede kaart bij: 0, 6 of 12?

turn_rule =
    Ligt de eerste kaart dwars, dan komt er 6 bij. Ligt de tweede dwars, dan komt er 12 bij; die kaart hoort nog steeds
    bij de laatste drie. Is er niets gedraaid, dan komt er 0 bij.
heading_turned = gedraaid
turn_sign =
    { $sixes ->
        [0] geen
        [1] eerste
       *[2] tweede
    }
turn_none = er is geen kaart gedraaid, dus er komt 0 bij
turn_adds = de { $position } kaart is gedraaid, dus er komt { $added } bij
turn_never = de { $position } kaart wordt nooit gedraaid
turn_only_one = er wordt nooit meer dan één kaart gedraaid
turn_say_title = Geef met de draai { $added } aan
turn_what_to_do =
    { $added ->
        [0] Laat voor 0 alle kaarten recht liggen.
        [6] Draai voor 6 de eerste kaart.
       *[12] Draai voor 12 de kaart die zo meteen op de tweede plaats komt.
    }
turn_read_title = Lees 0, 6 of 12 af aan de draai
tag_adds = plus { $added }
turn_ask_position = De toeschouwer houdt { $kept }. Op welke plaats draai je de kaart? Zeg 0 als je er geen draait.
turn_ask_added = Wat komt er in deze rij bij de stap: 0, 6 of 12?
