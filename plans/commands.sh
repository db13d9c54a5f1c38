#!/bin/sh
# The commands that wrote the plans in this folder. Run it in an empty one: a later search may find
# other rows, and the rows of a built-in plan must never change.
set -e

cheney plan --deck 12 --hand 6 --show 3 --piles 11,1
cheney plan --deck 18 --hand 8 --show 4 --piles 15,3
cheney plan --deck 18 --hand 9 --show 4 --piles 11,5,2
cheney plan --deck 19 --hand 8 --show 4 --piles 5,3,11
cheney plan --deck 21 --hand 7 --show 4 --piles 17,4
cheney plan --deck 24 --hand 12 --show 5 --piles 5,19
cheney plan --deck 25 --hand 11 --show 5 --piles 19,5,1
cheney plan --deck 25 --hand 12 --show 5 --piles 5,5,5,5,5
cheney plan --deck 27 --hand 10 --show 5 --piles 11,5,5,5,1
cheney plan --deck 30 --hand 6 --show 4 --piles 29,1
cheney plan --deck 30 --hand 9 --show 5 --piles 7,23
cheney plan --deck 30 --hand 15 --show 6 --piles 29,1
cheney plan --deck 31 --hand 6 --show 4 --piles 29,2
cheney plan --deck 31 --hand 15 --show 6 --piles 23,7,1
cheney plan --deck 32 --hand 14 --show 6 --piles 23,3,3,3
cheney plan --deck 33 --hand 13 --show 6 --piles 29,3,1
cheney plan --deck 36 --hand 12 --show 6 --piles 11,11,3,11
cheney plan --deck 38 --hand 18 --show 7 --piles 35,3
cheney plan --deck 38 --hand 19 --show 7 --piles 29,3,3,3
cheney plan --deck 39 --hand 17 --show 7 --piles 29,3,7
cheney plan --deck 40 --hand 8 --show 5 --piles 11,11,3,3,3,3,3,3
cheney plan --deck 40 --hand 11 --show 6 --piles 5,35
cheney plan --deck 40 --hand 16 --show 7 --piles 35,5
cheney plan --deck 45 --hand 14 --show 7 --piles 7,38
cheney plan --deck 45 --hand 21 --show 8 --piles 5,40
cheney plan --deck 45 --hand 22 --show 8 --piles 29,15,1
cheney plan --deck 46 --hand 14 --show 7 --piles 35,5,5,1
cheney plan --deck 46 --hand 21 --show 8 --piles 35,5,5,1
cheney plan --deck 48 --hand 19 --show 8 --piles 29,7,7,5
cheney plan --deck 50 --hand 10 --show 6 --piles 47,3
cheney plan --deck 52 --hand 13 --show 7 --piles 23,11,11,7
cheney plan --deck 52 --hand 17 --show 8 --piles 5,47
cheney plan --deck 52 --hand 25 --show 9 --piles 5,47
cheney plan --deck 52 --hand 26 --show 9 --piles 5,47
cheney plan --deck 13 --hand 6 --show 3 --method matching
cheney plan --deck 19 --hand 9 --show 4 --method matching
cheney plan --deck 22 --hand 7 --show 4 --method matching
