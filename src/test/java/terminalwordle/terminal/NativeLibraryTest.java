package terminalwordle.terminal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;

import org.jline.nativ.JLineNativeLoader;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NativeLibraryTest {
    /** JLine has one name for the library in its jar and for a copy of it, so the jar shows what it looks for. */
    @ParameterizedTest
    @CsvSource({
        "Mac/arm64,      libjlinenative.dylib, libjlinenative.jnilib",
        "Mac/x86_64,     libjlinenative.dylib, libjlinenative.jnilib",
        "Linux/x86_64,   libjlinenative.so,    libjlinenative.so",
        "FreeBSD/x86_64, libjlinenative.so,    libjlinenative.so",
        "Windows/x86_64, jlinenative.dll,      jlinenative.dll"
    })
    void theCopyHasTheNameThatJLineLooksFor(String system, String javasName, String expected) {
        String name = NativeLibrary.fileName(javasName);
        assertEquals(expected, name);
        assertNotNull(JLineNativeLoader.class.getResource(system + "/" + name));
    }
}
