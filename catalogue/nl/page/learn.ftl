course_heading = Leer de truc
course_introduction = Een paar korte hoofdstukken. In elk probeer je eerst iets zelf, en daarna hoor je hoe het zit.
course_finished = Je hebt de cursus af. Nu hoef je alleen nog elke dag even te oefenen.
course_begin = Beginnen
course_continue = Verder: { $title }
course_to_practice = Naar de training van vandaag
course_to_walk = Of loop één hand door
course_chapters = Hoofdstukken
course_chapter_done = Klaar.
course_progress_unreadable =
    je opgeslagen plek in de cursus is niet te lezen; die blijft zoals hij is, en je plek wordt alleen tijdens dit
    bezoek onthouden

course_chapter_heading = { $number }. { $title }
course_all_chapters = Alle hoofdstukken
course_role =
    { $role ->
        [assistant] Jij bent de assistent
       *[magician] Jij bent de goochelaar
    }
course_right = Goed!
course_try_again = Niet helemaal. Probeer het nog eens.
course_fair_guess = Geen gekke gok. Zo werkt het.
course_show_me = Laat maar zien
course_shown = Dit is het antwoord.
course_next_chapter = Volgende: { $title }

experiment_tell_me = Zeg het maar
experiment_impossible = Het kan niet. Waarom?
experiment_what_for = Waar zijn ze voor?
experiment_circle = De cirkel
experiment_tap_to_move = Tik op een plek om de dichtstbijzijnde kaart daarheen te zetten.
experiment_orders_found = De volgordes die je hebt gevonden

finish_title = Om mee te nemen
finish_about = Je spiekbriefje, een partner en je eerste training
finish_introduction = Je kent nu de hele truc. Op dit briefje staat alles wat je moet onthouden.
finish_print = Spiekbriefje printen
finish_partner = Zoek een partner
finish_partner_link =
    { $role ->
        [assistant] Stuur je partner deze link. Die opent dezelfde cursus met dezelfde regels, als assistent.
       *[magician] Stuur je partner deze link. Die opent dezelfde cursus met dezelfde regels, als goochelaar.
    }
finish_share = De link voor je partner
finish_practice = Word sneller
finish_practice_about = Een coach geeft je zo’n 20 vragen per dag, en zegt wanneer je klaar bent om op te treden.
finish_first_practice = Begin je eerste training
finish_curious = Nieuwsgierig? Kijk hoe groot het spel kan zijn.

bound_title = Hoe ver kun je gaan?
bound_about = Voor wie nieuwsgierig is: dezelfde truc met een veel groter spel
bound_invitation =
    Elke hand van vijf heeft een rij van vier nodig die geen andere hand gebruikt, anders kan de goochelaar ze niet uit
    elkaar houden. Voeg kaarten aan het spel toe, en zoek het grootste spel dat nog genoeg rijen heeft.
bound_deck = Een spel van { $deck }
bound_deck_size = De grootte van het spel
bound_fewer = Eén kaart minder
bound_more = Eén kaart meer
bound_hands = Handen van vijf
bound_rows = Rijen van vier
bound_room = Er zijn rijen over.
bound_exact = Er is precies één rij voor elke hand.
bound_too_many = Te veel handen: twee ervan zouden een rij moeten delen.
bound_why = Waarom dit aantal?
bound_told_title = { $largest } kaarten, en niet meer
bound_told =
    De assistent kiest een van de 5 kaarten om te verbergen, en een van de 24 volgordes voor de andere. Dat zijn 120
    boodschappen, genoeg voor 120 ongeziene kaarten. Met de 4 getoonde erbij kan het spel er { $largest } hebben.
bound_told_puzzle =
    Dat lost ook het raadsel op van de 48 kaarten en maar 24 volgordes: de keuze welke kaart je verbergt, is een deel
    van de boodschap.
bound_learn_largest = Leer het met { $largest } kaarten
bound_explore = Verken andere aantallen

learn_bad_trick = de truc in de link is niet bruikbaar: { $error }
learn_bad_cards = de kaarten in de link zijn niet bruikbaar: { $error }
learn_too_few_cards = het zijn er te weinig voor een hand
learn_back_to_practice = Terug naar je training
learn_to_course = Naar de cursus
learn_ask_for_cards = Kies { $count } kaarten om te bestuderen.
learn_magician_only = Dit is de les voor de goochelaar, want uit de rij blijkt niet wat de dichte kaarten zijn.
learn_deal_another = Opnieuw delen
learn_choose_hand = Kies een hand

lesson_back = Terug
lesson_next = Verder
lesson_again = Opnieuw
lesson_scene_number = { $number } van { $count }
lesson_run_in_title = { $title }.

circle_of_cards = Een cirkel van { $cards }
circle_counting = Tel vanaf { $start }: { $cards }
