figure_count_start = clé : départ
figure_count_step = pas { $step }
figure_count_end = pas { $step } : cachée

figure_circle = un cercle de { $count } cartes
figure_circle_with_count = un cercle de { $count } cartes, compté depuis { $key } jusqu’à { $hidden }
figure_circle_list = { $cards }, puis de nouveau { $first }

figure_face_down = face en bas
figure_turned = en travers
