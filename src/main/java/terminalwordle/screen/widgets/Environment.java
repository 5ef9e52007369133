package terminalwordle.screen.widgets;

import terminalwordle.store.Setting;
import terminalwordle.store.Settings;
import terminalwordle.terminal.Capabilities;
import terminalwordle.terminal.Size;

/** What every screen is played and drawn in. Times are in milliseconds. */
public record Environment(Capabilities capabilities, Settings settings, Size size, long now) {
    public static final long NEVER = Long.MAX_VALUE;
    public static final long LONG_AGO = Long.MIN_VALUE / 2;

    /** How long a verdict shows before keys count again, so that a doubled Enter cannot wipe it. */
    public static final long VERDICT_GUARD = 500;

    public Environment at(long time) {
        return new Environment(capabilities, settings, size, time);
    }

    public Environment sized(Size newSize) {
        return new Environment(capabilities, settings, newSize, now);
    }

    public Environment with(Settings changed) {
        return new Environment(capabilities, changed, size, now);
    }

    public boolean animated() {
        return settings.get(Setting.ANIMATION);
    }

    public Environment on(Capabilities.Background background) {
        return new Environment(capabilities.on(background), settings, size, now);
    }
}
