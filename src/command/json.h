/* A result as JSON. */
#ifndef GG_COMMAND_JSON_H
#define GG_COMMAND_JSON_H

#include "base/sink.h"
#include "command/result.h"

gg_status gg_write_json(const gg_result *result, gg_rect window, gg_sink *sink, gg_pool *scratch,
                        const gg_report *report);

#endif
