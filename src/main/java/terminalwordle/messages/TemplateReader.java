package terminalwordle.messages;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;

/** Reads the parts of a {@link Template} from one side of a pattern. */
final class TemplateReader {
    private final String pattern;
    private int position;

    private TemplateReader(String pattern) {
        this.pattern = pattern;
    }

    static List<Template.Part> partsOf(String pattern) {
        TemplateReader reader = new TemplateReader(pattern);
        List<Template.Part> parts = new ArrayList<>();
        while (reader.position < pattern.length()) {
            if (reader.takes('{')) {
                parts.add(reader.restOfPlace());
            } else {
                parts.add(new Template.Literal(reader.upTo("{")));
            }
        }
        return parts;
    }

    private Template.Place restOfPlace() {
        String name = upTo(":}");
        List<Template.Form> forms = new ArrayList<>();
        while (!takes('}')) {
            if (!takes(':') && !takes('|')) {
                throw new IllegalArgumentException("a brace is not closed in " + pattern);
            }
            forms.add(form(name));
        }
        return new Template.Place(name, forms);
    }

    /** The spaces around a form only set it apart from its neighbours. */
    private Template.Form form(String nameOfItsValue) {
        skipSpaces();
        OptionalLong onlyFor = exactAmount();
        List<Template.Part> parts = new ArrayList<>();
        while (!atEndOfForm()) {
            if (takes('{')) {
                parts.add(restOfPlace());
            } else if (takes('#')) {
                parts.add(new Template.Place(nameOfItsValue, List.of()));
            } else {
                String text = upTo("{#|}");
                parts.add(new Template.Literal(atEndOfForm() ? text.stripTrailing() : text));
            }
        }
        return new Template.Form(onlyFor, parts);
    }

    /** Reads a label such as {@code 2=}, if the form has one. */
    private OptionalLong exactAmount() {
        int end = position;
        while (end < pattern.length() && Character.isDigit(pattern.charAt(end))) {
            end++;
        }
        if (end == position || !pattern.startsWith("=", end)) {
            return OptionalLong.empty();
        }
        long amount = Long.parseLong(pattern.substring(position, end));
        position = end + 1;
        return OptionalLong.of(amount);
    }

    private boolean atEndOfForm() {
        return position == pattern.length() || isAt('|') || isAt('}');
    }

    private String upTo(String stops) {
        int from = position;
        while (position < pattern.length() && stops.indexOf(pattern.charAt(position)) < 0) {
            position++;
        }
        return pattern.substring(from, position);
    }

    private void skipSpaces() {
        while (isAt(' ')) {
            position++;
        }
    }

    private boolean takes(char wanted) {
        if (!isAt(wanted)) {
            return false;
        }
        position++;
        return true;
    }

    private boolean isAt(char wanted) {
        return position < pattern.length() && pattern.charAt(position) == wanted;
    }
}
