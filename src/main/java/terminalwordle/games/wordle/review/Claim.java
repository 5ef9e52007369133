package terminalwordle.games.wordle.review;

import terminalwordle.base.Letters;
import terminalwordle.base.Text;
import terminalwordle.bridge.Raw;
import terminalwordle.games.wordle.rules.Clue;
import terminalwordle.games.wordle.rules.Demand;
import terminalwordle.games.wordle.wording.WordleWording;

/**
 * One thing that the coach says of a guess. A claim is a value that holds its own facts, so a test can check each against
 * the clues without reading its sentence. Places and boards count from 0.
 */
public sealed interface Claim {
    String sentence();

    /** The guess broke what an earlier clue demands, and so could not be the answer. */
    record RuledOut(Clue clue, Demand demand) implements Claim {
        @Override
        public String sentence() {
            return "It could not be the answer: " + Text.quoted(clue.guess()) + " had shown that "
                    + Raw.text(WordleWording.fact(demand)) + ".";
        }
    }

    /** The guess agreed with every clue, and the word file does not have it. */
    record NotOnTheList() implements Claim {
        @Override
        public String sentence() {
            return "It fitted the clues, but it is not on the list.";
        }
    }

    /** The guess had a letter that is in no unsolved word. */
    record GrayAgain(char letter) implements Claim {
        @Override
        public String sentence() {
            return "The letter " + Letters.upper(letter) + " was already gray, so it could tell you nothing.";
        }
    }

    record YellowUnmoved(char letter, int place) implements Claim {
        @Override
        public String sentence() {
            return "The letter " + Letters.upper(letter) + " had been yellow as the "
                    + Raw.text(WordleWording.place(place)) + ", so it could not turn green there.";
        }
    }

    record GreenAgain(char letter, int place) implements Claim {
        @Override
        public String sentence() {
            return "Your " + Raw.text(WordleWording.place(place)) + ", " + Letters.upper(letter)
                    + ", was already green, so that place tested nothing new.";
        }
    }

    /** So many words fitted that differ from the guess only in one place, and the guess could test only itself. */
    record OneByOne(String pattern, int words) implements Claim {
        @Override
        public String sentence() {
            return words + " words fitted " + Letters.upper(pattern) + ", and this guess tested only one of them.";
        }
    }

    /** The guess fitted, with this chance of being the answer. */
    record LongShot(double chance) implements Claim {
        @Override
        public String sentence() {
            return "It fitted, but its chance was " + Text.percent(chance) + ".";
        }
    }

    /** The guess had a letter twice, with no clue to say that the answer has. */
    record Doubled(char letter) implements Claim {
        @Override
        public String sentence() {
            return "A second " + Letters.upper(letter) + " took the place of a new letter.";
        }
    }

    record OnlyWordLeft(String word) implements Claim {
        @Override
        public String sentence() {
            return Text.quoted(word) + " was the only word left.";
        }
    }

    /** One of several boards had only this word left. */
    record SureWord(String word, int board) implements Claim {
        @Override
        public String sentence() {
            return Text.quoted(word) + " was sure to solve board " + (board + 1)
                    + ", and its colours would have helped with the rest.";
        }
    }

    record BetterChance(String word, double chance) implements Claim {
        @Override
        public String sentence() {
            return Text.quoted(word) + " had a chance of " + Text.percent(chance) + " to win at once.";
        }
    }

    /** The coach's word had a lower risk of losing than the player's. */
    record Safer(String word, double playersRisk, double risk) implements Claim {
        @Override
        public String sentence() {
            String from = Text.percent(playersRisk);
            String to = Text.percent(risk);
            if (from.equals(to)) {
                return Text.quoted(word) + " was a little safer.";
            }
            return Text.quoted(word) + " would have cut the risk of losing from " + from + " to " + to + ".";
        }
    }

    /** These are the words to expect after each guess if it does not win, to the nearest whole word. */
    record LeavesFewer(String word, long words, long playersWords) implements Claim {
        @Override
        public String sentence() {
            return Text.quoted(word) + " would typically leave " + Text.count(words, "word")
                    + " to choose from, and yours " + playersWords + ".";
        }
    }

    /** The likeliest colours of the player's guess had this chance, and those of the coach's word a much smaller one. */
    record Lumps(String word, double chance, double playersChance) implements Claim {
        @Override
        public String sentence() {
            return "Your guess gets the same colours " + Text.percent(playersChance)
                    + " of the time, so it tells little; " + Text.quoted(word) + " gets none more than "
                    + Text.percent(chance) + " of the time.";
        }
    }

    /** Each guess had so many different letters that no earlier guess had tried. */
    record FewNewLetters(String word, int letters, int playersLetters) implements Claim {
        @Override
        public String sentence() {
            return "It tried " + Text.count(playersLetters, "new letter") + ", where " + Text.quoted(word) + " tries "
                    + letters + ".";
        }
    }

    /** These are the tries to expect from each guess on. */
    record Quicker(String word, double tries, double playersTries) implements Claim {
        @Override
        public String sentence() {
            return "With " + Text.quoted(word) + " the rest takes " + Text.decimal(tries, 2)
                    + " tries on average, and with yours " + Text.decimal(playersTries, 2) + ".";
        }
    }

    /** The guess was the only word left, and was the answer. */
    record FoundTheLastWord() implements Claim {
        @Override
        public String sentence() {
            return "Only one word was left, and you found it.";
        }
    }

    record NoBetterChance() implements Claim {
        @Override
        public String sentence() {
            return "Well chosen: no word had a better chance.";
        }
    }

    /** The guess gave away next to nothing against the coach's own. */
    record AsGood() implements Claim {
        @Override
        public String sentence() {
            return "Well played: the coach has no guess that is really better.";
        }
    }

    /** The guess sorted the words that fitted into so many groups, by their colours. */
    record TellsApart(int words, int groups) implements Claim {
        @Override
        public String sentence() {
            if (groups == words) {
                return "It tells the " + words + " words all apart.";
            }
            return "It sorts the " + words + " words into " + groups + " groups.";
        }
    }
}
