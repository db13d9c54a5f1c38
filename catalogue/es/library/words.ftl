ordinal =
    { $number ->
        [1] primera
        [2] segunda
        [3] tercera
        [4] cuarta
        [5] quinta
        [6] sexta
        [7] séptima
        [8] octava
       *[other] otra
    }
suit_name =
    { $suit ->
        [0] tréboles
        [1] diamantes
        [2] corazones
       *[3] picas
    }

error_in_context = { $context }: { $message }

tag_hidden = oculta

aside = {" "}({ $settings })

thousands_separator = {"."}

letter_low = B
letter_middle = M
letter_high = A
