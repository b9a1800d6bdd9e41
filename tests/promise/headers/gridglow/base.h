/* Statuses, points and headings: the values that the rest of the API shares. */
#ifndef GRIDGLOW_BASE_H
#define GRIDGLOW_BASE_H

#ifdef __GNUC__
#define GG_EXPORT __attribute__((visibility("default")))
#else
#define GG_EXPORT
#endif

#ifdef __cplusplus
#define GG_API extern "C" GG_EXPORT
#else
#define GG_API extern GG_EXPORT
#endif

/* Later releases may add statuses: treat one that you do not know as a failure. */
typedef enum gg_status {
    GG_OK = 0,
    GG_BAD_INPUT = 1, /* the text is not a puzzle that can be solved */
    GG_BAD_USAGE = 2, /* an argument or option is wrong, or cannot apply */
    GG_TOO_LARGE = 3, /* past a documented limit */
    GG_NO_MEMORY = 4,
    GG_IO_FAILED = 5, /* a read or a write failed */
    GG_CANCELLED = 6, /* the progress callback asked to stop */
    GG_DIFFERENT = 7  /* gg_job_check found a difference */
} gg_status;

/* A cell, counted from 0 at the top left. */
typedef struct gg_point {
    int x, y;
} gg_point;

/* A point or a direction, in cells or in pixels. */
typedef struct gg_vector {
    double x, y;
} gg_vector;

/* Clockwise from north, which is up. In a mask of headings, heading h is bit 1u << h. */
typedef enum gg_heading { GG_N, GG_NE, GG_E, GG_SE, GG_S, GG_SW, GG_W, GG_NW, GG_STILL } gg_heading;

/* The release of the library in use, such as "1.0.0". The string is static. */
GG_API const char *gg_version(void);

/* A few words for a status, such as "out of memory". The string is static. */
GG_API const char *gg_status_text(gg_status status);

/* The cell next to `from` along `heading`; `from` itself for GG_STILL, or if a coordinate is
 * already the least or greatest int. */
GG_API gg_point gg_neighbour(gg_point from, gg_heading heading);

/* "N", "NE" and so on, or "still". The string is static. */
GG_API const char *gg_heading_name(gg_heading heading);

#endif
