### Learn. The lessons, and the course's own chapters, are in the library's catalogue.

## The course's contents. $title is a chapter's.

course_heading = Learn the trick
course_introduction = A few short chapters. In each one you try something first, and are told why afterwards.
course_finished = You have finished the course. What you need now is a little practice each day.
course_begin = Begin
course_continue = Continue: { $title }
course_to_practice = Go to today’s practice
course_to_walk = Walk through one hand instead
course_chapters = Chapters
course_chapter_done = Done.
course_progress_unreadable =
    your saved place in the course can't be read; it is left as it is, and your place lasts for this visit only

## A chapter.

course_chapter_heading = { $number }. { $title }
course_all_chapters = All chapters
course_role =
    { $role ->
        [assistant] You are the assistant
       *[magician] You are the magician
    }
course_right = Right!
course_try_again = Not quite. Have another go.
course_fair_guess = A fair guess. Here is how it works.
course_show_me = Show me
course_shown = Here is the answer.
course_next_chapter = Next: { $title }

## The experiments.

experiment_tell_me = Just tell me
experiment_impossible = It can’t be done. Why?
experiment_what_for = What are they for?
experiment_circle = The circle
experiment_tap_to_move = Tap a place to move the nearer card there.
experiment_orders_found = The orders that you have found

## The end of the course.

finish_title = Take it with you
finish_about = Your cue card, a partner, and your first practice
finish_introduction = You know the whole trick. This card has all that you need to remember.
finish_print = Print the cue card
finish_partner = Find a partner
finish_partner_link =
    { $role ->
        [assistant] Send your partner this link. It opens the same course with the same rules, as the assistant.
       *[magician] Send your partner this link. It opens the same course with the same rules, as the magician.
    }
finish_share = Your partner’s link
finish_practice = Get quick
finish_practice_about = A coach sets you about 20 questions a day, and tells you when you are ready to perform.
finish_first_practice = Start your first practice
finish_curious = Curious? See how large the deck could be.

## The chapter for the curious. $largest is the size of the largest deck, 124.

bound_title = How far can it go?
bound_about = For the curious: the same trick with a much larger deck
bound_invitation =
    Each hand of five needs a row of four that no other hand uses, or the magician couldn’t tell them apart. Add
    cards to the deck, and find the largest deck that still has enough rows.
bound_deck = A deck of { $deck }
bound_deck_size = The size of the deck
bound_fewer = One card fewer
bound_more = One card more
bound_hands = Hands of five
bound_rows = Rows of four
bound_room = There are rows to spare.
bound_exact = There is exactly one row for each hand.
bound_too_many = Too many hands: two of them would have to share a row.
bound_why = Why this number?
bound_told_title = { $largest } cards, and no more
bound_told =
    The assistant chooses one of 5 cards to hide, and one of 24 orders for the rest. That makes 120 messages, which
    is enough for 120 unseen cards. With the 4 that are shown, the deck can have { $largest }.
bound_told_puzzle =
    That also solves the puzzle of 48 cards and only 24 orders: the choice of which card to hide is a part of the
    message.
bound_learn_largest = Learn it with { $largest } cards
bound_explore = Explore other sizes

## A walk through one hand.

learn_bad_trick = the link's trick can't be used: { $error }
learn_bad_cards = the link's cards can't be used: { $error }
learn_too_few_cards = they are too few for a hand
learn_back_to_practice = Back to your practice
learn_to_course = Go to the course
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
