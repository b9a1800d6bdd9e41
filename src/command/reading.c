#include "command/reading.h"

#include "base/text/number.h"
#include "grid/encoding.h"
#include "grid/transcript.h"

GG_PARSER(parse_lines)
{
    int *lines = field;
    int64_t first = 0;
    if (!gg_take_integer(&text, &first) || first < 1 || first > GG_LARGEST_OPTION)
        return GG_BAD_USAGE;
    lines[0] = (int)first;
    lines[1] = *text ? GG_LARGEST_OPTION : lines[0];
    return gg_valid_if(!*text || (gg_take_word(&text, "-") &&
                                  (!*text || gg_read_integers(text, "", 1, lines[0], &lines[1]))));
}

static const gg_value_kind lines_value = {
    parse_lines, .expected = "a first and a last line from 1, such as 6-25"};

GG_PARSER(parse_encoding)
{
    *(const char **)field = text;
    return gg_valid_if(gg_is_encoding(text));
}

static const gg_value_kind encoding_value = {
    parse_encoding, .expected = "an encoding that 'iconv -l' lists, such as cp437"};

#define FIELD(member) offsetof(gg_reading, member)

/* clang-format off */
static const gg_option rows[] = {
    {"lines", "A-B", &lines_value, FIELD(lines), GG_TOPIC_INPUT,
     "read only these lines of the file", "`A-` reads from line A to the end.",
     .flags = GG_IS_SPENT, .needs = "grid"},
    {"tabs", "N", &gg_integer_value, FIELD(tab_width), GG_TOPIC_INPUT,
     "tab stops (default 8)", .least = 1, .most = 64, .needs = "grid"},
    {"encoding", "NAME", &encoding_value, FIELD(encoding), GG_TOPIC_INPUT,
     "the file's encoding, such as cp437 (default UTF-8)",
     "`iconv -l` lists the names. UTF-16 with a byte-order mark is detected.",
     .flags = GG_IS_SPENT, .needs = "grid"},
};
/* clang-format on */

static const gg_reading defaults = {.tab_width = 8};
const gg_option_group gg_reading_group = GG_OPTION_GROUP(rows, defaults);

gg_reading gg_reading_of(const gg_command *command, const gg_request *request)
{
    gg_reading reading = *(const gg_reading *)gg_values_of(request->options, &gg_reading_group);
    reading.keeps_margins = request->is_frame && command->frames_drift;
    reading.is_replayed = command->reads_terminal_text;
    reading.is_table = request->wants & GG_WANTS_NUMBERS;
    return reading;
}

gg_status gg_open_input(const gg_request *request, gg_tildes tildes, gg_result *result,
                        gg_text *text, gg_report *report)
{
    gg_reading reading = gg_reading_of(result->command, request);
    reading.tildes = tildes;
    reading.keeps_colours = request->wants & GG_WANTS_COLOURS;
    GG_TRY(gg_text_open(request->input, reading, &result->pool, text, report));
    result->input = *text;
    if (result->transcript)
        gg_begin_transcript(text, result->transcript);
    return GG_OK;
}

/* `part` may be of a copy that has lost its separators, so its lines are found by their numbers. */
void gg_transcribe_lines(gg_result *result, const gg_text *part)
{
    gg_line last = {0};
    int64_t width = 0;
    if (!result->transcript)
        return;
    for (gg_line line = {0}; gg_next_line(part, &line); last = line)
        width = line.width > width ? line.width : width;
    char header[80] = "";
    if (part->is_moving_ai)
        gg_append(header, sizeof header, "type octile\nheight %d\nwidth %lld\nmap\n",
                  last.number + 1 - part->first_line, (long long)width);
    gg_buffer_add(result->transcript, header);
    for (gg_line line = {0}; gg_next_line(&result->input, &line) && line.number <= last.number;)
        if (line.number >= part->first_line)
            gg_transcribe_line(&result->input, &line, result->command->reads_terminal_text,
                               result->transcript);
}
