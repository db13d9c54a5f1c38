figure_count_start = clave: inicio
figure_count_step = paso { $step }
figure_count_end = paso { $step }: oculta

figure_circle = un círculo de { $count } cartas
figure_circle_with_count = un círculo de { $count } cartas, contado desde { $key } hasta { $hidden }
figure_circle_list = { $cards } y otra vez { $first }

figure_face_down = boca abajo
figure_turned = de lado
