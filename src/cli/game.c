/* Plays a game on the whole terminal. ncurses reads the keys and sets up the screen, but the job
 * does the drawing. */
#include "cli/cli.h"

#if GG_HAS_NCURSES

#include <curses.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

extern char **environ;

enum { KEY_WAIT_MS = 200, ESCAPE_MS = 50 };

/* Uses whichever standard stream is a terminal, since the map may come from a pipe and the moves
 * may go to another pipe. */
exit_code open_game(gg_job *job, int *terminal)
{
    for (int stream = STDERR_FILENO; stream >= STDIN_FILENO && *terminal < 0; stream--)
        if (ttyname(stream))
            *terminal = open(ttyname(stream), O_RDWR | O_NOCTTY);
    if (*terminal < 0 && (isatty(STDERR_FILENO) || isatty(STDOUT_FILENO) || isatty(STDIN_FILENO)))
        /* The terminal's own device may belong to another user, as after su. */
        *terminal = open("/dev/tty", O_RDWR);
    if (*terminal < 0)
        return complain(EXIT_USAGE, NULL, "--play needs a terminal", NULL);
    describe_terminal_size(job, *terminal, 0);
    return EXIT_DONE;
}

static uint32_t code_of(int key)
{
    static const struct {
        int key;
        uint32_t code;
    } named[] = {
        {KEY_UP, U'↑'},        {KEY_DOWN, U'↓'},  {KEY_LEFT, U'←'}, {KEY_RIGHT, U'→'},
        {KEY_HOME, U'↖'},      {KEY_PPAGE, U'↗'}, {KEY_END, U'↙'},  {KEY_NPAGE, U'↘'},
        {KEY_A1, U'↖'},        {KEY_A3, U'↗'},    {KEY_C1, U'↙'},   {KEY_C3, U'↘'},
        {KEY_B2, '5'},         {KEY_BEG, '5'},    {KEY_DC, 'x'},    {KEY_ENTER, '\n'},
        {KEY_BACKSPACE, '\b'},
    };
    for (size_t i = 0; i < sizeof named / sizeof *named; i++)
        if (named[i].key == key)
            return named[i].code;
    return key > 0 && key < 0x80 ? (uint32_t)key : 0;
}

/* ncurses puts the keypad in application mode, where it sends ESC O q to ESC O y for 1 to 9. Few
 * terminfo entries list these codes, so they are defined here. */
static void define_keypad(void)
{
    static const int keys[] = {KEY_END,   KEY_DOWN, KEY_NPAGE, KEY_LEFT, KEY_B2,
                               KEY_RIGHT, KEY_HOME, KEY_UP,    KEY_PPAGE};
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++)
        define_key((char[]){'\033', 'O', (char)('q' + i), '\0'}, keys[i]);
}

/* A terminal reports the mouse as ESC [ < BUTTON ; COLUMN ; ROW and then M, or m for a release.
 * ncurses has its own reader for that, but it drops a click that is followed by a movement. */
#define IGNORE_MOUSE "\033[?1003l\033[?1006l"
#define KEY_MOUSE_REPORT (KEY_MAX + 100)

static void follow_mouse(const gg_job *job, descriptor_writer *writer, bool follows)
{
    const char *codes = follows ? "\033[?1006h\033[?1003h" : IGNORE_MOUSE;
    if (!gg_job_takes_mouse(job))
        return;
    define_key("\033[<", KEY_MOUSE_REPORT);
    write_all(writer, codes, strlen(codes));
}

static gg_status take_mouse_report(gg_job *job)
{
    int numbers[3] = {0};
    int key = 0;
    timeout(KEY_WAIT_MS);
    for (int *number = numbers; number < numbers + 3; number++)
        while ((key = getch()) >= '0' && key <= '9')
            *number = *number % 100000 * 10 + key - '0';
    if (key != 'M' && key != 'm')
        return GG_OK;
    return gg_job_point(job, numbers[1] - 1, numbers[2] - 1, numbers[0] == 0 && key == 'M');
}

static void redraw(gg_job *job, descriptor_writer *writer)
{
    needs_redrawing = false;
    curs_set(0);
    clearok(stdscr, true);
    refresh();
    write_all(writer, "\033[H", strlen("\033[H"));
    gg_job_set_terminal(job, true, (const char *const *)environ);
    describe_terminal_size(job, writer->descriptor, 0);
    follow_mouse(job, writer, true);
}

/* The game's main loop. It handles every key that is waiting before it redraws the screen. */
static gg_status run_game(gg_job *job, descriptor_writer *writer)
{
    gg_status status = GG_OK;
    bool is_stale = true;
    needs_redrawing = true;
    for (bool is_over = false;
         status == GG_OK && !is_over && !ending_signal && isatty(writer->descriptor);) {
        if (wants_stop) {
            follow_mouse(job, writer, false);
            endwin();
            stop_for_now();
        }
        is_stale |= needs_redrawing;
        if (needs_redrawing)
            redraw(job, writer);
        timeout(is_stale ? 0 : KEY_WAIT_MS);
        int key = getch();
        if (key != ERR)
            status = key == KEY_MOUSE_REPORT ? take_mouse_report(job)
                                             : gg_job_press(job, code_of(key), &is_over);
        else if (is_stale)
            status = gg_job_write_screen(job, 0, &(double){0}, write_all, writer);
        is_stale = key != ERR;
    }
    return status;
}

/* Writes the finished game to `path`. If there is no path, or anything went wrong, prints the game
 * to standard output so that it is not lost. */
static exit_code save_game(gg_job *job, const char *path, exit_code code)
{
    if (path && code == EXIT_DONE && !ending_signal) {
        describe_destination(job, path);
        code = write_output(job, path, true);
        if (code == EXIT_DONE)
            return code;
    }
    descriptor_writer writer = {STDOUT_FILENO, 0};
    gg_status status = gg_job_write_game(job, write_all, &writer);
    exit_code printed = writer.error ? cannot("write", "standard output", writer.error)
                                     : report_status(job, status);
    heed_signal();
    return code == EXIT_DONE ? printed : code;
}

exit_code play_game(gg_job *job, int terminal, const invocation *call)
{
    descriptor_writer writer = {terminal, 0};
    end_progress();
    /* Install the handlers before ncurses starts, so that ncurses does not install its own. */
    watch_signals(terminal, IGNORE_MOUSE "\033[?2026l\033[0m\033[?1l\033>\033[?1049l\033[?25h");
    FILE *stream = fdopen(terminal, "r+");
    SCREEN *curses = stream ? newterm(NULL, stream, stream) : NULL;
    if (!curses || !tigetstr("cup")) {
        if (curses)
            endwin();
        return complain(EXIT_USAGE, NULL,
                        "--play needs a terminal that can move its cursor; set TERM to its kind",
                        NULL);
    }
    cbreak();
    noecho();
    noqiflush();
    keypad(stdscr, true);
    set_escdelay(ESCAPE_MS);
    define_keypad();
    gg_status status = run_game(job, &writer);
    follow_mouse(job, &writer, false);
    flushinp();
    endwin();
    delscreen(curses);
    (void)fclose(stream);
    return save_game(job, call->output, report_status(job, status));
}

#else

exit_code open_game(gg_job *job, int *terminal)
{
    (void)job;
    *terminal = -1;
    return complain(EXIT_USAGE, NULL,
                    "--play needs ncurses (libncurses-dev), which this gridglow was built without",
                    NULL);
}

exit_code play_game(gg_job *job, int terminal, const invocation *call)
{
    (void)call;
    return open_game(job, &terminal);
}

#endif
