package terminalwordle.games.wordle.single;

import java.time.LocalDate;
import java.util.Optional;
import terminalwordle.base.Audience;
import terminalwordle.engine.session.Session;
import terminalwordle.frontend.Request;
import terminalwordle.frontend.Step;
import terminalwordle.games.wordle.puzzle.Dailies;
import terminalwordle.games.wordle.record.WordleScoreboard;
import terminalwordle.games.wordle.rules.Rules;

/** Asks for the first daily after some date that has not been played. With none left, it is an ordinary puzzle. */
record NextDailyRequest(Rules rules, LocalDate after) implements Request {
    @Override
    public Step open(Session session) {
        // A script has no record to find the day in, and expects an ordinary puzzle.
        Optional<WordleScoreboard> readable = WordleScoreboard.ifReadable(session.record());
        if (session.audience() == Audience.PERSON && readable.isPresent()) {
            WordleScoreboard record = readable.get();
            for (LocalDate day = after.plusDays(1); !day.isAfter(session.now().toLocalDate()); day = day.plusDays(1)) {
                if (record.dailyOf(rules.in(session.language()), Dailies.number(day))
                        .isEmpty()) {
                    return new DailyRequest(rules, Optional.of(day)).open(session);
                }
            }
        }
        return ClassicRequest.of(rules).open(session);
    }
}
