/* A result's numbers, by row: a room's energy, a snowflake's births. */
#ifndef GG_COMMAND_FIELD_H
#define GG_COMMAND_FIELD_H

#include "base/geometry.h"
#include "base/pool.h"

#include <math.h>

typedef struct gg_result gg_result;

/* A cell that is part of a field, but that nothing reached. One that is no part of it is NAN. */
#define GG_NOTHING (-HUGE_VAL)

/* Writes the values of a span within the result. */
typedef void gg_field_fn(const gg_result *result, gg_span span, double *values);

/* Its values as they stood at a moment before the end, for every cell. They live in `pool`. */
typedef gg_status gg_field_past_fn(const gg_result *result, double moment, gg_pool *pool,
                                   const double **values);

typedef enum gg_field_kind {
    GG_FIELD_REAL,
    GG_FIELD_WHOLE,
    GG_FIELD_COUNTS /* whole, from 1 to 9, and each worth naming */
} gg_field_kind;

typedef struct gg_field {
    gg_field_fn *row;
    const char *name;
    gg_field_kind kind;
    double low, high; /* of the whole result, so that a crop keeps its colours */
    const char *nothing_name;
    const char *nothing_character; /* as which such cells print */
    bool nothing_is_least;         /* it is less than any value, and not just unknown */
    double least_positive;         /* infinite if there is none */
    gg_field_past_fn *past;        /* or NULL, if it has no history */
    /* A quicker `row` for small whole numbers: one more than each, and 0 for NAN. May be NULL. */
    void (*whole_row)(const gg_result *result, gg_span span, int32_t *values);
} gg_field;

/* Goes along a span of any length. */
typedef struct gg_field_reader {
    const gg_result *result;
    gg_field_fn *row;
    gg_span rest;
    int next, count;
    double values[128];
} gg_field_reader;

static inline gg_field_reader gg_read_field(const gg_result *result, gg_field_fn *row, gg_span span)
{
    return (gg_field_reader){result, row, .rest = span};
}

static inline double gg_next_value(gg_field_reader *reader)
{
    if (reader->next == reader->count) {
        reader->next = 0;
        reader->count = gg_min(reader->rest.count, GG_COUNT(reader->values));
        reader->row(reader->result, (gg_span){reader->rest.from, reader->count}, reader->values);
        reader->rest.from.x += reader->count;
        reader->rest.count -= reader->count;
    }
    return reader->values[reader->next++];
}

#endif
