### Learn. The lessons themselves are in the library's catalogue.

learn_bad_trick = the link's trick can't be used: { $error }
learn_bad_cards = the link's cards can't be used: { $error }
learn_ask_for_cards = Pick { $count } cards to study.
learn_magician_only = This is the magician’s lesson, since the row doesn’t say which cards are face down.
learn_deal_another = Deal another
learn_choose_hand = Choose a hand

## Moving through a lesson's scenes.

lesson_back = Back
lesson_next = Next
lesson_again = Again
lesson_scene_number = { $number } of { $count }
# A scene's title on paper, where the scene's text follows on the same line.
lesson_run_in_title = { $title }.

## What a screen reader says for a circle of cards. $cards is a list of their names.

circle_of_cards = A circle of { $cards }
circle_counting = From { $start }, count { $cards }
