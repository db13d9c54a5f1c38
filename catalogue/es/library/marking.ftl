sheet_no_number = falta el número de la ficha
sheet_bad_number = { $text } no es un número de ficha, como 12 o B12
sheet_for_computers = esta rutina es para computadoras y no tiene ficha

marking_no_layout = no está claro qué columnas contienen las respuestas
marking_add_header =
    pon una línea por alumno y, encima, una primera línea como «Nombre,Ficha,1,2,3,4,5,6,7,8,9,10»; si es una hoja de
    cálculo, guárdala como CSV o copia y pega sus celdas

marking_names_from = los nombres se toman de { $columns }
marking_sheets_from = los números de ficha se toman de { $columns }
marking_answers_from = las respuestas se toman de { $columns }
marking_skipped = se omite la línea { $line }: { $text }

marking_wrong_cell_count =
    esta línea tiene { $cells } celdas y la tabla tiene { $columns } columnas, así que sus respuestas pueden estar fuera
    de sitio; una respuesta con comas debe ir entre comillas
marking_sheet_lacks_letter =
    las demás fichas empiezan por B, así que esta puede ser la { $meant }, que tiene otros problemas

marking_asks_for_hidden =
    { $count ->
        [one] este problema pide la carta oculta
       *[other] este problema pide las { $count } cartas ocultas
    }
marking_asks_for_row = este problema pide { $count } cartas en orden
