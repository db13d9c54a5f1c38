idea_example_title = Por ejemplo
idea_now_magician = Ahora cambia de papel y lee lo que ha colocado un ayudante.

idea_avoid_pair =
    { $group ->
        [suit] El truco se apoya en un hecho muy simple. Intenta elegir { $count } cartas sin que haya dos del mismo
            palo.
       *[circle] Este truco reparte las cartas en los grupos de abajo, que se llaman círculos. Intenta elegir { $count }
            cartas sin que haya dos del mismo círculo.
    }
idea_others_later =
    { $group ->
        [suit] Las cartas que no tienen palo se verán más adelante.
       *[circle] Las cartas que no están en ningún círculo se verán más adelante.
    }
idea_pair_title = Siempre hay una pareja
idea_pair =
    { $group ->
        [suit] Solo hay { $groups } palos, así que la última carta tiene que repetir uno. Elija lo que elija el
            espectador, el ayudante tiene una pareja: dos cartas del mismo palo.
       *[circle] Solo hay { $groups } círculos, así que la última carta tiene que repetir uno. El ayudante tiene
            entonces una pareja: dos cartas del mismo círculo.
    }
idea_use_pair_title = Oculta una y muestra la otra
idea_use_pair =
    { $group ->
        [suit] La que se muestra se llama clave. Le dice al mago el palo de la carta oculta.
       *[circle] La que se muestra se llama clave. Le dice al mago el círculo de la carta oculta.
    } Así, elegir qué se oculta ya es parte del mensaje. Si una mano tiene varias parejas, sirve cualquiera.
tag_circle = círculo { $number }
heading_circle = círculo
heading_cards_in_order = sus cartas, en orden

idea_spread_apart =
    { $group ->
        [suit] La clave da el palo, así que solo falta decir el valor. Aquí tienes un palo, dispuesto como un reloj.
       *[circle] La clave da el círculo. Ahora el mago necesita saber cuál de sus cartas es la oculta.
    } Intenta separar las dos cartas marcadas más de { $half ->
        [one] 1 paso
       *[other] { $half } pasos
    } por los dos lados.
idea_near_title = Un camino siempre es corto
idea_near = Los dos caminos suman { $length }, así que uno de ellos siempre mide { $half } o menos.
idea_step_title = Cuenta por el camino corto
idea_step =
    Los compañeros cuentan siempre { $direction }. El ayudante busca la carta de la pareja desde la que esa cuenta es
    corta. Esa carta se muestra como clave, y la otra se oculta. Su distancia desde la clave se llama paso.
idea_try_wrap = El camino corto puede cruzar el punto en que las cartas vuelven a empezar. Prueba con esta pareja.
idea_wrap_title = Sigue dando la vuelta
idea_wrap = Después de { $end } viene { $next }, y ese es un paso como cualquier otro.
idea_wrap_by_arithmetic_title = O haz el cálculo
idea_wrap_by_adding =
    Al contar, el as siempre es 1; la jota, 11; la reina, 12, y el rey, 13. Suma el paso a la clave, y resta 13 si el
    resultado pasa de 13: { $from } + { $step } − 13 = { $to }.
idea_wrap_by_subtracting =
    Al contar, el as siempre es 1; la jota, 11; la reina, 12, y el rey, 13. Resta el paso a la clave, y suma antes 13 si
    fuera a quedar menos de 1: { $from } + 13 − { $step } = { $to }.

idea_guess_sorting =
    Unas pocas cartas cualesquiera pueden llevar un mensaje, siempre que los dos compañeros acuerden cuáles son bajas y
    cuáles altas. Intenta adivinar cómo ordenan estas.
idea_sorting_title = Un solo orden para toda la baraja
idea_sorting = Serviría cualquier criterio. Este es el que usarás con tu compañero.

idea_find_orders = Quedan { $count } cartas para decir el paso. Colócalas en todos los órdenes distintos que puedas.
idea_six_orders_title = Seis órdenes para seis pasos
idea_six_orders =
    Hay exactamente seis órdenes, así que cada uno puede representar un paso. Escribe B, M y A para la carta baja, la
    media y la alta. Esto es lo que dice cada orden, leído desde la izquierda.
shortcut_title = Calcúlalo, sin memorizar nada
shortcut_by_height =
    { $position ->
        [0] La primera de las tres da { $low } si es la baja, { $middle } si es la media y { $high } si es la alta.
        [1] La segunda de las tres da { $low } si es la baja, { $middle } si es la media y { $high } si es la alta.
       *[2] La última de las tres da { $low } si es la baja, { $middle } si es la media y { $high } si es la alta.
    }
shortcut_by_position =
    { $height ->
        [0] La carta baja da { $first } si va primera, { $second } si va segunda y { $third } si va última.
        [1] La carta media da { $first } si va primera, { $second } si va segunda y { $third } si va última.
       *[2] La carta alta da { $first } si va primera, { $second } si va segunda y { $third } si va última.
    }
shortcut_other_two = Las otras dos añaden { $rising } si suben y { $falling } si bajan.
shortcut_working_rising =
    Aquí { $card } es la { $height } y va en { $position } posición, lo que da { $worth }. Las otras dos suben, lo que
    suma { $added }. Así que el paso es { $worth } + { $added } = { $step }.
shortcut_working_falling =
    Aquí { $card } es la { $height } y va en { $position } posición, lo que da { $worth }. Las otras dos bajan, lo que
    suma { $added }. Así que el paso es { $worth } + { $added } = { $step }.
shortcut_backwards = Para decir un paso, descomponlo en esos dos números.
shortcut_none_title = Apréndelo como una tabla
shortcut_none =
    Esta tabla no sigue ninguna pauta que permita calcularla, así que hay que aprenderla de memoria. Repítela en voz
    alta unas cuantas veces. Una pista te la vuelve a mostrar cuando quieras.

idea_guess_key = El mago también tiene que saber cuál de las cartas mostradas es la clave. ¿Dónde crees que va?
idea_key_title = La clave tiene su sitio
idea_key = Nada distingue a la clave, así que los compañeros acuerdan de antemano dónde va.
idea_key_aside = Las demás cartas van a su alrededor y se leen de izquierda a derecha.

idea_follow_patterns =
    Las cartas mostradas deben decir el paso, y los compañeros tienen un patrón para cada uno. Busca este paso en la
    tabla y coloca las cartas como indica.
idea_try_outsider =
    Una carta que no está en ningún círculo es una carta suelta. No se puede llegar a ella contando, así que tiene su
    propio patrón. Búscala en la tabla y coloca las cartas como indica.
idea_outsiders =
    Una mano con una carta suelta puede no tener pareja. Por eso, oculta la suelta y coloca su patrón. Ningún paso tiene
    ese patrón, así que el mago sabe enseguida que no hay clave.

idea_try_jokers =
    Un comodín no tiene palo, así que una mano con comodín puede no tener pareja. Busca primero una pareja.
idea_jokers_title = Si la clave es un comodín, no hay pareja
idea_joker_cases =
    Con una pareja, juega como antes: un comodín es solo una carta alta y nunca es la clave. Con un comodín y sin
    pareja, muestra el comodín como clave y oculta una de las otras cuatro.
idea_both_jokers = Con los dos comodines y sin pareja, uno es la clave, el otro se oculta y el paso es { $step }.
idea_try_joker_sum =
    Con un comodín y sin pareja, la mano tiene una carta de cada palo. Suma sus cuatro valores (as 1, jota 11, reina 12,
    rey 13) y divide entre 4. El resto decide qué palo se oculta.
idea_try_fours =
    No se puede contar desde un comodín, así que el paso dice otra cosa: en qué tramo de cuatro valores está la carta
    oculta. El paso 1 es del as al 4, y así sucesivamente.

idea_try_suit_pointer =
    Aquí el espectador elige la carta oculta, así que puede no haber pareja. En su lugar, la primera carta mostrada
    indica el palo. Ordena las cartas: la más baja representa el palo más bajo; la siguiente, el siguiente palo, y así
    sucesivamente.
idea_try_rank =
    El orden de tres cartas puede decir un número de 1 a 6, que se llama paso. Un valor llega hasta 13, así que se
    descompone en 0, 6 o 12 más un paso.

idea_try_two_pairs =
    Se van a ocultar dos cartas, así que el ayudante necesita dos parejas, cada una de un solo palo. De cada pareja se
    muestra una carta, que es su clave.
idea_try_step_pointer =
    Las tres últimas cartas dicen el paso de la clave más baja. Para la otra clave, una carta hace de indicadora: la más
    baja de estas cuatro dice paso 1 o 4; la siguiente, 2 o 5, y la siguiente, 3 o 6.
idea_try_key_order =
    La indicadora deja dos pasos posibles, como 1 y 4. Las dos claves abren la fila, y su orden lo decide: la clave más
    alta va primero si su propio paso es 4 o más.

idea_try_kleber_sum =
    Este truco no necesita palos: la suma de las cartas decide cuál se oculta. Divide la suma entre el número de cartas.
    El resto dice cuántas cartas deben ser más bajas que la oculta.
idea_try_kleber_order =
    El orden de las cartas mostradas dice un número. Haz una lista de todos los órdenes, como en un diccionario, y
    cuenta desde 0: el orden 0 tiene las cartas de menor a mayor, y el orden 1 intercambia las dos últimas.
idea_try_renumbering =
    La carta oculta no puede ser una de las mostradas. Por eso, los dos compañeros quitan de la baraja las cartas
    mostradas y vuelven a numerar las demás desde 0.
