preset_description =
    { $name ->
        [checkio] «Magic with 5 cards», de CheckiO: la clave avanza una posición en cada ronda
        [classroom] Los dos programas de «Generalizing Fitch Cheney's Five-Card Trick» (Possibly Wrong, 2011)
        [mit] Mathematics for Computer Science (MIT 6.042) y Programming for the Puzzled (Devadas)
        [poj2200] El problema 2200 de POJ, «A Card Trick»
        [rotating] Magos que mueven la clave según la suma de los valores mostrados, para que no vaya siempre primera
       *[classic] La pregunta 175431 de Code Golf y el problema 51451 de MATLAB Cody
    }

preset_unknown = no existe el preajuste { $name }
preset_did_you_mean = ¿querías decir `{ $name }`?
preset_names = los preajustes son { $names }

toml_too_large =
    { $kind ->
        [routine] un archivo de rutina ocupa como máximo 1 MiB
       *[rules] un archivo de reglas ocupa como máximo 1 MiB
    }
toml_invalid = esto no es TOML válido: { $reason }
toml_invalid_advice = escribe un `key = value` (clave = valor) por línea, con las palabras entre comillas: { $example }
toml_binary_advice = guarda el archivo como texto UTF-8
toml_not_utf8 = la línea { $line } no es texto UTF-8
toml_not_utf8_advice = guarda el archivo como UTF-8
toml_unknown_key = no existe la clave { $key }
toml_did_you_mean = ¿querías decir `{ $key }`?
toml_keys = las claves son { $keys }

rules_file_bad_choice = `{ $key }` debe ser { $choices }
rules_file_choices = { $earlier } o { $last }
rules_file_bad_suit_order =
    `suit_order` debe tener una vez cada letra: C (tréboles), D (diamantes), H (corazones) y S (picas)
rules_file_bad_suit_order_advice = escribe primero el palo más bajo: suit_order = "CHSD"
rules_file_bad_rank_order = `rank_order` debe tener una vez cada uno de los 13 valores
rules_file_bad_rank_order_advice = escribe primero el valor más bajo: rank_order = "KA23456789TJQ"
rules_file_rank_order_with_ace = `rank_order` no es compatible con `ace = "high"`
rules_file_rank_order_with_ace_advice = quita `ace`: el orden ya dice dónde va el as
rules_file_bad_table =
    `table` debe dar una vez cada uno de los seis órdenes de L (baja), M (media) y H (alta), para los pasos 1 a 6
rules_file_bad_table_advice = por ejemplo, table = { $table }
rules_file_bad_position = `key_position` debe ser 1, 2, 3 o 4
rules_file_bad_position_advice =
    para mover la clave, escribe { "{ round = [1, 2] }" } o { "{ rank_sum = [1, 2, 3, 4] }" }
rules_file_bad_moving_key = `key_position` admite o bien `round` o bien `rank_sum`
rules_file_empty_round = `round` debe dar al menos una posición, como [1, 2, 3, 4]
rules_file_bad_rank_sum = `rank_sum` debe dar cuatro posiciones, para los restos 0, 1, 2 y 3
