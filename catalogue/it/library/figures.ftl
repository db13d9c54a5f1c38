figure_count_start = chiave: parti qui
figure_count_step = passo { $step }
figure_count_end = passo { $step }: nascosta

figure_circle = un cerchio di { $count } carte
figure_circle_with_count = un cerchio di { $count } carte, contate da { $key } a { $hidden }
figure_circle_list = { $cards } e poi di nuovo { $first }

figure_face_down = coperta
figure_turned = ruotata
