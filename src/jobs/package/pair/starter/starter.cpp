// Starter code. It does the input and the output; write the two functions.

#include <iostream>
#include <sstream>
#include <string>
#include <vector>

using Card = unsigned long long;
using Cards = std::vector<Card>;

// The assistant: all but one of the hand's cards, in the order of the row.
Cards lay_row(Cards hand) {
    return Cards(hand.begin() + 1, hand.end());
}

// The magician: the card that the assistant hid.
Card name_hidden(Cards row) {
    return row[0];
}

int main() {
    std::string role, line;
    std::getline(std::cin, role);
    std::getline(std::cin, line);
    int count = std::stoi(line);
    for (int index = 0; index < count; index++) {
        std::getline(std::cin, line);
        std::istringstream words(line);
        Cards cards;
        for (Card card; words >> card;) {
            cards.push_back(card);
        }
        Cards answer = role == "assistant" ? lay_row(cards) : Cards{name_hidden(cards)};
        const char* separator = "";
        for (Card card : answer) {
            std::cout << separator << card;
            separator = " ";
        }
        std::cout << '\n';
    }
}
