package terminalwordle.games.wordle.coach;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import terminalwordle.base.Lists;
import terminalwordle.base.Problem;
import terminalwordle.games.wordle.rules.Clue;
import terminalwordle.games.wordle.rules.Rules;
import terminalwordle.games.wordle.solver.Cost;
import terminalwordle.games.wordle.solver.Lookahead;
import terminalwordle.words.Familiarity;

/** Suggests and rates guesses, from the clues alone. */
public final class Coach {
    /** Stands in for no limit on the tries. */
    private static final int AMPLE_TRIES = 30;

    /** Beyond this many words, the search leaves out those that are far less likely than the likeliest. */
    private static final int ALL_COUNT = 250;

    private static final double NEGLIGIBLE = 0.1;

    /** In tries, for each step down in familiarity: enough to settle what is nearly a tie. */
    private static final double RELUCTANCE = 0.002;

    /** While a player waits, the guesses that are played out times the words that fit stay within this. */
    private static final int WORK = 1200;

    private static final int MOST_WEIGHED = 12;

    private final Vocabulary vocabulary;
    private final Rules rules;

    /** Players keep to their openers, and those take longest to weigh. */
    private final Map<String, Suggestion> openers = new HashMap<>();

    public Coach(Vocabulary vocabulary) {
        this.vocabulary = vocabulary;
        rules = vocabulary.rules();
    }

    /** Good next guesses, best first; none if no word fits. */
    public List<Suggestion> suggestions(List<Clue> clues, Candidates candidates, int count) {
        return candidates.size() == 0 ? List.of() : new Moment(clues, candidates).best(count);
    }

    /** As {@link #suggestions} for the first guess, but worked out at leisure. */
    List<Suggestion> openings(int weighed) {
        return new Moment(List.of(), vocabulary.candidates(List.of())).searched(weighed);
    }

    /** Rates each guess of a game. */
    public List<Rating> review(List<Clue> clues) {
        return IntStream.range(0, clues.size())
                .mapToObj(row -> rate(clues.subList(0, row), clues.get(row)))
                .toList();
    }

    public Rating rate(List<Clue> earlier, Clue clue) {
        Candidates before = vocabulary.candidates(earlier);
        if (before.size() == 0) {
            throw Problem.failure("no word that the coach knows fits these clues");
        }
        Moment moment = new Moment(earlier, before);
        Suggestion best = moment.best(1).get(0);
        Suggestion played =
                earlier.isEmpty() ? openers.computeIfAbsent(clue.guess(), moment::weigh) : moment.weigh(clue.guess());
        played = best.word().equals(played.word()) ? best : played;
        return new Rating(
                earlier, clue, before, played, played.rated() <= best.rated() ? played : best, moment.triesLeft == 1);
    }

    /** The moment before a guess. */
    private final class Moment {
        private final List<Clue> clues;
        private final Candidates candidates;
        private final int triesLeft;
        private final List<Candidates.Candidate> counted;
        private Optional<Lookahead> lookahead = Optional.empty();

        Moment(List<Clue> clues, Candidates candidates) {
            this.clues = clues;
            this.candidates = candidates;
            triesLeft = rules.absurd() || clues.size() >= rules.tries() ? AMPLE_TRIES : rules.tries() - clues.size();
            List<Candidates.Candidate> all = candidates.likeliest();
            int size = all.size();
            while (size > ALL_COUNT
                    && all.get(size - 1).chance() < NEGLIGIBLE * all.get(0).chance()) {
                size--;
            }
            counted = all.subList(0, size);
        }

        private Lookahead lookahead() {
            if (lookahead.isEmpty()) {
                List<String> answers = Candidates.wordsOf(counted);
                double all = counted.stream()
                        .mapToDouble(Candidates.Candidate::chance)
                        .sum();
                double[] chances = counted.stream()
                        .mapToDouble(answer -> answer.chance() / all)
                        .toArray();
                List<String> guesses = Lists.merged(vocabulary.probes(), answers);
                lookahead = Optional.of(new Lookahead(answers, chances, guesses, rules, clues, triesLeft));
            }
            return lookahead.get();
        }

        List<Suggestion> best(int count) {
            List<Suggestion> book = clues.isEmpty() && vocabulary.builtIn() ? OpeningBook.find(vocabulary) : List.of();
            List<Suggestion> best;
            if (triesLeft == 1 || candidates.size() <= 2) {
                best = candidates.likeliest().stream()
                        .limit(count)
                        .map(likely -> weigh(likely.word()))
                        .toList();
            } else if (!book.isEmpty()) {
                best = triesLeft == Rules.STANDARD.tries()
                        ? book
                        : ranked(List.of(book.get(0).word()));
            } else {
                int affordable = Math.max(1, Math.min(MOST_WEIGHED, WORK / counted.size()));
                best = searched(Math.max(affordable, Math.min(count, 2 * WORK / counted.size())));
            }
            return best.subList(0, Math.min(count, best.size()));
        }

        List<Suggestion> searched(int weighed) {
            Set<String> contenders = contenders();
            List<String> words = lookahead().promising(weighed, word -> {
                Familiarity familiarity = vocabulary.familiarity(word);
                boolean offered = familiarity.wellKnown() || contenders.contains(word) || !vocabulary.builtIn();
                return offered ? RELUCTANCE * familiarity.ordinal() : Double.POSITIVE_INFINITY;
            });
            return ranked(words.isEmpty() ? lookahead().promising(weighed, word -> 0) : words);
        }

        /** Words worth offering for their own chance, though they are not well known. A rare one needs more of it. */
        private Set<String> contenders() {
            boolean everydayFits = counted.stream()
                    .anyMatch(answer -> vocabulary.familiarity(answer.word()).everyday());
            Set<String> contenders = new HashSet<>();
            for (Candidates.Candidate answer : counted) {
                boolean rare =
                        everydayFits && !vocabulary.familiarity(answer.word()).everyday();
                if (answer.chance() > (rare ? 0.5 : 0.02)) {
                    contenders.add(answer.word());
                }
            }
            return contenders;
        }

        /** Of equally good guesses, one that could win at once comes first, and then the more familiar. */
        private List<Suggestion> ranked(List<String> words) {
            List<Suggestion> ranked = weigh(words);
            int precision = vocabulary.listKnown() ? 10_000 : 100;
            ranked.sort(Comparator.<Suggestion>comparingLong(
                            guess -> Math.round(precision * new Cost(guess.expectedTries(), guess.risk()).total()))
                    .thenComparing(guess -> !Clue.allFit(clues, guess.word()))
                    .thenComparing(guess -> vocabulary.familiarity(guess.word())));
            return ranked;
        }

        private List<Suggestion> weigh(List<String> words) {
            List<Suggestion> weighed = new ArrayList<>();
            for (Cost cost : lookahead().costs(words)) {
                weighed.add(suggestion(words.get(weighed.size()), cost.tries(), cost.losses()));
            }
            return weighed;
        }

        Suggestion weigh(String word) {
            double chance = candidates.chanceOf(word);
            if (triesLeft == 1) {
                return suggestion(word, 1, 1 - chance);
            }
            return candidates.size() <= 2 && chance > 0
                    ? suggestion(word, 2 - chance, 0)
                    : weigh(List.of(word)).get(0);
        }

        /** The weights of words are too rough to support more than two decimals. */
        private Suggestion suggestion(String word, double tries, double risk) {
            return new Suggestion(word, vocabulary.listKnown() ? tries : Math.round(100 * tries) / 100.0, risk);
        }
    }
}
