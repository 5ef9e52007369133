package terminalwordle.command;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import terminalwordle.messages.English;
import terminalwordle.messages.Message;

class UsageTest {
    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            wordle daily  ; ''          ; wordle daily
            wordle lesson ; FILE [SEED] ; wordle lesson FILE, with an optional SEED
            wordle log    ; GUESS...    ; wordle log GUESS and so on
            wordle solve  ; [CLUE...]   ; wordle solve, with an optional CLUE and so on
            --length      ; 4..8|any    ; --length 4 to 8 or any
            --boards      ; 1|2|4       ; --boards 1 or 2 or 4
            --date        ; YYYY-MM-DD  ; --date YYYY-MM-DD
            """)
    void theEyeGetsTheSignsAndTheEarGetsWords(String start, String notation, String spoken) {
        Message usage = Usage.of(start, notation);
        assertEquals((start + " " + notation).strip(), English.of(usage));
        assertEquals(spoken, English.spoken(usage));
    }

    @Test
    void onlyTheEyeGetsBothFormsOfASwitch() {
        assertEquals("--[no-]plain", English.of(Options.PLAIN.usage()));
        assertEquals("--plain", English.spoken(Options.PLAIN.usage()));
    }
}
