/* Prints messages to standard error. Write errors are ignored, since there is nowhere left to
 * report them. */
#include "cli/cli.h"

#include <string.h>

static const char *current_subject, *current_input;
static bool shows_progress;
static FILE *held;
static char *held_text;
static size_t held_size;

void show_progress(const char *line)
{
    shows_progress = true;
    (void)fprintf(stderr, "\r%s", line);
    (void)fflush(stderr);
}

/* Erases the line with spaces and not an escape code, so that it works even on a dumb terminal. */
void clear_progress(void)
{
    if (shows_progress) {
        (void)fprintf(stderr, "\r%*s\r", PROGRESS_WIDTH, "");
        (void)fflush(stderr);
    }
    shows_progress = false;
}

void hold_messages(void)
{
    held_text = NULL;
    held = open_memstream(&held_text, &held_size);
}

char *release_messages(void)
{
    if (held)
        (void)fclose(held);
    held = NULL;
    return held_text;
}

static FILE *messages(void)
{
    return held ? held : stderr;
}

/* Prints text with its control characters escaped. A file's name can hold any bytes, and must not
 * be able to send commands to the terminal. */
static void print_escaped(const char *text)
{
    enum { C1_LEAD = 0xC2 };
    unsigned char last = 0;
    for (const unsigned char *at = (const unsigned char *)text; *at; last = *at++) {
        bool is_c1 = *at >= 0x80 && *at < 0xA0 && (last < 0x80 || last == C1_LEAD);
        bool leads_c1 = *at == C1_LEAD && at[1] >= 0x80 && at[1] < 0xA0;
        (void)fprintf(messages(), *at < ' ' || *at == 0x7F || is_c1 || leads_c1 ? "\\x%02X" : "%c",
                      *at);
    }
}

exit_code complain(exit_code code, const char *subject, const char *text, const char *cause)
{
    const char *parts[] = {subject, text, cause};
    clear_progress();
    (void)fputs("gridglow", messages());
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) {
        if (parts[i]) {
            (void)fputs(": ", messages());
            print_escaped(parts[i]);
        }
    }
    (void)fputc('\n', messages());
    return code;
}

exit_code cannot(const char *verb, const char *name, int error)
{
    char text[64];
    (void)snprintf(text, sizeof text, "cannot %s", verb);
    return complain(EXIT_FAILED, name, text, strerror(error));
}

exit_code out_of_memory(void)
{
    return complain(EXIT_FAILED, NULL, gg_status_text(GG_NO_MEMORY), NULL);
}

void set_subject(const char *subject, const char *input)
{
    current_subject = subject;
    current_input = input;
}

static void print_message(const gg_message *message)
{
    clear_progress();
    const char *text = gg_message_text(message);
    (void)fputs("gridglow: ", messages());
    if (current_subject &&
        !(current_input && strncmp(text, current_input, strlen(current_input)) == 0)) {
        print_escaped(current_subject);
        (void)fputs(": ", messages());
    }
    (void)fprintf(messages(), "%s\n%s", text, gg_message_excerpt(message));
}

exit_code report_status(const gg_job *job, gg_status status)
{
    if (status == GG_OK)
        return EXIT_DONE;
    print_message(gg_job_error(job));
    return status == GG_BAD_USAGE ? EXIT_USAGE : EXIT_FAILED;
}

size_t print_notes(const gg_job *job, size_t first)
{
    for (; gg_job_note(job, first); first++)
        print_message(gg_job_note(job, first));
    return first;
}
