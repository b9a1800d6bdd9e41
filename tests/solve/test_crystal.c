#include "support/testing.h"

#include "solve/flake/weather.h"

#include <math.h>

/* ---- The model as its paper has it: the whole lattice, a stage at a time ---- */

enum { MOST = 45, SIDE = 2 * MOST + 3 };

typedef struct site {
    int birth; /* -1 off the ice */
    int touching;
    double b, c, d, next;
    bool freezes;
} site;

typedef struct lattice {
    site sites[SIDE][SIDE];
    gg_rect all;
    int rings, steps, reach;
} lattice;

static int distance_of(gg_point at)
{
    return (abs(at.x) + abs(at.y) + abs(at.x + at.y)) / 2;
}

static site *site_at(lattice *air, gg_point at)
{
    return &air->sites[at.y + MOST + 1][at.x + MOST + 1];
}

static site *beside(lattice *air, gg_point at, int which)
{
    static const gg_point steps[] = {{1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}, {1, -1}};
    return site_at(air, (gg_point){at.x + steps[which].x, at.y + steps[which].y});
}

static void diffuse_and_condense(lattice *air, gg_habit habit)
{
    GG_EACH_POINT (at, air->all) {
        site *own = site_at(air, at);
        double sum = own->d;
        own->touching = 0;
        for (int which = 0; which < 6 && own->birth < 0; which++) {
            const site *other = beside(air, at, which);
            sum += other->birth < 0 ? other->d : own->d;
            own->touching += other->birth >= 0;
        }
        own->next = distance_of(at) <= air->rings ? sum / 7 : own->d;
    }
    GG_EACH_POINT (at, air->all) {
        site *own = site_at(air, at);
        own->d = own->touching ? 0 : own->next;
        own->b += own->touching ? (1 - habit.kappa) * own->next : 0;
        own->c += own->touching ? habit.kappa * own->next : 0;
    }
}

static void freeze_and_melt(lattice *air, gg_habit habit)
{
    GG_EACH_POINT (at, air->all) {
        site *own = site_at(air, at);
        double around = 0;
        for (int which = 0; which < 6; which++)
            around += beside(air, at, which)->d;
        int n = own->touching;
        own->freezes = (n > 0 && n <= 2 && own->b >= habit.beta) || n >= 4 ||
                       (n == 3 && (own->b >= 1 || (own->b >= habit.alpha && around < habit.theta)));
    }
    GG_EACH_POINT (at, air->all) {
        site *own = site_at(air, at);
        if (own->freezes) {
            own->birth = air->steps;
            own->c += own->b;
            air->reach = gg_max(air->reach, distance_of(at));
        } else if (own->touching) {
            own->d = habit.mu * own->b + habit.gamma * own->c;
            own->b *= 1 - habit.mu;
            own->c *= 1 - habit.gamma;
        }
    }
}

static lattice *grow_plainly(int radius, const gg_weather *weather)
{
    lattice *air = allocate(1, sizeof *air);
    air->rings = radius * 135 / 100 + 10;
    air->all = gg_rect_expand((gg_rect){0, 0, 1, 1}, air->rings);
    GG_EACH_POINT (at, gg_rect_expand(air->all, 1))
        *site_at(air, at) = (site){.birth = -1, .d = weather->vapour};
    *site_at(air, (gg_point){0, 0}) = (site){.c = 1};
    while (air->reach < radius) {
        int phase = weather->count - 1;
        while (air->reach < weather->phases[phase].from * radius - 1e-9)
            phase--;
        air->steps++;
        diffuse_and_condense(air, weather->phases[phase].habit);
        freeze_and_melt(air, weather->phases[phase].habit);
    }
    return air;
}

static gg_weather weather_of(const char *habit)
{
    gg_weather weather;
    assert_int_equal(gg_weather_parse(habit, &weather), GG_OK);
    return weather;
}

static gg_crystal *crystal_of(int radius, gg_weather weather)
{
    gg_crystal *crystal = NULL;
    assert_int_equal(gg_crystal_grow(radius, &weather, NULL, NULL, &crystal), GG_OK);
    return crystal;
}

static void assert_as_the_paper_has_it(int radius, gg_weather weather)
{
    gg_crystal *crystal = crystal_of(radius, weather);
    lattice *plain = grow_plainly(radius, &weather);
    int count = 0;
    assert_int_equal(gg_crystal_steps(crystal), plain->steps);
    assert_int_equal(gg_crystal_reach(crystal), radius);
    GG_EACH_POINT (at, plain->all) {
        const site *own = site_at(plain, at);
        assert_int_equal(gg_crystal_birth(crystal, at), own->birth);
        assert_true(fabs(gg_crystal_mass(crystal, at) - (own->birth < 0 ? 0 : own->c)) < 1e-3);
        count += own->birth >= 0;
    }
    assert_int_equal(gg_crystal_count(crystal), count);
    gg_crystal_free(crystal);
}

TEST(a_twelfth_of_the_lattice_grows_what_the_whole_does)
{
    for (size_t i = 0; gg_habit_name(i); i++)
        assert_as_the_paper_has_it(16 + (int)i, weather_of(gg_habit_name(i)));
    for (int radius = 1; radius < 5; radius++)
        assert_as_the_paper_has_it(radius, weather_of("fern"));
    assert_as_the_paper_has_it(24, weather_of("plate,fern@0.25,sector@0.75"));
    for (uint64_t seed = 1; seed <= 4; seed++) {
        gg_weather weather;
        gg_weather_from_seed(seed, &weather);
        assert_as_the_paper_has_it(20, weather);
    }
}

TEST(counts_equal_those_of_two_other_programs)
{
    gg_crystal *fern = crystal_of(40, weather_of("fern"));
    gg_crystal *sector = crystal_of(40, weather_of("sector"));
    assert_true(gg_crystal_count(fern) == 2725 && gg_crystal_steps(fern) == 750);
    assert_true(gg_crystal_count(sector) == 4687 && gg_crystal_steps(sector) == 2086);
    assert_int_equal(gg_crystal_birth(fern, (gg_point){INT32_MAX, INT32_MIN}), -1);
    gg_crystal_free(fern);
    gg_crystal_free(sector);
}

TEST(each_seed_has_weather_of_its_own_which_its_text_holds_exactly)
{
    static gg_weather_text texts[300];
    for (uint64_t seed = 0; seed < GG_COUNT(texts); seed++) {
        gg_weather weather;
        gg_weather_from_seed(seed, &weather);
        assert_true(gg_is_valid_weather(&weather) && weather.count > 1);
        gg_format_weather(&weather, &texts[seed]);
        gg_weather read = weather_of(texts[seed].text);
        assert_int_equal(read.count, weather.count);
        assert_memory_equal(read.phases, weather.phases, sizeof read.phases);
        for (uint64_t other = 0; other < seed; other++)
            assert_string_not_equal(texts[seed].text, texts[other].text);
    }
}

TEST(bad_weather_and_radii_are_refused)
{
    const char *habits[] = {"",
                            "ferns",
                            "fern,",
                            "fern,plate",
                            "fern@0.5",
                            "fern,star@1",
                            "1/1/1/1/1",
                            "1/1/1/2/1/1",
                            "fern,star@0.5,plate@0.5",
                            "nan/1/1/1/1/1",
                            "-1/1/1/1/1/1"};
    gg_weather weather;
    for (size_t i = 0; i < GG_COUNT(habits); i++)
        assert_int_equal(gg_weather_parse(habits[i], &weather), GG_BAD_USAGE);
    gg_crystal *crystal = NULL;
    weather = weather_of("fern");
    assert_int_equal(gg_crystal_grow(0, &weather, NULL, NULL, &crystal), GG_BAD_USAGE);
    assert_int_equal(gg_crystal_grow(1001, &weather, NULL, NULL, &crystal), GG_TOO_LARGE);
    weather.count = GG_MAX_PHASES + 1;
    assert_int_equal(gg_crystal_grow(5, &weather, NULL, NULL, &crystal), GG_BAD_USAGE);
    assert_null(crystal);
}

SUITE(CASE(a_twelfth_of_the_lattice_grows_what_the_whole_does),
      CASE(counts_equal_those_of_two_other_programs),
      CASE(each_seed_has_weather_of_its_own_which_its_text_holds_exactly),
      CASE(bad_weather_and_radii_are_refused))
