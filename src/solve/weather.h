/* The named habits, and weather as text and from a seed. */
#ifndef GG_SOLVE_WEATHER_H
#define GG_SOLVE_WEATHER_H

#include "base/common.h"

#include <gridglow/crystal.h>

#define GG_LEAST_VAPOUR 0.01
#define GG_MOST_VAPOUR 3

/* From index 0; NULL past the last. */
const char *gg_habit_name(size_t index);

/* Whether the text has the form of weather, whatever its numbers. */
bool gg_read_weather(const char *text, gg_weather *weather);

/* Completes "it must be ...", or is NULL if they are valid. */
const char *gg_fault_in_phases(const gg_weather *weather);
bool gg_is_valid_weather(const gg_weather *weather);

/* As gg_weather_parse reads it. */
typedef struct gg_weather_text {
    char text[GG_MAX_PHASES * 7 * 24];
} gg_weather_text;

void gg_format_weather(const gg_weather *weather, gg_weather_text *formatted);

#endif
