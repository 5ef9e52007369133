package terminalwordle.messages;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.Optional;
import java.util.Properties;
import java.util.function.Supplier;

/**
 * The patterns of one language, from a file of {@code key = pattern} lines. The file is read when the first message is
 * written, and a phrase that it lacks stays English. English itself stands in the code, so it reads no file.
 */
public final class Translation {
    public static final Translation ENGLISH = new Translation(Optional.empty());

    private final Optional<Supplier<String>> file;
    private Optional<Properties> patterns = Optional.empty();

    private Translation(Optional<Supplier<String>> file) {
        this.file = file;
    }

    public static Translation from(Supplier<String> textOfItsFile) {
        return new Translation(Optional.of(textOfItsFile));
    }

    Optional<Template> templateOf(Phrase phrase) {
        if (file.isEmpty()) {
            return Optional.empty();
        }
        return Optional.ofNullable(patterns().getProperty(phrase.key())).map(Template::of);
    }

    private synchronized Properties patterns() {
        if (patterns.isEmpty()) {
            Properties loaded = new Properties();
            try {
                loaded.load(new StringReader(file.orElseThrow().get()));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            patterns = Optional.of(loaded);
        }
        return patterns.get();
    }
}
