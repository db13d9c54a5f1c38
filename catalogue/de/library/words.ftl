ordinal =
    { $number ->
        [1] erster
        [2] zweiter
        [3] dritter
        [4] vierter
        [5] fünfter
        [6] sechster
        [7] siebter
        [8] achter
       *[other] späterer
    }
suit_name =
    { $suit ->
        [0] Kreuz
        [1] Karo
        [2] Herz
       *[3] Pik
    }

error_in_context = { $context }: { $message }

tag_hidden = versteckt

aside = {" "}({ $settings })

thousands_separator = {"."}

letter_low = N
letter_middle = M
letter_high = H
