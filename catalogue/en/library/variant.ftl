### Variants of a trick, and the method that plays them.

## Variants that don't exist, or that something can't honour. $unordered, $in_row and $variant are settings.

variant_two_layouts = { $unordered } doesn't go with { $in_row }
variant_bad_turns = the number of ways that a card can lie must be from 1 to { $most }
variant_too_many_turns = a real card lies straight or sideways, so { $turns } ways can be counted but not played
variant_row_too_long = a row with face-down or turned cards holds at most { $most } cards
variant_nothing_to_match = where the spectator chooses the hidden cards, there is nothing to match
# $what is one of the messages below, or a setting.
variant_refused = { $what } doesn't go with { $variant }
variant_refused_by_plan = a plan
variant_refused_by_codebook = a codebook
variant_refused_by_strategy = a `Strategy`
variant_needs_routine = a `Routine` plays it

## Each of these follows "no hand leads to this row: ".

variant_wrong_backs =
    { $hidden ->
        [one] one card must lie face down, not { $found }
       *[other] { $hidden } cards must lie face down, not { $found }
    }
variant_back_turned = a face-down card is never turned

## The lesson. $role is "assistant" or "magician". A $sum is arithmetic, such as "1 + 4".

variant_ways_title = What a row can say
variant_ways_ordered =
    { $count ->
        [one] A single shown card has only one order.
       *[other] The shown cards can lie in { $count } orders.
    }
variant_ways_unordered = The order of the shown cards says nothing.
variant_ways_hidden_in_row = With the hidden cards face down among them, the cards can lie in { $count } arrangements.
variant_ways_turned = Each shown card lies straight or sideways, which gives { $factor } times as many ways.
variant_ways_total = So a row can say any number from 0 to { $highest }.
variant_ways_only_one = So every row says the number 0, and the shown cards alone must settle what is hidden.

variant_choice_title =
    { $role ->
        [assistant] Number the spectator's choice
       *[magician] Find the spectator's choice
    }
variant_choice_renumber = Leave the shown cards out of the deck, and number the rest from 0.
variant_choice_of_one =
    { $role ->
        [assistant] The spectator keeps { $card }, which is then number { $number }. The row must say that number.
       *[magician] The row says { $number }, and the card with that number is { $card }.
    }
# C(a, b) is a binomial coefficient.
variant_choice_of_several =
    { $role ->
        [assistant] The spectator keeps { $cards }, which then have the numbers { $places }. One number stands for
            them all: { $sum } = { $number }, where C(a, b) counts the ways to pick b things from a.
       *[magician] Write the row's number as { $number } = { $sum }, taking each term as large as it can be, from
            the last. C(a, b) counts the ways to pick b things from a. The cards with the numbers { $places }
            are { $cards }.
    }

variant_parts_title =
    { $role ->
        [assistant] Split the number
       *[magician] Join the two numbers
    }
variant_parts =
    { $role ->
        [assistant] Divide { $number } by { $count }. The order will say the remainder, { $arrangement }, and the
            turned cards will say the quotient, { $turns }.
       *[magician] The turned cards say { $turns }. Multiply that by { $count }, and add the { $arrangement } that
            the order says. The row's number is { $number }.
    }

variant_arrangement_title =
    { $role ->
        [assistant] Say the number with the arrangement
       *[magician] Read the arrangement as a number
    }
variant_arrangement =
    { $role ->
        [assistant] Number the arrangements from 0, as in a dictionary where a face-down card comes first, and lay
            number { $number }. Under each card stands how many arrangements it passes over: { $sum } = { $number }.
       *[magician] Number the arrangements from 0, as in a dictionary where a face-down card comes first. Under each
            card stands how many arrangements it passes over: { $sum } = { $number }.
    }

variant_turns_title =
    { $role ->
        [assistant] Turn cards sideways
       *[magician] Read the turned cards
    }
variant_turns_rule = The lowest shown card is worth 1, and each higher one twice as much as the last.
variant_turns_none =
    { $role ->
        [assistant] To say 0, turn none.
       *[magician] None is turned, which says 0.
    }
variant_turns_some =
    { $role ->
        [assistant] Turn { $cards }, to say { $sum }.
       *[magician] Turned: { $cards }. That says { $sum }.
    }
variant_any_order = Any order will do.
