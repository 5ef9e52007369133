package terminalwordle.words;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import terminalwordle.base.Letters;
import terminalwordle.base.Lists;
import terminalwordle.base.Problem;
import terminalwordle.base.Text;

/** An alphabet and the built-in words that go with it: English, a folder under {@code wordlists}, or a file's own letters. */
public final class Language {
    public static final String CUSTOM = "custom";
    public static final Language ENGLISH = new Language("en", "English", "English", Alphabet.ENGLISH, Map.of());

    private static final String FOLDER = "wordlists/";
    private static final String DESCRIPTION = "language.txt";
    private static final Map<String, Language> LOADED = new ConcurrentHashMap<>(Map.of("en", ENGLISH));

    private final String code;
    private final String name;
    private final String ownName;
    private final Alphabet alphabet;
    private final Map<String, String> fileSpellings;
    private Optional<String> spellings = Optional.empty();

    private Language(String code, String name, String ownName, Alphabet alphabet, Map<String, String> fileSpellings) {
        this.code = code;
        this.name = name;
        this.ownName = ownName;
        this.alphabet = alphabet;
        this.fileSpellings = fileSpellings;
    }

    /** By its code, or its name in English or in itself. */
    public static Language named(String written) {
        String code = Letters.lower(written);
        if (LOADED.containsKey(code)
                || (Letters.allLetters(code) && Resources.exists(FOLDER + code + "/" + DESCRIPTION))) {
            return builtIn(code);
        }
        String name = Alphabet.ENGLISH.fold(written);
        return all().stream()
                .filter(language -> Stream.of(language.name, language.ownName)
                        .map(Alphabet.ENGLISH::fold)
                        .anyMatch(name::equals))
                .findFirst()
                .orElseThrow(() -> Problem.usage("the language must be "
                        + Text.listed(all().stream().map(Language::code).toList(), "or") + ", not "
                        + Text.quoted(written)));
    }

    /** English first. Finding them takes too long for the way to the first frame. */
    public static List<Language> all() {
        return Lists.joined(
                List.of(ENGLISH),
                Resources.foldersWith(FOLDER, DESCRIPTION).stream()
                        .map(Language::builtIn)
                        .toList());
    }

    private static Language builtIn(String code) {
        if (!LOADED.containsKey(code)) {
            Map<String, String> facts = new HashMap<>();
            for (String line : Resources.lines(FOLDER + code + "/" + DESCRIPTION)) {
                facts.put(line.substring(0, line.indexOf(' ')), line.substring(line.indexOf(' ') + 1));
            }
            Alphabet alphabet = new Alphabet(
                    Text.split(facts.getOrDefault("keyboard", Letters.ALPHABET), ' '),
                    facts.getOrDefault("vowels", Letters.VOWELS),
                    Text.split(facts.getOrDefault("stand-ins", ""), ' '),
                    true);
            String name = facts.getOrDefault("name", code);
            LOADED.putIfAbsent(
                    code, new Language(code, name, facts.getOrDefault("own-name", name), alphabet, Map.of()));
        }
        return LOADED.getOrDefault(code, ENGLISH);
    }

    /** The one whose letters are those of some text. It has no words of its own. */
    public static Language madeOf(String text) {
        return new Language(CUSTOM, "Own alphabet", "", Alphabet.madeOf(text), Map.of());
    }

    /** Reads what {@link #stored} wrote. */
    public static Language restore(String stored) {
        return stored.startsWith(CUSTOM + ":")
                ? madeOf(stored.substring(CUSTOM.length() + 1))
                : stored.isEmpty() ? ENGLISH : named(stored);
    }

    /** What stands for it in a saved game or a challenge code: nothing for English. */
    public String stored() {
        return custom() ? CUSTOM + ":" + alphabet.letters() : english() ? "" : code;
    }

    /** The same, knowing how a file spells its words. */
    Language spelling(Map<String, String> words) {
        return new Language(code, name, ownName, alphabet, words);
    }

    public String code() {
        return code;
    }

    public String name() {
        return name;
    }

    public String ownName() {
        return ownName;
    }

    public Alphabet alphabet() {
        return alphabet;
    }

    public boolean english() {
        return code.equals("en");
    }

    public boolean custom() {
        return code.equals(CUSTOM);
    }

    /** Where one of its lists would be. */
    public String file(String list) {
        return FOLDER + (english() ? "" : code + "/") + list;
    }

    public boolean hasAnswers(int length) {
        return english() ? FrozenLists.LENGTHS.contains(length) : Resources.exists(file("answers/" + length + ".txt"));
    }

    /** A word or phrase with the accents and capitals that play leaves out. */
    public String spelled(String word) {
        if (english() || fileSpellings.containsKey(word)) {
            return fileSpellings.getOrDefault(word, word);
        }
        String lines = spellings();
        int from = word.contains(" ") ? -1 : lines.indexOf("\n" + word + " ");
        return from < 0 ? word : lines.substring(from + word.length() + 2, lines.indexOf('\n', from + 1));
    }

    private synchronized String spellings() {
        if (spellings.isEmpty()) {
            spellings = Optional.of(
                    "\n" + new String(Resources.bytesIfAny(file("spellings.txt"), Integer.MAX_VALUE), UTF_8));
        }
        return spellings.get();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Language language && stored().equals(language.stored());
    }

    @Override
    public int hashCode() {
        return code.hashCode();
    }
}
