### Reading a whole text of rounds, or a whole codebook.

## The place that an error or a note is about. It stands before a colon: "line 3: …".

text_line = line { $line }
text_codebook_line = line { $line } of the codebook

## Rounds from which the rules are to be inferred.

text_no_rounds = there are no rounds to work from
text_no_rounds_advice = give one a line: the four shown cards in order, then the hidden one
text_answer_outside_hand = the answer has a card that the hand doesn't
