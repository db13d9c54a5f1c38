ordinal =
    { $number ->
        [1] première
        [2] deuxième
        [3] troisième
        [4] quatrième
        [5] cinquième
        [6] sixième
        [7] septième
        [8] huitième
       *[other] énième
    }
suit_name =
    { $suit ->
        [0] trèfle
        [1] carreau
        [2] cœur
       *[3] pique
    }

error_in_context = { $context } : { $message }

tag_hidden = cachée

aside = {" "}({ $settings })

thousands_separator = {"\u202F"}

letter_low = P
letter_middle = M
letter_high = G
