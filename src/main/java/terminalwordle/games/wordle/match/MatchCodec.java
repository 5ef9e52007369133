package terminalwordle.games.wordle.match;

import java.util.List;
import java.util.StringJoiner;
import terminalwordle.base.Text;
import terminalwordle.engine.game.GameId;
import terminalwordle.games.wordle.puzzle.EntryKinds;
import terminalwordle.games.wordle.puzzle.Puzzle;
import terminalwordle.games.wordle.puzzle.PuzzleCodec;
import terminalwordle.games.wordle.puzzle.RulesCodec;
import terminalwordle.games.wordle.rules.Difficulty;
import terminalwordle.games.wordle.rules.Rules;
import terminalwordle.parsing.Range;
import terminalwordle.store.format.Entry;
import terminalwordle.store.format.Facts;

/** Turns a match into a stored entry, and back. Each puzzle is stored as its deal, followed by its moves. */
final class MatchCodec {
    /** A deal is written as {@code #number/answers/mode}. */
    private static final String DEAL = "#";

    private static final int PARTS_OF_A_DEAL = 3;

    private MatchCodec() {}

    static String slot(Rules rules, Match.Scoring scoring) {
        return RulesCodec.slug(EntryKinds.MATCH + "-" + scoring.stored(), rules);
    }

    static Entry entry(Match match) {
        StringJoiner moves = new StringJoiner(" ");
        for (Puzzle puzzle : match.puzzles()) {
            moves.add(DEAL + puzzle.number() + "/" + puzzle.answers() + "/" + RulesCodec.mode(puzzle.rules()));
            moves.add(PuzzleCodec.moves(puzzle));
        }
        return entry(match, moves.toString().strip());
    }

    /** The puzzles are recorded one by one, so the match's own entry in the record has no moves. */
    static Entry entryForTheRecord(Match match) {
        return entry(match, "");
    }

    private static Entry entry(Match match, String moves) {
        MatchTerms terms = match.terms();
        Facts facts = RulesCodec.facts(terms.rules())
                .with("seed", terms.seed())
                .with("scoring", terms.scoring().stored())
                .with("target", terms.target());
        Entry.Result result = Entry.Result.of(match.over(), !match.abandoned());
        return new Entry(
                match.id().text(),
                EntryKinds.MATCH,
                "",
                facts,
                moves,
                result,
                match.puzzles().size());
    }

    /** Throws a {@link Problem} if the entry makes no sense. */
    static Match restore(Entry entry) {
        Match match = Match.withoutPuzzles(GameId.counted(entry.id()), terms(entry));
        Entry.require(entry.moves().startsWith(DEAL));
        for (String move : entry.moveList()) {
            if (move.startsWith(DEAL)) {
                match = replayDeal(match, move.substring(DEAL.length()));
            } else {
                match = match.with(PuzzleCodec.replay(match.puzzle(), move));
            }
        }
        if (entry.result() == Entry.Result.LOST) {
            return match.asAbandoned();
        }
        return match;
    }

    private static MatchTerms terms(Entry entry) {
        Rules rules = RulesCodec.from(entry);
        Match.Scoring scoring = Entry.constant(entry.fact("scoring"), Match.Scoring.class);
        long seed = entry.number("seed", Range.SEEDS);
        int target = (int) entry.number("target", Match.TARGETS);
        return new MatchTerms(rules, seed, scoring, target);
    }

    private static Match replayDeal(Match match, String deal) {
        List<String> parts = Text.split(deal, '/');
        Entry.require(parts.size() == PARTS_OF_A_DEAL);
        long number = Range.SEEDS.parse(MatchSays.A_NUMBER, parts.get(0));
        String answers = parts.get(1);
        Difficulty difficulty = Entry.constant(parts.get(2), Difficulty.class);
        Rules rules = match.terms().rules().withDifficulty(difficulty);
        return match.adding(number, RulesCodec.start(rules, answers));
    }
}
