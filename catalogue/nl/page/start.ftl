start_heading = Kies vijf kaarten. De goochelaar ziet er vier, en noemt de vijfde.
start_promise = Geen gespiek, geen gemerkte kaarten en geen geheime seintjes. Het werkt altijd, welke vijf je ook kiest.
start_begin = Kies vijf kaarten

show_your_cards = Jouw kaarten
show_pick = Tik hieronder op vijf kaarten naar keuze.
show_pick_more = Nog { $missing }. Tik hier op een kaart om die terug te leggen.
show_deal = Kies voor mij
show_assistant = De assistent
show_magician = De goochelaar
show_laid = De assistent houdt een van je kaarten apart, en legt de andere vier neer.
show_set_aside = Je vijfde kaart blijft hier dicht liggen.
show_checked = Het is { $card }. De goochelaar heeft gelijk!
show_checked_swapped = Het is { $card }. Met je verwisseling heb je de goochelaar gefopt.
show_waiting = De goochelaar wacht in een andere kamer, en heeft niets gezien.
show_carried = Meer dan deze vier kaarten krijgt de goochelaar niet.
show_swap_with = Tik nu op de kaart waarmee je hem wilt verwisselen.
show_named = “Je vijfde kaart is { $card }.”
show_stumped = “Zo zou mijn assistent ze nooit neerleggen. Heeft iemand eraan gezeten?”
show_carry = Breng ze naar de goochelaar
show_ask = Vraag naar de vijfde kaart
show_turn_over = Draai je kaart om
show_put_back = Leg ze terug zoals ze lagen
show_how = Hoe kan dat?
show_again = Probeer vijf andere kaarten

doubt_heading = Vertrouw je het niet?
doubt_swap = Tik op twee kaarten van de goochelaar om ze te verwisselen, en kijk welke kaart er dan wordt genoemd.
doubt_peeking =
    { $is_hosted ->
        [yes] Denk je dat deze pagina je kaart gewoon onthoudt? Open de goochelaar apart, op een andere telefoon of in
            een ander tabblad, en geef alleen de vier kaarten.
       *[no] Denk je dat deze pagina je kaart gewoon onthoudt? Open de goochelaar apart in een ander tabblad, en geef
            alleen de vier kaarten.
    }
doubt_link = De link naar de goochelaar
doubt_second_tab = Open de goochelaar in een nieuw tabblad

alone_ask = Geef me de vier kaarten, van links naar rechts.
alone_stumped = “Zo zou mijn assistent ze nooit neerleggen.” Tik op een kaart om die terug te nemen.
alone_again = Geef vier andere kaarten

puzzle_heading = Dit is het raadsel
puzzle_only_order = De goochelaar krijgt vier kaarten in een bepaalde volgorde, en verder niets.
puzzle_cards = { $count } kaarten kunnen de verborgen kaart zijn
puzzle_orders = Vier kaarten hebben maar { $count } volgordes
puzzle_question =
    Dat zijn twee keer zoveel kaarten als volgordes, en toch vergist de goochelaar zich nooit. Wat mag de assistent nog
    meer kiezen?
puzzle_learn = Ontdek hoe het werkt
