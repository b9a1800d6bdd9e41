/* The named growth habits of a crystal. Also parses and formats weather, and makes it from a
 * seed. */
#ifndef GG_SOLVE_FLAKE_WEATHER_H
#define GG_SOLVE_FLAKE_WEATHER_H

#include "base/common.h"

#include <gridglow/crystal.h>

#define GG_LEAST_VAPOUR 0.01
#define GG_MOST_VAPOUR 3

/* The name of a habit, counting from 0. Returns NULL past the last habit. */
const char *gg_habit_name(size_t index);

/* Parses weather such as "plate,fern@0.3". Returns false only for bad syntax: the numbers are not
 * checked against their ranges. */
bool gg_read_weather(const char *text, gg_weather *weather);

/* Returns NULL if the weather's phases are valid. Otherwise returns the words that complete the
 * message "it must be ...". */
const char *gg_diagnose_phases(const gg_weather *weather);
bool gg_is_valid_weather(const gg_weather *weather);

/* The share of the radius at which the last habit that grows like a plate ends; 0 if there is none.
 */
double gg_end_of_plates(const gg_weather *weather);

/* Weather as text, in the form that gg_weather_parse reads. */
typedef struct gg_weather_text {
    char text[GG_MAX_PHASES * 7 * 24];
} gg_weather_text;

void gg_format_weather(const gg_weather *weather, gg_weather_text *formatted);

#endif
