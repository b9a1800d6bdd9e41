#include "base/report.h"

#include "base/text/unicode.h"

#include <stdarg.h>
#include <string.h>

void gg_append(char *buffer, size_t size, const char *format, ...)
{
    size_t used = strlen(buffer);
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(buffer + used, size - used, format, arguments);
    va_end(arguments);
}

/* Stops at a whole character if the message would not fit. */
static void append_escaped(gg_message *message, const char *text)
{
    enum { LONGEST_CHARACTER = sizeof "\\xFF\\xFF\\xFF\\xFF" };
    while (*text && strlen(message->text) + LONGEST_CHARACTER < sizeof message->text) {
        const char *start = text;
        bool printable = gg_is_printable(gg_utf8_next(&text));
        for (; start < text; start++)
            gg_append(message->text, sizeof message->text, printable ? "%c" : "\\x%02X",
                      (unsigned char)*start);
    }
}

static void begin(gg_message *message, int panel, const gg_place *place, const char *label)
{
    *message = (gg_message){.options = place ? place->options : NULL, .panel = panel};
    char prefix[GG_MESSAGE_SIZE] = "";
    if (place && place->source) {
        message->source = place->source;
        message->line = place->line;
        message->column = place->column;
        memcpy(message->excerpt, place->excerpt, sizeof message->excerpt);
        gg_append(prefix, sizeof prefix, "%.400s:", place->source);
        if (place->line)
            gg_append(prefix, sizeof prefix, "%d:", place->line);
        if (place->column)
            gg_append(prefix, sizeof prefix, "%d:", place->column);
        gg_append(prefix, sizeof prefix, " ");
    }
    append_escaped(message, prefix);
    message->place_length = strlen(message->text);
    append_escaped(message, label);
}

#define APPEND_FORMATTED(message, format)                                                          \
    do {                                                                                           \
        char text[GG_MESSAGE_SIZE];                                                                \
        va_list arguments;                                                                         \
        va_start(arguments, format);                                                               \
        (void)vsnprintf(text, sizeof text, format, arguments);                                     \
        va_end(arguments);                                                                         \
        append_escaped(message, text);                                                             \
    } while (0)

void gg_set_error(gg_report *report, const gg_place *place, const char *format, ...)
{
    begin(&report->error, report->panel, place, "");
    APPEND_FORMATTED(&report->error, format);
}

static const char *without_place(const gg_message *message)
{
    return message->text + message->place_length;
}

char *gg_advice_in(gg_message *message)
{
    /* An earlier one may be in a quoted value. */
    char *last = NULL;
    for (char *at = message->text + message->place_length; (at = strstr(at, "; ")); at++)
        last = at;
    return last;
}

void gg_move_message(gg_message *message, gg_position position)
{
    gg_message old = *message;
    if (!old.text[0] || !position.source || (old.source && position.line == 0))
        return;
    begin(message, old.panel, GG_AT_STATEMENT(position), ""); /* which forgets its options */
    message->is_warning = old.is_warning;
    memcpy(message->excerpt, old.excerpt, sizeof old.excerpt);
    gg_append(message->text, sizeof message->text, "%s", without_place(&old));
}

/* Adds a note, unless the report already has the same text, even for another place. Panels often
 * repeat each other's notes. Past GG_MAX_NOTES, the last note is replaced by a note that says some
 * were left out. */
static void keep_note(gg_report *report, const gg_message *note)
{
    if (report->drops_notes)
        return;
    for (size_t i = 0; i < report->note_count; i++)
        if (strcmp(without_place(&report->notes[i]), without_place(note)) == 0)
            return;
    if (report->note_count < GG_MAX_NOTES)
        report->notes[report->note_count++] = *note;
    else
        report->notes[GG_MAX_NOTES - 1] =
            (gg_message){.text = "note: further notes and warnings are left out"};
}

void gg_note(gg_report *report, const gg_place *place, const char *format, ...)
{
    gg_message note;
    begin(&note, report->panel, place, "note: ");
    APPEND_FORMATTED(&note, format);
    keep_note(report, &note);
}

void gg_warn(gg_report *report, const gg_place *place, const char *format, ...)
{
    gg_message note;
    begin(&note, report->panel, place, "warning: ");
    note.is_warning = true;
    APPEND_FORMATTED(&note, format);
    keep_note(report, &note);
}

void gg_pass_on(const gg_report *from, gg_report *to)
{
    for (size_t i = 0; i < from->note_count; i++)
        keep_note(to, &from->notes[i]);
    if (from->error.text[0])
        to->error = from->error;
}

gg_status gg_progress(const gg_report *report, const char *stage, int64_t done, int64_t total)
{
    if (!report || !report->progress)
        return GG_OK;
    double fraction = total > 0 ? (double)done / (double)total : 1;
    return report->progress(report->progress_context, stage, fraction) ? GG_OK : GG_CANCELLED;
}

const char *gg_message_text(const gg_message *message)
{
    return message->text;
}

const char *gg_message_excerpt(const gg_message *message)
{
    return message->excerpt;
}

bool gg_message_is_warning(const gg_message *message)
{
    return message->is_warning;
}

int gg_message_line(const gg_message *message)
{
    return message->line;
}

int gg_message_column(const gg_message *message)
{
    return message->column;
}

const char *gg_version(void)
{
    return GG_VERSION;
}

const char *gg_status_text(gg_status status)
{
    static const char *const texts[] = {
        [GG_OK] = "done",
        [GG_BAD_INPUT] = "bad input",
        [GG_BAD_USAGE] = "bad usage",
        [GG_TOO_LARGE] = "past a limit",
        [GG_NO_MEMORY] = "out of memory",
        [GG_IO_FAILED] = "a read or write failed",
        [GG_CANCELLED] = "cancelled",
        [GG_DIFFERENT] = "the output differs",
    };
    return (size_t)status < GG_COUNT(texts) ? texts[status] : "unknown status";
}
