package terminalwordle.store.disk;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import terminalwordle.base.Letters;
import terminalwordle.messages.As;
import terminalwordle.messages.Message;

/** Finds the phrase for a failure that the operating system reports. */
final class SystemCause {
    private SystemCause() {}

    static Message of(IOException failure) {
        if (failure instanceof AccessDeniedException) {
            return DiskSays.PERMISSION_DENIED;
        }
        if (failure instanceof NoSuchFileException) {
            return DiskSays.NO_SUCH_FILE;
        }
        if (failure instanceof FileAlreadyExistsException) {
            return DiskSays.FILE_IN_THE_WAY;
        }
        return named(reasonOf(failure));
    }

    /** Returns the system's words without the path that Java puts beside them. */
    private static String reasonOf(IOException failure) {
        if (failure instanceof FileSystemException systemFailure) {
            return String.valueOf(systemFailure.getReason());
        }
        String message = String.valueOf(failure.getMessage());
        if (failure instanceof FileNotFoundException && message.endsWith(")")) {
            // Such a message is the path, followed by the reason in brackets.
            return message.substring(message.lastIndexOf('(') + 1, message.length() - 1);
        }
        return message;
    }

    /** Java hands on no error number, only the C library's name for it. A name that is not here is shown as it came. */
    @SuppressWarnings("NotAMessage")
    private static Message named(String reason) {
        return switch (reason) {
            case "No such file or directory" -> DiskSays.NO_SUCH_FILE;
            case "Permission denied" -> DiskSays.PERMISSION_DENIED;
            case "Operation not permitted" -> DiskSays.NOT_PERMITTED;
            case "Is a directory" -> DiskSays.IS_A_DIRECTORY;
            case "Not a directory" -> DiskSays.NOT_A_DIRECTORY;
            case "File name too long" -> DiskSays.NAME_TOO_LONG;
            case "No space left on device" -> DiskSays.DISK_FULL;
            case "Disk quota exceeded" -> DiskSays.QUOTA_EXCEEDED;
            case "File too large" -> DiskSays.FILE_TOO_LARGE;
            case "Read-only file system" -> DiskSays.READ_ONLY;
            case "Input/output error" -> DiskSays.INPUT_OUTPUT_ERROR;
            default -> As.own(startingInLowerCase(reason));
        };
    }

    private static String startingInLowerCase(String reason) {
        if (reason.isEmpty()) {
            return reason;
        }
        return Letters.lower(reason.substring(0, 1)) + reason.substring(1);
    }
}
