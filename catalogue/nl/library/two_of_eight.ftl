eight_higher_first = de hoge sleutel { $key } ligt vooraan, dus er komt 3 bij
eight_higher_second = de hoge sleutel { $key } ligt op de tweede plaats, dus er komt 0 bij
eight_pointer_says = { $pointer } is de { $height } van { $cards }, en dat betekent { $number }
eight_pointer_highest = { $pointer } is de { $height } van { $cards }, en dat is de wijzer nooit
tag_pointer = wijzer
heading_lower_key_first = lage sleutel eerst
heading_higher_key_first = hoge sleutel eerst
tag_lower_key = lage sleutel
tag_higher_key = hoge sleutel
eight_say_lower_title = Geef met de laatste drie de stap van de lage sleutel aan
eight_read_lower_title = Lees de stap van de lage sleutel af aan de laatste drie

eight_pairs_title = Zoek twee paren
eight_pairs =
    Er zijn maar vier kleuren, dus van acht kaarten hebben er twee dezelfde kleur, en van de zes die overblijven ook.
    Hier zijn { $lower_key } en { $lower_hidden } allebei { $lower_suit }, en { $higher_key } en { $higher_hidden }
    allebei { $higher_suit }.
eight_hide_title = Verberg van elk paar één kaart
eight_hide =
    Zet de waarden in een cirkel. Eén kaart van een paar bereik je vanaf de andere altijd in hoogstens 6 stappen
    { $direction }: verberg die, en toon de andere als sleutel. Zo tel je: { $working }.
eight_lower_key = Dus { $key } is de lage sleutel.
eight_say_higher_title = Geef de stap van de hoge sleutel aan
eight_keys_come_first = De twee sleutels komen eerst.
eight_pointer_rule =
    De derde kaart is de wijzer: die geeft 1, 2 of 3 aan, door van de laatste vier kaarten de laagste, de op één na
    laagste of de op twee na laagste te zijn. Ligt de hoge sleutel vooraan, dan komt er 3 bij.
eight_say_higher =
    Stap { $step } is { $number } + { $added }, dus leg { $first } en dan { $second }. De wijzer is de { $height } van
    de vier andere kaarten, { $pointer }.
eight_lay = De sleutels, de wijzer en de laatste drie.
eight_keys_title = Zoek de twee sleutels
eight_keys = Dat zijn de eerste twee kaarten, en bij elk hoort een verborgen kaart van dezelfde kleur.
eight_which_key = Dus { $lower } is de lage sleutel en { $higher } de hoge.
eight_count_lower_title = Tel vanaf de lage sleutel
eight_count = Tel rond de cirkel: { $working }.
eight_read_higher_title = Lees de stap van de hoge sleutel af
eight_read_higher = Lees beide tekens af: { $working }. De stap is { $number } + { $added } = { $step }.
eight_count_higher_title = Tel vanaf de hoge sleutel
eight_hidden = De verborgen kaarten zijn { $first } en { $second }.
eight_cue_row = De rij bestaat uit twee sleutels, een wijzer en nog drie kaarten.
eight_cue_magician = Elke sleutel geeft de kleur van één verborgen kaart. Lees zijn stap af.
eight_cue_lower_title = De stap van de lage sleutel
eight_cue_lower =
    De laatste drie kaarten zijn laag (L), midden (M) en hoog (H). Hun volgorde, vanaf links, geeft de stap aan.
eight_cue_higher_title = De stap van de hoge sleutel
eight_cue_assistant =
    Zoek twee kaarten van één kleur, en dan nog twee van één kleur; dat mag dezelfde zijn. Verberg van elk paar de kaart
    die je bereikt door vanaf de andere, de sleutel, 1 t/m 6 stappen { $direction } te tellen. Geef met de sleutels en
    de wijzer de stap van de hoge sleutel aan, en met de laatste drie die van de lage.

eight_ask_pairs = Noem vier kaarten die de twee sleutels en de twee verborgen kaarten kunnen zijn.
eight_must_be_pairs = de vier moeten twee paren vormen, elk van één kleur
eight_ask_suit = De laatste drie geven de stap naar één verborgen kaart aan. Welke kleur heeft die?
eight_go_with_lower = ze horen bij de lage sleutel, { $key }
eight_higher_step_is = de stap van de hoge sleutel is { $step }
eight_ask_key_order = Dit zijn de sleutels, met de stappen { $first } en { $second }. Leg ze op volgorde.
eight_ask_added = Wat komt er door de volgorde van de sleutels bij de wijzer: 0 of 3?
eight_ask_pointer = De stap van de hoge sleutel is { $step }. Welke van deze vier is de wijzer?
eight_ask_number = Wat geeft de wijzer aan: 1, 2 of 3?

eight_same_card = beide sleutels zouden { $card } aanduiden
eight_steps_swapped =
    de laatste drie geven de stap van de lage sleutel aan, { $lower }, en de wijzer die van de hoge, { $higher }
eight_keys_elsewhere = om { $first } en { $second } te verbergen, begin je de rij met { $first_key } en { $second_key }
eight_key_needs_suit = bij de sleutel { $key } hoort een verborgen kaart van de kleur { $suit }, niet { $card }
eight_lower_step_needed = van de lage sleutel { $key } naar { $card } is stap { $step }, { $letters }
eight_step_from_key = de stap vanaf { $key } is { $said }, niet { $step }
eight_higher_step_needed = van { $key } naar { $card } is stap { $step } = { $number } + { $added }
