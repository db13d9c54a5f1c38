figure_count_start = Schlüssel: Start
figure_count_step = Schritt { $step }
figure_count_end = { $step }: versteckt

figure_circle = ein Kreis aus { $count } Karten
figure_circle_with_count = ein Kreis aus { $count } Karten, gezählt von { $key } bis { $hidden }
figure_circle_list = { $cards } und im Kreis weiter zu { $first }

figure_face_down = verdeckt
figure_turned = quer
