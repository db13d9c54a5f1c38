jokers_suit_chosen = { $addition } geeft bij deling door 4 rest { $remainder }, en dat betekent { $suit }
jokers_rank_that_fits =
    voor { $suit } moet de som van alle vier de waarden bij deling door 4 rest { $remainder } geven; de getoonde zijn
    samen { $addition }, en met { $hidden } wordt dat { $total }
jokers_step_for_four = { $hidden } hoort bij { $ranks }, en dat is stap { $step }
jokers_step_for_king = { $hidden } is een heer, en dat is stap { $step }
jokers_step_for_joker = de andere joker is stap { $step }
heading_remainder = rest
heading_suit = kleur
heading_hidden = verborgen
jokers_other_joker = andere joker

jokers_cue_no_suit = Een joker heeft geen kleur, en telt in een som van waarden voor 0.
jokers_cue_which_joker =
    { $first } is de zwarte of de eenvoudigste, en { $second } de rode. Zijn de jouwe gelijk, markeer er dan een.
jokers_cue_pair_title = Assistent, met twee kaarten van één kleur
jokers_cue_no_pair_title = Assistent, zonder zo’n paar
jokers_cue_plain_key_title = Goochelaar, als de sleutel geen joker is
jokers_cue_joker_key_title = Goochelaar, als de sleutel een joker is
jokers_cue_joker_is_key = Een joker is de sleutel.
jokers_cue_hide_other = Heb je beide jokers, verberg dan de andere en geef stap { $step } aan.
jokers_cue_hide_by_sum =
    Heb je één joker, tel dan de vier waarden op (aas 1, boer 11, vrouw 12, heer 13) en deel door 4. Verberg de kaart
    van de kleur die bij de rest hoort, en geef de stap voor zijn waarde aan.
jokers_cue_name_by_sum =
    Het is de kleur die je niet ziet. Lees de stap af, en zoek zijn waarden in de tabel hierboven. Noem daaruit de
    waarde die, opgeteld bij de drie getoonde waarden, bij deling door 4 de rest van die kleur geeft.
jokers_cue_name_other = Maar stap { $step } betekent de andere joker.

jokers_key_is_joker = Het is een joker, dus de hand heeft geen twee kaarten van dezelfde kleur.
jokers_show_joker =
    Er zijn geen twee kaarten van dezelfde kleur, dus de klassieke truc gaat niet. Een joker als sleutel geeft dat aan:
    toon { $key }.
jokers_show_joker_title = Maak een joker de sleutel
jokers_hide_other_title = Verberg de andere joker
jokers_hide_other = Heb je beide jokers, verberg er dan een: { $hidden }. Daar staat stap { $step } voor.
jokers_name_other_title = Noem de andere joker
jokers_name_other = Na een joker betekent stap { $step } dat de andere joker verborgen is: { $hidden }.
jokers_case_pair = { $key } en { $hidden } hebben dezelfde kleur
jokers_case_plain_key = de sleutel { $key } is geen joker
jokers_case_one = er is één joker en geen paar
jokers_case_low_step = de sleutel is { $key }, en de stap is 1 t/m 4
jokers_case_both = beide jokers zijn er, en er is geen paar
jokers_case_step_five = de sleutel is { $key }, en de stap is 5
jokers_ask_case =
    { $jokers ->
        [one] Welk geval is dit? Zeg 1 voor een paar, 2 voor één joker zonder paar.
       *[other] Welk geval is dit? Zeg 1 voor een paar, 2 voor één joker zonder paar, 3 voor beide jokers zonder paar.
    }
jokers_sum_title = Laat de waarden de kleur bepalen
jokers_sum =
    Er is van elke kleur één kaart. Tel hun waarden op (aas 1, boer 11, vrouw 12, heer 13): { $working }. Verberg
    { $hidden }.
jokers_missing_suit_title = Zoek de ontbrekende kleur
jokers_missing_suit =
    De hand had van elke kleur één kaart, en je ziet geen { $suit }: dat is dus de kleur. De assistent koos die kleur
    op grond van de rest van de som van de vier waarden, en die rest was dus { $remainder }.
jokers_ask_which_to_hide = Er is één joker en geen paar. Welke kaart verberg je?
jokers_ask_hidden = De sleutel is een joker, en de stap is { $step }. Welke kaart is verborgen?
jokers_four_title = Bepaal de stap
jokers_four =
    De goochelaar ziet welke kleur ontbreekt, en bij de som past dan maar één waarde uit elk viertal. Geef dus alleen
    aan welk viertal het is: { $working }.
jokers_step_means =
    { $step ->
        [4] Na een joker betekent stap 4 een heer.
       *[other] Na een joker betekent stap { $step } een van de waarden { $ranks }.
    }
jokers_fit = Tel de waarden op (aas 1, boer 11, vrouw 12, heer 13): { $working }. De verborgen kaart is { $hidden }.
jokers_fit_title = Zoek de waarde die past
jokers_ask_step = Een joker is de sleutel, en je verbergt deze kaart. Welke stap geef je aan?
jokers_ask_lowest_rank =
    Dit is de sleutel, en de stap is { $step }. Wat is de laagste waarde die verborgen kan zijn, van 1 t/m 13?
jokers_fours_start = de stappen 1 t/m 4 beginnen bij de aas, de 5, de 9 en de heer

jokers_not_three_suits = de sleutel is een joker, maar { $cards } zijn niet van drie verschillende kleuren
jokers_unused_step = de sleutel is een joker, en dan duidt stap { $step } geen kaart aan
jokers_rank_too_high = de waarde die past is { $rank }, en de heer is 13
jokers_suit_not_shown = de sleutel is een joker, dus het is de kleur die niet getoond is, { $suit }
jokers_sort_highest = jokers zijn bij het sorteren het hoogst: { $sorted }
jokers_has_pair =
    { $key } en { $hidden } hebben dezelfde kleur, dus een joker is niet de sleutel en wordt niet verborgen
jokers_key_misplaced =
    zonder paar is { $key } de sleutel; die ligt op de { $position } plaats, maar hoort op de { $right_position }
jokers_joker_hidden = er zijn geen twee kaarten van dezelfde kleur, dus toon { $joker } als sleutel
jokers_other_shown = met beide jokers en zonder paar toon je { $key } en verberg je de andere
jokers_hide_instead = verberg { $right }, niet { $hidden }
jokers_order_needed = stap { $step } is { $letters }
jokers_key_is_plain = de sleutel { $key } is geen joker, dus de verborgen kaart heeft dezelfde kleur
jokers_step_names_other = na { $key } is dat { $hidden }
