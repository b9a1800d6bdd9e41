/* Handles signals, so that the program never ends with the terminal's modes changed or a temporary
 * file left behind. */
/* NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
#define _GNU_SOURCE /* for NSIG */

#include "cli/cli.h"

#include <string.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/prctl.h>
#endif

#ifdef SIGRTMAX
#define LAST_SIGNAL SIGRTMAX
#else
#define LAST_SIGNAL (NSIG - 1)
#endif

volatile sig_atomic_t ending_signal, wants_stop, needs_redrawing;
char temporary_path[PATH_SIZE];

static pid_t workers[MOST_WORKERS]; /* 0 where there is none */
static int terminal_fd;
static struct termios saved_modes;
static const char *reset_codes; /* NULL until the terminal is watched */

static bool is_crash(int number)
{
    return number == SIGILL || number == SIGTRAP || number == SIGABRT || number == SIGBUS ||
           number == SIGFPE || number == SIGSEGV || number == SIGSYS;
}

/* Systems differ in which other signals they have, but those all end a program. */
static bool is_fatal(int number)
{
#ifdef SIGINFO
    if (number == SIGINFO)
        return false;
#endif
    return number != SIGCHLD && number != SIGCONT && number != SIGTSTP && number != SIGTTIN &&
           number != SIGTTOU && number != SIGURG && number != SIGWINCH;
}

static void note_signal(int number)
{
    if (number == SIGTSTP)
        wants_stop = true;
    else if (number == SIGWINCH || number == SIGCONT)
        needs_redrawing = true;
    else
        ending_signal = number;
}

static void clean_up(void)
{
    for (int i = 0; i < MOST_WORKERS; i++)
        if (workers[i] > 0)
            kill(workers[i], SIGTERM);
    for (int i = 0; i < MOST_WORKERS; i++)
        if (workers[i] > 0)
            waitpid(workers[i], NULL, 0);
    if (temporary_path[0])
        unlink(temporary_path);
    if (reset_codes) {
        tcsetattr(terminal_fd, TCSANOW, &saved_modes);
        (void)!write(terminal_fd, reset_codes, strlen(reset_codes));
    }
}

static void take_default_action(int number)
{
    (void)signal(number, SIG_DFL);
    (void)raise(number);
}

static void clean_up_and_die(int number)
{
    clean_up();
    take_default_action(number);
}

/* The program still ends by the signal, so a caller can tell this from a failure. */
static void time_out(int number)
{
    static const char message[] = "gridglow: stopped, since it took longer than --timeout\n";
    clean_up();
    (void)!write(STDERR_FILENO, message, sizeof message - 1);
    take_default_action(number);
}

void set_timeout(unsigned seconds)
{
    (void)signal(SIGALRM, time_out);
    alarm(seconds);
}

/* A signal that is ignored, as under nohup, stays ignored. */
static void catch_signal(int number, void (*handler)(int))
{
    struct sigaction action;
    if (sigaction(number, NULL, &action) != 0 ||
        (action.sa_handler != SIG_DFL && action.sa_handler != clean_up_and_die))
        return;
    action.sa_handler = handler;
    action.sa_flags |= is_crash(number) ? SA_ONSTACK : 0;
    sigaction(number, &action, NULL);
}

/* The handler has a stack of its own, because a crash may come from a stack that cannot grow. */
static void catch_fatal_signals(void)
{
    static char stack[1 << 16];
    static bool is_done;
    if (is_done)
        return;
    is_done = true;
    stack_t old;
    if (sigaltstack(NULL, &old) == 0 && (old.ss_flags & SS_DISABLE))
        sigaltstack(&(stack_t){.ss_sp = stack, .ss_size = sizeof stack}, NULL);
    for (int number = 1; number <= LAST_SIGNAL; number++)
        if (is_fatal(number))
            catch_signal(number, clean_up_and_die);
}

void hold_signals(bool holds)
{
    static sigset_t before;
    sigset_t all;
    sigfillset(&all);
    catch_fatal_signals();
    sigprocmask(SIG_SETMASK, holds ? &all : &before, holds ? &before : NULL);
}

pid_t fork_worker(void)
{
    pid_t parent = getpid();
    pid_t *slot = workers;
    while (*slot > 0)
        slot++;
    hold_signals(true);
    pid_t child = *slot = fork();
    if (child == 0) {
        memset(workers, 0, sizeof workers);
        (void)signal(SIGTERM, clean_up_and_die); /* even if the parent was told to ignore it */
#ifdef __linux__
        prctl(PR_SET_PDEATHSIG, SIGTERM); /* a parent cannot catch SIGKILL */
#endif
        if (getppid() != parent)
            _exit(EXIT_FAILED);
    }
    hold_signals(false);
    return child;
}

int wait_for_worker(pid_t worker)
{
    int status = -1;
    hold_signals(true); /* its id could otherwise be reused before it is forgotten */
    waitpid(worker, &status, 0);
    for (int i = 0; i < MOST_WORKERS; i++)
        workers[i] = workers[i] == worker ? 0 : workers[i];
    hold_signals(false);
    return status;
}

void watch_signals(int terminal, const char *codes)
{
    terminal_fd = terminal;
    tcgetattr(terminal, &saved_modes);
    reset_codes = codes;
    catch_fatal_signals();
    for (int number = 1; number <= LAST_SIGNAL; number++)
        if (is_fatal(number) ? !is_crash(number)
                             : number == SIGTSTP || number == SIGWINCH || number == SIGCONT)
            catch_signal(number, note_signal);
}

static void note_interrupt(int number)
{
    ending_signal = number;
    if (number == SIGINT)
        (void)signal(number, clean_up_and_die);
}

void defer_interrupt(void)
{
    static const int interrupts[] = {SIGINT, SIGTERM, SIGHUP};
    catch_fatal_signals();
    for (size_t i = 0; i < sizeof interrupts / sizeof *interrupts; i++)
        catch_signal(interrupts[i], note_interrupt);
}

void stop_for_now(void)
{
    take_default_action(SIGTSTP);
    catch_signal(SIGTSTP, note_signal);
    wants_stop = false;
    needs_redrawing = true;
}

void heed_signal(void)
{
    if (ending_signal)
        take_default_action(ending_signal);
}

bool is_uninterrupted(void *context, const char *stage, double fraction)
{
    (void)context;
    (void)stage;
    (void)fraction;
    return !ending_signal;
}
