/* A figure is a result seen through a view: its colours, legend and layout, which never change.
 * A stage is that figure at one moment, as a scene. A still picture is the stage at moment 1. */
#ifndef GG_FIGURE_FIGURE_H
#define GG_FIGURE_FIGURE_H

#include "command/result.h"
#include "figure/theme.h"
#include "scene/scene.h"

typedef struct gg_figure gg_figure;
typedef struct gg_stage gg_stage;

/* What a view offers. Options that need one of these are refused without it. */
enum {
    GG_HAS_PALETTE = 1 << 0,
    GG_HAS_SHAPES = 1 << 1,
    GG_HAS_MEASURE = 1 << 2,
    GG_HAS_ENERGY = 1 << 3,
    GG_HAS_MOTION = 1 << 4,
    GG_HAS_OVERLAPS = 1 << 5,
    GG_HAS_TEXT_FORM = 1 << 6,
    GG_HAS_LEGEND = 1 << 7, /* shown unless it is turned off */
    GG_IS_DARK = 1 << 8,
    GG_IS_FULL_BLEED = 1 << 9, /* no margin unless one is asked for */
};

typedef struct gg_view {
    const char *name;
    unsigned puzzles;
    unsigned traits;
    /* Before the layout: declares every ink and legend entry, and the number of moments. */
    gg_status (*prepare)(gg_figure *figure);
    /* After it: fills in the scene, with the detail that suits the scale. */
    gg_status (*draw)(gg_stage *stage);
    /* The character that stands for a cell in text, or 0 for the one printed. May be NULL. */
    char (*spell)(const gg_stage *stage, gg_point cell);
} gg_view;

/* From index 0; NULL past the last. The first that fits a puzzle is its default. */
const gg_view *gg_view_at(size_t index);
const gg_view *gg_default_view(gg_puzzle puzzle);

extern const gg_view gg_rays_view, gg_heat_view, gg_glow_view, gg_trail_view, gg_growth_view,
    gg_overlap_view, gg_tiles_view, gg_text_view, gg_cells_view;

/* Inks in a row, from the low end of a palette to the high. */
typedef struct gg_ramp {
    gg_ink first;
    int count;
} gg_ramp;

typedef enum gg_sample {
    GG_SAMPLE_NONE, /* a heading */
    GG_SAMPLE_SWATCH,
    GG_SAMPLE_LINE,
    GG_SAMPLE_CROSS,
    GG_SAMPLE_BAR, /* the figure's ramp, over its range */
    GG_SAMPLE_CELL /* a cell as the picture shows it */
} gg_sample;

typedef struct gg_legend_entry {
    gg_sample sample;
    gg_ink ink;
    const char *label;
    gg_dashes dashes;
    gg_point cell;
    double least_scale; /* below this, the picture drops what the entry explains */
} gg_legend_entry;

/* The most that a view adds; each --key adds one more. */
enum { GG_MAX_OWN_ENTRIES = 16 };

typedef struct gg_extent {
    double width, height;
} gg_extent;

/* Where the annotations go. Each is left out if its flag or its height is 0. */
typedef struct gg_layout {
    gg_frame frame;
    double type_size;
    double wrap_width;
    double title_top, title_height;
    double legend_top, legend_height;
    bool has_axes;
} gg_layout;

struct gg_figure {
    gg_pool pool;
    const gg_result *result;
    const gg_view *view;
    const gg_style *style;
    gg_rect window;
    gg_theme theme;
    gg_inks inks;
    gg_ink ink[GG_ROLES]; /* of the roles that were declared */
    int *paint;           /* the ink that --paint gives each symbol, or GG_UNSET */
    gg_ramp ramp;
    double range[2]; /* the values at the ramp's ends */
    gg_legend_entry entries[GG_MAX_OWN_ENTRIES + GG_MAX_ASSIGNMENTS];
    int entry_count;
    int64_t moments;   /* how many different ones there are to animate */
    double least_text; /* the scale from which the view letters cells; 0 if it never does */
    void *state;       /* the view's own */
    gg_layout layout;
};

struct gg_stage {
    gg_scene scene; /* its context is this stage, which therefore must not move */
    const gg_figure *figure;
    double moment;
    gg_ink *fill;          /* the flat colour of each symbol, if the view works by symbols */
    gg_draw_fn *draw_cell; /* draws a cell on its own, for the legend; may be NULL */
    bool has_lines;        /* walls are drawn as lines, not as flat cells */
    bool has_floor;
    void *state; /* the view's own */
};

/* Each must be closed even if opening fails. The arguments must last until then. */
gg_status gg_figure_open(gg_figure *figure, const gg_result *result, const gg_view *view,
                         const gg_style *style, gg_report *report);
void gg_figure_close(gg_figure *figure);
gg_status gg_stage_open(gg_stage *stage, const gg_figure *figure, double moment);
void gg_stage_close(gg_stage *stage);

/* ---- For views ---- */

gg_ink gg_declare_role(gg_figure *figure, gg_role role);
void gg_declare_all_roles(gg_figure *figure);

/* --palette, or else `fallback`, which is a name or a list of colours. */
gg_palette gg_choose_palette(const gg_figure *figure, const char *fallback);

/* Declares up to `steps` inks along a palette. The ends of a named palette are cut back until
 * they stand out from `ground`. It takes what room is left, so it comes after the other inks. */
void gg_declare_ramp(gg_figure *figure, const gg_palette *palette, int steps, gg_colour ground);

/* `position` runs from 0 to 1. */
static inline gg_ink gg_ramp_ink(gg_ramp ramp, double position)
{
    return (gg_ink)(ramp.first + (int)(gg_clamp(position, 0, 1) * (ramp.count - 1) + 0.5));
}

/* The ink that --paint gives a symbol, or else `ink`. */
static inline gg_ink gg_painted(const gg_figure *figure, gg_symbol symbol, gg_ink ink)
{
    return figure->paint[symbol] == GG_UNSET ? ink : (gg_ink)figure->paint[symbol];
}

void gg_add_entry(gg_figure *figure, gg_legend_entry entry);

/* Whether each symbol is in the window; NULL if memory runs out. */
bool *gg_symbols_shown(gg_figure *figure);

/* Gives the stage its `fill`, all background, and makes that the scene's cells. */
gg_status gg_fill_by_symbol(gg_stage *stage);

/* Letters a cell's character, in the middle of the cell or cells that it takes. */
void gg_letter_cell(const gg_pen *pen, gg_ink ink, const gg_glyph *glyph, gg_point cell);

/* The scale from which a cell's letter can be read. */
enum { GG_LEAST_LETTER_SCALE = 8 };

#endif
