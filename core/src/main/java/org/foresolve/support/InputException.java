package org.foresolve.support;

/** The caller's input is at fault. The message says where, what was found and how to mend it. */
public class InputException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    /** Takes whole sentences that can be shown to a user as they are. */
    public InputException(String message) {
        super(message);
    }

    /** Keeps the cause for callers who log it; users see the message alone. */
    public InputException(String message, Throwable cause) {
        super(message, cause);
    }

    /** Returns the same complaint with its place in front, such as a file and line, or an instance. */
    public InputException at(String place) {
        return new InputException(place + ": " + getMessage(), this);
    }
}
