### Rules files and presets. Keys, values and examples of TOML are not translated.

# Who plays by each preset. In English it is also the first comment of the preset's file.
preset_description =
    { $name ->
        [checkio] CheckiO's "Magic with 5 cards": the key moves one place each round
        [classroom] The two scripts of "Generalizing Fitch Cheney's Five-Card Trick" (Possibly Wrong, 2011)
        [mit] Mathematics for Computer Science (MIT 6.042) and Programming for the Puzzled (Devadas)
        [poj2200] POJ problem 2200, "A Card Trick"
        [rotating] Performers who move the key by the shown ranks' sum, so that it isn't always first
       *[classic] Code Golf question 175431 and MATLAB Cody problem 51451
    }

## A name that no preset has.

preset_unknown = there is no preset { $name }
preset_did_you_mean = did you mean `{ $name }`?
preset_names = the presets are { $names }

## Errors that rules files and routine files share.

toml_too_large =
    { $kind ->
        [routine] a routine file holds at most 1 MiB
       *[rules] a rules file holds at most 1 MiB
    }
# $reason is the TOML parser's own message, which is in English.
toml_invalid = this is not valid TOML: { $reason }
toml_invalid_advice = write one `key = value` a line, with words in quotes: { $example }
toml_binary_advice = save the file as UTF-8 text
toml_not_utf8 = line { $line } is not UTF-8 text
toml_not_utf8_advice = save the file as UTF-8
toml_unknown_key = there is no key { $key }
toml_did_you_mean = did you mean `{ $key }`?
toml_keys = the keys are { $keys }

## Errors in the value of a rule.

# $choices is a list, made with the next message.
rules_file_bad_choice = `{ $key }` must be { $choices }
rules_file_choices = { $earlier } or { $last }
rules_file_bad_suit_order = `suit_order` must have each of C, D, H and S once
rules_file_bad_suit_order_advice = write the lowest suit first: suit_order = "CHSD"
rules_file_bad_rank_order = `rank_order` must have each of the 13 ranks once
rules_file_bad_rank_order_advice = write the lowest rank first: rank_order = "KA23456789TJQ"
rules_file_rank_order_with_ace = `rank_order` doesn't go with `ace = "high"`
rules_file_rank_order_with_ace_advice = drop `ace`: the order says where the ace is
rules_file_bad_table = `table` must list each of the six orders once, for steps 1 to 6
rules_file_bad_table_advice = for example, table = { $table }
rules_file_bad_position = a `key_position` must be 1, 2, 3 or 4
rules_file_bad_position_advice =
    to move the key, write { "{ round = [1, 2] }" } or { "{ rank_sum = [1, 2, 3, 4] }" }
rules_file_bad_moving_key = `key_position` takes one of `round` and `rank_sum`
rules_file_empty_round = `round` must list at least one position, like [1, 2, 3, 4]
rules_file_bad_rank_sum = `rank_sum` must list four positions, for remainders 0, 1, 2 and 3
