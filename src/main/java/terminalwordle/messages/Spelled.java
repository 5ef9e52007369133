package terminalwordle.messages;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import terminalwordle.base.Letters;
import terminalwordle.base.Mark;
import terminalwordle.base.ShareSquare;
import terminalwordle.base.Text;

/** The kinds of value that are made of single letters, keys or colours, which the ear needs one by one. */
final class Spelled {
    private Spelled() {}

    /** A voice passes over most signs, so they are named. */
    record Key(char character) implements Message {
        @Override
        public String textIn(Voice voice) {
            if (!voice.spoken()) {
                return Text.printable(String.valueOf(character));
            }
            if (Character.isLetterOrDigit(character)) {
                return Letters.upper(character);
            }
            return voice.say(nameOfTheSign());
        }

        private Phrase nameOfTheSign() {
            return switch (character) {
                case ' ' -> ValueSays.SPACE;
                case '-' -> ValueSays.HYPHEN;
                case '\'' -> ValueSays.APOSTROPHE;
                case ',' -> ValueSays.NAME_OF_THE_COMMA;
                case '.' -> ValueSays.DOT;
                case '!' -> ValueSays.EXCLAMATION_MARK;
                case '?' -> ValueSays.QUESTION_MARK;
                case ';' -> ValueSays.NAME_OF_THE_SEMICOLON;
                case '[' -> ValueSays.LEFT_BRACKET;
                case ']' -> ValueSays.RIGHT_BRACKET;
                case '/' -> ValueSays.SLASH;
                case '&' -> ValueSays.AMPERSAND;
                case '*' -> ValueSays.STAR;
                default -> ValueSays.SOME_SIGN;
            };
        }
    }

    /** Without commas, a voice would run the letters together. */
    record Row(String letters) implements Message {
        @Override
        public String textIn(Voice voice) {
            if (!voice.spoken()) {
                return Text.spacedOut(letters);
            }
            List<Message> named = new ArrayList<>();
            for (char letter : letters.toCharArray()) {
                named.add(new Key(letter));
            }
            return voice.say(As.commas(named));
        }

        @Override
        public OptionalLong amount() {
            return OptionalLong.of(letters.length());
        }
    }

    record WithGaps(String word, char gap) implements Message {
        @Override
        public String textIn(Voice voice) {
            if (!voice.spoken()) {
                return word.replace(gap, '_');
            }
            List<Message> parts = new ArrayList<>();
            int place = 0;
            while (place < word.length()) {
                int gaps = gapsAt(place);
                if (gaps == 0) {
                    parts.add(new Key(word.charAt(place)));
                } else {
                    parts.add(ValueSays.BLANKS.with(As.count(gaps)));
                }
                place += Math.max(1, gaps);
            }
            return voice.say(As.commas(parts));
        }

        private int gapsAt(int place) {
            int end = place;
            while (end < word.length() && word.charAt(end) == gap) {
                end++;
            }
            return end - place;
        }
    }

    /** The eye gets squares, with room between them. Words name each letter with its colour. */
    record Colours(String guess, List<Mark> marks) implements Message {
        @Override
        public String textIn(Voice voice) {
            if (!voice.ascii()) {
                return String.join(" ", squaresOf(marks, voice));
            }
            List<Message> tiles = new ArrayList<>();
            for (int place = 0; place < marks.size(); place++) {
                char letter = guess.charAt(place);
                Message colour = As.colour(marks.get(place));
                if (letter == 'a') {
                    tiles.add(ValueSays.TILE_WITH_AN_A.with(colour));
                } else {
                    tiles.add(ValueSays.TILE.with(As.letter(letter), colour));
                }
            }
            return voice.say(As.commas(tiles));
        }
    }

    record Squares(List<Mark> marks) implements Message {
        @Override
        public String textIn(Voice voice) {
            if (voice.ascii()) {
                return voice.say(As.spaced(marks.stream().map(As::colour).toList()));
            }
            return String.join("", squaresOf(marks, voice));
        }
    }

    private static List<String> squaresOf(List<Mark> marks, Voice voice) {
        List<String> squares = new ArrayList<>();
        for (Mark mark : marks) {
            squares.add(squareOf(mark, voice).text());
        }
        return squares;
    }

    private static ShareSquare squareOf(Mark mark, Voice voice) {
        return switch (mark) {
            case GREEN -> voice.colourBlind() ? ShareSquare.ORANGE : ShareSquare.GREEN;
            case YELLOW -> voice.colourBlind() ? ShareSquare.BLUE : ShareSquare.YELLOW;
            case GRAY -> ShareSquare.BLACK;
            case NONE -> ShareSquare.WHITE;
        };
    }
}
