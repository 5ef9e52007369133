package terminalwordle.play;

import java.util.List;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.StringJoiner;
import terminalwordle.store.Entry;
import terminalwordle.wordle.Difficulty;
import terminalwordle.wordle.Rules;
import terminalwordle.wordle.Wordle;
import terminalwordle.words.Dice;
import terminalwordle.words.Letters;
import terminalwordle.words.Lists;
import terminalwordle.words.Range;
import terminalwordle.words.Text;

/** A run of puzzles, up to a target of wins or points. The seed fixes their order. */
public record Match(Ticket ticket, Rules rules, long seed, Scoring scoring, int target, List<Puzzle> games)
        implements WordleGame {
    public static final Range TARGETS = new Range(1, 1000);

    static final String KIND = "match";

    public enum Scoring {
        WINS("wins", "Games won", 3),
        POINTS("points", "Points", 20);

        private final String noun;
        private final String counter;
        private final int usualTarget;

        Scoring(String noun, String counter, int usualTarget) {
            this.noun = noun;
            this.counter = counter;
            this.usualTarget = usualTarget;
        }

        public String noun() {
            return noun;
        }

        public int usualTarget() {
            return usualTarget;
        }

        public int of(Wordle wordle) {
            return this == POINTS ? wordle.points() : wordle.won() ? 1 : 0;
        }
    }

    /** Deals the next puzzle. No word comes twice until the list is used up, and then it is shuffled anew. */
    public Match next(Lexicon lexicon, Difficulty difficulty) {
        List<String> answers = lexicon.answers(rules);
        int count = Puzzle.count(rules, answers);
        int number = Dice.stream(seed, games.size() / count).permutation(count)[games.size() % count];
        return adding(number, Puzzle.numbered(rules.withDifficulty(difficulty), answers, number));
    }

    private Match adding(long number, Wordle wordle) {
        Puzzle puzzle = new Puzzle(
                ticket.part(games.size() + 1), Puzzle.Origin.NUMBERED, number, wordle, 0, Request.classic(rules));
        return withGames(Lists.plus(games, puzzle));
    }

    private Match withGames(List<Puzzle> changed) {
        return new Match(ticket, rules, seed, scoring, target, changed);
    }

    static String slot(Rules rules, Scoring scoring) {
        return Variant.slug(KIND + "-" + scoring.noun, rules);
    }

    @Override
    public String slot() {
        return slot(rules, scoring);
    }

    @Override
    public Puzzle puzzle() {
        return Lists.last(games);
    }

    @Override
    public Match with(Puzzle played) {
        return withGames(Lists.withLast(games, played));
    }

    public int score() {
        int score = 0;
        for (Puzzle game : games) {
            score += scoring.of(game.wordle());
        }
        return score;
    }

    /** {@code Games won: 1/3}. A puzzle that is still being revealed can be left out. */
    public String counter(boolean countLatest) {
        return scoring.counter + ": " + (score() - (countLatest ? 0 : scoring.of(puzzle().wordle()))) + "/" + target;
    }

    @Override
    public boolean over() {
        return score() >= target;
    }

    @Override
    public boolean begun() {
        return games.size() > 1 || puzzle().begun();
    }

    /** The entries that record this match as given up, with the puzzle in play if that was begun. */
    List<Entry> abandoned() {
        List<Entry> unfinished =
                puzzle().begun() && !puzzle().over() ? giveUp().puzzle().results() : List.of();
        return Lists.plus(unfinished, entry(Entry.Result.LOST, ""));
    }

    @Override
    public Entry entry() {
        StringJoiner moves = new StringJoiner(" ");
        for (Puzzle game : games) {
            moves.add("#" + game.number() + "/" + game.answers() + "/"
                    + Letters.lower(game.rules().difficulty().name()));
            moves.add(game.moves());
        }
        return entry(
                over() ? Entry.Result.WON : Entry.Result.OPEN, moves.toString().strip());
    }

    private Entry entry(Entry.Result result, String moves) {
        String facts = Variant.facts(rules) + " seed=" + seed + " scoring=" + scoring.noun + " target=" + target;
        return new Entry(ticket.id(), KIND, "", facts, moves, result, games.size());
    }

    static Match restore(Entry entry) {
        Rules rules = Variant.from(entry);
        Scoring scoring = Scoring.valueOf(Letters.upper(entry.fact("scoring")));
        Match match = new Match(
                new Ticket(entry.id(), false),
                rules,
                Long.parseLong(entry.fact("seed")),
                scoring,
                Integer.parseInt(entry.fact("target")),
                List.of());
        for (String move : entry.moveList()) {
            if (move.startsWith("#")) {
                List<String> deal = Text.split(move.substring(1), '/');
                Rules played = rules.withDifficulty(Difficulty.valueOf(Letters.upper(deal.get(2))));
                match = match.adding(Long.parseLong(deal.get(0)), Variant.start(played, deal.get(1)));
            } else {
                match = match.with(match.puzzle().replay(move));
            }
        }
        return match;
    }

    /** The puzzles are recorded one by one, so the match's own line has no moves. */
    @Override
    public List<Entry> results() {
        return over() ? Lists.plus(puzzle().results(), entry(Entry.Result.WON, "")) : puzzle().results();
    }

    @Override
    public Request sequel() {
        OptionalLong next = ticket.practice() ? Request.following(OptionalLong.of(seed)) : OptionalLong.empty();
        return new Request.ForMatch(rules, next, scoring, OptionalInt.of(target));
    }
}
