package terminalwordle.store;

import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;

/** The choices that the player has made. Every other setting has its default. */
public record Settings(Map<Setting<?>, String> chosen) {
    public static final Settings DEFAULTS = new Settings(Map.of());

    public <T> T get(Setting<T> setting) {
        return setting.value(choice(setting));
    }

    public String choice(Setting<?> setting) {
        return chosen.getOrDefault(setting, setting.usualChoice());
    }

    public Settings with(Setting<?> setting, String choice) {
        return overriddenBy(new Settings(Map.of(setting, choice)));
    }

    public Settings overriddenBy(Settings other) {
        Map<Setting<?>, String> merged = new HashMap<>(chosen);
        merged.putAll(other.chosen);
        return new Settings(Map.copyOf(merged));
    }

    /** The choices for those settings that some others leave open. */
    public Settings without(Settings other) {
        Map<Setting<?>, String> left = new HashMap<>(chosen);
        left.keySet().removeAll(other.chosen.keySet());
        return new Settings(Map.copyOf(left));
    }

    /** Each choice after its key, in alphabetical order. */
    public String spelled(String equals, String between) {
        return chosen.entrySet().stream()
                .map(choice -> choice.getKey().key() + equals + choice.getValue())
                .sorted()
                .collect(Collectors.joining(between));
    }
}
