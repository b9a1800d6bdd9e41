/* Shows messages on the last lines of a full screen, under the picture. */
#include "cli/cli.h"

#include <string.h>
#include <unistd.h>

enum { MOST_LINES = 6 };

static struct winsize size_of_screen(void)
{
    struct winsize size = size_of_terminal(STDOUT_FILENO);
    return size.ws_col > 0 && size.ws_row > 0 ? size : (struct winsize){.ws_row = 24, .ws_col = 80};
}

/* The length of the part of some text that goes on the next line. Bytes are counted as columns,
 * which can only make a line too short. */
static size_t line_length(const char *text, size_t columns)
{
    size_t length = strcspn(text, "\n");
    if (length <= columns)
        return length;
    while (columns > 1 && (text[columns] & 0xC0) == 0x80)
        columns--;
    return columns;
}

int count_status_lines(const char *text)
{
    struct winsize size = size_of_screen();
    int count = 0;
    for (; text && *text && count < MOST_LINES && count < size.ws_row / 2; count++) {
        text += line_length(text, size.ws_col);
        text += *text == '\n';
    }
    return count;
}

/* An error is in reverse video, and a note is dim. */
void show_status_lines(screen *display, const char *text, int count, bool is_error)
{
    struct winsize size = size_of_screen();
    for (int line = 0; line < count; line++) {
        char start[48];
        size_t length = line_length(text, size.ws_col);
        (void)snprintf(start, sizeof start, "\033[%d;1H\033[0m\033[2K\033[%dm",
                       size.ws_row - count + line + 1, is_error ? 7 : 2);
        write_all(&display->writer, start, strlen(start));
        write_all(&display->writer, text, length);
        write_all(&display->writer, "\033[0m", strlen("\033[0m"));
        text += length + (text[length] == '\n');
    }
}
