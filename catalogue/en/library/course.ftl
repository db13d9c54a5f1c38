### The course. How it brings in each idea is in ideas.ftl.

## The chapters of whole rounds

course_magician_title = Be the magician
course_magician = Whole rounds: name what is hidden
course_assistant_title = Be the assistant
course_assistant = Whole rounds: choose what to hide, and lay the rest
course_first_round =
    { $role ->
        [assistant] Now put it all together. Choose what to hide, and lay the other cards in the order that says it.
       *[magician] Now put it all together. An assistant has laid these cards. Work out what they say.
    } If you are stuck, each hint gives one more step.

## Picking cards without a pair

experiment_pick_first = Pick a card.
experiment_no_pair_yet = No pair so far. { $left } to go.
experiment_pair = { $first } and { $second } make a pair. Tap a card to put it back.

## Moving two cards round a circle

experiment_apart = They are { $short } apart one way, and { $long } the other.
experiment_farthest = They are { $short } apart one way, and { $long } the other. Can you do better?

## Finding the orders of some cards

experiment_lay_first = Tap the cards in any order.
experiment_new_order = That makes { $count }. Is there another?
experiment_same_order = You have that one already.
experiment_all_orders = That makes { $count }, and there are no more.
