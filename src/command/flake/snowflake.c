#include "command/flake/snowflake.h"

#include "base/limits.h"
#include "base/text/number.h"
#include "command/reading.h"
#include "grid/map/pattern.h"
#include "solve/flake/stamps.h"

#include <inttypes.h>
#include <stdlib.h>

enum { MINUS_SIGN = 0x2212 };

typedef struct stamp_choice {
    gg_source file;
    int built_in; /* an index for gg_stamp_at, if there is no file */
} stamp_choice;

typedef struct flake_options {
    int64_t level; /* NO_LEVEL if it is to be read from the input */
    gg_source start;
    stamp_choice stamp;
} flake_options;

#define NO_LEVEL INT64_MIN

GG_PARSER(parse_level)
{
    return gg_valid_if(gg_take_integer(&text, field) && !*text);
}

static const gg_value_kind level_value = {
    parse_level, .expected = "one whole number, such as 3, or -3 for a picture"};

GG_PARSER(parse_stamp)
{
    return gg_choice_value.parse(statement, text, &((stamp_choice *)field)->built_in, pool);
}

static const gg_value_kind stamp_value = {parse_stamp, .expected = NULL};

/* clang-format off */
static const gg_option rows[] = {
    {"level", "N", &level_value, offsetof(flake_options, level), GG_TOPIC_PUZZLE,
     "the same as the operand; negative for a picture", .flags = GG_UNRECORDED | GG_REPLACES_INPUT},
    {"start", "FILE", &gg_file_value, offsetof(flake_options, start), GG_TOPIC_PUZZLE,
     "level 0: a drawing, or a Life .cells or .rle file", .flags = GG_READS_FILE},
    {"stamp", "NAME|FILE", &stamp_value, offsetof(flake_options, stamp), GG_TOPIC_PUZZLE,
     "the shape put on each corner",
     "The default is `beta`. If a file has the name of a built-in stamp, write it as `./beta`.",
     .flags = GG_READS_FILE, .name_at = gg_stamp_name},
};
/* clang-format on */

static const flake_options defaults = {.level = NO_LEVEL};
static const gg_option_group flake_group = GG_OPTION_GROUP(rows, defaults);

static gg_status refuse_level(const gg_text *text, const gg_line *line, int64_t x,
                              gg_report *report)
{
    return GG_FAIL(report, GG_BAD_INPUT, GG_AT(gg_place_of_cell(text, line, x)),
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

/* The level with its sign, from the operand or else from the input. */
static gg_status find_level(const gg_request *request, int64_t *level, gg_report *report)
{
    *level = ((const flake_options *)gg_values_of(request->options, &flake_group))->level;
    gg_pool scratch = {0};
    gg_status status =
        *level == NO_LEVEL ? read_level(request->input, &scratch, level, report) : GG_OK;
    gg_pool_free(&scratch);
    if (status == GG_OK && llabs(*level) > GG_MAX_LEVEL)
        return GG_FAIL(report, GG_TOO_LARGE, GG_AT_OPTION("level"),
                       "the level is past the limit; %d would fit, with a --crop", GG_MAX_LEVEL);
    return status;
}

static gg_status imply(const gg_request *request, gg_implications *implied, gg_report *report)
{
    const flake_options *flake = gg_values_of(request->options, &flake_group);
    if (!flake->start.name && !flake->stamp.file.name)
        implied->no_grid_advice = "is for a grid that is read; add --start FILE or --stamp FILE";
    int64_t level = NO_LEVEL;
    if (flake->level != NO_LEVEL || request->input.name)
        GG_TRY(find_level(request, &level, report));
    implied->wants_picture = level == NO_LEVEL ? GG_UNSET : level < 0;
    return GG_OK;
}

static gg_status read_pattern(const gg_request *request, bool is_stamp, gg_pool *pool,
                              gg_pattern *pattern, gg_report *report)
{
    const flake_options *flake = gg_values_of(request->options, &flake_group);
    gg_reading reading = *(const gg_reading *)gg_values_of(request->options, &gg_reading_group);
    if (is_stamp && flake->start.name) /* with both files, --lines applies to the start */
        reading.lines[0] = 0;
    gg_text text;
    GG_TRY(gg_text_open(is_stamp ? flake->stamp.file : flake->start, reading, pool, &text, report));
    gg_skip_moving_ai_header(&text);
    return gg_pattern_read(&text, is_stamp, pool, pattern, report);
}

static gg_status grow(const gg_request *request, int level, gg_grown_flake *grown,
                      gg_report *report)
{
    const flake_options *flake = gg_values_of(request->options, &flake_group);
    gg_result *result = &grown->result;
    gg_pattern pattern;
    const gg_pattern *start = flake->start.name ? &pattern : NULL;
    if (start)
        GG_TRY(read_pattern(request, false, &result->pool, &pattern, report));
    gg_pattern stamp;
    const gg_pattern *built_in = gg_stamp_at((size_t)flake->stamp.built_in);
    if (flake->stamp.file.name) {
        GG_TRY(read_pattern(request, true, &result->pool, &stamp, report));
    } else if (built_in) {
        stamp = *built_in;
    } else {
        result->used_chance = true;
        result->chance_made = "stamp";
        GG_TRY(gg_random_stamp(&result->pool, result->seed, &stamp));
    }
    int limit = gg_growth_limit(start, &stamp);
    if (level > limit)
        return GG_FAIL(report, GG_TOO_LARGE, GG_AT_OPTION("level"),
                       "with --start, --stamp or overlaps a snowflake is held in memory, and level "
                       "%d could pass the limit of %" PRId64 " cells; level %d would fit",
                       level, GG_MAX_GRID_CELLS, limit);
    return gg_snowflake_grow_reporting(level, start, &stamp, report, &grown->flake);
}

static gg_symbol symbol_at(const gg_result *result, gg_point cell)
{
    return gg_snowflake_birth(gg_as_snowflake(result), cell) >= 0 ? 'x' : ' ';
}

static void fill(const gg_result *result, gg_span span, const uint8_t *value_of_symbol,
                 uint8_t *row)
{
    gg_snowflake_row(gg_as_snowflake(result), span.from, span.count, value_of_symbol[' '],
                     value_of_symbol['x'], row);
}

static void births_row(const gg_result *result, gg_span span, double *values)
{
    gg_snowflake_births(gg_as_snowflake(result), span, values);
}

static void levels_row(const gg_result *result, gg_span span, int32_t *values)
{
    gg_snowflake_levels(gg_as_snowflake(result), span, values);
}

static gg_status solve_level(const gg_request *request, int level, gg_result *result,
                             gg_report *report)
{
    const flake_options *flake = gg_values_of(request->options, &flake_group);
    gg_grown_flake *grown = (gg_grown_flake *)result;
    result->operand = level;
    if (!flake->start.name && !flake->stamp.file.name && flake->stamp.built_in == 0 &&
        !(request->wants & GG_WANTS_OVERLAPS))
        GG_TRY(gg_snowflake_new(level, &grown->flake));
    else
        GG_TRY(grow(request, level, grown, report));
    result->grid.bounds = grown->flake->bounds;
    result->characters = (gg_characters){symbol_at, fill, " x", 'x'};
    result->field = (gg_field){births_row, "born at level", GG_FIELD_WHOLE,
                               .high = grown->flake->last_birth, .whole_row = levels_row};
    result->is_periodic = !grown->flake->grown;
    return GG_OK;
}

/* Companions have lower levels than the main flake. They are drawn small, where high levels all
 * look alike, so their level is also capped. */
static gg_status solve(const gg_request *request, gg_result *result, gg_report *report)
{
    int64_t level = 0;
    GG_TRY(find_level(request, &level, report));
    GG_TRY(solve_level(request, (int)llabs(level), result, report));
    int oldest = gg_min((int)result->operand, GG_COMPANIONS + 1);
    for (int i = 0; i < GG_COMPANIONS && (request->wants & GG_WANTS_COMPANIONS); i++) {
        GG_TRY(gg_result_new(result->command, &result->companions[i]));
        result->companions[i]->seed = result->seed + 1 + (uint64_t)i;
        int younger = oldest - (i + 1) * gg_max(oldest - 1, 0) / (GG_COMPANIONS + 1);
        GG_TRY(solve_level(request, younger, result->companions[i], report));
    }
    return GG_OK;
}

static gg_status write_json(const gg_result *result, gg_json *json)
{
    gg_json_count(json, "level", gg_as_snowflake(result)->level);
    gg_json_count(json, "cells", gg_as_snowflake(result)->count);
    return GG_OK;
}

static void release(gg_result *result)
{
    gg_snowflake_free(((gg_grown_flake *)result)->flake);
}

const gg_command gg_snowflake_command = {
    .name = "snowflake",
    .summary = "grow Beta's snowflake",
    .examples = "gridglow snowflake 3\n"
                "echo -3 | gridglow snowflake > flake.png\n"
                "gridglow snowflake 7 --stamp random --shape lace -o lace.png\n",
    .operand = "level",
    .groups = {&flake_group},
    .result_size = sizeof(gg_grown_flake),
    .result_type = GG_SNOWFLAKE_RESULT,
    .solve = solve,
    .imply = imply,
    .release = release,
    .write_json = write_json,
    .largest_whole = "level 32767",
};
