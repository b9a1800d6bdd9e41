/* Takes a terminal to draw on, and gives it back as it was. */
#include "cli/cli.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

#define SHOW_CURSOR "\033[?2026l\033[0m\033[?25h"
#define LEAVE_ALTERNATE_SCREEN "\033[?1049l"

static void put_codes(screen *display, const char *codes)
{
    write_all(&display->writer, codes, strlen(codes));
}

static const char *reset_codes(const screen *display)
{
    return display->is_full ? SHOW_CURSOR LEAVE_ALTERNATE_SCREEN : SHOW_CURSOR;
}

static void set_modes(screen *display)
{
    /* In the background, tcdrain stops the command until it is in the foreground again. Only then
     * are the modes its own. */
    while (tcdrain(display->writer.descriptor) != 0 && errno == EINTR && !ending_signal)
        continue;
    tcgetattr(display->writer.descriptor, &display->saved);
    struct termios modes = display->saved;
    modes.c_lflag &= ~(tcflag_t)(ECHO | ECHONL);
    modes.c_lflag |= NOFLSH; /* or Ctrl-C could flush half of an escape code */
    if (display->keys >= 0) {
        modes.c_lflag &= ~(tcflag_t)ICANON;
        modes.c_cc[VMIN] = 1;
        modes.c_cc[VTIME] = 0;
    }
    tcsetattr(display->writer.descriptor, TCSANOW, &modes);
    put_codes(display, display->is_full ? "\033[?1049h\033[?25l" : "\033[?25l");
}

static void restore_modes(screen *display)
{
    put_codes(display, reset_codes(display));
    tcflush(display->writer.descriptor, TCIFLUSH);
    tcsetattr(display->writer.descriptor, TCSANOW, &display->saved);
}

screen open_screen(int terminal, bool is_full, bool reads_keys)
{
    const char *name = reads_keys ? ttyname(terminal) : NULL;
    screen display = {
        {terminal, 0}, is_full, .keys = name ? open(name, O_RDONLY | O_NOCTTY | O_NONBLOCK) : -1};
    if (reads_keys && display.keys < 0) /* its own device may belong to another user, as after su */
        display.keys = open("/dev/tty", O_RDONLY | O_NONBLOCK);
    end_progress();
    watch_signals(terminal, reset_codes(&display));
    set_modes(&display);
    return display;
}

void close_screen(screen *display)
{
    restore_modes(display);
    if (display->keys >= 0)
        close(display->keys);
}

bool attend_to_signals(screen *display)
{
    if (wants_stop) {
        restore_modes(display);
        stop_for_now();
        set_modes(display);
    }
    bool is_needed = needs_redrawing;
    needs_redrawing = false;
    return is_needed;
}

int wait_for(int keys, int other, double seconds)
{
    struct pollfd waits[] = {{keys, POLLIN, 0}, {other, POLLIN, 0}};
    unsigned char key = 0;
    bool is_hurried = seconds <= 0 || ending_signal || needs_redrawing || wants_stop;
    if (poll(waits, 2, is_hurried ? 0 : (int)(seconds * 1000) + 1) <= 0 || !waits[0].revents)
        return NO_KEY;
    if (waits[0].revents & (POLLHUP | POLLERR))
        return HUNG_UP;
    return read(keys, &key, 1) == 1 ? key : NO_KEY;
}
