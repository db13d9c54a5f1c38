ordinal =
    { $number ->
        [1] eerste
        [2] tweede
        [3] derde
        [4] vierde
        [5] vijfde
        [6] zesde
        [7] zevende
        [8] achtste
       *[other] latere
    }
suit_name =
    { $suit ->
        [0] klaveren
        [1] ruiten
        [2] harten
       *[3] schoppen
    }

error_in_context = { $context }: { $message }

tag_hidden = verborgen

aside = {" "}({ $settings })

thousands_separator = {"."}

letter_low = L
letter_middle = M
letter_high = H
