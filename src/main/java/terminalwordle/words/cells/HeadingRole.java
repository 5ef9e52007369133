package terminalwordle.words.cells;

import java.util.Optional;

/** What a heading says that its column holds. Each role has its names in a few languages, without their accents. */
@SuppressWarnings("NotAMessage")
public enum HeadingRole {
    WORD(
            Part.ENTRY,
            "word words wordlist vocabulary vocab palabra palabras vocabulario mot mots vocabulaire wort worter vokabel"
                    + " vokabeln parola parole palavra woord sana sanat слово слова"),
    TERM(Part.ENTRY, "term terms spelling spellings headword lemma begriff termino terme"),
    FRONT(Part.ENTRY, "front vorderseite recto anverso"),
    ANSWER(Part.ENTRY, "answer answers antwort respuesta reponse risposta ответ"),
    MEANING(
            Part.CLUE,
            "meaning meanings definition definitions explanation description significado definicion sens signification"
                    + " bedeutung erklarung merkitys значение определение"),
    TRANSLATION(Part.CLUE, "translation translations traduccion traduction ubersetzung traduzione перевод"),
    BACK(Part.CLUE, "back ruckseite verso reverso"),
    QUESTION(Part.CLUE, "question questions frage pregunta domanda вопрос"),
    HINT(Part.CLUE, "clue clues hint hints pista indice hinweis"),
    EXAMPLE(Part.EXTRA, "example examples sentence sentences beispiel beispielsatz satz ejemplo exemple пример"),
    SOUND(Part.EXTRA, "pronunciation phonetic phonetics ipa transcription aussprache"),
    GRAMMAR(Part.EXTRA, "speech pos type gender plural article artikel genus wortart"),
    NOTE(Part.EXTRA, "note notes comment comments synonym synonyms antonym antonyms"),
    NUMBER(Part.NONE, "id guid no nr number numero nummer count frequency rank length"),
    GROUP(Part.NONE, "level week unit lesson chapter grade year tag tags category topic deck");

    /** What a column with some role is to a card. An extra is a part of it only where there is nothing better. */
    public enum Part {
        ENTRY,
        CLUE,
        EXTRA,
        NONE
    }

    private final Part part;
    private final String spacedNames;

    HeadingRole(Part part, String names) {
        this.part = part;
        spacedNames = " " + names + " ";
    }

    public Part part() {
        return part;
    }

    static Optional<HeadingRole> named(String word) {
        String spaced = " " + word + " ";
        for (HeadingRole role : values()) {
            if (role.spacedNames.contains(spaced)) {
                return Optional.of(role);
            }
        }
        return Optional.empty();
    }
}
