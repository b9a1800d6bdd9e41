#include "command/flake/crystal.h"

#include "base/limits.h"
#include "base/random.h"
#include "base/text/number.h"
#include "base/workers.h"
#include "command/command.h"
#include "solve/flake/weather.h"

typedef struct crystal_options {
    int radius;
    gg_weather weather; /* with no phases, the seed chooses it */
    double vapour;      /* 0 to use the weather's default */
} crystal_options;

GG_PARSER(parse_habit)
{
    return gg_weather_parse(text, field);
}

static const char *diagnose_habit(const char *text)
{
    gg_weather weather;
    return gg_read_weather(text, &weather) ? gg_diagnose_phases(&weather) : NULL;
}

static const gg_value_kind habit_value = {
    parse_habit,
    .expected = "a list such as plate,fern@0.3, each six numbers joined by '/' or one of",
    .diagnose = diagnose_habit};

#define FIELD(member) offsetof(crystal_options, member)

/* clang-format off */
static const gg_option rows[] = {
    {"radius", "N", &gg_integer_value, FIELD(radius), GG_TOPIC_PUZZLE,
     "the same as the operand (default 200, at most 1000)", .flags = GG_UNRECORDED, .least = 1,
     .most = GG_MAX_RADIUS},
    {"habit", "WEATHER", &habit_value, FIELD(weather), GG_TOPIC_PUZZLE,
     "how it grows, or a list such as plate,fern@0.3 (default: by the seed)",
     "`fern@0.3` switches to `fern` when the ice has reached 30% of the radius. In place of a "
     "name you can give the model's six numbers, joined by `/`.", .name_at = gg_habit_name},
    {"vapour", "RHO", &gg_real_value, FIELD(vapour), GG_TOPIC_PUZZLE,
     "the density of vapour; more grows faster and fuller", "The default depends on `--habit`.",
     .least = GG_LEAST_VAPOUR, .most = GG_MOST_VAPOUR},
};
/* clang-format on */

static const crystal_options defaults = {.radius = 200};
static const gg_option_group crystal_group = GG_OPTION_GROUP(rows, defaults);

/* Identifies one crystal of a batch, so that its progress can be scaled to the whole batch. */
typedef struct progress_part {
    const gg_report *report;
    int index, count;
} progress_part;

static bool report_part(void *context, const char *stage, double fraction)
{
    const progress_part *part = context;
    return gg_progress(part->report, stage, (int64_t)((part->index + fraction) * 1000),
                       part->count * 1000LL) == GG_OK;
}

typedef struct crystal_batch {
    const gg_request *request;
    const crystal_options *options;
    gg_result *result;
    int count;
} crystal_batch;

/* Each companion is drawn smaller than the last, so it can have a smaller radius. Halving a radius
 * saves seven eighths of the time. */
static int radius_of(const crystal_batch *batch, int index)
{
    static const int radii[GG_COMPANIONS] = {190, 180, 170, 160, 150, 140, 140, 130, 130, 120, 120};
    int radius = batch->options->radius;
    if (index > 0)
        radius = gg_max(gg_min(radius, defaults.radius) * radii[index - 1] / defaults.radius, 1);
    if (batch->count > 1 && batch->request->is_coarse)
        radius = gg_max(gg_min(radius, defaults.radius) / 4, gg_min(radius, 30));
    return radius;
}

/* Task 0 grows the main crystal, and the other tasks grow its companions. */
static gg_status grow(void *context, gg_task task)
{
    const crystal_batch *batch = context;
    const crystal_options *options = batch->options;
    gg_result *result = task.index == 0 ? batch->result : batch->result->companions[task.index - 1];
    progress_part part = {task.report, task.index, batch->count};
    int radius = radius_of(batch, task.index);
    gg_grown_crystal *grown = (gg_grown_crystal *)result;
    grown->weather = options->weather;
    if (options->weather.count == 0) {
        gg_weather_from_seed(result->seed, &grown->weather);
        result->used_chance = true;
        result->chance_made = "crystal";
    }
    if (options->vapour > 0)
        grown->weather.vapour = options->vapour;
    /* With a fixed --habit every companion would look alike, so each gets a little more vapour. */
    if (part.index > 0 && options->weather.count > 0)
        grown->weather.vapour =
            fmin(grown->weather.vapour * (1 + part.index / 100.0), GG_MOST_VAPOUR);
    result->operand = radius;
    result->relief = gg_crystal_relief;
    GG_TRY(gg_crystal_grow(radius, &grown->weather, report_part, &part, &grown->crystal));
    gg_sample_crystal(grown, batch->request->columns);
    return GG_OK;
}

static gg_status solve(const gg_request *request, gg_result *result, gg_report *report)
{
    const crystal_options *options = gg_values_of(request->options, &crystal_group);
    crystal_batch batch = {request, options, result,
                           request->wants & GG_WANTS_COMPANIONS ? 1 + GG_COMPANIONS : 1};
    gg_random seeds = {~result->seed};
    for (int i = 0; i + 1 < batch.count; i++) {
        GG_TRY(gg_result_new(result->command, &result->companions[i]));
        result->companions[i]->seed = gg_random_bits(&seeds);
    }
    GG_TRY(gg_run_tasks(
        (gg_tasks){batch.count, report->threads, grow, NULL, &batch, report, "growing"}));
    const gg_crystal *crystal = gg_as_crystal(result)->crystal;
    bool is_by_choice =
        options->weather.count > 0 || options->vapour > 0 || options->radius != defaults.radius;
    if (crystal->reach < crystal->radius && is_by_choice &&
        !(batch.count > 1 && request->is_coarse))
        gg_warn(report, GG_AT_OPTION("vapour radius"),
                "the crystal stalled at radius %d of %d; more --vapour would feed it",
                crystal->reach, crystal->radius);
    return GG_OK;
}

static gg_rect estimate(const gg_request *request, gg_report *report)
{
    enum { SLOW_RADIUS = 600, SLOW_PLATE = 300 };
    const crystal_options *options = gg_values_of(request->options, &crystal_group);
    gg_weather weather = options->weather;
    if (weather.count == 0)
        gg_weather_from_seed(request->seed, &weather);
    if (gg_end_of_plates(&weather) * options->radius >= SLOW_PLATE)
        gg_note(report, GG_AT_OPTION("radius"),
                "a plate grows ever more slowly, so this may take minutes; use a radius under %d, "
                "or --habit plate,sector@0.5",
                SLOW_PLATE);
    else if (options->radius > SLOW_RADIUS)
        gg_note(report, GG_AT_OPTION("radius"),
                "this may take a minute or more; half the radius takes about a tenth of the time");
    return gg_crystal_bounds(options->radius, request->columns);
}

static void mass_row(const gg_result *result, gg_span span, double *values)
{
    const gg_crystal *crystal = gg_as_crystal(result)->crystal;
    for (int i = 0; i < span.count; i++) {
        gg_point site = {span.from.x + i, span.from.y};
        values[i] = gg_crystal_birth(crystal, site) < 0 ? NAN : gg_crystal_mass(crystal, site);
    }
}

static gg_status write_json(const gg_result *result, gg_json *json)
{
    const gg_grown_crystal *grown = gg_as_crystal(result);
    const gg_crystal *crystal = grown->crystal;
    gg_json_count(json, "radius", crystal->radius);
    gg_json_count(json, "steps", crystal->steps);
    gg_json_count(json, "cells", crystal->count);
    gg_json_key(json, "seed");
    gg_put(json->sink,
           result->used_chance ? gg_format_integer((int64_t)result->seed).text : "null");
    gg_weather_text habit;
    gg_format_weather(&grown->weather, &habit);
    gg_json_key(json, "habit");
    gg_json_string(json, habit.text);
    gg_json_key(json, "vapour");
    gg_put(json->sink, gg_format_real(grown->weather.vapour, 15).text);
    return gg_json_field(json, "mass", result, mass_row,
                         gg_rect_expand((gg_rect){0, 0, 1, 1}, crystal->radius), 6);
}

/* A saved figure shows the weather that the seed chose, as options that are ready to use. */
static gg_status spell_out(const gg_request *request, const gg_result *result, gg_saving *saving)
{
    const crystal_options *options = gg_values_of(request->options, &crystal_group);
    const gg_weather *weather = &gg_as_crystal(result)->weather;
    if (!saving->saves_figure || saving->is_list || !result->used_chance)
        return GG_OK;
    gg_weather_text habit;
    gg_format_weather(weather, &habit);
    gg_buffer comment = {.pool = saving->pool};
    gg_buffer_add(
        &comment,
        request->wants & GG_WANTS_COMPANIONS
            ? "# The seed chose this weather for the first crystal. Without the #, all have it.\n# "
              "habit "
            : "# The seed chose this weather. To change it, remove each # below.\n# habit ");
    gg_buffer_add(&comment, habit.text);
    if (options->vapour == 0) {
        gg_buffer_add(&comment, "\n# vapour ");
        gg_buffer_add(&comment, gg_format_real(weather->vapour, 15).text);
    }
    saving->comment = comment.text;
    return gg_buffer_status(&comment);
}

static void release(gg_result *result)
{
    gg_crystal_free(gg_as_crystal(result)->crystal);
}

const gg_command gg_crystal_command = {
    .name = "crystal",
    .summary = "grow a snow crystal by Gravner and Griffeath's model",
    .examples =
        "gridglow crystal -o crystal.png\n"
        "gridglow crystal --scatter 200 --text 'Let it snow' --size 7x5in -o card.png\n"
        "gridglow crystal 100 --habit plate,fern@0.3,sector@0.85\n"
        "gridglow crystal --view outline --size 90x90mm --min-width 1.5mm --hole 3mm -o cut.svg\n",
    .operand = "radius",
    .groups = {&crystal_group},
    .result_size = sizeof(gg_grown_crystal),
    .result_type = GG_CRYSTAL_RESULT,
    .solve = solve,
    .release = release,
    .write_json = write_json,
    .estimate = estimate,
    .spell_out = spell_out,
    .is_slow = true,
    .reads_nothing = true,
    .usual_columns = 79,
};
