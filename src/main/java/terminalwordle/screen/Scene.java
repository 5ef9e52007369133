package terminalwordle.screen;

import terminalwordle.play.Lexicon;
import terminalwordle.store.Setting;
import terminalwordle.store.Settings;
import terminalwordle.terminal.Capabilities;
import terminalwordle.terminal.Size;

/** What every screen is played and drawn in. Times are in milliseconds. */
record Scene(Lexicon lexicon, Capabilities capabilities, Settings settings, Size size, long now) {
    static final long NEVER = Long.MAX_VALUE;
    static final long LONG_AGO = Long.MIN_VALUE / 2;

    /** How long a verdict shows before keys count again, so that a doubled Enter cannot wipe it. */
    static final long VERDICT_GUARD = 500;

    Scene at(long time) {
        return new Scene(lexicon, capabilities, settings, size, time);
    }

    Scene sized(Size newSize) {
        return new Scene(lexicon, capabilities, settings, newSize, now);
    }

    Scene with(Settings changed) {
        return new Scene(lexicon, capabilities, changed, size, now);
    }

    boolean animated() {
        return settings.on(Setting.ANIMATION);
    }
}
