figure_count_start = sleutel: begin
figure_count_step = stap { $step }
figure_count_end = stap { $step }: verborgen

figure_circle = een cirkel van { $count } kaarten
figure_circle_with_count = een cirkel van { $count } kaarten, geteld van { $key } naar { $hidden }
figure_circle_list = { $cards } en dan weer { $first }

figure_face_down = dicht
figure_turned = gedraaid
