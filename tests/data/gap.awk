# Both roles of the classic trick by another method. With the deck in a circle, the assistant hides
# the card before the widest gap, and the row's order says how far that is past the card before it.
function number(card) { return index("CDHS", substr(card, 2, 1)) * 13 + index("A23456789TJQK", substr(card, 1, 1)) - 14 }
function name(n) { return substr("A23456789TJQK", n % 13 + 1, 1) substr("CDHS", int(n / 13) + 1, 1) }
function gap(at) { return (c[at % NF + 1] - c[at] + 52) % 52 }

{
    for (i = 1; i <= NF; i++) {
        for (j = i; j > 1 && c[j - 1] > number($i); j--) c[j] = c[j - 1]
        c[j] = number($i)
    }
    widest = 1
    for (i = 2; i <= NF; i++) if (gap(i) > gap(widest)) widest = i
}

NF == 4 {
    code = 0
    for (i = 1; i <= 4; i++) {
        code *= 5 - i
        for (j = i + 1; j <= 4; j++) code += number($j) < number($i)
    }
    print name((c[widest] + code + 1) % 52)
}

NF == 5 {
    code = gap((widest + 3) % 5 + 1) - 1
    for (i = widest; i < 5; i++) c[i] = c[i + 1]
    row = ""
    orders = 24
    for (left = 4; left > 0; left--) {
        orders /= left
        at = int(code / orders) + 1
        code %= orders
        row = row " " name(c[at])
        for (i = at; i < left; i++) c[i] = c[i + 1]
    }
    print row
}
