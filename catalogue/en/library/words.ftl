### Single words that other messages take as arguments.

# A position in a row, as in "the key lies first".
ordinal =
    { $number ->
        [1] first
        [2] second
        [3] third
        [4] fourth
        [5] fifth
        [6] sixth
        [7] seventh
        [8] eighth
       *[other] later
    }
suit_name =
    { $suit ->
        [0] clubs
        [1] diamonds
        [2] hearts
       *[3] spades
    }

# An error, after the place that it is about: "line 3: …".
error_in_context = { $context }: { $message }

# Under a card in a figure.
tag_hidden = hidden

# The flags that do what a sentence has just said. The page has a button instead, and leaves this out.
aside = {" "}({ $settings })

# What stands between the thousands of a large number, as in 2,598,960.
thousands_separator = {","}

## One capital letter each for the low, the middle and the high card of three. They spell an order, as in LMH.
## Lessons, cue cards and diagnoses use them. Rules files and routine files have L, M and H in every language.

letter_low = L
letter_middle = M
letter_high = H
