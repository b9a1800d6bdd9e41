/* A field gives a number for each cell of a result, and is read a row at a time. Examples are the
 * energy in a room, and the level at which each cell of a snowflake was born. */
#ifndef GG_COMMAND_FIELD_H
#define GG_COMMAND_FIELD_H

#include "base/geometry.h"
#include "base/pool.h"

#include <float.h>
#include <math.h>

typedef struct gg_result gg_result;

/* The value of a cell that belongs to the field but that nothing reached, such as dark floor. A
 * cell outside the field, such as a wall, has the value NAN. A table may also hold infinities. */
#define GG_NOTHING (-DBL_MAX) /* as GG_NO_VALUE is, so that a table is copied as it stands */

/* Whether a value is an ordinary number, and not GG_NOTHING, NAN or an infinity. */
static inline bool gg_is_number(double value)
{
    return fabs(value) < DBL_MAX;
}

/* Writes the values of a span within the result. */
typedef void gg_field_fn(const gg_result *result, gg_span span, double *values);

/* Gives the value of every cell as it was at an earlier moment of an animation, from 0 to 1. The
 * array is allocated in `pool`. */
typedef gg_status gg_field_past_fn(const gg_result *result, double moment, gg_pool *pool,
                                   const double **values);

typedef enum gg_field_kind {
    GG_FIELD_REAL,
    GG_FIELD_WHOLE,
    GG_FIELD_COUNTS /* whole numbers from 1 to 9, few enough for a legend to list each */
} gg_field_kind;

typedef struct gg_field {
    gg_field_fn *row;
    const char *name;
    gg_field_kind kind;
    double low, high; /* of the whole result's numbers, so that a crop keeps its colours */
    const char *nothing_name;
    const char *nothing_character; /* the character that a GG_NOTHING cell prints as */
    bool nothing_is_least;         /* GG_NOTHING means less than any value, not unknown */
    double least_positive;         /* the smallest value above 0; infinite if there is none */
    gg_field_past_fn *past;        /* NULL if the field has no history */
    /* A quicker form of `row`, for a field of small whole numbers. It writes each value plus 1, and
     * 0 in place of NAN. May be NULL. */
    void (*whole_row)(const gg_result *result, gg_span span, int32_t *values);
    const char *unit;   /* follows each number, as "%" does; or NULL */
    bool is_typed;      /* somebody wrote the numbers, so their digits matter */
    int typed_decimals; /* if every one was written with as many; else 0 */
} gg_field;

/* Widens a field's range to cover a number. */
static inline void gg_cover_value(gg_field *field, double value)
{
    field->low = value < field->low ? value : field->low;
    field->high = value > field->high ? value : field->high;
    /* The sign is tested last, since mixed signs defeat branch prediction. */
    if ((fabs(value) < field->least_positive) && value > 0)
        field->least_positive = value;
}

/* Widens a field's range to cover another's. */
static inline void gg_widen_field(gg_field *field, const gg_field *other)
{
    field->low = fmin(field->low, other->low);
    field->high = fmax(field->high, other->high);
    field->least_positive = fmin(field->least_positive, other->least_positive);
    field->kind = other->kind == field->kind ? field->kind : GG_FIELD_REAL;
}

/* Reads the values of a span one at a time. It refills a small buffer, so the span may have any
 * length. */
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
