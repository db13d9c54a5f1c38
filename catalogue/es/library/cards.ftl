cards_mention_playing =
    { $rank ->
        [11] la { $name }
        [12] la { $name }
       *[other] el { $name }
    }
cards_mention_numbered = la carta { $number }

cards_deck_first_number = las cartas se numeran desde 0 o desde 1, no desde { $first }
cards_deck_too_small = una baraja necesita al menos 2 cartas, y esta tiene { $size }
cards_deck_too_large = una baraja tiene como máximo 10^18 cartas
cards_unknown_language = los idiomas son { $codes }

cards_too_many_names = una baraja tiene como máximo { $limit } nombres
cards_name_too_long = { $name } supera la longitud máxima de un nombre, { $limit } caracteres
cards_name_has_control = { $name } contiene un carácter de control
cards_name_is_empty = { $name } está vacío, así que no puede ser el nombre de una carta
cards_name_is_question_mark = { $name } no puede ser el nombre de una carta: representa una línea errónea
cards_name_is_comment = { $name } no puede ser el nombre de una carta: # inicia un comentario
cards_name_repeated = { $name } coincide con el nombre { $number }, { $other }
cards_name_repeated_advice = dale a cada carta un nombre distinto

cards_repeated = las cartas { $first } y { $second } son la misma
cards_repeated_advice = cambia una de ellas
