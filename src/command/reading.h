/* The options about reading that every command with an input takes. */
#ifndef GG_COMMAND_READING_H
#define GG_COMMAND_READING_H

#include "command/command.h"
#include "grid/clean.h"

/* The group fills a gg_reading. */
extern const gg_option_group gg_reading_group;

/* How a command reads its input. */
gg_reading gg_reading_of(const gg_command *command, const gg_request *request);

/* Opens the input as gg_reading_group's options say. The text is allocated in the result's pool. */
gg_status gg_open_input(const gg_request *request, gg_tildes tildes, gg_result *result,
                        gg_text *text, gg_report *report);

/* If the result wants a transcript, adds to it the lines of its input that `part` covers. */
void gg_transcribe_lines(gg_result *result, const gg_text *part);

#endif
