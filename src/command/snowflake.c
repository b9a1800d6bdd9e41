/* snowflake: the level, and the start and stamp if there are any. */
#include "command/command.h"

#include "base/limits.h"
#include "base/number.h"
#include "grid/pattern.h"
#include "solve/stamps.h"

#include <inttypes.h>

enum { MINUS_SIGN = 0x2212 };

static gg_status refuse_level(const gg_text *text, const gg_line *line, int64_t x,
                              gg_report *report)
{
    gg_place place = gg_place_of_cell(text, line, x);
    return GG_FAIL(report, GG_BAD_INPUT, &place,
                   "the level must be one whole number, such as 3, or -3 for a picture");
}

static gg_status read_level(gg_source source, gg_pool *pool, int64_t *level, gg_report *report)
{
    if (source.size == 0)
        return GG_FAIL(report, GG_BAD_INPUT, &(gg_place){.source = source.name},
                       "the input is empty, and no level was given; try 'gridglow snowflake 3'");
    gg_text text;
    GG_TRY(gg_text_open(source, (gg_reading){.tab_width = 8}, pool, &text, report));
    gg_line line = gg_first_line(&text);
    bool is_negative = false;
    *level = 0;
    for (gg_character at = {0}; gg_next_character(&text, &line, &at) && at.x < line.width;) {
        bool is_minus = at.code == '-' || at.code == MINUS_SIGN;
        bool may_be_sign = at.x == line.indent && at.x + 1 < line.width;
        if (gg_is_digit(at.code))
            *level = gg_append_digit(*level, at.code);
        else if (may_be_sign && (is_minus || at.code == '+'))
            is_negative = is_minus;
        else if (at.x >= line.indent)
            return refuse_level(&text, &line, at.x, report);
    }
    while (gg_next_line(&text, &line))
        if (line.width > 0)
            return refuse_level(&text, &line, line.indent, report);
    *level = is_negative ? -*level : *level;
    return GG_OK;
}

gg_status gg_read_level(gg_source source, int64_t *level, gg_report *report)
{
    gg_pool scratch = {0};
    gg_status status = read_level(source, &scratch, level, report);
    gg_pool_free(&scratch);
    return status;
}

static gg_status read_pattern(gg_source source, gg_reading reading, bool is_stamp, gg_pool *pool,
                              gg_pattern *pattern, gg_report *report)
{
    gg_text text;
    GG_TRY(gg_text_open(source, reading, pool, &text, report));
    gg_skip_moving_ai_header(&text);
    return gg_pattern_read(&text, is_stamp, pool, pattern, report);
}

static gg_status choose_stamp(const gg_request *request, gg_result *result, gg_pattern *stamp,
                              gg_report *report)
{
    if (request->stamp_file.name) {
        gg_reading reading = request->reading;
        if (request->start.name) /* then --lines speaks of the start */
            reading.lines[0] = 0;
        return read_pattern(request->stamp_file, reading, true, &result->pool, stamp, report);
    }
    const gg_pattern *built_in = gg_stamp_at((size_t)request->stamp);
    if (built_in) {
        *stamp = *built_in;
        return GG_OK;
    }
    result->used_chance = true;
    return gg_random_stamp(&result->pool, request->seed, stamp);
}

static gg_status grow(const gg_request *request, gg_result *result, gg_report *report)
{
    gg_pattern pattern;
    const gg_pattern *start = request->start.name ? &pattern : NULL;
    if (start)
        GG_TRY(
            read_pattern(request->start, request->reading, false, &result->pool, &pattern, report));
    gg_pattern stamp;
    GG_TRY(choose_stamp(request, result, &stamp, report));
    int limit = gg_growth_limit(start, &stamp);
    if (request->level > limit)
        return GG_FAIL(report, GG_TOO_LARGE, NULL,
                       "with --start, --stamp or overlaps a snowflake is held in memory, and level "
                       "%d could pass the limit of %" PRId64 " cells; level %d would fit",
                       request->level, GG_MAX_GRID_CELLS, limit);
    return gg_snowflake_grow_reporting(request->level, start, &stamp, report, &result->flake);
}

gg_status gg_solve_snowflake(const gg_request *request, gg_result *result, gg_report *report)
{
    bool is_plain = !request->start.name && !request->stamp_file.name && request->stamp == 0;
    if (is_plain && !request->wants_overlaps)
        GG_TRY(gg_snowflake_new(request->level, &result->flake));
    else
        GG_TRY(grow(request, result, report));
    result->grid.bounds = result->flake->bounds;
    return GG_OK;
}
