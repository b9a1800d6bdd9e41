#include "solve/flake/weather.h"

#include "base/random.h"
#include "base/report.h"
#include "base/text/number.h"

#include <math.h>
#include <string.h>

enum { FERN, DENDRITE, STAR, FEATHER, SECTOR, PLATE };

/* Weather from a seed is built from these habits, so their numbers must never change. */
/* clang-format off */
static const struct {
    const char *name;
    gg_habit habit;
    double vapour;
} habits[] = {
    /*                         beta  alpha  theta   kappa  mu     gamma */
    [FERN]     = {"fern",     {1.6,  0.4,   0.025,  0.005, 0.015, 0.0005},  0.635},
    [DENDRITE] = {"dendrite", {1.6,  0.21,  0.0205, 0.07,  0.015, 0.00005}, 0.64},
    [STAR]     = {"star",     {1.75, 0.2,   0.026,  0.15,  0.015, 0.00001}, 0.75},
    [FEATHER]  = {"feather",  {1.3,  0.08,  0.025,  0.003, 0.07,  0.00005}, 0.62},
    [SECTOR]   = {"sector",   {2.6,  0.004, 0.001,  0.05,  0.015, 0.0001},  0.8},
    [PLATE]    = {"plate",    {2.2,  0.1,   0.09,   0.05,  0.02,  0.0001},  0.62},
};
/* clang-format on */

static const double usual_vapour = 0.65;

const char *gg_habit_name(size_t index)
{
    return index < GG_COUNT(habits) ? habits[index].name : NULL;
}

static bool is_within(double value, double least, double most)
{
    return value >= least && value <= most;
}

const char *gg_diagnose_phases(const gg_weather *weather)
{
    if (!is_within(weather->count, 1, GG_MAX_PHASES))
        return "from 1 to 32 habits";
    for (int i = 0; i < weather->count; i++) {
        gg_habit habit = weather->phases[i].habit;
        double from = weather->phases[i].from;
        if (!(is_within(habit.beta, 0, 10) && is_within(habit.alpha, 0, 10) &&
              is_within(habit.theta, 0, 10) && is_within(habit.kappa, 0, 1) &&
              is_within(habit.mu, 0, 1) && is_within(habit.gamma, 0, 1)))
            return "beta, alpha and theta from 0 to 10, then kappa, mu and gamma from 0 to 1";
        if (!(i == 0 ? from == 0 : from > weather->phases[i - 1].from && from < 1))
            return "a bare first habit, and the rest with rising shares between 0 and 1, such as "
                   "plate,fern@0.3,sector@0.85";
    }
    return NULL;
}

bool gg_is_valid_weather(const gg_weather *weather)
{
    return is_within(weather->vapour, GG_LEAST_VAPOUR, GG_MOST_VAPOUR) &&
           !gg_diagnose_phases(weather);
}

static bool take_habit(const char **text, gg_habit *habit, double *vapour)
{
    for (size_t i = 0; i < GG_COUNT(habits); i++) {
        if (gg_take_word(text, habits[i].name)) {
            *habit = habits[i].habit;
            *vapour = habits[i].vapour;
            return true;
        }
    }
    double *numbers[] = {&habit->beta,  &habit->alpha, &habit->theta,
                         &habit->kappa, &habit->mu,    &habit->gamma};
    *vapour = usual_vapour;
    for (size_t i = 0; i < GG_COUNT(numbers); i++)
        if ((i > 0 && !gg_take_word(text, "/")) || !gg_take_real(text, numbers[i]))
            return false;
    return true;
}

bool gg_read_weather(const char *text, gg_weather *weather)
{
    *weather = (gg_weather){0};
    double total = 0;
    do {
        gg_phase *phase = &weather->phases[gg_min(weather->count++, GG_MAX_PHASES - 1)];
        double vapour = 0;
        text += strspn(text, " ");
        if (!take_habit(&text, &phase->habit, &vapour) ||
            (gg_take_word(&text, "@") && !gg_take_real(&text, &phase->from)))
            return false;
        total += vapour;
    } while (gg_take_word(&text, ","));
    weather->vapour = round(total / weather->count * 1000) / 1000;
    return !*text;
}

gg_status gg_weather_parse(const char *text, gg_weather *weather)
{
    return gg_read_weather(text, weather) && gg_is_valid_weather(weather) ? GG_OK : GG_BAD_USAGE;
}

static void append_habit(gg_weather_text *formatted, gg_habit habit)
{
    for (size_t i = 0; i < GG_COUNT(habits); i++) {
        gg_habit named = habits[i].habit;
        if (named.beta == habit.beta && named.alpha == habit.alpha && named.theta == habit.theta &&
            named.kappa == habit.kappa && named.mu == habit.mu && named.gamma == habit.gamma) {
            gg_append(formatted->text, sizeof formatted->text, "%s", habits[i].name);
            return;
        }
    }
    const double numbers[] = {habit.beta,  habit.alpha, habit.theta,
                              habit.kappa, habit.mu,    habit.gamma};
    for (size_t i = 0; i < GG_COUNT(numbers); i++)
        gg_append(formatted->text, sizeof formatted->text, "%s%s", i ? "/" : "",
                  gg_format_real(numbers[i], 15).text);
}

void gg_format_weather(const gg_weather *weather, gg_weather_text *formatted)
{
    formatted->text[0] = '\0';
    append_habit(formatted, weather->phases[0].habit);
    for (int i = 1; i < weather->count; i++) {
        gg_append(formatted->text, sizeof formatted->text, ",");
        append_habit(formatted, weather->phases[i].habit);
        gg_append(formatted->text, sizeof formatted->text, "@%s",
                  gg_format_real(weather->phases[i].from, 15).text);
    }
}

/* ---- Weather from a seed, which must be the same in every release ---- */

static int random_between(gg_random *random, const int range[2])
{
    return range[0] + gg_random_below(random, range[1] - range[0] + 1);
}

/* Scales `value` by a random percentage from `least` to `most`. The result is rounded to seven
 * decimal places, so that it can be printed and read back exactly. */
static double vary(gg_random *random, double value, int least, int most)
{
    return round(value * random_between(random, (const int[]){least, most}) * 1e5) / 1e7;
}

static void add_phase(gg_weather *weather, gg_random *random, int kind, int percent)
{
    gg_habit habit = habits[kind].habit;
    habit.beta = vary(random, habit.beta, 94, 108);
    habit.alpha = vary(random, habit.alpha, 70, 130);
    habit.theta = vary(random, habit.theta, 80, 125);
    habit.kappa = vary(random, habit.kappa, 60, 140);
    habit.mu = vary(random, habit.mu, 80, 125);
    weather->phases[weather->count++] = (gg_phase){habit, percent / 100.0};
}

/* A climate is a set of ranges from which a seed's weather is drawn. The weather alternates between
 * fast phases, which grow branches from the corners of plates, and slow phases, which build plates.
 *
 * `centre`, `slow` and `fast` are how long the central plate and each kind of phase last, in
 * hundredths of the radius. `vapour` is in thousandths. */
typedef struct climate {
    int centre[2], slow[2], fast[2], vapour[2];
    /* The habits that the first fast phase may use. Not every habit can branch out of a plate. */
    int first_fast[2];
} climate;

void gg_weather_from_seed(uint64_t seed, gg_weather *weather)
{
    /* clang-format off */
    static const climate climates[] = {
        {{0, 20},  {8, 20}, {15, 38}, {620, 740}, {FERN, FERN}},       /* plates along branches */
        {{0, 12},  {8, 18}, {15, 34}, {610, 700}, {FERN, DENDRITE}},
        {{0, 14},  {3, 7},  {9, 20},  {600, 680}, {FERN, DENDRITE}},   /* many regular branches */
        {{18, 32}, {5, 12}, {18, 34}, {610, 680}, {FERN, FERN}},       /* a broad centre */
        {{6, 22},  {4, 12}, {34, 60}, {630, 720}, {FERN, DENDRITE}},   /* long ferns */
        {{6, 26},  {3, 8},  {38, 80}, {560, 640}, {FEATHER, FERN}},    /* fine lace */
    };
    /* clang-format on */
    static const int slow[] = {PLATE, PLATE, SECTOR};
    static const int fast[] = {FERN, FERN, DENDRITE, DENDRITE, STAR, FEATHER};
    gg_random random = {seed};
    const climate *chosen = &climates[gg_random_below(&random, GG_COUNT(climates))];
    *weather = (gg_weather){.vapour = random_between(&random, chosen->vapour) / 1000.0};
    int percent = random_between(&random, chosen->centre);
    if (percent < 5)
        percent = 0;
    else
        add_phase(weather, &random, PLATE, 0);
    for (int turn = 0; percent < 95; turn++) {
        /* The first slow phase is a plate if the centre was not. Without any plate, a crystal is
         * only six bare spokes. */
        int kind = turn == 0            ? chosen->first_fast[gg_random_below(&random, 3) / 2]
                   : turn % 2 == 0      ? fast[gg_random_below(&random, GG_COUNT(fast))]
                   : weather->count < 2 ? PLATE
                                        : slow[gg_random_below(&random, GG_COUNT(slow))];
        add_phase(weather, &random, kind, percent);
        percent += random_between(&random, turn % 2 ? chosen->slow : chosen->fast);
    }
}

/* A high beta keeps corners from running ahead, and a high theta fills in the faces between. */
double gg_end_of_plates(const gg_weather *weather)
{
    double end = 0;
    for (int i = 0; i < weather->count; i++)
        if (weather->phases[i].habit.beta >= 2 && weather->phases[i].habit.theta >= 0.05)
            end = i + 1 < weather->count ? weather->phases[i + 1].from : 1;
    return end;
}
