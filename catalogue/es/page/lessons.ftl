circle_title = Dos palos y un círculo
circle_audience = De 9 a 12 años
circle_aim = Los niños descubren el principio del palomar y hacen el truco.
circle_preparation =
    Cada pareja de niños necesita las cartas del as al 5 de tréboles, diamantes y corazones. Empiezan con solo seis: el
    as, el 2 y el 3 de tréboles y de diamantes. Ensaya antes tu parte. Entre tres cartas cualesquiera hay dos del mismo
    palo. Cuenta en círculo as, 2, 3, as, y oculta la que va justo después de la otra. Muestra primero esa otra carta y
    luego la que sobra.
circle_opening = La página como tu mago
circle_print_deck = Las quince cartas, un juego por pareja, si no tienes barajas
circle_print_cue = Tarjetas guía, para llevar a casa

circle_doing_1 =
    Un niño elige tres de las seis cartas. Tú muestras dos, y la página nombra la tercera. Hazlo cuatro veces y anota
    cada ronda en la pizarra.
circle_task_1 = Elige tres cartas. Yo muestro dos, y la computadora adivina la tercera.
circle_ask_1 = ¿Cuál de las cartas mostradas se parece a la oculta?

circle_doing_2 =
    Las parejas intentan elegir tres cartas sin que haya dos del mismo palo. No se puede: con dos palos, la tercera
    carta tiene que repetir uno.
circle_task_2 = Intenta elegir tres cartas sin que haya dos del mismo palo.
circle_ask_2 = ¿Por qué no se puede? ¿Cuántas cartas harían falta con tres palos?

circle_doing_3 =
    Dibuja as, 2, 3 en círculo. Las parejas se hacen el truco con las seis cartas. Con el 3 y el as ocultan el as,
    porque es el que va después.
circle_task_3 = Dibuja as, 2, 3 en círculo. Haz el truco con tu compañero, por turnos.
circle_ask_3 = Tienes el 3 y el as de tréboles. ¿Cuál ocultas?

circle_doing_4 =
    Añade las demás cartas, elige cuatro y dibuja un círculo de cinco. Ahora la carta oculta está 1 o 2 pasos más
    adelante. Las dos cartas que sobran dicen cuántos: baja y luego alta para 1, alta y luego baja para 2.
circle_task_4 = Usa las quince cartas y elige cuatro. Dibuja un círculo de cinco.
circle_ask_4 = ¿Por qué nunca hacen falta 3 pasos? ¿Cómo podrían decir «1» o «2» las dos cartas que sobran?

circle_doing_5 =
    Cada pareja acuerda qué es baja y qué es alta, y actúa para otra pareja. La página ordena primero por palo
    (tréboles, diamantes, corazones) y luego por valor. Con su baraja de quince, sirve para resolver una discusión.
circle_task_5 = Acuerda con tu compañero qué es baja y qué es alta. Luego presenta con él el truco a otra pareja.
circle_ask_5 = ¿Tu compañero está de acuerdo contigo en qué carta es más baja?

circle_doing_6 =
    Muestra el truco clásico con la baraja entera, desde el Inicio de la página. Las tres cartas que sobran tienen seis
    órdenes, para los pasos 1 a 6.
circle_task_6 = Ahora míralo con las 52 cartas.
circle_ask_6 = ¿Qué tienen que decir ahora las tres cartas que sobran?

circle_why_1 = Eliges cuatro cartas de entre tres palos. ¿Por qué tiene que haber dos del mismo palo?
circle_because_1 =
    Las tres primeras cartas pueden ser de palos distintos, pero entonces ya se han usado todos los palos. La cuarta
    tiene que repetir uno. Esto se llama principio del palomar.

circle_why_2 =
    Dos cartas están en un círculo de cinco. ¿Por qué siempre puedes ir de una de ellas a la otra en 1 o 2 pasos, yendo
    hacia delante?
circle_because_2 =
    Ir hacia delante de la primera carta a la segunda, y seguir hasta volver a la primera, es dar una vuelta al círculo:
    5 pasos. Así que los dos trayectos son de 1 y 4, o de 2 y 3. El más corto es de 1 o de 2.

circle_why_3 =
    Te sobran dos cartas por colocar. ¿Por qué son justo las necesarias para decirle a tu compañero el número de pasos?
circle_because_3 =
    Dos cartas pueden colocarse en dos órdenes: baja y luego alta, o alta y luego baja. Solo hay que distinguir dos
    números, 1 y 2, así que a cada uno le toca un orden.

circle_why_4 = ¿Por qué fallaría el truco si fuera tu amigo, y no tú, quien eligiera qué carta ocultar?
circle_because_4 =
    El amigo podría ocultar una carta cuyo palo no está entre las otras tres, o una que está 3 o 4 pasos más adelante.
    Elegir la carta es parte del mensaje. Sin esa elección, tres cartas solo tienen 6 órdenes, y la oculta podría ser
    cualquiera de 12.

hunt_title = En busca del patrón
hunt_audience = A partir de 12 años
hunt_aim = Los alumnos reúnen rondas y deducen las reglas secretas que hay detrás.
hunt_preparation =
    Cada grupo necesita un dispositivo, y viene bien una baraja. Crea una clase, elige su nivel y lee sus reglas. Para
    una primera lección basta con el nivel fácil. La ficha lleva las reglas arriba, así que no la repartas hasta después
    de la búsqueda.
hunt_opening = Mostrar el truco
hunt_print_record = El registro de búsqueda, uno por grupo
hunt_print_worksheets = Fichas con las reglas de la clase, y sus soluciones

hunt_doing_1 =
    Muestra el truco dos veces desde el Inicio de la página, y detente antes de que lo explique. Un alumno elige cinco
    cartas, y otro le lleva cuatro al mago, que se puede abrir por separado en un segundo dispositivo.
hunt_task_1 = Elige cinco cartas. Llévale cuatro al mago, que adivinará la quinta.
hunt_ask_1 = El mago solo ve las cuatro cartas. ¿Qué llevó el mensajero?

hunt_doing_2 =
    Haz la cuenta en la pizarra. La oculta podría ser cualquiera de 48 cartas, y cuatro cartas solo tienen 24 órdenes.
    Deja el enigma abierto.
hunt_task_2 = Cuenta las cartas que podrían estar ocultas. Cuenta los órdenes de cuatro cartas.
hunt_ask_2 = ¿Hay suficientes órdenes? ¿Qué más elige el ayudante?

hunt_doing_3 =
    Los grupos abren el enlace de la clase y comprueban que todos ven el mismo animal. Le dan manos a la página y anotan
    las rondas. Si un grupo se atasca, «Dame una pista» le da una cada vez.
hunt_task_3 = Dale a la página las manos que quieras. Anota todas las rondas.
hunt_ask_3 = ¿Qué tiene en común la carta oculta con una de las mostradas? ¿Está esa siempre en el mismo sitio?

hunt_doing_4 = Los grupos diseñan experimentos, cambiando una sola carta cada vez. Comprueban cada idea con «Predecir».
hunt_task_4 = Cambia una sola carta cada vez. Cuando tengas una idea, toca «Predecir».
hunt_ask_4 = ¿A qué distancia está la carta oculta de esa carta mostrada? ¿En qué te fijas para saberlo?

hunt_doing_5 =
    Los grupos presentan sus reglas, y dos alumnos actúan sin computadora. Reparte las preguntas de «¿Por qué?».
hunt_task_5 = Cuéntanos tus reglas. Luego haz el truco sin computadora.
hunt_ask_5 = ¿Por qué funciona con todas las manos?

hunt_doing_6 =
    Muestra las reglas secretas. Un grupo puede pegar sus rondas en «Las reglas de un compañero» para ver si tenía
    suficientes para estar seguro. La baraja más grande para cinco cartas es de 124.
hunt_task_6 = Compara tus reglas con las secretas.
hunt_ask_6 = ¿Lo demostraban tus rondas? Con cinco cartas, ¿hasta dónde podría crecer la baraja?

hunt_why_1 = ¿Por qué entre las cinco cartas siempre hay dos del mismo palo?
hunt_because_1 =
    Solo hay cuatro palos. Cuatro cartas pueden ser de palos distintos, pero entonces la quinta tiene que repetir uno.
    Es el principio del palomar.

hunt_why_2 =
    Dos cartas del mismo palo están en un reloj de 13 valores. ¿Por qué siempre bastan seis pasos para ir de una de
    ellas a la otra?
hunt_because_2 =
    Contar de la primera carta a la segunda, y seguir hasta volver a la primera, es dar una vuelta al reloj. Así que las
    dos cuentas suman 13. No pueden ser las dos de 7 o más, porque sumarían al menos 14. El ayudante oculta la carta en
    la que termina la cuenta más corta.

hunt_why_3 = ¿Por qué tres cartas pueden decir cualquier número de 1 a 6?
hunt_because_3 =
    Tres cartas cualesquiera se pueden ordenar en baja, media y alta. Hay 3 opciones para la primera posición, 2 para la
    segunda y 1 para la última, lo que da 6 órdenes. Los compañeros acuerdan un número para cada uno.

hunt_why_4 = Cuatro cartas solo tienen 24 órdenes, y la oculta podría ser cualquiera de 48. ¿Por qué es suficiente?
hunt_because_4 =
    El ayudante también elige qué carta ocultar. Según las reglas, es una de las 6 que siguen en su palo a una carta
    mostrada, lo que da como mucho 4 × 6 = 24 cartas. Al elegir qué carta mostrada ocupa el sitio de la clave, y el
    orden de las otras tres, se señala una de esas 24. Las demás cartas nunca se ocultan detrás de estas cuatro.

hall_title = De un libro de códigos al teorema de Hall
hall_audience = Un primer curso de matemática discreta
hall_aim = Los estudiantes inventan una estrategia, se atascan y demuestran que existe una.
hall_preparation =
    Cada grupo necesita un dispositivo. El truco tiene ocho cartas, numeradas de 0 a 7: una mano tiene tres, y se
    muestran dos. Prueba antes a atascarte tú. Toca «Borrar» y asigna a otras manos las seis filas de la mano 0 1 2.
hall_opening = La página como tu ayudante
hall_print_deck = Las ocho cartas, un juego por grupo
hall_print_worksheets = Fichas sobre la regla de Kleber con ocho cartas, y sus soluciones

hall_doing_1 =
    Haz el truco con las ocho cartas, con la página como ayudante y luego como mago. Cuenta las manos y las filas: 56 y
    56 con ocho cartas, pero 84 y 72 con nueve.
hall_task_1 =
    Se eligen tres cartas de ocho y se muestran dos. Cuenta las manos y las filas. Luego prueba con nueve cartas.
hall_ask_1 = Si hay tantas filas como manos, ¿demuestra eso que se puede hacer?

hall_doing_2 =
    Los grupos abren el enlace de la clase, tocan «Borrar» y asignan filas a las manos, con cualquier regla o sin
    ninguna.
hall_task_2 = Toca «Borrar». Dale a cada mano su propia fila, como tú quieras.
hall_ask_2 = ¿Qué le pasa al mago cuando hay un conflicto?

hall_doing_3 =
    Los grupos tocan «Completar». A algunos se les dice que sus pares no se pueden completar, aunque no tienen
    conflictos. Los demás tocan «Deshacer» e intentan atascarse a propósito. Bastan seis pares.
hall_task_3 = Toca «Completar». Si funciona, deshazlo e intenta atascarte con el menor número posible de pares.
hall_ask_3 = ¿Atascarse es mala suerte o es inevitable? Explícale las manos marcadas a otro grupo.

hall_doing_4 =
    Una mano atascada toma la fila de otra, que toma la de otra, hasta que una encuentra una fila libre. «Buscarle fila»
    muestra una cadena así. Con nueve cartas, hay alguna mano para la que fallan todas las cadenas.
hall_task_4 = Elige una mano atascada y toca «Buscarle fila». Luego prueba con una baraja de nueve.
hall_ask_4 = ¿Cuándo fallan todas esas cadenas?

hall_doing_5 =
    Enuncia el teorema de Hall: cada mano puede tener su propia fila, salvo que algunas manos tengan, entre todas, menos
    filas de las que necesitan. Los grupos demuestran que eso nunca ocurre con ocho cartas, y luego juegan con sus
    propios pares y la baraja impresa.
hall_task_5 = Cada mano puede formar 6 filas, y cada fila sale de 6 manos.
hall_ask_5 = ¿Por qué j manos cualesquiera tienen al menos j filas entre todas?

hall_why_1 =
    ¿Por qué no se puede hacer el truco con tres cartas de nueve mostrando dos, acuerden lo que acuerden los compañeros?
hall_because_1 =
    Hay 9 × 8 × 7 ÷ 6 = 84 manos, y solo 9 × 8 = 72 filas. Así que dos manos tienen que compartir fila, y el mago no
    puede saber cuál de ellas se eligió.

hall_why_2 = Con ocho cartas, ¿por qué cada mano puede formar 6 filas, y por qué cada fila sale de 6 manos?
hall_because_2 =
    Una mano tiene 3 opciones para la primera carta y 2 para la segunda, lo que da 6 filas. Una fila se convierte en una
    mano al añadirle cualquiera de las otras 6 cartas.

hall_why_3 = ¿Por qué j manos cualesquiera tienen al menos j filas entre todas? ¿Por qué eso resuelve el truco?
hall_because_3 =
    Cuenta los pares formados por una de esas manos y una fila que puede formar. Hay exactamente 6j. Cada fila está como
    mucho en 6 de los pares, así que hay al menos j filas. Esa es la condición del teorema de Hall, de modo que cada
    mano puede tener su propia fila.

hall_why_4 =
    Un libro de códigos no tiene conflictos y, aun así, no se puede completar. ¿Por qué eso no contradice el teorema?
hall_because_4 =
    El teorema dice que existe algún libro de códigos completo, no que cualquier comienzo lleve a uno. Si otras manos
    han tomado las seis filas de una mano, esta queda atascada. Se arregla con una cadena de intercambios que termine en
    una fila libre, y la condición del teorema garantiza que esa cadena existe.
