package terminalwordle.widgets;

import terminalwordle.messages.Voice;
import terminalwordle.settings.Setting;
import terminalwordle.settings.Settings;
import terminalwordle.terminal.Capabilities;
import terminalwordle.terminal.Size;

/**
 * The window, the settings and the moment that a screen is drawn for. A screen reads these from here, and never from
 * the terminal or a clock, so the same scene always gives the same picture.
 *
 * @param capabilities the colours and characters that the window can show
 * @param now the time in milliseconds, which is the unit of every time here
 */
public record Scene(Capabilities capabilities, Settings settings, Size size, long now) {
    public static final long NEVER = Long.MAX_VALUE;

    /** This is only half of the least time, so that subtracting it from the present cannot overflow. */
    public static final long LONG_AGO = Long.MIN_VALUE / 2;

    /** A verdict shows for this long before keys count again, so that a doubled Enter cannot wipe it. */
    public static final long VERDICT_GUARD = 500;

    public Scene at(long time) {
        return new Scene(capabilities, settings, size, time);
    }

    public Scene sized(Size newSize) {
        return new Scene(capabilities, settings, newSize, now);
    }

    public Scene with(Settings changed) {
        return new Scene(capabilities, changed, size, now);
    }

    Capabilities.Glyphs glyphs() {
        if (settings.get(Setting.ASCII)) {
            return Capabilities.Glyphs.ASCII;
        }
        return capabilities.glyphs();
    }

    /** Returns the voice in which messages are drawn. The full screen is always for the eye. */
    public Voice voice() {
        boolean ascii = glyphs() == Capabilities.Glyphs.ASCII;
        return settings.voice().in(ascii ? Voice.Medium.ASCII : Voice.Medium.EYE);
    }

    public boolean animated() {
        return settings.get(Setting.ANIMATION);
    }

    public Scene on(Capabilities.Background background) {
        return new Scene(capabilities.on(background), settings, size, now);
    }
}
