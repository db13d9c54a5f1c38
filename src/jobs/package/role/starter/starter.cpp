// Starter code. It does the input and the output; write the function `answer`.

#include <iostream>
#include <sstream>
#include <string>
#include <vector>

using Cards = std::vector<std::string>;

// The cards to print for one round. A card is like "7H", and rounds count from 1.
Cards answer(Cards cards, int round) {
    return cards;
}

int main() {
    std::string line;
    std::getline(std::cin, line);
    int rounds = std::stoi(line);
    for (int round = 1; round <= rounds; round++) {
        std::getline(std::cin, line);
        std::istringstream words(line);
        Cards cards;
        for (std::string card; words >> card;) {
            cards.push_back(card);
        }
        const char* separator = "";
        for (const std::string& card : answer(cards, round)) {
            std::cout << separator << card;
            separator = " ";
        }
        std::cout << '\n';
    }
}
