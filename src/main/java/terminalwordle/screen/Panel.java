package terminalwordle.screen;

import terminalwordle.terminal.KeyEvent;

/** Something that lies over the game and takes its keys, until Esc closes it. */
sealed interface Panel permits Menu, Page, Prompt {

    Next update(KeyEvent key, Model model);

    void view(Canvas canvas, Model model);
}
