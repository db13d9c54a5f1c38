method_suits_wrong_trick = de kleurmethode werkt alleen met 5 kaarten uit een spel van 52, waarvan 4 getoond
method_suits_infer_wrong_trick = regels zijn alleen voor de klassieke truc af te leiden
method_jokers_wrong_trick = de methode `jokers` werkt alleen met 5 van de 53 of 54 speelkaarten, waarvan 4 getoond
method_wrong_trick =
    de methode `{ $method }` werkt alleen met { $hand } van de 52 speelkaarten, waarvan { $show } getoond

method_size_not_a_number = `{ $key }` moet een geheel getal zijn
method_not_a_switch = `{ $key }` moet `true` of `false` zijn

method_row_names_shown_card = hij zou { $card } aanduiden, en die ligt open
method_row_fits_no_pattern = hij past bij geen enkel patroon
method_row_key_is_outsider = de sleutel { $key } is een losse kaart
method_row_step_too_long = stap { $step } is meer dan de helft van de cirkel van de sleutel { $key }
