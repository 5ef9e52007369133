package terminalwordle.store.disk;

import terminalwordle.messages.Phrase;

/** Why a file cannot be read or written, and what the player is told of that. */
enum DiskSays implements Phrase {
    CANNOT_READ("cannot read {file}: {cause}"),
    CANNOT_WRITE("cannot write {file}: {cause}"),

    // These are causes, which follow a colon. "It" is the file.
    IS_A_FOLDER("it is a folder"),
    TOO_LARGE("it is larger than the limit of {mebibytes} MiB"),
    HELD_BY_ANOTHER_WINDOW("another window holds it"),
    OFFICE_FILE("it is a spreadsheet or a Word file, not text"
            + " (in its program, choose Save As or Download, then CSV UTF-8 or Plain Text)"
            + " || it is a spreadsheet or a Word file, not text,"
            + " in its program, choose Save As or Download, then CSV UTF-8 or Plain Text"),
    ANKI_PACKAGE("it is an Anki package, which is read only as a deck, from a file whose name ends in .apkg"),
    NEWER_ANKI_PACKAGE(
            "it is an Anki package of the newer kind; in Anki, export it again as Notes in Plain Text, or with Support older Anki versions ticked"),
    DAMAGED_ANKI_PACKAGE("it is damaged, or no Anki package; download or export it again"),
    ANKI_PACKAGE_TOO_LARGE("its notes take more than the limit of {mebibytes} MiB; in Anki, export one deck alone"),
    FORMATTED_DOCUMENT("it is a formatted document, not text"
            + " (copy its words into a plain text file, or save it as Plain Text)"
            + " || it is a formatted document, not text,"
            + " copy its words into a plain text file, or save it as Plain Text"),
    WRONG_ENCODING("it is not {encoding} text; save it as UTF-8 (\"CSV UTF-8\" in Excel),"
            + " or give --encoding NAME, such as {encodings}"
            + " || it is not {encoding} text; save it as UTF-8, \"CSV UTF-8\" in Excel,"
            + " or give --encoding NAME, such as {encodings}"),
    // Each is named with its languages, because the wrong one would misread letters without an error.
    USUAL_ENCODINGS("windows-1252 (western European), windows-1250 (Polish, Czech),"
            + " windows-1251 (Russian), windows-1254 (Turkish) or utf-16"
            + " || windows-1252, western European, windows-1250, Polish, Czech,"
            + " windows-1251, Russian, windows-1254, Turkish, or utf-16"),

    // These causes come from the operating system.
    NO_SUCH_FILE("no such file or directory"),
    PERMISSION_DENIED("permission denied"),
    NOT_PERMITTED("operation not permitted"),
    FILE_IN_THE_WAY("a file is in the way of the folder"),
    IS_A_DIRECTORY("is a directory"),
    NOT_A_DIRECTORY("not a directory"),
    NAME_TOO_LONG("file name too long"),
    DISK_FULL("no space left on device"),
    QUOTA_EXCEEDED("disk quota exceeded"),
    FILE_TOO_LARGE("file too large"),
    READ_ONLY("read-only file system"),
    INPUT_OUTPUT_ERROR("input/output error"),

    NOTHING_CAN_BE_SAVED("Nothing can be saved: {cause}."),
    NOTHING_CAN_BE_WRITTEN("Nothing can be saved: cannot write {file} ({cause})."
            + " || Nothing can be saved: cannot write {file}, {cause}."),
    LEFT_UNREAD("Cannot read {file}, so it is left untouched: {cause}."),
    LEFT_FOR_A_NEWER_VERSION("{file} is from a newer version of wordle, so it is left untouched and unused."),
    SKIPPED_DAMAGED_LINES("Skipped what is damaged in {file}: {count: line | lines} {numbers}."),
    SKIPPED_UNDECODABLE_LINES("Skipped what is not saved as UTF-8 in {file}: {count: line | lines} {numbers}.");

    private final String english;

    DiskSays(String english) {
        this.english = english;
    }

    @Override
    public String english() {
        return english;
    }
}
