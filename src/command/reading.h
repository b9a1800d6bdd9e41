/* The options about reading that every command takes. */
#ifndef GG_COMMAND_READING_H
#define GG_COMMAND_READING_H

#include "command/command.h"
#include "grid/clean.h"

/* Its values are a gg_reading. */
extern const gg_option_group gg_reading_group;

/* Opens the input as those options say. The result keeps the text. */
gg_status gg_open_input(const gg_request *request, gg_tildes tildes, gg_result *result,
                        gg_text *text, gg_report *report);

#endif
