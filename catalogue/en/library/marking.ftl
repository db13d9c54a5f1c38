### Worksheets, and marking a class's answers to them.

sheet_no_number = the sheet's number is missing
sheet_bad_number = { $text } is not a sheet's number, such as 12 or B12
sheet_for_computers = this routine is for computers, and has no worksheet

## A table that can't be read.

marking_no_layout = it isn't clear which columns hold the answers
marking_add_header =
    give each pupil one line, and put a first line above them such as “Name,Sheet,1,2,3,4,5,6,7,8,9,10”; a
    spreadsheet must be saved as CSV, or its cells copied and pasted

## How the table is read. $columns is a list.

marking_names_from = the names are from { $columns }
marking_sheets_from = the sheet numbers are from { $columns }
marking_answers_from = the answers are from { $columns }
marking_skipped = line { $line } is skipped: { $text }

## A line that can't be marked.

marking_wrong_cell_count =
    this line has { $cells } cells, and the table has { $columns } columns, so its answers may be in the wrong ones;
    an answer with commas in it needs quotes round it
marking_sheet_lacks_letter = the other sheets start with B, so this may be { $meant }, which has other problems

## After the reason that a cell can't be read.

marking_asks_for_hidden =
    { $count ->
        [one] this problem asks for the hidden card
       *[other] this problem asks for the { $count } hidden cards
    }
marking_asks_for_row = this problem asks for { $count } cards in order
