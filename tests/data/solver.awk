# A solver of the classic trick for both roles, which `-v bug=NAME` makes wrong in one way.
function rank(card) { return index("A23456789TJQK", substr(card, 1, 1)) }
function suit(card) { return index("CDHS", substr(card, 2, 1)) }
function height(card,    at) {
    if (bug == "ties") for (at = 1; at <= NF; at++) if ($at == card) return rank(card) * 5 + at
    if (bug == "DCHS") return rank(card) * 4 + index(bug, substr(card, 2, 1))
    return bug == "rank-first" ? rank(card) * 4 + suit(card) : suit(card) * 13 + rank(card)
}
function step(a, b, c,    order) {
    order = 2 * ((height(b) < height(a)) + (height(c) < height(a))) + (height(c) < height(b)) + 1
    return bug == "table" && (order == 4 || order == 5) ? 9 - order : order
}
function gap(from, to) { return (rank(to) - rank(from) + 13) % 13 }

BEGIN { split("Club Diamond Heart Spade", suits, " ") }

NF == 4 {
    n = bug == "key-last" ? step($1, $2, $3) : step($2, $3, $4)
    key = bug == "key-last" || bug == "from-last" ? $4 : $1
    r = rank(key) + (bug == "backwards" ? 13 - n : n)
    if (bug == "off-the-end") { print "Case " NR ": " (r == 1 ? "A" : r > 10 && r < 14 ? substr("JQK", r - 10, 1) : r), suits[suit(key)]; next }
    r = r <= 13 ? r : bug == "no-wrap" ? 13 : r - 13
    print substr("A23456789TJQK", r, 1) substr(bug == "suit" ? $2 : key, 2, 1)
}

NF == 5 {
    for (i = 1; i <= 5; i++) for (j = 1; j <= 5; j++) if (i != j && suit($i) == suit($j)) {
        n = gap($i, $j)
        if (bug == "no-wrap" ? rank($j) < rank($i) : bug == "backwards" ? n < 7 : n > 6) continue
        if (n > 6) n = 13 - n
        for (a = 1; a <= 5; a++) for (b = 1; b <= 5; b++) for (c = 1; c <= 5; c++)
            if (2 ^ a + 2 ^ b + 2 ^ c + 2 ^ i + 2 ^ j == 62 && step($a, $b, $c) == n) {
                if (bug == "key-last") print $a, $b, $c, $i
                else if (bug == "hidden-first") print $j, $i, $a, $b, $c
                else print $i, $a, $b, $c
                next
            }
    }
}
