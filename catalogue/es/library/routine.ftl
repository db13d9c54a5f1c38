routine_description =
    { $name ->
        [any-card] Seis cartas, y el espectador elige cuál se oculta
        [any-of-five] El espectador elige entre solo cinco cartas, y una de las mostradas puede ir girada
        [bridge] Siete cartas de una mano de bridge nombran las otras seis; para dos computadoras
        [eight] La regla de Kleber con las cartas 0 a 7, tan pequeña que cabe en una pizarra
        [fifteen] Cuatro cartas de quince: el palomar, el círculo y un orden
        [forty] El truco clásico con la baraja española o italiana de 40
        [four-card] Solo cuatro cartas, algunas boca abajo; las caras cuentan en binario
        [jass] El truco clásico con la baraja suiza o rusa de 36
        [jokers] El truco clásico, con la baraja tal como sale del estuche
        [kleber] Cinco cartas de 124, el máximo posible, con cálculo mental
        [piquet] El truco clásico con las 32 cartas del skat y la belote
        [six] Tres cartas de seis, para niños: solo el palomar
        [three-card] Solo tres cartas, boca arriba o boca abajo, rectas o de lado
        [twenty-seven] La regla de Kleber con las cartas 0 a 26 y una mano de cuatro
        [two-of-eight] Ocho cartas, y se adivinan dos, todo de cabeza
       *[classic] El original de Fitch Cheney: cinco cartas, se muestran cuatro y se adivina una
    }

routine_offer_classic = El truco clásico
routine_offer_jokers = Con comodines en la baraja
routine_offer_four_card = Con solo cuatro cartas
routine_offer_any_card = El espectador elige la carta oculta

routine_unknown = no existe la rutina { $name }
routine_did_you_mean = ¿querías decir `{ $name }`?
routine_names = las rutinas son { $names }

routine_file_too_new = este archivo de rutina es de una versión posterior
routine_file_too_new_advice = actualiza cheney
routine_file_needs_version = un archivo de rutina empieza con `version = { $version }`
routine_file_unknown_method = `method` debe ser uno de estos: { $names }
routine_file_under_method = con el método `{ $method }`
routine_file_move_key_to_rules = ponla debajo de una línea `[rules]`
routine_file_bad_rules = `rules` debe ser una tabla, `[rules]`, o el nombre de un preajuste
routine_ignores_rule = `{ $key } = { $value }` no significa nada en esta rutina
routine_has_no_rules = no tiene reglas que acordar
routine_rule_keys = sus reglas pueden fijar { $keys }

routine_wrong_count =
    { $expected ->
        [one] se esperaba { $expected } carta y hay { $found }
       *[other] se esperaban { $expected } cartas y hay { $found }
    }
routine_card_outside_deck = hay una carta que no es de esta baraja de { $size }
routine_unused_row = ninguna mano lleva a esta fila
routine_unused_row_because = ninguna mano lleva a esta fila: { $reason }
routine_unused_row_advice = comprueba el orden de las cartas y que los dos compañeros juegan igual

routine_all_face_up_and_straight = en esta rutina todas las cartas van boca arriba y rectas
routine_all_face_up = en esta rutina todas las cartas van boca arriba
routine_none_turned = en esta rutina no se gira ninguna carta
