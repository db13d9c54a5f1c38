// Starter code. It does the input and the output; write the method `answer`.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

public class Starter {
    // The cards to print for one round. A card is like "7H", and rounds count from 1.
    static String[] answer(String[] cards, int round) {
        return cards;
    }

    public static void main(String[] arguments) throws IOException {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        int rounds = Integer.parseInt(input.readLine());
        for (int round = 1; round <= rounds; round++) {
            String[] cards = input.readLine().split(" ");
            System.out.println(String.join(" ", answer(cards, round)));
        }
    }
}
