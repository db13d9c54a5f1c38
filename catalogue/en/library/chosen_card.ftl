### The methods that spell out a card that the spectator keeps: any-card and any-of-five.
###
### The first card points to the suit. The rank is 0, 6 or 12, which is called $added, plus a step from 1 to 6.
### $sum is that written out: "10 = 6 + 4". $working is one of the statements on what a row says.

## Lessons and the cue card

chosen_means_suit = { $pointer } is the { $height } of { $cards }, which means { $suit }
chosen_means_no_suit = { $pointer } is the { $height } of { $cards }, which means no suit
tag_add = add { $added }
chosen_say_step_title = Let the last three say the step
chosen_read_step_title = Read the step from the last three
chosen_lay = The row says { $suit }, and { $sum }.
chosen_add_up =
    The rank is { $added } + { $step } = { $rank }. The ace is 1, the jack 11, the queen 12 and the king 13. The
    suit is { $suit }, so the hidden card is { $kept }.
chosen_add_up_title = Add them up
chosen_split =
    The spectator keeps { $kept }, so the other { $shown } cards must spell out its suit and its rank. The ace
    is 1, the jack 11, the queen 12 and the king 13. Split the rank into 0, 6 or 12 and a step from 1 to 6:
    { $sum }.
chosen_split_title = Split the spectator's card
chosen_point_title = Let the first card point to the suit
chosen_sort = Sort the { $shown } cards.
chosen_point = For { $suit } take the { $height }, { $pointer }, and lay it first. Its own suit doesn't matter.
chosen_read_suit_title = Read the suit from the first card
chosen_sort_in_head = In your head, sort all { $shown } cards.
chosen_read_suit = The first card points to the suit by its place: { $working }.
chosen_places = From the lowest, their places stand for { $suits }.
chosen_sign_adds = { $sign }: add { $added }
chosen_cue_suit =
    The first card says the suit by its place among all { $shown } shown. Its own suit doesn't matter.
heading_first_card = first card
chosen_cue_rank = It is 0, 6 or 12 and a step from 1 to 6.
chosen_cue_step =
    The last three cards are low (L), middle (M) and high (H), and their order, from the left, says the step.
chosen_cue_suit_title = The suit
chosen_cue_rank_title = The rank
chosen_cue_assistant =
    Hide the card that the spectator keeps, and sort the other { $shown }. Lay first the one that says the
    hidden suit. Find the hidden rank in the table: its line tells how to say 0, 6 or 12, and its column the order of
    the last three.
chosen_cue_magician =
    Read the suit from the first card. Read the 0, 6 or 12, and add the step of the last three: that is the
    rank.

## Drills

chosen_ask_pointer = The spectator keeps { $kept }. Which of these do you lay first?
chosen_card_is = { $kept } is { $sum }
chosen_ask_step = The spectator keeps this. Which step, 1 to 6, must the last three say?
chosen_ask_hidden = This row says { $suit }, add { $added }, and step { $step }. Which card is hidden?

## Diagnoses, and why no hand leads to a row

chosen_pointer_needed = { $card } needs the { $height } first, for { $suit }
chosen_suit_is_not = the suit is not { $suit }
chosen_no_step_zero = there is no step 0, so { $card } is { $sum }
chosen_sixes_needed = { $card } needs { $added }, as { $sum }
chosen_does_not_add = the row doesn't add { $added }
chosen_step_needed = { $card } needs step { $step }, { $letters }, as { $sum }
chosen_rank_too_high = it says the rank { $sum }, and the king is 13

## any-card: the second card says 0, 6 or 12

second_rule =
    The second card says 0, 6 or 12, by being the lowest, second lowest or third lowest of the last four cards.
heading_second_card = second card
second_adds = { $pointer } is the { $height } of { $cards }, which adds { $added }
second_is_highest = { $pointer } is the { $height } of { $cards }, which the second card never is
second_say_title = Let the second card say { $added }
second_take = For { $added } take the { $height }, { $pointer }.
second_read_title = Read 0, 6 or 12 from the second card
second_leave_out_first = Leave out the first card.
chosen_read_sign = Read the sign: { $working }.
second_ask_which = The spectator keeps { $kept }, and the first card is laid. Which of these comes second?
second_ask_added = What does the second card add: 0, 6 or 12?

## any-of-five: a turned card says 6 or 12

turn_rule =
    A card turned sideways adds 6 if it is the first, and 12 if it is the second, which is still one of the last
    three. No turn adds 0.
heading_turned = turned
# Which card is turned, in a table.
turn_sign =
    { $sixes ->
        [0] none
        [1] first
       *[2] second
    }
turn_none = no card is turned, which adds 0
turn_adds = the { $position } card is turned, which adds { $added }
turn_never = the { $position } card is never turned
turn_only_one = at most one card is ever turned
turn_say_title = Let the turn say { $added }
turn_what_to_do =
    { $added ->
        [0] For 0, leave every card straight.
        [6] For 6, turn the first card.
       *[12] For 12, turn the card that the next step puts second.
    }
turn_read_title = Read 0, 6 or 12 from the turn
tag_adds = adds { $added }
turn_ask_position = The spectator keeps { $kept }. Which position do you turn? Say 0 for none.
turn_ask_added = What does this row add to the step: 0, 6 or 12?
