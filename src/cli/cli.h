/* The gridglow command: arguments, files, signals and the terminal, around the public API. */
#ifndef GG_CLI_H
#define GG_CLI_H

#include <gridglow/gridglow.h>

#include <signal.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <termios.h>

enum { PATH_SIZE = 4096 };

typedef enum exit_code { EXIT_DONE, EXIT_FAILED, EXIT_USAGE, EXIT_DIFFERENT } exit_code;

/* Returns from the calling function if `call` fails. The failure has already been reported. */
#define CLI_TRY(call)                                                                              \
    do {                                                                                           \
        exit_code tried = (call);                                                                  \
        if (tried != EXIT_DONE)                                                                    \
            return tried;                                                                          \
    } while (0)

/* ---- arguments.c ---- */

typedef struct argument {
    const gg_option *option; /* NULL for an operand, and for an unknown option */
    const char *value;       /* the option's value, or the operand; NULL for a switch */
    char name[64];           /* as typed, but a short option's long name; empty for an operand */
    const char *whole_word;  /* of a letter whose value may be the rest of a name, as in -fill */
    bool is_letter;          /* given by its short form */
    bool is_negated;         /* given as --no-NAME */
} argument;

/* A command line, and what the program makes of it for itself. The rest is left to the job. */
typedef struct invocation {
    const char *command;
    char **words;              /* as typed, without the program's name */
    argument *arguments, *end; /* all but the command */
    argument *command_place;   /* where among them it stood */
    const char *output;        /* NULL for standard output */
    const char *name;          /* with --each, what {} stands for; else NULL */
    const char *shell, *log;
    bool wants_help, is_brief, wants_version, checks, is_quiet, plays, is_each, watches, shows;
    unsigned timeout;
    int threads;             /* the last --threads, or else one for each core that can be used */
    struct watched *watched; /* for --watch, what the job reads; otherwise NULL */
} invocation;

/* Sets the command and the arguments, which the caller frees. False if memory runs out. */
bool split_arguments(char **words, invocation *call);

static inline bool is_operand(const argument *found)
{
    return !found->name[0] && found->value;
}

/* Whether the argument is this option, in its plain or its --no- form. */
bool is_option(const argument *found, const char *name);

/* Whether a word such as -density is another program's option, since it makes no sense to this
 * command as a letter and its value. */
bool is_foreign(const argument *found, const gg_command *command);

bool has_choice(const gg_option *option, const gg_command *command, const char *value);

/* Whether an argument is --next. */
bool starts_panel(const argument *found);

/* Whether an option's value is a file to read. */
bool names_a_file(const argument *found);

/* For a value that names a file among other things, as that of --layer does. */
bool find_file_within(const argument *found, char path[PATH_SIZE]);

/* ---- infer.c ---- */

/* Takes a first word that is no command as a file, and sets the command for that file, or for
 * standard input. Leaves the invocation as it is if there is neither. If the options are another
 * command's, it complains with the line to type. */
exit_code infer_command(invocation *call);

/* ---- describe.c ---- */

/* Gives the job its options and its inputs. */
exit_code describe_job(gg_job *job, const invocation *call, const gg_command *command);

/* ---- run.c ---- */

/* Describes a job, and writes, checks or plays its output. */
exit_code run_command(const invocation *call);

/* Makes a job, and gives it the threads, the terminal, the options and the inputs. The caller frees
 * *job even after a failure. For a game, *terminal is set to its descriptor. */
exit_code make_job(const invocation *call, gg_job **job, int *terminal);

typedef struct screen screen;

/* ---- watch/watched.c ---- */

enum { MOST_WATCHED = 4096 };

/* The files that a job read or tried to read, and the one pipe that it may take frames from. */
typedef struct watched {
    struct {
        char *path;
        struct stat seen; /* zeroed if it was missing */
    } files[MOST_WATCHED];
    int count;
    int pipe;          /* a descriptor, or -1 */
    const char *name;  /* of the pipe */
    const char *frame; /* what the job is given in its place */
    size_t size;
} watched;

void watch_file(watched *inputs, const char *path);
void forget_files(watched *inputs);

/* Whether any file has changed since it was watched, or since the last call. */
bool has_changed(watched *inputs);

/* ---- watch/frames.c ---- */

#define HOW_FRAMES_END "end each with an empty line or a form feed"

/* Cuts what comes through a pipe into frames. Set `descriptor` and zero the rest. */
typedef struct frame_reader {
    int descriptor;
    char *bytes;
    size_t begin, size; /* what has not been taken as a frame */
    size_t searched;    /* how much of that had no end of a frame, when it was last searched */
    bool has_breaks, has_ended, is_flowing;
    bool has_unseen_bytes; /* some have come since a frame was last guessed */
    double last_read;      /* when they came */
    int last_lines;        /* in the last whole frame */
    char *last_frame;      /* a copy of that frame */
    size_t last_size;
    char words[GG_CLOSING_WORDS_SIZE]; /* that followed it and ended the stream; or empty */
} frame_reader;

void free_reader(frame_reader *reader);

/* Prints the words that ended the stream, if there were any. */
exit_code print_closing_words(const frame_reader *reader, const invocation *call);

/* Reads what is waiting, which makes earlier frames invalid. */
exit_code read_more(frame_reader *reader, const char *name);

/* Takes the next whole frame, if there is one. Words are no frame until a frame follows them. */
bool take_frame(frame_reader *reader, const char **frame, size_t *size);

/* Takes the newest frame and drops those before it. Sets *frame to NULL if there is nothing new.
 * A frame that looks complete is given before anything marks its end. */
void take_newest_frame(frame_reader *reader, const char **frame, size_t *size);

/* How long to wait for the pipe before take_newest_frame should be tried again. */
double seconds_to_wait(const frame_reader *reader);

/* ---- watch/status_lines.c: messages at the bottom of the screen ---- */

int count_status_lines(const char *text);
void show_status_lines(screen *display, const char *text, int count, bool is_error);

/* ---- watch/watch.c, watch/record.c ---- */

exit_code run_watch(const invocation *call);

/* Makes and prepares the job that follows `previous`. The caller frees *job even after a failure.
 */
exit_code make_next_job(const invocation *call, gg_job *previous, int terminal, int spare_rows,
                        gg_job **job);

/* What shows the frames of a recording as they come. */
typedef struct monitor {
    void (*show)(void *context, const char *frame, size_t size); /* NULL if nothing new came */
    void (*close)(void *context);
    void *context;
} monitor;

/* `shown` may be NULL. */
exit_code record_frames(const invocation *call, const monitor *shown);

/* ---- each.c ---- */

exit_code run_each(const invocation *call, const gg_command *command);

/* ---- messages.c ---- */

/* Prints "gridglow: SUBJECT: TEXT: CAUSE", leaving out what is NULL, and returns `code`. */
exit_code complain(exit_code code, const char *subject, const char *text, const char *cause);

/* Complains that a file cannot be read or written, for the reason that an errno value gives. */
exit_code cannot(const char *verb, const char *name, int error);

exit_code out_of_memory(void);

/* Between these calls, messages are kept and not printed. The caller frees the text, which is NULL
 * if memory ran out. */
void hold_messages(void);
char *release_messages(void);

/* Until it is set to NULL, a job's messages that do not start with `input` start with `subject`. */
void set_subject(const char *subject, const char *input);

/* Prints the job's error if it failed, and returns the status's exit code. */
exit_code report_status(const gg_job *job, gg_status status);

/* Prints the job's notes from index `first` on. Returns the index after the last note, to pass as
 * `first` next time. */
size_t print_notes(const gg_job *job, size_t first);

/* Shows a line of progress, until the next such line or message takes its place. */
enum { PROGRESS_WIDTH = 48 };
void show_progress(const char *line);
void clear_progress(void);

/* ---- help.c, completions.c ---- */

/* Prints a command's help, or the whole program's if `command` is NULL. */
void print_help(const gg_command *command, bool is_brief);

/* Returns false for an unknown shell. */
bool print_completions(const char *shell);

/* ---- progress.c ---- */

/* Prepares a job and prints its notes, which it counts in *notes, unless that is NULL. From then on
 * a bar shows once the job has run for a second, if standard error is a terminal. */
gg_status prepare_with_progress(gg_job *job, bool is_quiet, size_t *notes);

void end_progress(void);

double seconds_now(void);

/* ---- input.c ---- */

/* Reads a file into the job, as its input or as the value of `option`. The path "-" is standard
 * input. Refuses a file that the output would overwrite. */
exit_code read_file(gg_job *job, const char *option, const char *path, const invocation *call);

/* Gives the first bytes of a file whose name has no extension. A pipe, or "-", is read to its end
 * and kept for read_file. */
exit_code peek_at_input(const char *path, const invocation *call, const char **bytes, size_t *size);

/* A gg_open_fn whose context is the invocation. */
FILE *open_beside(void *context, const char *owner, const char *name, const char **reason);

/* Frees what was kept of pipes. */
void forget_pipes(void);

static inline bool is_same_file(const struct stat *a, const struct stat *b)
{
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

/* ---- output.c ---- */

bool is_standard_output(const char *path);

/* Tells the job whether it writes to a terminal, and what kind. A NULL path is standard output. */
void describe_destination(gg_job *job, const char *path);

/* Whether the output goes to a file, and --show is to show it too. */
bool has_preview(const invocation *call);

/* Turns a job from its file to standard output, or back. The terminal's size stays as it was. */
void set_preview(gg_job *job, bool is_preview);

/* `is_recording` says that the input is gone, so that the output could not be made again. */
exit_code write_output(gg_job *job, const char *path, bool is_recording);

/* Finds an output that cannot be written, before any long work. */
exit_code check_writable(const char *path);

exit_code check_output(gg_job *job, const char *path);

/* ---- replace.c ---- */

/* Follows symbolic links to their final target, which need not exist yet. */
bool follow_links(const char *path, char target[PATH_SIZE]);

/* Sets `joined` to `name` in the directory of `path`. */
bool sibling_path(const char *path, const char *name, char joined[PATH_SIZE]);

/* Writes the output to a temporary file beside the regular file `path`, and then renames the
 * temporary file to `path`. */
exit_code replace_file(gg_job *job, const char *path, bool is_recording);

/* Follows links to the file that would be replaced, and complains if it cannot be. */
exit_code find_target(const char *path, char target[PATH_SIZE]);

/* ---- descriptors.c ---- */

/* Whether the path names a descriptor that is already open, such as /dev/fd/3. Such a file must be
 * written in place and not replaced. */
bool names_a_descriptor(const char *path);

typedef struct descriptor_writer {
    int descriptor, error;
} descriptor_writer;

/* A gg_write_fn whose context is a descriptor_writer. */
bool write_all(void *context, const void *bytes, size_t size);

/* The members are 0 where the size is not known. */
struct winsize size_of_terminal(int descriptor);

/* The job is told of all the terminal's rows but the last `spare_rows`. */
void describe_terminal_size(gg_job *job, int descriptor, int spare_rows);

/* ---- write.c ---- */

exit_code write_to(gg_job *job, int descriptor, const char *name);

/* Closes a descriptor once writing has ended with `code`, and returns the outcome of both. */
exit_code close_after(exit_code code, int descriptor, const char *name);

/* ---- signals.c ---- */

/* The file that any fatal signal removes; empty if there is none. It may change only between
 * hold_signals(true) and hold_signals(false). The first call installs the handlers. */
extern char temporary_path[PATH_SIZE];
void hold_signals(bool holds);

/* Like fork, but the child is stopped before the program ends by any signal. */
enum { MOST_WORKERS = 64 };
pid_t fork_worker(void);

/* Waits for such a child, and returns its status as waitpid gives it. */
int wait_for_worker(pid_t worker);

/* After watch_signals, a signal only sets a flag, so that the caller can restore the terminal
 * first. A signal that would end the program is stored in `ending_signal`. SIGTSTP sets
 * `wants_stop`, and SIGWINCH and SIGCONT set `needs_redrawing`. A crash such as SIGSEGV cannot
 * wait, so its handler restores the terminal's modes and writes the escape codes `codes` itself. */
extern volatile sig_atomic_t ending_signal, wants_stop, needs_redrawing;
void watch_signals(int terminal, const char *codes);

/* SIGINT, SIGTERM and SIGHUP are then only stored in `ending_signal`, but a second SIGINT is fatal.
 */
void defer_interrupt(void);

/* A gg_progress_fn that cancels a job once `ending_signal` is set. */
bool is_uninterrupted(void *context, const char *stage, double fraction);

void set_timeout(unsigned seconds);

/* Stops the command as Ctrl-Z would have, until it is continued. */
void stop_for_now(void);

/* If `ending_signal` is set, ends the program by raising that signal. */
void heed_signal(void);

/* ---- screen.c ---- */

/* A terminal that is being drawn on. */
struct screen {
    descriptor_writer writer;
    bool is_full; /* it is the alternate screen */
    int keys;     /* a descriptor to read them from, or -1 */
    struct termios saved;
};

/* Hides the cursor, turns echo off, and watches signals. Without `reads_keys`, keys are left to any
 * other program in the pipeline. */
screen open_screen(int terminal, bool is_full, bool reads_keys);

/* Restores the terminal, and drops any keys that were typed. */
void close_screen(screen *display);

/* Stops the command if Ctrl-Z was pressed. Returns whether all must be drawn again, as after that
 * or after a resize. */
bool attend_to_signals(screen *display);

/* Waits for a signal, for either descriptor to have input, or for `seconds`. Either may be -1.
 * Returns the key that was read from `keys`, or one of these. */
enum { NO_KEY = -1, HUNG_UP = 256 };
int wait_for(int keys, int other, double seconds);

/* ---- game.c ---- */

/* Finds the terminal for a game, and describes it to the job. */
exit_code open_game(gg_job *job, int *terminal);

exit_code play_game(gg_job *job, int terminal, const invocation *call);

#endif
