signals_file_missing_key = el método `signals` necesita `{ $key }`
signals_file_key_example = por ejemplo, { $key } = { $example }
signals_file_bad_outsiders = `outsiders` da a cada carta suelta su patrón: { "{" } AS = "- - -" { "}" }
signals_file_bad_table = `table` es una lista de patrones, o bien "rules"
signals_file_too_many_patterns = una rutina de señales tiene como máximo { $most } patrones
signals_file_rank_sum_without_ranks = `rank_sum` necesita cartas de póquer, que son las que tienen valor

signals_file_no_circles = `circles` es una lista de uno o más círculos
signals_file_bad_circle = un círculo es una línea de cartas de póquer, o una lista de nombres o de números
signals_file_empty_circle = este círculo no tiene ninguna carta
signals_file_mixed_cards = los círculos contienen cartas de póquer, nombres o números enteros, sin mezclarlos
signals_file_how_to_write_cards = escribe las cartas de póquer como "AC 2C 3C", y los nombres como ["oso", "pez"]
signals_file_repeated_card = { $card } está dos veces en la baraja
signals_file_too_many_cards = una rutina de señales tiene como máximo { $most } cartas
signals_file_name_like_orientation = el nombre { $name } se confundiría con la orientación de una carta
signals_file_how_to_name = aquí un nombre no puede contener dos puntos ni la palabra XX

signals_file_pattern_not_text = un patrón es un texto, como "K L H" (clave, baja, alta)
signals_file_pattern_length = { $pattern } no es un patrón: un patrón tiene de 1 a { $most } posiciones
signals_file_pattern_unknown_word =
    { $pattern } no es un patrón: { $word } no es K (clave), L (baja), M (media), H (alta), una cifra, * ni -, con o sin
    ~
signals_file_pattern_repeated_word = { $pattern } no es un patrón: { $word } aparece dos veces
signals_file_pattern_mixed_ranks = { $pattern } no es un patrón: mezcla L (baja), M (media) y H (alta) con cifras
signals_file_pattern_needs_key = { $pattern } no es un patrón: un paso necesita su clave, K
signals_file_pattern_outsider_with_key = { $pattern } no es un patrón: una carta suelta no tiene clave

signals_file_unequal_patterns = `{ $pattern }` no tiene la misma longitud que `{ $first }`
signals_file_patterns_alike = los patrones `{ $earlier }` y `{ $later }` se pueden confundir
signals_file_what_magician_sees =
    el mago ve qué cartas están boca abajo, cuáles giradas y cuáles son más altas, pero no cuál es la clave
signals_file_hand_fails =
    { $steps ->
        [one] la mano { $cards } falla: no tiene dos cartas a { $steps } paso o menos en un círculo
       *[other] la mano { $cards } falla: no tiene dos cartas a { $steps } pasos o menos en un círculo
    }
signals_file_too_many_circles =
    { $most ->
        [one] una mano de { $hand } admite como máximo { $most } círculo
       *[other] una mano de { $hand } admite como máximo { $most } círculos
    }
signals_file_add_patterns = añade patrones a la tabla o haz los círculos más pequeños
