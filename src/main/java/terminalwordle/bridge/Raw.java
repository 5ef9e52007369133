package terminalwordle.bridge;

import java.util.List;
import java.util.Optional;
import terminalwordle.base.Text;
import terminalwordle.messages.Message;
import terminalwordle.messages.Voice;

/** English text that has yet to become a message. */
public record Raw(String english) implements Message {
    public static Message of(String text) {
        return new Raw(text);
    }

    public static Message of(Message already) {
        return already;
    }

    public static List<Message> of(List<String> texts) {
        return texts.stream().map(Raw::of).toList();
    }

    public static Optional<Message> of(Optional<String> text) {
        return text.map(Raw::of);
    }

    public static String text(Message message) {
        return Voice.USUAL.say(message);
    }

    public static List<String> text(List<Message> messages) {
        return messages.stream().map(Raw::text).toList();
    }

    public static Optional<String> text(Optional<Message> message) {
        return message.map(Raw::text);
    }

    @Override
    public String textIn(Voice voice) {
        if (voice.spoken()) {
            return Text.ascii(String.join("\n", english.lines().map(Speech::of).toList()));
        }
        return voice.ascii() ? Text.ascii(english) : english;
    }

    @Override
    public boolean isEmpty() {
        return english.isEmpty();
    }
}
