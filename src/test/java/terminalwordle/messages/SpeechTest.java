package terminalwordle.messages;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpeechTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
                    Play again? (y/n)                        | Play again? y or n:
                    safer, from safe (adj.): free            | safer, from safe, adjective: free.
                    école (noun, l' f.): school              | école, noun, feminine: school.
                    guía (noun, el/la): guide                | guía, noun with el or la: guide.
                    Best possible: 9 points (qu[i]z, at)     | Best possible: 9 points, quiz, at.
                    Skill 9 · Luck 5                         | Skill 9, Luck 5.
                    "  arete   <1%"                          | arete, under 1%.
                    4 words fitted E_ACT, and so on.         | 4 words fitted E, blank, A, C, T, and so on.
                    Clue: the ___ barks                      | Clue: the blank barks.
                    A is in the word                         | A, is in the word.
                    Logged for 2026-03-09.                   | Logged for 9 March 2026.
                    :daily 2026-03-29 opens the archive      | :daily 2026-03-29 opens the archive.
                    Next daily in 1h 21m                     | Next daily in 1 hour and 21 minutes.
                    cannot read ‘_list (1).txt’ (no such file) | cannot read ‘_list (1).txt’, no such file.
                    Clue: half is 1/2                        | Clue: half is 1/2.
                    "type ; for Ö  ' for Ä  [ for Ü  ] for ß" | type semicolon for Ö, apostrophe for Ä, left bracket for Ü, right bracket for ß.
                    No word fits the clue crane=ggy...       | No word fits the clue crane = green green yellow gray gray.
                    like crane=.gy..,y....                   | like crane = gray green yellow gray gray, yellow gray gray gray gray.
                    How many wins? [3]                       | How many wins? Enter gives 3:
                    a wrong vowel (a e i) costs two          | a wrong vowel, a, e, i, costs two.
                    ‘a’ became ‘e’.                          | ‘a’, became ‘e’.
                    """)
    void signsBecomeWordsOrPauses(String written, String spoken) {
        assertEquals(spoken, Speech.sentence(written));
    }

    @Test
    void scoresAreWorded() {
        assertEquals("4 of 6 in hard mode, lost", Speech.scores("4/6*, X/6"));
    }

    @Test
    void aRunOfBlanksIsCounted() {
        assertEquals("blank, P, hyphen, 2 blanks", SpokenLetters.spelled("_p-__", '_'));
    }
}
