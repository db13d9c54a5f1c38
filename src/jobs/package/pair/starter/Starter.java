// Starter code. It does the input and the output; write the two methods.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Arrays;

public class Starter {
    // The assistant: all but one of the hand's cards, in the order of the row.
    static long[] layRow(long[] hand) {
        return Arrays.copyOfRange(hand, 1, hand.length);
    }

    // The magician: the card that the assistant hid.
    static long nameHidden(long[] row) {
        return row[0];
    }

    public static void main(String[] arguments) throws IOException {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        boolean isAssistant = input.readLine().equals("assistant");
        int count = Integer.parseInt(input.readLine());
        for (int index = 0; index < count; index++) {
            String[] words = input.readLine().split(" ");
            long[] cards = Arrays.stream(words).mapToLong(Long::parseUnsignedLong).toArray();
            long[] answer = isAssistant ? layRow(cards) : new long[] {nameHidden(cards)};
            words = Arrays.stream(answer).mapToObj(Long::toUnsignedString).toArray(String[]::new);
            System.out.println(String.join(" ", words));
        }
    }
}
