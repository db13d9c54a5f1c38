### The three lessons. docs/classroom.md is written from these messages: run `npm run manual` in web/ after a change.
###
### Each step has three. `doing` is for the teacher. `task` and `ask` go on the projector, so they are short and give
### no answer away. Each `why` is a question on a printed sheet, and `because` is its model answer.

## Two suits and a circle

circle_title = Two suits and a circle
circle_audience = Ages 9 to 12
circle_aim = Children find the pigeonhole principle, and perform the trick.
circle_preparation =
    Each pair of children needs the ace to 5 of clubs, diamonds and hearts. They start with just six of those: the
    ace, 2 and 3 of clubs and diamonds. Try your own part first. Of any three cards, two share a suit. Count round
    ace, 2, 3, ace, and hide the one that comes just after the other. Show that other card first, and then the spare
    one.
circle_opening = The page as your magician
circle_print_deck = The fifteen cards, one set for each pair, unless you have packs
circle_print_cue = Cue cards, to take home

circle_doing_1 =
    A child picks three of the six cards. You show two, and the page names the third. Do it four times, and write each
    round on the board.
circle_task_1 = Pick three cards. I show two, and the computer names the third.
circle_ask_1 = Which shown card is like the hidden one?

circle_doing_2 =
    Pairs try to pick three cards with no two of one suit. It can’t be done: with two suits, the third card must
    repeat one.
circle_task_2 = Try to pick three cards with no two of the same suit.
circle_ask_2 = Why can’t it be done? How many cards would you need with three suits?

circle_doing_3 =
    Draw ace, 2, 3 in a ring. Pairs perform with the six cards for each other. With the 3 and the ace they hide the
    ace, since it comes next.
circle_task_3 = Draw ace, 2, 3 in a ring. Do the trick for each other.
circle_ask_3 = You hold the 3 and the ace of clubs. Which do you hide?

circle_doing_4 =
    Add the other cards, pick four, and draw a ring of five. The hidden card is now 1 or 2 steps on. The two spare
    cards say which: low then high for 1, and high then low for 2.
circle_task_4 = Use all fifteen cards, and pick four. Draw a ring of five.
circle_ask_4 = Why do you never need 3 steps? How could the two spare cards say “1” or “2”?

circle_doing_5 =
    Pairs agree on low and high, and perform for another pair. The page goes by suit first (clubs, diamonds, hearts),
    and then by rank. With its deck set to fifteen, it settles a dispute.
circle_task_5 = Agree on low and high. Then do the trick for another pair.
circle_ask_5 = Do both of you agree which card is lower?

circle_doing_6 =
    Show the classic trick with a whole pack, from the page’s Start. Three spare cards have six orders, for steps 1 to
    6.
circle_task_6 = Now watch it with all 52 cards.
circle_ask_6 = What must the three spare cards say now?

circle_why_1 = You pick four cards from three suits. Why must two of them share a suit?
circle_because_1 =
    The first three cards can all have different suits, but then every suit is used. The fourth card has to repeat
    one. This is called the pigeonhole principle.

circle_why_2 =
    Two cards lie on a ring of five. Why can you always get from one of them to the other in 1 or 2 steps, going
    forwards?
circle_because_2 =
    Going forwards from the first card to the second, and then on to the first again, is once round the ring: 5 steps.
    So the two trips are 1 and 4, or 2 and 3. The shorter one is 1 or 2.

circle_why_3 = You have two spare cards to lay. Why are they just enough to tell your partner the number of steps?
circle_because_3 =
    Two cards can lie in two orders: low then high, or high then low. There are only two numbers to tell apart, 1 and
    2, so each gets an order.

circle_why_4 = Why would the trick go wrong if your friend, and not you, chose which card to hide?
circle_because_4 =
    The friend might hide a card whose suit is not among the other three, or one that is 3 or 4 steps on. Choosing the
    card is part of the message. Without that choice, three cards have only 6 orders, and any of 12 cards could be
    hidden.

## The hunt for the pattern

hunt_title = The hunt for the pattern
hunt_audience = Ages 12 and up
hunt_aim = Pupils collect rounds, and work out the secret rules behind them.
hunt_preparation =
    Each group needs a device, and a pack of cards helps. Set up a class, choose its level, and read its rules. Gentle
    is enough for a first lesson. The worksheet has the rules at its top, so hand it out only after the hunt.
hunt_opening = Show the trick
hunt_print_record = The hunt record, one for each group
hunt_print_worksheets = Worksheets by the class’s rules, and their key

hunt_doing_1 =
    Show the trick twice from the page’s Start, and stop before it explains. A pupil picks five cards, and another
    carries four to the magician, which can be opened alone on a second device.
hunt_task_1 = Pick five cards. Carry four of them to the magician, who names the fifth.
hunt_ask_1 = The magician sees only the four cards. What did the runner carry?

hunt_doing_2 =
    Count on the board. Any of 48 cards could be hidden, and four cards have only 24 orders. Leave the puzzle open.
hunt_task_2 = Count the cards that could be hidden. Count the orders of four cards.
hunt_ask_2 = Are there enough orders? What else does the assistant choose?

hunt_doing_3 =
    Groups open the class’s link, and check that they all see the same animal. They give the page hands, and record
    the rounds. If a group is stuck, “Give me a hint” gives one at a time.
hunt_task_3 = Give the page any hands that you like. Write down every round.
hunt_ask_3 = What does the hidden card share with a shown one? Is that one always in the same place?

hunt_doing_4 = Groups design experiments, changing one card at a time. They test each guess with “Predict”.
hunt_task_4 = Change one card at a time. When you have a guess, tap “Predict”.
hunt_ask_4 = How far is the hidden card from that shown one? What tells you how far?

hunt_doing_5 = Groups present their rules, and two pupils perform without a computer. Hand out the “why” questions.
hunt_task_5 = Tell us your rules. Then do the trick without a computer.
hunt_ask_5 = Why does it work for every hand?

hunt_doing_6 =
    Show the secret rules. A group can paste its rounds under “A partner’s rules”, to see whether it had enough to be
    sure. The largest deck for five cards is 124.
hunt_task_6 = Compare your rules with the secret ones.
hunt_ask_6 = Did your rounds prove it? With five cards, how large could the deck be?

hunt_why_1 = Why are there always two cards of one suit among the five?
hunt_because_1 =
    There are only four suits. Four cards can all differ, but the fifth must then repeat a suit. This is the
    pigeonhole principle.

hunt_why_2 =
    Two cards of one suit lie on a clock of 13 ranks. Why are six steps always enough to get from one of them to the
    other?
hunt_because_2 =
    Counting from the first card to the second, and on to the first again, goes once round the clock. So the two
    counts add up to 13. They can’t both be 7 or more, since that would make 14. The assistant hides the card at the
    end of the shorter count.

hunt_why_3 = Why can three cards say any number from 1 to 6?
hunt_because_3 =
    Any three cards can be sorted into low, middle and high. There are 3 choices for the first place, 2 for the second
    and 1 for the last, which makes 6 orders. The partners agree on a number for each.

hunt_why_4 = Four cards have only 24 orders, and any of 48 cards could be hidden. Why is that enough?
hunt_because_4 =
    The assistant also chooses which card to hide. By the rules, it is one of the 6 cards that follow a shown card in
    its suit, which makes at most 4 × 6 = 24 cards. Choosing which shown card takes the key’s place, and ordering the
    other three, picks one of those 24. The other cards are never hidden behind these four.

## From a codebook to Hall’s theorem

hall_title = From a codebook to Hall’s theorem
hall_audience = A first course in discrete mathematics
hall_aim = Students invent a strategy, get stuck, and prove that one exists.
hall_preparation =
    Each group needs a device. The trick has eight cards, numbered 0 to 7: a hand is three of them, and two are shown.
    Try getting stuck yourself first. Tap “Clear”, and give the six rows of the hand 0 1 2 to other hands.
hall_opening = The page as your assistant
hall_print_deck = The eight cards, one set for each group
hall_print_worksheets = Worksheets on Kleber’s rule for eight cards, and their key

hall_doing_1 =
    Perform with the eight cards, using the page as assistant and then as magician. Count the hands and rows: 56 and
    56 with eight cards, but 84 and 72 with nine.
hall_task_1 = Three cards are picked from eight, and two are shown. Count the hands and the rows. Then try nine cards.
hall_ask_1 = If there are as many rows as hands, does that prove that it can be done?

hall_doing_2 = Groups open the class’s link, tap “Clear”, and give rows to hands, by any rule or none.
hall_task_2 = Tap “Clear”. Give each hand a row of its own, in any way that you like.
hall_ask_2 = What does a clash do to the magician?

hall_doing_3 =
    Groups tap “Finish”. Some are told that their pairs can’t be finished, though they have no clash. The others tap
    “Undo”, and try to get stuck on purpose. Six pairs are enough.
hall_task_3 = Tap “Finish”. If it works, undo it, and try to get stuck with as few pairs as you can.
hall_ask_3 = Is being stuck bad luck, or certain? Explain the marked hands to another group.

hall_doing_4 =
    A stuck hand takes another’s row, which takes another’s, until one finds a free row. “Find it a row” shows such a
    chain. With nine cards, every chain fails for some hand.
hall_task_4 = Choose a stuck hand, and tap “Find it a row”. Then try a deck of nine.
hall_ask_4 = When does every such chain fail?

hall_doing_5 =
    State Hall’s theorem: every hand can have its own row, unless some hands have too few rows between them. Groups
    prove that this never happens with eight cards, and then play their own pairs with the printed deck.
hall_task_5 = Each hand can lay 6 rows, and each row comes from 6 hands.
hall_ask_5 = Why do any j hands have at least j rows between them?

hall_why_1 = Why can’t three cards of nine be played with two shown, whatever the partners agree?
hall_because_1 =
    There are 9 × 8 × 7 ÷ 6 = 84 hands, and only 9 × 8 = 72 rows. So two hands must share a row, and the magician
    can’t tell which of them was picked.

hall_why_2 = With eight cards, why can each hand lay 6 rows, and why does each row come from 6 hands?
hall_because_2 =
    A hand has 3 choices for its first card and 2 for its second, which makes 6 rows. A row becomes a hand when any
    one of the other 6 cards is added.

hall_why_3 = Why do any j hands have at least j rows between them? Why does that settle the trick?
hall_because_3 =
    Count the pairs of one of those hands and a row that it can lay. There are exactly 6j. Each row is in at most 6 of
    the pairs, so there are at least j rows. That is the condition of Hall’s theorem, so every hand can have a row of
    its own.

hall_why_4 = A codebook has no clash, and yet it can’t be finished. Why doesn’t that contradict the theorem?
hall_because_4 =
    The theorem says that some whole codebook exists, and not that every start leads to one. If other hands have taken
    all six rows of one hand, it is stuck. A chain of swaps that ends at a free row mends that, and the theorem’s
    condition guarantees such a chain.
