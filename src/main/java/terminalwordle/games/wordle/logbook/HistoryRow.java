package terminalwordle.games.wordle.logbook;

import java.util.ArrayList;
import java.util.List;
import terminalwordle.base.JsonObject;
import terminalwordle.base.Letters;
import terminalwordle.base.Text;
import terminalwordle.games.wordle.puzzle.Dailies;
import terminalwordle.games.wordle.puzzle.PastGame;
import terminalwordle.games.wordle.record.Variant;
import terminalwordle.games.wordle.rules.Rules;
import terminalwordle.games.wordle.wording.WordleWording;
import terminalwordle.messages.As;
import terminalwordle.messages.Message;
import terminalwordle.messages.Problem;
import terminalwordle.messages.Report;

/** One game of the history, which is counted from 1. */
record HistoryRow(int number, PastGame game) {
    private static final int WORD_WIDTH = 5;
    private static final Message GAP = As.typed("  ");
    private static final Message COMMA = As.typed(",");

    /** @param kinds each kind of game that is listed, so that their column is as wide as it must be */
    Report.Line line(Report.Link link, int lastNumber, List<Message> kinds) {
        Message paddedNumber = As.rightIn(List.of(As.count(lastNumber)), As.count(number));
        List<Message> cells = new ArrayList<>(List.of(
                paddedNumber,
                date(),
                As.leftIn(kinds, game.kindTitle()),
                As.leftIn(WORD_WIDTH, joined(answers(), COMMA)),
                game.shownScore()));
        Message variant = As.commas(WordleWording.facts(game.rules()));
        if (!variant.isEmpty()) {
            cells.add(variant);
        }
        Message brief = As.spaced(List.of(paddedNumber, date(), joined(answers(), COMMA), game.shownScore()));
        Report.Table table = new Report.Table(
                List.of(Report.Line.of(link, Report.words(joined(cells, GAP)))),
                List.of(Report.Line.of(link, Report.words(brief))));
        return Report.Line.of(table).spokenAs(sentence());
    }

    private static Message joined(List<Message> cells, Message between) {
        List<Message> parts = new ArrayList<>();
        for (Message cell : cells) {
            if (!parts.isEmpty()) {
                parts.add(between);
            }
            parts.add(cell);
        }
        return As.cells(parts);
    }

    private Message sentence() {
        Message facts = As.commas(WordleWording.facts(game.rules(), date(), game.kindTitle()));
        if (game.entry().won()) {
            Message tries = As.count(game.entry().score());
            return LogbookSays.GAME_WON.with(As.count(number), facts, As.commas(answers()), tries);
        }
        return LogbookSays.GAME_LOST.with(As.count(number), facts, As.commas(answers()));
    }

    /** A game whose date is damaged is listed all the same. */
    private Message date() {
        try {
            return As.date(Dailies.parse(game.date()));
        } catch (Problem damaged) {
            return As.own(game.date());
        }
    }

    private List<Message> answers() {
        return game.rules().language().words(Text.split(game.answer(), ','));
    }

    JsonObject json() {
        Rules rules = game.rules();
        JsonObject json = new JsonObject()
                .with("date", game.date())
                .with("answer", game.answer())
                .withStrings("guesses", game.guesses())
                .with("kind", game.kind())
                .with("won", game.entry().won())
                .with("language", rules.language().code())
                .with("number", number)
                .with("mode", Letters.lower(rules.difficulty().name()))
                .with("variant", Variant.of(rules).key())
                .with("tries", game.entry().score());
        if (rules.absurd()) {
            return json;
        }
        return json.with("maxTries", rules.tries());
    }
}
