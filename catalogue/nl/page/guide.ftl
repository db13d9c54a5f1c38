guide_introduction =
    De methode vindt de kaart, maar de show maakt dat het mensen iets doet. Deze scripts zijn voor de klassieke truc.
    Zeg de teksten in je eigen woorden, en zeg nooit “volgorde” of “code”.

guide_pair = Met een partner
guide_pair_introduction = De assistent voert het woord, zodat de goochelaar tijd heeft om na te denken.
guide_pair_leave =
    De goochelaar verlaat de kamer, met iemand uit het publiek als bewaker. De assistent zegt: “Mijn partner weet welke
    kaart er uit een hand ontbreekt, alleen al door de andere te zien.”
guide_pair_pick =
    Geef het spel aan een toeschouwer. “Schud zo lang als je wilt, en geef me er vijf, maakt niet uit welke. Maak het
    maar zo moeilijk mogelijk.”
guide_pair_hide =
    Bedenk de rij terwijl je praat. “Sommige kaarten hoor je beter dan andere. Deze schreeuwt gewoon.” Laat de verborgen
    kaart aan iedereen zien, en vraag de toeschouwer hem in een zak te steken.
guide_pair_lay =
    Leg de andere vier een voor een open neer, alsof het er nauwelijks toe doet. Ga dan een eind weg staan, en zwijg.
guide_pair_name =
    De goochelaar komt binnen, en rekent de hele kaart uit voordat er een woord valt. Geef hem langzaam prijs: “Hij is
    zwart. Klaveren. Een lage… klaveren twee.” De toeschouwer haalt hem tevoorschijn.

guide_alone = Alleen, met de telefoon als goochelaar
guide_alone_introduction =
    Jij bent de assistent. Open van tevoren Optreden, maak de pagina de goochelaar, en tik op Podium. Zet “Hardop
    zeggen” aan.
guide_alone_phone =
    Geef de telefoon aan iemand aan de andere kant van de kamer. “Dat is mijn partner. Houd hem zo dat hij ons niet kan
    zien.”
guide_alone_pick = Laat een andere toeschouwer schudden en je vijf willekeurige kaarten geven.
guide_alone_hide =
    Bedenk de rij, laat de verborgen kaart aan iedereen zien, en vraag de toeschouwer hem in een zak te steken.
guide_alone_tap =
    Houd de andere vier een voor een omhoog. “Vertel hem maar over deze.” Wacht tot elke kaart is aangetikt voordat je
    de volgende laat zien.
guide_alone_name =
    “Ik heb de telefoon niet aangeraakt. Vraag het hem maar.” De toeschouwer tikt op “Draai hem om”, en de telefoon
    noemt de kaart.

guide_handing = De kaarten overdragen
guide_handing_end =
    Spreek af aan welke kant de rij begint: links, gezien vanuit de goochelaar. Leg de kaarten vanaf de plek waar de
    goochelaar komt te staan, anders ligt de rij achterstevoren.
guide_handing_lay =
    Leg ze zelf neer, een beetje over elkaar heen. Kaarten die los liggen, gaan mensen ordenen, maar van een net lint
    blijven ze af.
guide_handing_stack =
    Moet iemand ze wegbrengen, maak er dan een open stapeltje van met de eerste kaart bovenop, en stop dat in een
    envelop. De goochelaar legt ze van boven af neer.
guide_handing_quiet =
    Vraag nooit iemand om de kaarten op volgorde te houden. Daarmee verklap je waar ze op moeten letten.

guide_doubts = Spieken of seinen uitsluiten
guide_doubts_introduction =
    Laat mensen raden hoe jullie valsspelen, en sluit dan elke manier uit. Jullie hebben er geen enkele van nodig.
guide_doubts_peek = Spieken: de goochelaar blijft met de bewaker buiten tot de kaart in een zak zit.
guide_doubts_signal =
    Seinen: de assistent gaat door een andere deur weg, of gaat met het gezicht naar de muur staan, voordat de
    goochelaar binnenkomt. Of stuur een foto van de vier kaarten naar een goochelaar die kilometers verderop zit.
guide_doubts_deck = Gemerkte kaarten: leen het spel, en haal de jokers eruit.
guide_doubts_phone =
    Een telefoon die meeluistert: niemand zegt de verborgen kaart hardop. Installeer de pagina, en gebruik de
    vliegtuigmodus.

guide_wrong = Als het misgaat
guide_wrong_suit =
    Zeg eerst of de kaart rood of zwart is, en noem dan de kleur. Dat klopt bij de meeste fouten nog, en na twee keer
    “Ja” lijkt een kleine misser op hard werken.
guide_wrong_think =
    Zeg na een verkeerde kaart: “Er zit nog een andere voor”, en lees de rij opnieuw: eerst vanaf de andere kant, dan de
    andere kant op tellend, en dan gesorteerd op waarde als jullie op kleur sorteren.
guide_wrong_phone =
    Op de telefoon probeert “Niet deze?” die mogelijkheden een voor een. Buiten het podium noemt “Wat ging er mis?” de
    fout.
guide_wrong_blame =
    Geef het na een of twee pogingen op, en geef nooit je partner de schuld. “Je schudt te goed. Geef me nog een kans.”

guide_again = Nog een keer
guide_again_introduction =
    Bij de derde keer valt het iemand op dat de eerste kaart altijd de kleur van de verborgen kaart heeft. Verplaats
    daarom die kaart, de sleutel.
guide_again_move =
    Beide partners tellen de vier getoonde waarden op (aas 1, heer 13) en delen door 4. De rest zegt waar de sleutel
    ligt: bij 0 op de eerste plaats, bij 3 op de vierde. De andere drie kaarten houden daaromheen hun volgorde. Je hoeft
    geen rondes te tellen.
guide_again_rehearse =
    Stap vóór de show over, en repeteer het. Als maar een van jullie overstapt, zijn de meeste kaarten fout.
guide_again_stop = Drie keer is ruim genoeg. Stop terwijl ze nog meer willen zien.

guide_move_key = Verplaats de sleutel
guide_keep_key_first = Houd de sleutel vooraan
guide_no_key_to_move = De gekozen routine heeft geen sleutel die je kunt verplaatsen.
guide_partner_link = Je partner opent dit, en tikt op “Opslaan als mijn regels”
guide_practise_key = Oefen het vinden van de sleutel
guide_to_perform = Naar Optreden
