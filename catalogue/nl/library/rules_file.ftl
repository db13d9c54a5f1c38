preset_description =
    { $name ->
        [checkio] “Magic with 5 cards” van CheckiO: de sleutel schuift elke ronde een plaats op
        [classroom] De twee scripts van “Generalizing Fitch Cheney's Five-Card Trick” (Possibly Wrong, 2011)
        [mit] Mathematics for Computer Science (MIT 6.042) en Programming for the Puzzled (Devadas)
        [poj2200] POJ-opgave 2200, “A Card Trick”
        [rotating] Goochelaars die de sleutel verplaatsen volgens de som van de getoonde waarden, zodat hij niet altijd
            vooraan ligt
       *[classic] Code Golf-vraag 175431 en MATLAB Cody-opgave 51451
    }

preset_unknown = er is geen voorinstelling { $name }
preset_did_you_mean = bedoel je `{ $name }`?
preset_names = de voorinstellingen zijn { $names }

toml_too_large =
    { $kind ->
        [routine] een routinebestand is hoogstens 1 MiB groot
       *[rules] een regelbestand is hoogstens 1 MiB groot
    }
toml_invalid = dit is geen geldige TOML: { $reason }
toml_invalid_advice = schrijf één `key = value` per regel, met woorden tussen aanhalingstekens: { $example }
toml_binary_advice = sla het bestand op als UTF-8-tekst
toml_not_utf8 = regel { $line } is geen UTF-8-tekst
toml_not_utf8_advice = sla het bestand op als UTF-8
toml_unknown_key = er is geen veld { $key }
toml_did_you_mean = bedoel je `{ $key }`?
toml_keys = de velden zijn { $keys }

rules_file_bad_choice = `{ $key }` moet { $choices } zijn
rules_file_choices = { $earlier } of { $last }
rules_file_bad_suit_order =
    in `suit_order` moeten C (klaveren), D (ruiten), H (harten) en S (schoppen) elk één keer staan
rules_file_bad_suit_order_advice = begin met de laagste kleur: suit_order = "CHSD"
rules_file_bad_rank_order = in `rank_order` moeten de 13 waarden elk één keer staan
rules_file_bad_rank_order_advice = begin met de laagste waarde: rank_order = "KA23456789TJQ"
rules_file_rank_order_with_ace = `rank_order` gaat niet samen met `ace = "high"`
rules_file_rank_order_with_ace_advice = laat `ace` weg: de volgorde zegt al waar de aas staat
rules_file_bad_table = in `table` moeten de zes volgordes elk één keer staan, voor stap 1 t/m 6
rules_file_bad_table_advice = bijvoorbeeld table = { $table }
rules_file_bad_position = een `key_position` moet 1, 2, 3 of 4 zijn
rules_file_bad_position_advice =
    schrijf { "{ round = [1, 2] }" } of { "{ rank_sum = [1, 2, 3, 4] }" } om de sleutel te verplaatsen
rules_file_bad_moving_key = geef bij `key_position` óf `round` óf `rank_sum`
rules_file_empty_round = in `round` moet minstens één plaats staan, zoals [1, 2, 3, 4]
rules_file_bad_rank_sum = in `rank_sum` moeten vier plaatsen staan, voor rest 0, 1, 2 en 3
