signals_run = de { $first } a { $last }
signals_runs = { $earlier }, luego { $later }
signals_deck_order_sentence =
    Las cartas siguen el orden de la baraja, círculo por círculo, desde { $first }, la más baja, hasta { $last }.
signals_deck_order_statement =
    siguen el orden de la baraja, círculo por círculo, desde { $first }, la más baja, hasta { $last }
heading_pattern = la fila, desde la izquierda
heading_outsider = suelta
tag_numbered = n.º { $number }
tag_face_down = boca abajo
tag_any = cualquiera
tag_turned = { $tag } girada

signals_cue_outsiders = Estas no están en ningún círculo. Cada una tiene su propio patrón, sin clave.
signals_cue_outsiders_title = Cartas sueltas
signals_cue_each_suit = Cada palo es un círculo como este: después de su última carta viene la primera.
signals_cue_each_circle = Cada uno de estos es un círculo: después de su última carta viene la primera.
signals_cue_up = Contar hacia arriba es seguir este orden.
signals_cue_down = Contar hacia abajo es ir contra este orden.
signals_cue_circles_title = Círculos
signals_cue_move_key = En la tabla va primera: muévela y mantén el orden de las demás.
signals_cue_binary =
    Si hay alguna carta boca abajo, las caras cuentan en binario: las posiciones valen { $worths }, y la suma de las que
    están boca arriba es el paso. La clave es la primera carta boca arriba.
signals_cue_turned = Una carta girada se coloca de lado.
signals_cue_any_or_down =
    Para «cualquiera», coloca cualquier carta boca arriba. Para «boca abajo», también sirve cualquiera.
signals_cue_any = Donde dice «cualquiera», coloca cualquier carta boca arriba.
signals_cue_low_and_high = «Baja» y «alta» comparan las cartas que acompañan a la clave.
signals_cue_patterns_title = Patrones
signals_cue_find =
    { $group ->
        [suit] Busca dos cartas del mismo palo.
       *[circle] Busca dos cartas del mismo círculo.
    }
signals_cue_outsider_or_find =
    { $group ->
        [suit] Si tienes una carta suelta, ocúltala y coloca su patrón. Si no, busca dos cartas del mismo palo.
       *[circle] Si tienes una carta suelta, ocúltala y coloca su patrón. Si no, busca dos cartas del mismo círculo.
    }
signals_cue_hide =
    Oculta la que queda a { $longest ->
        [one] 1 paso
       *[other] { $longest } pasos o menos
    } contando { $direction } desde la otra, que es la clave. Coloca el patrón de ese paso.
signals_cue_hide_within_half =
    Oculta la que queda a { $longest } pasos o menos, sin pasar de medio círculo, contando { $direction } desde la otra,
    que es la clave. Coloca el patrón de ese paso.
signals_cue_read = El patrón da la clave y el paso.
signals_cue_outsider_or_read = Si el patrón es el de una carta suelta, nómbrala. Si no, el patrón da la clave y el paso.
signals_cue_count = Cuenta esos pasos { $direction } desde la clave, alrededor de su círculo.

signals_circles_title = Conoce los círculos
signals_circles =
    { $circles ->
        [one] Las cartas forman un solo círculo, que hace las veces de palo.
       *[other] Las cartas se reparten en { $circles } círculos, que hacen las veces de palos.
    } Un círculo se cuenta en el orden indicado, y después de su última carta viene la primera.
signals_outsiders =
    { $count ->
        [one] Una carta no está en ningún círculo, y se llama carta suelta: { $cards }.
       *[other] { $count } cartas no están en ningún círculo, y se llaman cartas sueltas: { $cards }.
    }
signals_why_pair =
    Hay { $cards } cartas y solo { $group ->
        [suit] { $circles ->
                [one] 1 palo
               *[other] { $circles } palos
        }
       *[circle] { $circles ->
                [one] 1 círculo
               *[other] { $circles } círculos
        }
    }, así que siempre hay dos cartas del mismo.
signals_unless_outsider = La única excepción es una mano con una carta suelta.
signals_sort_title = Ordena las cartas cuyo orden importa
signals_mark_title = Compara las cartas cuyo orden importa
signals_say_title = Di el paso con la fila
signals_read_title = Lee el paso en la fila
signals_ask_step = ¿Qué paso dice esta fila?
signals_ask_outsider = ¿Qué carta suelta nombra esta fila?
signals_key_position = En el patrón del paso { $step }, la clave va en { $position } posición.
signals_key_statement = en el patrón del paso { $step }, la clave va en { $position } posición
signals_key_gives_circle = La carta oculta está en su círculo, que es este: { $circle }, y vuelta a empezar.
signals_pattern_for_each = Los compañeros acordaron un patrón para cada paso.
signals_all_face_up = Con todas las cartas boca arriba, lo que decide es el orden de las que siguen a la clave.
signals_binary =
    Las caras cuentan en binario: las posiciones valen { $worths }, y las que están boca arriba suman { $step }.
signals_step_sentence = El paso { $step } es: { $pattern }.
signals_any_will_do = Donde el patrón dice «cualquiera» o «boca abajo», sirve cualquiera de las otras cartas.
signals_step_statement = el paso { $step } es: { $pattern }
signals_ask_to_lay = Colócalas para decir el paso { $step }, con { $key } como clave.
signals_hide_outsider_title = Oculta la carta suelta
signals_hide_outsider =
    { $outsider } es una carta suelta: no está en ningún círculo y tiene su propio patrón. Se puede ocultar siempre que
    esté en la mano, y no necesita pareja.
tag_outsider = suelta
signals_its_pattern = Su patrón es: { $pattern }.
signals_look_title = Mira cómo están las cartas
signals_look = Están así: { $pattern }. Ningún paso tiene ese patrón, así que no hay clave.
signals_name_outsider_title = Nombra la carta suelta
signals_name_outsider =
    { $outsider } es una carta suelta: no está en ningún círculo y tiene su propio patrón, que es este. La carta oculta
    es { $outsider }.
signals_outsider_pattern = el patrón de { $outsider } es: { $pattern }
signals_ask_to_lay_outsider = Ocultas la carta suelta { $outsider }. Coloca estas para decirlo.

signals_row_fits_none = esta fila no encaja en ningún patrón
signals_row_says_step = esta fila ({ $pattern }) dice el paso { $step }
signals_row_names_outsider = esta fila ({ $pattern }) nombra la carta suelta { $outsider }
signals_hide_the_outsider = oculta la carta suelta { $hidden }
signals_no_partner =
    { $group ->
        [suit] ninguna carta mostrada es del mismo palo que { $hidden }
       *[circle] ninguna carta mostrada es del mismo círculo que { $hidden }
    }
signals_must_share =
    { $group ->
        [suit] la clave { $key } y la carta oculta { $hidden } deben ser del mismo palo
       *[circle] la clave { $key } y la carta oculta { $hidden } deben ser del mismo círculo
    }
signals_too_far = { $hidden } queda a { $steps } contando { $direction } desde { $key }, demasiado lejos
signals_key_face_down = la clave { $key } está boca abajo; el paso { $step } es: { $pattern }
signals_step_needed = de { $key } a { $hidden } el paso es { $step }: { $pattern }
signals_counts_round_suit = eso es contar alrededor de un palo de 13
signals_step_would_be = el paso { $taken_step } sería: { $pattern }
