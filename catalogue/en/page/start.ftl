### Start, where a visitor first sees the trick. Nothing here may use the words routine, rules or row.

start_heading = Pick five cards. The magician sees four, and names the fifth.
start_promise = No peeking, no marked cards and no secret signals. It works with any five that you choose.
start_begin = Pick five cards

## The trick. $card is like "the two of clubs".

show_your_cards = Your cards
show_pick = Tap any five cards below.
show_pick_more = { $missing } more. Tap a card here to put it back.
show_deal = Pick for me
show_assistant = The assistant
show_magician = The magician
show_laid = The assistant sets one of your cards aside, and lays out the other four.
show_set_aside = Your fifth card stays here, face down.
show_checked = It is { $card }. The magician is right!
show_checked_swapped = It is { $card }. Your swap fooled the magician.
show_waiting = The magician waits in another room, and has seen nothing.
show_carried = These four cards are all that the magician gets.
show_swap_with = Now tap the card to swap it with.
show_named = “Your fifth card is { $card }.”
show_stumped = “My assistant would never lay them like that. Has someone moved them?”
show_carry = Carry them to the magician
show_ask = Ask for the fifth card
show_turn_over = Turn your card over
show_put_back = Put them back in order
show_how = How is that possible?
show_again = Try five other cards

## What a suspicious visitor can try.

doubt_heading = Suspicious?
doubt_swap = Tap two of the magician’s cards to swap them, and see which card is named then.
doubt_peeking =
    { $is_hosted ->
        [yes] Think that this page just remembers your card? Open the magician alone, on another phone or in
            another tab, and give it only the four cards.
       *[no] Think that this page just remembers your card? Open the magician alone in another tab, and give it
            only the four cards.
    }
doubt_link = The magician’s link
doubt_second_tab = Open the magician in a new tab

## The magician alone.

alone_ask = Give me the four cards, from left to right.
alone_stumped = “My assistant would never lay them like that.” Tap a card to take it back.
alone_again = Give four other cards

## The puzzle.

puzzle_heading = Here is the puzzle
puzzle_only_order = The magician gets four cards in some order, and nothing else.
puzzle_cards = { $count } cards could be hidden
puzzle_orders = Four cards have only { $count } orders
puzzle_question =
    That is twice as many cards as orders, yet the magician is never wrong. What else does the assistant get to
    choose?
puzzle_learn = Find out how it works
