ordinal =
    { $number ->
        [1] prima
        [2] seconda
        [3] terza
        [4] quarta
        [5] quinta
        [6] sesta
        [7] settima
        [8] ottava
       *[other] successiva
    }
suit_name =
    { $suit ->
        [0] fiori
        [1] quadri
        [2] cuori
       *[3] picche
    }
error_in_context = { $context }: { $message }
tag_hidden = nascosta
aside = {" "}({ $settings })
thousands_separator = {"."}

letter_low = B
letter_middle = M
letter_high = A
