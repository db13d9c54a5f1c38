guide_introduction =
    El método encuentra la carta, pero es la presentación lo que atrapa a la gente. Estos guiones son para el truco
    clásico. Di las frases con tus propias palabras, y nunca digas «orden» ni «código».

guide_pair = Con un compañero
guide_pair_introduction = El que habla es el ayudante, para que el mago tenga tiempo de pensar.
guide_pair_leave =
    El mago sale de la sala, vigilado por alguien del público. El ayudante dice: «Mi amigo sabe qué carta falta en una
    mano con solo ver las demás».
guide_pair_pick =
    Entrega la baraja a un espectador. «Barájala todo lo que quieras y dame cinco cartas cualesquiera. Pónmelo lo más
    difícil que puedas».
guide_pair_hide =
    Calcula la fila mientras hablas. «Hay cartas que se oyen mejor que otras. Esta está gritando». Enseña a todos la
    carta oculta y pide al espectador que se la guarde en el bolsillo.
guide_pair_lay =
    Coloca las otras cuatro boca arriba, de una en una, como si diera igual. Luego apártate bien y guarda silencio.
guide_pair_name =
    El mago entra y calcula la carta completa antes de hablar. Revélala poco a poco: «Es negra. De tréboles. Baja… el
    dos de tréboles». El espectador la saca.

guide_alone = A solas, con el teléfono como mago
guide_alone_introduction =
    Tú haces de ayudante. Antes de empezar, abre Actuar, pon la página como mago y toca Escenario. Activa «En voz alta».
guide_alone_phone =
    Dale el teléfono a alguien al otro lado de la sala. «Ese es mi compañero. Tenlo donde no pueda vernos».
guide_alone_pick = Pide a otro espectador que baraje y te dé cinco cartas cualesquiera.
guide_alone_hide = Calcula la fila, enseña a todos la carta oculta y pide al espectador que se la guarde en el bolsillo.
guide_alone_tap =
    Levanta las otras cuatro de una en una. «Dile cuál es esta». Espera a que toque cada una en la pantalla antes de
    mostrar la siguiente.
guide_alone_name =
    «Yo no he tocado el teléfono. Pregúntale». La persona toca «Descúbrela», y el teléfono nombra la carta.

guide_handing = Cómo entregar las cartas
guide_handing_end =
    Acuerda con tu compañero por dónde empieza la fila: por la izquierda del mago. Coloca las cartas desde donde va a
    estar el mago, o la fila quedará al revés.
guide_handing_lay =
    Colócalas tú, un poco superpuestas. La gente recoloca las cartas desperdigadas, pero no toca una extensión bien
    hecha.
guide_handing_stack =
    Si alguien tiene que llevarlas, cuádralas en un paquete boca arriba, con la primera carta encima, y mételo en un
    sobre. El mago las reparte desde arriba.
guide_handing_quiet = Nunca le pidas a nadie que mantenga las cartas en orden. Le estarías diciendo dónde mirar.

guide_doubts = Cómo descartar vistazos y señas
guide_doubts_introduction =
    Deja que la gente proponga cómo haces trampa, y luego renuncia a cada uno de esos medios. No necesitas ninguno.
guide_doubts_peek = Un vistazo: el mago se queda fuera, con su vigilante, hasta que la carta está en un bolsillo.
guide_doubts_signal =
    Una seña: el ayudante sale por otra puerta, o se pone de cara a la pared, antes de que entre el mago. O envía una
    foto de las cuatro cartas a un mago que esté a kilómetros de distancia.
guide_doubts_deck = Cartas marcadas: pide prestada la baraja y quita los comodines.
guide_doubts_phone =
    Un teléfono que escucha: nadie dice en voz alta la carta oculta. Instala la página y usa el modo avión.

guide_wrong = Cuando sale mal
guide_wrong_suit =
    Di primero el color y el palo. Resisten casi todos los errores, y tras dos «sí», fallar por poco parece parte del
    esfuerzo.
guide_wrong_think =
    Si fallas la carta, di «Hay otra que se interpone» y vuelve a leer la fila: desde el otro extremo, luego contando en
    sentido contrario y luego ordenando por valor, si ordenas por palo.
guide_wrong_phone =
    En el teléfono, «¿No es esa?» hace esos intentos, uno por uno. Fuera del escenario, «¿Qué salió mal?» dice cuál fue
    el error.
guide_wrong_blame =
    Ríndete tras un intento o dos, y nunca culpes a tu compañero. «Barajas demasiado bien. Dame otra oportunidad».

guide_again = Cómo repetirlo
guide_again_introduction =
    A la tercera vez, alguien notará que la primera carta siempre es del palo de la oculta. Así que mueve esa carta, que
    es la clave.
guide_again_move =
    Los dos compañeros suman los cuatro valores mostrados (as 1, rey 13) y dividen entre 4. El resto dice dónde va la
    clave: con 0 va la primera, y con 3, la cuarta. Las otras tres cartas mantienen su orden a su alrededor. No hace
    falta contar las rondas.
guide_again_rehearse =
    Haz el cambio antes de la función y ensáyalo. Si solo cambia uno de los dos, la mayoría de las cartas saldrán mal.
guide_again_stop = Con tres veces basta. Termina cuando todavía quieran más.

guide_move_key = Mover la clave
guide_keep_key_first = Dejar la clave primera
guide_no_key_to_move = La rutina en uso no tiene una clave que se pueda mover.
guide_partner_link = Tu compañero abre esto y toca «Guardar como mis reglas»
guide_practise_key = Practicar dónde va la clave
guide_to_perform = Ir a Actuar
