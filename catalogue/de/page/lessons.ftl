circle_title = Zwei Farben und ein Kreis
circle_audience = 9 bis 12 Jahre
circle_aim = Die Kinder entdecken das Schubfachprinzip und führen den Trick vor.
circle_preparation =
    Jedes Zweierteam braucht Ass bis 5 in Kreuz, Karo und Herz. Es beginnt mit nur sechs davon: Ass, 2 und 3 in Kreuz
    und Karo. Probiere deine Rolle vorher aus. Von drei Karten haben immer zwei dieselbe Farbe. Zähle im Kreis Ass, 2,
    3, Ass und verstecke die, die direkt nach der anderen kommt. Zeige zuerst diese andere Karte und dann die übrige.
circle_opening = Die Seite als dein Zauberer
circle_print_deck = Die fünfzehn Karten, ein Satz pro Zweierteam, falls du keine Kartenspiele hast
circle_print_cue = Spickzettel zum Mitnehmen

circle_doing_1 =
    Ein Kind wählt drei der sechs Karten. Du zeigst zwei, und die Seite nennt die dritte. Mach das viermal und schreibe
    jede Runde an die Tafel.
circle_task_1 = Wählt drei Karten. Ich zeige zwei, und der Computer nennt die dritte.
circle_ask_1 = Welche gezeigte Karte ähnelt der versteckten?

circle_doing_2 =
    Die Teams versuchen, drei Karten zu wählen, von denen keine zwei dieselbe Farbe haben. Das geht nicht: Bei zwei
    Farben muss die dritte Karte eine wiederholen.
circle_task_2 = Versucht, drei Karten zu wählen, bei denen keine Farbe doppelt vorkommt.
circle_ask_2 = Warum geht das nicht? Wie viele Karten bräuchtet ihr bei drei Farben?

circle_doing_3 =
    Zeichne Ass, 2, 3 im Kreis. Die Kinder führen sich den Trick zu zweit mit den sechs Karten vor. Bei 3 und Ass
    verstecken sie das Ass, denn es kommt als Nächstes.
circle_task_3 = Zeichnet Ass, 2, 3 im Kreis. Führt euch den Trick gegenseitig vor.
circle_ask_3 = Ihr habt die Kreuz-3 und das Kreuz-Ass. Welche Karte versteckt ihr?

circle_doing_4 =
    Nimm die übrigen Karten dazu, wähle vier und zeichne einen Kreis aus fünf. Die versteckte Karte liegt jetzt 1 oder 2
    Schritte weiter. Die zwei übrigen Karten sagen, wie viele: erst niedrig, dann hoch für 1; erst hoch, dann niedrig
    für 2.
circle_task_4 = Nehmt alle fünfzehn Karten und wählt vier. Zeichnet einen Kreis aus fünf.
circle_ask_4 = Warum braucht ihr nie 3 Schritte? Wie könnten die zwei übrigen Karten „1“ oder „2“ sagen?

circle_doing_5 =
    Die Teams einigen sich auf niedrig und hoch und führen den Trick einem anderen Team vor. Die Seite geht zuerst nach
    der Farbe (Kreuz, Karo, Herz, von niedrig nach hoch) und dann nach dem Wert. Auf fünfzehn Karten gestellt,
    entscheidet sie Streitfälle.
circle_task_5 = Einigt euch auf niedrig und hoch. Führt den Trick dann einem anderen Team vor.
circle_ask_5 = Seid ihr euch beide einig, welche Karte niedriger ist?

circle_doing_6 =
    Zeige auf der Seite unter „Start“ den klassischen Trick mit einem ganzen Kartenspiel. Drei übrige Karten haben sechs
    Reihenfolgen, für 1 bis 6 Schritte.
circle_task_6 = Seht es euch jetzt mit allen 52 Karten an.
circle_ask_6 = Was müssen die drei übrigen Karten jetzt sagen?

circle_why_1 = Du wählst vier Karten aus drei Farben. Warum müssen zwei davon dieselbe Farbe haben?
circle_because_1 =
    Die ersten drei Karten können alle verschiedene Farben haben, aber dann ist jede Farbe vergeben. Die vierte Karte
    muss eine wiederholen. Das nennt man Schubfachprinzip.

circle_why_2 =
    Zwei Karten liegen in einem Kreis aus fünf. Warum kommst du immer von einer der beiden in 1 oder 2 Schritten
    vorwärts zur anderen?
circle_because_2 =
    Vorwärts von der ersten Karte zur zweiten und dann weiter zur ersten: Das ist einmal um den Kreis, also 5 Schritte.
    Die beiden Wege sind also 1 und 4 oder 2 und 3 Schritte lang. Der kürzere hat 1 oder 2.

circle_why_3 =
    Du hast zwei übrige Karten zum Legen. Warum reichen sie genau, um deinem Partner die Zahl der Schritte zu sagen?
circle_because_3 =
    Zwei Karten können in zwei Reihenfolgen liegen: erst niedrig, dann hoch, oder erst hoch, dann niedrig. Es sind nur
    zwei Zahlen zu unterscheiden, 1 und 2, also bekommt jede eine Reihenfolge.

circle_why_4 = Warum ginge der Trick schief, wenn nicht du, sondern jemand anderes die versteckte Karte aussuchen würde?
circle_because_4 =
    Er könnte eine Karte verstecken, deren Farbe unter den anderen drei nicht vorkommt, oder eine, die 3 oder 4 Schritte
    weiter liegt. Die Wahl der Karte ist ein Teil der Botschaft. Ohne diese Wahl haben drei Karten nur 6 Reihenfolgen,
    und jede von 12 Karten könnte versteckt sein.

hunt_title = Die Suche nach dem Muster
hunt_audience = Ab 12 Jahren
hunt_aim = Die Klasse sammelt Runden und findet die geheimen Regeln dahinter heraus.
hunt_preparation =
    Jede Gruppe braucht ein Gerät, und ein Kartenspiel hilft. Lege eine Klasse an, wähle ihre Stufe und lies ihre
    Regeln. Für die erste Stunde genügt „Leicht“. Oben auf dem Arbeitsblatt stehen die Regeln, also teile es erst nach
    der Suche aus.
hunt_opening = Den Trick zeigen
hunt_print_record = Das Suchprotokoll, eines pro Gruppe
hunt_print_worksheets = Arbeitsblätter nach den Regeln der Klasse, mit Lösungen

hunt_doing_1 =
    Zeige den Trick zweimal auf der Seite unter „Start“ und hör auf, bevor sie ihn erklärt. Jemand aus der Klasse wählt
    fünf Karten, und jemand anderes bringt vier zum Zauberer, der sich allein auf einem zweiten Gerät öffnen lässt.
hunt_task_1 = Wählt fünf Karten. Bringt vier davon zum Zauberer; er nennt die fünfte.
hunt_ask_1 = Der Zauberer sieht nur die vier Karten. Was hat der Bote überbracht?

hunt_doing_2 =
    Zählt an der Tafel. Jede von 48 Karten könnte versteckt sein, und vier Karten haben nur 24 Reihenfolgen. Lass das
    Rätsel offen.
hunt_task_2 = Zählt die Karten, die versteckt sein könnten. Zählt die Reihenfolgen von vier Karten.
hunt_ask_2 = Gibt es genug Reihenfolgen? Was wählt der Assistent sonst noch?

hunt_doing_3 =
    Die Gruppen öffnen den Link der Klasse und prüfen, ob alle dasselbe Tier sehen. Sie geben der Seite Hände und
    notieren die Runden. Kommt eine Gruppe nicht weiter, liefert „Gib mir einen Tipp“ einen nach dem anderen.
hunt_task_3 = Gebt der Seite beliebige Hände. Schreibt jede Runde auf.
hunt_ask_3 = Was hat die versteckte Karte mit einer gezeigten gemeinsam? Liegt diese gezeigte immer an derselben Stelle?

hunt_doing_4 = Die Gruppen planen Versuche und ändern immer nur eine Karte. Jede Vermutung prüfen sie mit „Vorhersagen“.
hunt_task_4 = Ändert immer nur eine Karte. Wenn ihr eine Vermutung habt, tippt auf „Vorhersagen“.
hunt_ask_4 = Wie weit ist die versteckte Karte von dieser gezeigten entfernt? Woran erkennt ihr das?

hunt_doing_5 =
    Die Gruppen stellen ihre Regeln vor, und zwei aus der Klasse führen den Trick ohne Computer vor. Teile die
    Warum-Fragen aus.
hunt_task_5 = Erklärt uns eure Regeln. Führt den Trick dann ohne Computer vor.
hunt_ask_5 = Warum klappt es mit jeder Hand?

hunt_doing_6 =
    Zeige die geheimen Regeln. Eine Gruppe kann ihre Runden unter „Regeln eines Partners“ einfügen und sehen, ob sie
    genug hatte, um sicher zu sein. Bei einer Hand aus fünf Karten hat das größte Deck 124 Karten.
hunt_task_6 = Vergleicht eure Regeln mit den geheimen.
hunt_ask_6 = Haben eure Runden das bewiesen? Wie groß könnte das Deck bei fünf Karten sein?

hunt_why_1 = Warum haben von den fünf Karten immer zwei dieselbe Farbe?
hunt_because_1 =
    Es gibt nur vier Farben. Vier Karten können alle verschiedene haben, aber die fünfte muss dann eine Farbe
    wiederholen. Das ist das Schubfachprinzip.

hunt_why_2 =
    Zwei Karten einer Farbe liegen auf einer Uhr mit 13 Werten. Warum reichen sechs Schritte immer, um von einer der
    beiden zur anderen zu kommen?
hunt_because_2 =
    Zählt man von der ersten Karte zur zweiten und weiter zur ersten, geht es einmal um die Uhr. Die beiden Wege ergeben
    also zusammen 13. Sie können nicht beide 7 oder länger sein, denn das ergäbe schon 14. Der Assistent versteckt die
    Karte am Ende des kürzeren Wegs.

hunt_why_3 = Warum können drei Karten jede Zahl von 1 bis 6 angeben?
hunt_because_3 =
    Drei Karten lassen sich immer in niedrig, mittel und hoch sortieren. Für die erste Stelle gibt es 3 Möglichkeiten,
    für die zweite 2 und für die letzte 1, das macht 6 Reihenfolgen. Die Partner vereinbaren für jede eine Zahl.

hunt_why_4 = Vier Karten haben nur 24 Reihenfolgen, und jede von 48 Karten könnte versteckt sein. Warum reicht das?
hunt_because_4 =
    Der Assistent wählt auch, welche Karte er versteckt. Nach den Regeln ist es eine der 6 Karten, die auf eine gezeigte
    Karte in deren Farbe folgen; das sind höchstens 4 · 6 = 24 Karten. Welche gezeigte Karte an die Stelle des
    Schlüssels kommt und wie die anderen drei geordnet sind, legt eine dieser 24 fest. Die übrigen Karten werden nie
    hinter diesen vier versteckt.

hall_title = Vom Codebuch zum Satz von Hall
hall_audience = Einführung in die diskrete Mathematik
hall_aim = Die Studierenden erfinden eine Strategie, bleiben stecken und beweisen, dass es eine gibt.
hall_preparation =
    Jede Gruppe braucht ein Gerät. Der Trick hat acht Karten mit den Nummern 0 bis 7: Eine Hand besteht aus drei davon,
    und zwei werden gezeigt. Versuche vorher selbst, stecken zu bleiben. Tippe auf „Leeren“ und gib die sechs Reihen der
    Hand 0 1 2 anderen Händen.
hall_opening = Die Seite als dein Assistent
hall_print_deck = Die acht Karten, ein Satz pro Gruppe
hall_print_worksheets = Arbeitsblätter zu Klebers Regel für acht Karten, mit Lösungen

hall_doing_1 =
    Führe den Trick mit den acht Karten vor, mit der Seite erst als Assistent und dann als Zauberer. Zählt Hände und
    Reihen: 56 und 56 bei acht Karten, aber 84 und 72 bei neun.
hall_task_1 =
    Aus acht Karten werden drei gewählt und zwei davon gezeigt. Zählt die Hände und die Reihen. Probiert es dann mit
    neun Karten.
hall_ask_1 = Wenn es so viele Reihen wie Hände gibt: Beweist das, dass es geht?

hall_doing_2 =
    Die Gruppen öffnen den Link der Klasse, tippen auf „Leeren“ und ordnen den Händen Reihen zu, mit oder ohne Regel.
hall_task_2 = Tippt auf „Leeren“. Gebt jeder Hand eine eigene Reihe, ganz wie ihr wollt.
hall_ask_2 = Was bedeutet ein Konflikt für den Zauberer?

hall_doing_3 =
    Die Gruppen tippen auf „Auffüllen“. Manche erfahren, dass sich ihre Zuordnungen nicht auffüllen lassen, obwohl es
    keinen Konflikt gibt. Die anderen tippen auf „Rückgängig“ und versuchen, absichtlich stecken zu bleiben. Sechs
    Zuordnungen genügen.
hall_task_3 =
    Tippt auf „Auffüllen“. Klappt es, macht es rückgängig und versucht, mit möglichst wenigen Zuordnungen stecken zu
    bleiben.
hall_ask_3 = Ist das Steckenbleiben Pech oder unvermeidlich? Erklärt einer anderen Gruppe die markierten Hände.

hall_doing_4 =
    Eine blockierte Hand nimmt einer anderen die Reihe weg, diese wieder einer anderen, bis eine von ihnen eine freie
    Reihe findet. „Reihe finden“ zeigt eine solche Kette. Bei neun Karten gibt es eine Hand, für die jede Kette
    scheitert.
hall_task_4 = Wählt eine blockierte Hand und tippt auf „Reihe finden“. Probiert dann ein Deck aus neun Karten.
hall_ask_4 = Wann scheitert jede solche Kette?

hall_doing_5 =
    Formuliere den Satz von Hall: Jede Hand kann eine eigene Reihe bekommen, außer wenn einige Hände zusammen zu wenige
    Reihen haben. Die Gruppen beweisen, dass das bei acht Karten nie vorkommt, und spielen dann mit dem gedruckten Deck
    nach ihren eigenen Zuordnungen.
hall_task_5 = Jede Hand kann 6 Reihen legen, und jede Reihe stammt von 6 Händen.
hall_ask_5 = Warum haben beliebige j Hände zusammen mindestens j Reihen?

hall_why_1 = Warum geht der Trick mit drei aus neun Karten und zwei gezeigten nicht, egal was die Partner vereinbaren?
hall_because_1 =
    Es gibt 9 · 8 · 7 : 6 = 84 Hände und nur 9 · 8 = 72 Reihen. Also müssen sich zwei Hände eine Reihe teilen, und der
    Zauberer kann nicht erkennen, welche davon gewählt wurde.

hall_why_2 = Warum kann bei acht Karten jede Hand 6 Reihen legen, und warum stammt jede Reihe von 6 Händen?
hall_because_2 =
    Eine Hand hat 3 Möglichkeiten für die erste Karte und 2 für die zweite, das macht 6 Reihen. Aus einer Reihe wird
    eine Hand, wenn irgendeine der anderen 6 Karten dazukommt.

hall_why_3 = Warum haben beliebige j Hände zusammen mindestens j Reihen? Warum ist damit klar, dass der Trick geht?
hall_because_3 =
    Zähle die Paare aus einer dieser Hände und einer Reihe, die sie legen kann. Es sind genau 6j. Jede Reihe kommt in
    höchstens 6 dieser Paare vor, also gibt es mindestens j Reihen. Das ist die Bedingung im Satz von Hall, also kann
    jede Hand eine eigene Reihe bekommen.

hall_why_4 =
    Ein Codebuch hat keinen Konflikt und lässt sich trotzdem nicht auffüllen. Warum widerspricht das dem Satz nicht?
hall_because_4 =
    Der Satz sagt, dass es ein vollständiges Codebuch gibt, und nicht, dass jeder Anfang zu einem führt. Haben andere
    Hände alle sechs Reihen einer Hand genommen, ist sie blockiert. Eine Tauschkette, die bei einer freien Reihe endet,
    behebt das, und die Bedingung des Satzes garantiert eine solche Kette.
