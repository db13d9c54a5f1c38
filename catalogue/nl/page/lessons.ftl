circle_title = Twee kleuren en een cirkel
circle_audience = 9 t/m 12 jaar
circle_aim = Kinderen ontdekken het duiventilprincipe, en voeren de truc uit.
circle_preparation =
    Elk tweetal heeft de aas t/m 5 van klaveren, ruiten en harten nodig. Ze beginnen met maar zes daarvan: de aas, 2 en
    3 van klaveren en ruiten. Probeer eerst je eigen rol. Van elke drie kaarten hebben er twee dezelfde kleur. Tel in
    het rond: aas, 2, 3, aas, en verberg de kaart die direct na de andere komt. Toon eerst die andere kaart, en dan de
    kaart die over is.
circle_opening = De pagina als je goochelaar
circle_print_deck = De vijftien kaarten, één set per tweetal, tenzij je speelkaarten hebt
circle_print_cue = Spiekbriefjes, om mee naar huis te nemen

circle_doing_1 =
    Een kind kiest drie van de zes kaarten. Jij toont er twee, en de pagina noemt de derde. Doe dat vier keer, en
    schrijf elke ronde op het bord.
circle_task_1 = Kies drie kaarten. Ik laat er twee zien, en de computer noemt de derde.
circle_ask_1 = Welke getoonde kaart lijkt op de verborgen kaart?

circle_doing_2 =
    Tweetallen proberen drie kaarten te kiezen zonder dat er twee dezelfde kleur hebben. Dat kan niet: met twee kleuren
    moet de derde kaart er wel een herhalen.
circle_task_2 = Probeer drie kaarten te kiezen zonder dat er twee dezelfde kleur (♣ of ♦) hebben.
circle_ask_2 = Waarom kan dat niet? Hoeveel kaarten zou je nodig hebben met drie kleuren?

circle_doing_3 =
    Teken aas, 2, 3 in een kring. Tweetallen doen de truc met de zes kaarten voor elkaar. Met de 3 en de aas verbergen
    ze de aas, want die komt erna.
circle_task_3 = Teken aas, 2, 3 in een kring. Doe de truc voor elkaar.
circle_ask_3 = Je hebt klaveren 3 en klaveren aas. Welke verberg je?

circle_doing_4 =
    Doe de andere kaarten erbij, kies er vier, en teken een kring van vijf. De verborgen kaart ligt nu 1 of 2 stappen
    verder. De twee overgebleven kaarten geven aan hoeveel: eerst laag en dan hoog is 1, eerst hoog en dan laag is 2.
circle_task_4 = Gebruik alle vijftien kaarten, en kies er vier. Teken een kring van vijf.
circle_ask_4 = Waarom heb je nooit 3 stappen nodig? Hoe kunnen de twee overgebleven kaarten “1” of “2” aangeven?

circle_doing_5 =
    Tweetallen spreken af wat laag en hoog is, en doen de truc voor een ander tweetal. De pagina kijkt eerst naar de
    kleur (klaveren, ruiten, harten), en dan naar de waarde. Zet het spel op vijftien, en de pagina beslist bij
    onenigheid.
circle_task_5 = Spreek af wat laag en hoog is. Doe de truc dan voor een ander tweetal.
circle_ask_5 = Zijn jullie het erover eens welke kaart lager is?

circle_doing_6 =
    Laat de klassieke truc met een heel spel zien, via Start op de pagina. Drie overgebleven kaarten hebben zes
    volgordes, voor stap 1 t/m 6.
circle_task_6 = Kijk nu hoe het gaat met alle 52 kaarten.
circle_ask_6 = Wat moeten de drie overgebleven kaarten nu aangeven?

circle_why_1 = Je kiest vier kaarten uit drie kleuren (♣ ♦ ♥). Waarom zijn er dan altijd twee van dezelfde kleur?
circle_because_1 =
    De eerste drie kaarten kunnen allemaal een andere kleur hebben, maar dan zijn alle kleuren gebruikt. De vierde kaart
    moet er wel een herhalen. Dat heet het duiventilprincipe.

circle_why_2 =
    Twee kaarten liggen in een kring van vijf. Waarom kun je altijd vanaf een van de twee in 1 of 2 stappen vooruit bij
    de andere komen?
circle_because_2 =
    Als je vooruit van de eerste kaart naar de tweede gaat, en dan door naar de eerste, ben je één keer de kring rond: 5
    stappen. De twee stukken zijn dus 1 en 4, of 2 en 3. Het kortste is 1 of 2.

circle_why_3 =
    Je hebt twee kaarten over om te leggen. Waarom is dat precies genoeg om je partner het aantal stappen te vertellen?
circle_because_3 =
    Twee kaarten kunnen in twee volgordes liggen: eerst laag en dan hoog, of eerst hoog en dan laag. Je hoeft maar twee
    getallen uit elkaar te houden, 1 en 2, dus elk getal krijgt een volgorde.

circle_why_4 = Waarom zou de truc mislukken als niet jij, maar je vriend koos welke kaart verborgen wordt?
circle_because_4 =
    Die vriend kan een kaart verbergen waarvan de kleur niet bij de andere drie zit, of een kaart die 3 of 4 stappen
    verder ligt. De keuze van de kaart is een deel van de boodschap. Zonder die keuze hebben drie kaarten maar 6
    volgordes, terwijl er 12 kaarten verborgen kunnen zijn.

hunt_title = Speuren naar het patroon
hunt_audience = Vanaf 12 jaar
hunt_aim = Leerlingen verzamelen rondes, en achterhalen de geheime regels die erachter zitten.
hunt_preparation =
    Elk groepje heeft een apparaat nodig, en een kaartspel is handig. Maak een klas aan, kies het niveau en lees de
    regels. Makkelijk is genoeg voor een eerste les. Boven aan het werkblad staan de regels, dus deel het pas na de
    speurtocht uit.
hunt_opening = Laat de truc zien
hunt_print_record = Het speurblad, één per groepje
hunt_print_worksheets = Werkbladen volgens de regels van de klas, met antwoordblad

hunt_doing_1 =
    Laat de truc twee keer zien via Start op de pagina, en stop voordat de uitleg begint. Een leerling kiest vijf
    kaarten, en een andere brengt er vier naar de goochelaar, die je apart op een tweede apparaat kunt openen.
hunt_task_1 = Kies vijf kaarten. Breng er vier naar de goochelaar, die de vijfde noemt.
hunt_ask_1 = De goochelaar ziet alleen de vier kaarten. Wat heeft de koerier overgebracht?

hunt_doing_2 =
    Tel op het bord. Er kunnen 48 verschillende kaarten verborgen zijn, en vier kaarten hebben maar 24 volgordes. Laat
    het raadsel open.
hunt_task_2 = Tel de kaarten die verborgen kunnen zijn. Tel de volgordes van vier kaarten.
hunt_ask_2 = Zijn er genoeg volgordes? Wat kiest de assistent nog meer?

hunt_doing_3 =
    De groepjes openen de link van de klas, en controleren of ze allemaal hetzelfde dier zien. Ze geven de pagina
    handen, en noteren de rondes. Loopt een groepje vast, dan geeft “Geef me een hint” er steeds één.
hunt_task_3 = Geef de pagina welke handen je maar wilt. Schrijf elke ronde op.
hunt_ask_3 = Wat heeft de verborgen kaart gemeen met een getoonde kaart? Ligt die altijd op dezelfde plaats?

hunt_doing_4 =
    De groepjes bedenken experimenten, waarbij ze steeds één kaart veranderen. Ze testen elk vermoeden met
    “Voorspellen”.
hunt_task_4 = Verander steeds één kaart. Heb je een vermoeden, tik dan op “Voorspellen”.
hunt_ask_4 = Hoe ver is de verborgen kaart van die getoonde kaart? Waaraan zie je hoe ver?

hunt_doing_5 =
    De groepjes presenteren hun regels, en twee leerlingen doen de truc zonder computer. Deel de waaromvragen uit.
hunt_task_5 = Vertel ons jullie regels. Doe de truc dan zonder computer.
hunt_ask_5 = Waarom werkt het voor elke hand?

hunt_doing_6 =
    Laat de geheime regels zien. Een groepje kan zijn rondes plakken onder “De regels van een partner”, om te zien of
    het er genoeg had om zeker te zijn. Het grootste spel voor vijf kaarten is 124.
hunt_task_6 = Vergelijk jullie regels met de geheime regels.
hunt_ask_6 = Hebben jullie rondes het bewezen? Hoe groot kan het spel zijn bij vijf kaarten?

hunt_why_1 = Waarom zitten er bij de vijf kaarten altijd twee van dezelfde kleur (♣ ♦ ♥ ♠)?
hunt_because_1 =
    Er zijn maar vier kleuren. Vier kaarten kunnen allemaal verschillen, maar dan moet de vijfde een kleur herhalen. Dat
    is het duiventilprincipe.

hunt_why_2 =
    Twee kaarten van dezelfde kleur liggen op een klok met 13 waarden. Waarom zijn zes stappen altijd genoeg om vanaf
    een van de twee bij de andere te komen?
hunt_because_2 =
    Als je van de eerste kaart naar de tweede telt, en dan door naar de eerste, ben je één keer de klok rond. De twee
    afstanden zijn dus samen 13. Ze kunnen niet allebei 7 of meer zijn, want dan kom je al op 14. De assistent verbergt
    de kaart aan het eind van de kortste afstand.

hunt_why_3 = Waarom kunnen drie kaarten elk getal van 1 t/m 6 aangeven?
hunt_because_3 =
    Drie kaarten kun je altijd sorteren in laag, midden en hoog. Er zijn 3 keuzes voor de eerste plaats, 2 voor de
    tweede en 1 voor de laatste, en dat geeft 6 volgordes. De partners spreken voor elke volgorde een getal af.

hunt_why_4 =
    Vier kaarten hebben maar 24 volgordes, en er kunnen 48 verschillende kaarten verborgen zijn. Waarom is dat toch
    genoeg?
hunt_because_4 =
    De assistent kiest ook welke kaart verborgen wordt. Volgens de regels is dat een van de 6 kaarten die in dezelfde
    kleur op een getoonde kaart volgen, en dat zijn hoogstens 4 × 6 = 24 kaarten. Door te kiezen welke getoonde kaart op
    de plaats van de sleutel komt, en de andere drie te ordenen, wijs je een van die 24 aan. De overige kaarten worden
    bij deze vier nooit verborgen.

hall_title = Van een codeboek naar de stelling van Hall
hall_audience = Een eerste vak discrete wiskunde
hall_aim = Studenten bedenken een strategie, lopen vast, en bewijzen dat er een bestaat.
hall_preparation =
    Elk groepje heeft een apparaat nodig. De truc heeft acht kaarten, genummerd van 0 t/m 7: een hand bestaat uit drie
    daarvan, en er worden er twee getoond. Probeer eerst zelf vast te lopen. Tik op “Wissen”, en geef de zes rijen van
    de hand 0 1 2 aan andere handen.
hall_opening = De pagina als je assistent
hall_print_deck = De acht kaarten, één set per groepje
hall_print_worksheets = Werkbladen over de regel van Kleber voor acht kaarten, met antwoordblad

hall_doing_1 =
    Doe de truc met de acht kaarten, met de pagina eerst als assistent en dan als goochelaar. Tel de handen en de rijen:
    56 en 56 bij acht kaarten, maar 84 en 72 bij negen.
hall_task_1 =
    Uit acht kaarten worden er drie gekozen, en twee getoond. Tel de handen en de rijen. Probeer het dan met negen
    kaarten.
hall_ask_1 = Als er evenveel rijen als handen zijn, bewijst dat dan dat het kan?

hall_doing_2 =
    De groepjes openen de link van de klas, tikken op “Wissen”, en geven handen een rij, met of zonder systeem.
hall_task_2 = Tik op “Wissen”. Geef elke hand een eigen rij, hoe je maar wilt.
hall_ask_2 = Wat betekent een botsing voor de goochelaar?

hall_doing_3 =
    De groepjes tikken op “Afmaken”. Sommige krijgen te horen dat hun koppels niet af te maken zijn, ook al is er geen
    botsing. De andere tikken op “Ongedaan maken”, en proberen expres vast te lopen. Zes koppels zijn genoeg.
hall_task_3 = Tik op “Afmaken”. Lukt het, maak het dan ongedaan, en probeer met zo min mogelijk koppels vast te lopen.
hall_ask_3 = Is vastlopen pech, of onvermijdelijk? Leg de gemarkeerde handen uit aan een ander groepje.

hall_doing_4 =
    Een vastgelopen hand neemt de rij van een andere, die weer die van een andere neemt, tot een van de handen een vrije
    rij vindt. “Zoek een rij” laat zo’n keten zien. Bij negen kaarten is er altijd een hand waarvoor elke keten mislukt.
hall_task_4 = Kies een vastgelopen hand, en tik op “Zoek een rij”. Probeer het dan met een spel van negen.
hall_ask_4 = Wanneer mislukt elke keten?

hall_doing_5 =
    Formuleer de stelling van Hall: elke hand kan een eigen rij krijgen, tenzij sommige handen samen te weinig rijen
    hebben. De groepjes bewijzen dat dat bij acht kaarten nooit gebeurt, en spelen dan volgens hun eigen koppels met het
    geprinte spel.
hall_task_5 = Elke hand kan 6 rijen leggen, en elke rij komt uit 6 handen.
hall_ask_5 = Waarom hebben j willekeurige handen samen altijd minstens j rijen?

hall_why_1 = Waarom lukt het niet met drie kaarten uit negen, waarvan twee getoond, wat de partners ook afspreken?
hall_because_1 =
    Er zijn 9 × 8 × 7 ÷ 6 = 84 handen, en maar 9 × 8 = 72 rijen. Twee handen moeten dus een rij delen, en de goochelaar
    kan niet weten welke van de twee is gekozen.

hall_why_2 = Waarom kan bij acht kaarten elke hand 6 rijen leggen, en waarom komt elke rij uit 6 handen?
hall_because_2 =
    Een hand heeft 3 keuzes voor de eerste kaart en 2 voor de tweede, en dat geeft 6 rijen. Een rij wordt een hand als
    je er een van de andere 6 kaarten bij doet.

hall_why_3 =
    Waarom hebben j willekeurige handen samen altijd minstens j rijen? Waarom is daarmee bewezen dat de truc kan?
hall_because_3 =
    Tel de koppels van een van die handen met een rij die hij kan leggen. Dat zijn er precies 6j. Elke rij zit in
    hoogstens 6 van die koppels, dus er zijn minstens j rijen. Dat is de voorwaarde van de stelling van Hall, dus elke
    hand kan een eigen rij krijgen.

hall_why_4 = Een codeboek heeft geen botsing, en is toch niet af te maken. Waarom is dat niet in strijd met de stelling?
hall_because_4 =
    De stelling zegt dat er een volledig codeboek bestaat, niet dat elk begin daartoe leidt. Als andere handen alle zes
    de rijen van één hand hebben genomen, loopt die vast. Een ruilketen die bij een vrije rij eindigt, lost dat op, en
    de voorwaarde van de stelling garandeert zo’n keten.
