/* A panel is a result seen through a view: its colours and its legend, which never change. It can
 * be drawn into any scene, at any place and moment. */
#ifndef GG_FIGURE_PANEL_H
#define GG_FIGURE_PANEL_H

#include "command/result.h"
#include "figure/page.h"
#include "figure/theme.h"
#include "grid/overlay.h"

typedef struct gg_panel gg_panel;
typedef struct gg_drawing gg_drawing;
typedef struct gg_pointers gg_pointers;

enum {
    GG_HAS_TEXT_FORM = 1 << 0,
    GG_HAS_LEGEND = 1 << 1, /* shown unless it is turned off */
    GG_IS_DARK = 1 << 2,
    GG_HAS_BACKGROUND = 1 << 3, /* which a terminal's cannot stand in for */
    GG_IS_SLOW_TO_FIT = 1 << 4,
    GG_CAN_MOVE = 1 << 5,  /* it has moments to animate */
    GG_HAS_STEPS = 1 << 6, /* which --number counts */
};

enum { GG_MAX_VIEW_GROUPS = 8 };

/* From which a cell's letter can be read. */
enum { GG_LEAST_LETTER_SCALE = 8 };

typedef struct gg_view {
    const char *name;
    unsigned traits;
    /* An option in any view's group applies only with the views that list that group. */
    const gg_option_group *groups[GG_MAX_VIEW_GROUPS];
    unsigned wants; /* GG_WANTS flags: extra work that it asks of the solver */

    size_t state_size; /* of the zeroed `state` that each of its panels gets; may be 0 */
    /* Before the layout: declares every ink and legend entry, and the number of moments. */
    gg_status (*prepare)(gg_panel *panel);
    /* Once the layout is known, works out what depends on it. May be NULL. */
    gg_status (*fit)(gg_panel *panel, const gg_viewport *viewport, gg_report *report);
    /* Adds the layers, with the detail that suits the scale. */
    gg_status (*draw)(gg_drawing *drawing);
    /* The character that stands for a cell in text, or 0 for the one printed. May be NULL. */
    uint32_t (*character_at)(const gg_drawing *drawing, gg_point cell);
    /* Finds a cell for --key, if the result's own characters will not do. May be NULL. */
    bool (*find)(const gg_panel *panel, const gg_glyph *name, gg_point *cell);
    /* Whether it draws something on a cell that a label should not hide. May be NULL. */
    bool (*is_busy)(const gg_panel *panel, gg_point cell);
} gg_view;

/* The most legend entries that a view adds; each --key adds one more. */
enum { GG_MAX_OWN_ENTRIES = 16 };

struct gg_panel {
    /* The caller sets these, and keeps them for as long as the panel. */
    const gg_result *result;
    gg_rect window;
    const gg_view *view;
    const gg_style *style;
    const gg_page *page;
    const void *options[GG_MAX_VIEW_GROUPS]; /* the struct of each of the view's groups */
    const gg_pointers *pointers;
    gg_overlay overlay;
    gg_look look;
    bool is_cropped;
    bool is_frame; /* so its colours must not follow from what changes between frames */

    /* The figure sets these. */
    gg_field field; /* the result's, with the range of every panel that measures the same */
    const gg_font *font;
    bool has_neighbours;
    bool is_lettered; /* there are words around it, whatever its own options */

    gg_pool pool;
    gg_theme theme;
    gg_inks inks;
    gg_ink ink[GG_ROLES]; /* of the roles that were declared */
    int *paint;           /* the ink that --paint gives each symbol, or GG_UNSET */
    gg_legend legend;
    gg_colour_scale scale;
    bool has_axes;
    bool has_tall_cells; /* as a terminal has, unless an option shapes them */
    bool has_no_cells;   /* so there is nothing to point at */
    int64_t steps;       /* for --number to count */
    bool bleeds;         /* no margin unless one is asked for */
    bool covers;         /* it fills a --size, as with --fit cover */
    bool is_smooth;      /* it has no cells to keep on whole pixels */
    int backdrop[2];  /* if it fills any canvas, whatever its grid: the size when none is asked for
                       */
    gg_rect words;    /* the pixels that --text covers */
    bool is_cut_out;  /* a cutter follows every stroke, so words have no halo */
    bool loops;       /* its last moment is its first again */
    bool letters_all; /* whatever the terrain says that they depict */
    int64_t moments;  /* how many steps there are to animate; it is drawn between them too */
    double least_letter_scale; /* from which the view letters cells; 0 if it never does */
    void *state;               /* the view's own */
};

/* It needs only what the caller sets. */
gg_theme gg_theme_of(const gg_panel *panel);

/* The panel must not move, and must be freed even if this fails. */
gg_status gg_panel_prepare(gg_panel *panel);
void gg_panel_free(gg_panel *panel);

/* ---- For views, as they prepare ---- */

/* The struct of one of the groups that the view lists. */
const void *gg_view_options(const gg_panel *panel, const gg_option_group *group);

gg_ink gg_declare_role(gg_panel *panel, gg_role role);
void gg_declare_all_roles(gg_panel *panel);

/* --palette, or else `fallback`, which is a name or a list of colours. */
gg_palette gg_choose_palette(const gg_panel *panel, const char *fallback);

/* Declares up to `steps` inks along a palette. The ends of a named palette are cut back until
 * they stand out from `backdrop`. It takes what room is left, so it comes after the other inks. */
gg_ramp gg_declare_ramp(gg_panel *panel, const gg_palette *palette, int steps, gg_colour backdrop);

/* Makes a ramp the panel's scale, over the range of its field. */
void gg_scale_to_field(gg_panel *panel, gg_ramp ramp);

/* The ink that --paint gives a symbol, or else `ink`. */
static inline gg_ink gg_painted(const gg_panel *panel, gg_symbol symbol, gg_ink ink)
{
    return panel->paint[symbol] == GG_UNSET ? ink : (gg_ink)panel->paint[symbol];
}

static inline void gg_add_entry(gg_panel *panel, gg_legend_entry entry)
{
    panel->legend.entries[panel->legend.count++] = entry;
}

/* Whether there is no anti-aliasing, since a pixel is as large as half a character. */
static inline bool gg_is_half_blocks(const gg_panel *panel)
{
    return panel->style->medium == GG_MEDIUM_BLOCKS;
}

#endif
