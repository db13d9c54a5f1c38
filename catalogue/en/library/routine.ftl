### Routines: their list, their files, and the cards that they refuse.

# A line on what each built-in routine is like. In English it is also the first comment of the routine's file.
routine_description =
    { $name ->
        [any-card] Six cards, and the spectator chooses the one to hide
        [any-of-five] The spectator chooses among just five cards, and one shown may be turned
        [bridge] Seven cards of a bridge hand name the other six; for two computers
        [eight] Kleber's rule with cards 0 to 7, small enough for a blackboard
        [fifteen] Four cards of fifteen: the pigeonhole, the circle and one order
        [forty] The classic trick with the Italian and Spanish pack of 40
        [four-card] Only four cards, some laid face down; the faces count in binary
        [jass] The classic trick with the Swiss and Russian pack of 36
        [jokers] The classic trick, with a pack as it comes out of the box
        [kleber] Five cards of 124, the most there can be, by mental arithmetic
        [piquet] The classic trick with the 32 cards of Skat and Belote
        [six] Three cards of six, for children: the pigeonhole alone
        [three-card] Only three cards, laid face up or down, straight or sideways
        [twenty-seven] Kleber's rule with cards 0 to 26, and a hand of four
        [two-of-eight] Eight cards, and two of them named, all in the head
       *[classic] Fitch Cheney's own: five cards, four shown, one named
    }

## What the routines that a newcomer is shown have to offer.

routine_offer_classic = The classic trick
routine_offer_jokers = With jokers in the pack
routine_offer_four_card = With only four cards
routine_offer_any_card = The spectator chooses the hidden card

## A name that no built-in routine has.

routine_unknown = there is no routine { $name }
routine_did_you_mean = did you mean `{ $name }`?
routine_names = the routines are { $names }

## Errors in a routine file. What stands in backquotes is TOML, and is not translated.

routine_file_too_new = this routine file is from a later release
routine_file_too_new_advice = upgrade cheney
routine_file_needs_version = a routine file starts with `version = { $version }`
routine_file_unknown_method = `method` must be one of { $names }
# It stands before a colon and "there is no key …".
routine_file_under_method = under the method `{ $method }`
routine_file_move_key_to_rules = put it under a line `[rules]`
routine_file_bad_rules = `rules` must be a table, `[rules]`, or a preset's name
routine_ignores_rule = `{ $key } = { $value }` means nothing to this routine
routine_has_no_rules = it has no rules to agree on
routine_rule_keys = its rules can set { $keys }

## Cards that are not a hand or a row of the routine.

routine_wrong_count =
    { $expected ->
        [one] expected { $expected } card, found { $found }
       *[other] expected { $expected } cards, found { $found }
    }
routine_card_outside_deck = a card is not from this deck of { $size }
routine_unused_row = no hand leads to this row
# $reason is a whole statement, such as one of the three below.
routine_unused_row_because = no hand leads to this row: { $reason }
routine_unused_row_advice = check the order of the cards, and that both partners play the same way

routine_all_face_up_and_straight = every card of this routine lies face up and straight
routine_all_face_up = every card of this routine lies face up
routine_none_turned = no card of this routine is turned
