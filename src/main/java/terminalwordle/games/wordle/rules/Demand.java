package terminalwordle.games.wordle.rules;

import terminalwordle.base.Letters;

/** One thing that a clue asks of later guesses. Places count from 0. */
public sealed interface Demand {
    boolean metBy(String word);

    record At(int place, char letter) implements Demand {
        @Override
        public boolean metBy(String word) {
            return word.charAt(place) == letter;
        }
    }

    record NotAt(int place, char letter) implements Demand {
        @Override
        public boolean metBy(String word) {
            return word.charAt(place) != letter;
        }
    }

    record AtLeast(int copies, char letter) implements Demand {
        @Override
        public boolean metBy(String word) {
            return Letters.count(word, letter) >= copies;
        }
    }

    record AtMost(int copies, char letter) implements Demand {
        @Override
        public boolean metBy(String word) {
            return Letters.count(word, letter) <= copies;
        }
    }
}
