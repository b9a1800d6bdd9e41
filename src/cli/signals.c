/* Handles signals during an animation or a game, so that the terminal's modes are restored before
 * the program ends. */
/* NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
#define _GNU_SOURCE /* for the signals that POSIX lacks */

#include "cli/cli.h"

#include <string.h>
#include <termios.h>
#include <unistd.h>

volatile sig_atomic_t ending_signal, wants_stop, needs_redrawing;

static int terminal_fd;
static struct termios saved_modes;
static const char *reset_codes;
static size_t reset_length;

static void note_signal(int number)
{
    if (number == SIGTSTP)
        wants_stop = true;
    else if (number == SIGWINCH || number == SIGCONT)
        needs_redrawing = true;
    else
        ending_signal = number;
}

static void restore_and_crash(int number)
{
    tcsetattr(terminal_fd, TCSANOW, &saved_modes);
    (void)!write(terminal_fd, reset_codes, reset_length);
    (void)signal(number, SIG_DFL);
    (void)raise(number);
}

/* Installs a handler only if the signal has its default action. An ignored signal, as under nohup,
 * stays ignored. */
static void catch_signal(int number, void (*handler)(int))
{
    struct sigaction action;
    if (sigaction(number, NULL, &action) != 0 || action.sa_handler != SIG_DFL)
        return;
    action.sa_handler = handler;
    sigaction(number, &action, NULL);
}

void watch_signals(int terminal, const char *codes)
{
    static const int noted[] = {
        SIGHUP,  SIGINT,    SIGQUIT, SIGTERM, SIGPIPE, SIGXCPU,  SIGUSR1, SIGUSR2,
        SIGALRM, SIGVTALRM, SIGPROF, SIGIO,   SIGTSTP, SIGWINCH, SIGCONT,
#ifdef __linux__
        SIGPWR,  SIGSTKFLT,
#endif
    };
    static const int crashes[] = {SIGILL, SIGTRAP, SIGABRT, SIGBUS, SIGFPE, SIGSEGV, SIGSYS};
    terminal_fd = terminal;
    reset_codes = codes;
    reset_length = strlen(codes);
    tcgetattr(terminal, &saved_modes);
    for (size_t i = 0; i < sizeof noted / sizeof *noted; i++)
        catch_signal(noted[i], note_signal);
#ifdef SIGRTMIN
    for (int number = SIGRTMIN; number <= SIGRTMAX; number++)
        catch_signal(number, note_signal);
#endif
    for (size_t i = 0; i < sizeof crashes / sizeof *crashes; i++)
        catch_signal(crashes[i], restore_and_crash);
}

void stop_for_now(void)
{
    (void)signal(SIGTSTP, SIG_DFL);
    (void)raise(SIGTSTP);
    catch_signal(SIGTSTP, note_signal);
    wants_stop = false;
    needs_redrawing = true;
}

void heed_signal(void)
{
    if (!ending_signal)
        return;
    (void)signal(ending_signal, SIG_DFL);
    (void)raise(ending_signal);
}
