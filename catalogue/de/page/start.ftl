start_heading = Wähle fünf Karten. Der Zauberer sieht vier und nennt die fünfte.
start_promise = Kein Spicken, keine gezinkten Karten, keine geheimen Zeichen. Es klappt, egal welche fünf du wählst.
start_begin = Fünf Karten wählen

show_your_cards = Deine Karten
show_pick = Tippe unten fünf beliebige Karten an.
show_pick_more = Noch { $missing }. Tippe hier eine Karte an, um sie zurückzulegen.
show_deal = Wähle für mich
show_assistant = Der Assistent
show_magician = Der Zauberer
show_laid = Der Assistent nimmt eine deiner Karten beiseite und legt die anderen vier aus.
show_set_aside = Deine fünfte Karte bleibt verdeckt hier liegen.
show_checked = Es ist { $card }. Der Zauberer hat recht!
show_checked_swapped = Es ist { $card }. Dein Tausch hat den Zauberer getäuscht.
show_waiting = Der Zauberer wartet nebenan und hat nichts gesehen.
show_carried = Mehr als diese vier Karten bekommt der Zauberer nicht.
show_swap_with = Tippe jetzt die Karte an, mit der du sie tauschen willst.
show_named = „Deine fünfte Karte ist { $card }.“
show_stumped = „So würde mein Assistent sie nie legen. Hat jemand sie verschoben?“
show_carry = Zum Zauberer bringen
show_ask = Nach der fünften fragen
show_turn_over = Deine Karte aufdecken
show_put_back = Zurücktauschen
show_how = Wie ist das möglich?
show_again = Fünf andere Karten

doubt_heading = Misstrauisch?
doubt_swap = Tippe zwei Karten des Zauberers an, um sie zu tauschen, und sieh, welche Karte er dann nennt.
doubt_peeking =
    { $is_hosted ->
        [yes] Du glaubst, diese Seite merkt sich einfach deine Karte? Öffne den Zauberer allein, auf einem anderen Handy
            oder in einem anderen Tab, und gib ihm nur die vier Karten.
       *[no] Du glaubst, diese Seite merkt sich einfach deine Karte? Öffne den Zauberer allein in einem anderen Tab und
            gib ihm nur die vier Karten.
    }
doubt_link = Der Link zum Zauberer
doubt_second_tab = Zauberer in neuem Tab öffnen

alone_ask = Gib mir die vier Karten, von links nach rechts.
alone_stumped = „So würde mein Assistent sie nie legen.“ Tippe eine Karte an, um sie zurückzunehmen.
alone_again = Vier andere Karten

puzzle_heading = Das ist das Rätsel
puzzle_only_order = Der Zauberer bekommt vier Karten in einer bestimmten Reihenfolge, sonst nichts.
puzzle_cards = { $count } Karten könnten versteckt sein
puzzle_orders = Vier Karten haben nur { $count } Reihenfolgen
puzzle_question =
    Das sind doppelt so viele Karten wie Reihenfolgen, und doch irrt sich der Zauberer nie. Was darf der Assistent sonst
    noch wählen?
puzzle_learn = Finde heraus, wie es geht
