package terminalwordle.store;

import java.util.HashMap;
import java.util.Map;

/** The choices that differ from the defaults, or were made explicitly. */
public record Settings(Map<Setting, String> chosen) {
    public static final Settings DEFAULTS = new Settings(Map.of());

    public String get(Setting setting) {
        return chosen.getOrDefault(setting, setting.fallback());
    }

    public boolean on(Setting setting) {
        return !get(setting).equals("off");
    }

    public Settings with(Setting setting, String value) {
        return overriddenBy(new Settings(Map.of(setting, value)));
    }

    public Settings overriddenBy(Settings other) {
        Map<Setting, String> merged = new HashMap<>(chosen);
        merged.putAll(other.chosen);
        return new Settings(Map.copyOf(merged));
    }
}
