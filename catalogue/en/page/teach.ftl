### Teach.

teach_heading = For a class
teach_investigate = The page plays by secret rules, and pupils work them out.
teach_worksheet = Problems in both roles to print, with an answer key.
teach_deck = Cards to print and cut out.
