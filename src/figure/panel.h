/* A panel is a result seen through a view. A panel holds the colours and the legend, which do not
 * change once prepared. It can be drawn into any scene, at any position and moment. */
#ifndef GG_FIGURE_PANEL_H
#define GG_FIGURE_PANEL_H

#include "command/result.h"
#include "figure/page.h"
#include "figure/theme.h"
#include "grid/overlay.h"
#include "scene/hexagon.h"

#include <assert.h>

typedef struct gg_panel gg_panel;
typedef struct gg_drawing gg_drawing;
typedef struct gg_figure gg_figure;
typedef struct gg_pointers gg_pointers;
typedef struct gg_pointer_layout gg_pointer_layout;
typedef struct gg_set_words gg_set_words;

enum {
    GG_HAS_TEXT_FORM = 1 << 0,
    GG_HAS_LEGEND = 1 << 1, /* the legend is shown by default */
    GG_IS_DARK = 1 << 2,
    GG_HAS_BACKGROUND = 1 << 3, /* the view's background cannot be replaced by the terminal's */
    GG_IS_SLOW_TO_FIT = 1 << 4,
    GG_CAN_MOVE = 1 << 5,        /* the view can be animated */
    GG_HAS_STEPS = 1 << 6,       /* the view has steps for --number to count */
    GG_PLAYS_IN_BLOCKS = 1 << 7, /* in a game with colours, half blocks are better than its text */
    GG_IS_PLAIN = 1 << 8,        /* a game's `v` skips it and the views after it */
};

enum { GG_MAX_VIEW_GROUPS = 12 };

/* The smallest cell size, in pixels, at which a letter in a cell is legible. */
enum { GG_LEAST_LETTER_SCALE = 8 };

typedef struct gg_view {
    const char *name;
    unsigned traits;
    /* An option in any view's group applies only with the views that list that group. */
    const gg_option_group *groups[GG_MAX_VIEW_GROUPS];
    unsigned wants; /* GG_WANTS flags: extra work that the view needs from the solver */

    /* Each panel gets a zeroed `state` of this many bytes. May be 0. */
    size_t state_size;
    /* First of all: checks the view's options against the result. May be NULL. */
    gg_status (*check)(gg_panel *panel, gg_report *report);
    /* Before the layout: declares every ink and legend entry. A view that moves in steps also sets
     * the number of moments. */
    gg_status (*prepare)(gg_panel *panel);
    /* Once the font is known: sets the panel's `table`, if its columns differ. May be NULL. */
    gg_status (*measure)(const gg_figure *figure, gg_panel *panel);
    /* After the layout: computes whatever depends on the viewport. May be NULL. */
    gg_status (*fit)(gg_panel *panel, const gg_viewport *viewport, gg_report *report);
    /* Once a sample of frames has been fitted: makes those with the first one's view agree, and
     * ready to be the `model` of any other frame. May be NULL. */
    void (*match_frames)(gg_panel *panels, int count);
    /* Adds the layers, with the detail that suits the scale. */
    gg_status (*draw)(gg_drawing *drawing);
    /* The view's character for a cell in text output, or 0 to keep the result's own character. May
     * be NULL. */
    uint32_t (*character_at)(const gg_drawing *drawing, gg_point cell);
    /* Finds a cell that shows the character `name`, for --key and --paint. If NULL, the result's
     * own characters are searched. */
    bool (*find)(const gg_panel *panel, const gg_glyph *name, gg_point *cell);
    /* Whether the view's options give two panels the same colour scale. If NULL, they do. */
    bool (*scales_alike)(const gg_panel *panel, const gg_panel *other);
    /* Whether the view draws something on a cell that a label should not hide. May be NULL. */
    bool (*is_busy)(const gg_panel *panel, gg_point cell);
    /* The box of what it writes in a cell, or in a table's header if x or y is GG_UNSET. If NULL,
     * that is the panel's `values`. */
    gg_box (*writing_at)(const gg_panel *panel, const gg_pen *pen, gg_point cell);
    /* If it chooses a colour for each source of light, names those colours in reading order, for a
     * saved figure. An empty name leaves a colour to the other options. May be NULL. */
    gg_status (*name_colours)(const gg_panel *panel, gg_pool *pool, gg_colour_name **names);
} gg_view;

typedef struct gg_axis {
    const char *const *names; /* or NULL to show the indices */
    double start, step;       /* if the names are evenly spaced numbers; else `step` is 0 */
    const char *title;        /* or NULL */
} gg_axis;

typedef enum gg_layer_style {
    GG_AS_LETTERS,
    GG_AS_OUTLINE,
    GG_AS_HATCH,
    GG_AS_TINT,
    GG_AS_WALLS /* its overlay is a maze, which has walls in place of symbols */
} gg_layer_style;

/* Another grid, drawn over the panel. */
typedef struct gg_grid_layer {
    gg_layer_style style;
    gg_overlay overlay;
    /* For each symbol: its colour, which is transparent if it should suit the cell under it;
     * whether any cell has it; and the headings of its arrow or of its hatch's lines. */
    gg_colour *colours;
    bool *is_used;
    uint8_t *arms;
} gg_grid_layer;

/* The style shared by all the numbers in a panel. */
typedef struct gg_number_format {
    int digits; /* significant digits, or else decimals if `is_fixed` */
    bool is_fixed;
    double size;  /* cap height in pixels */
    double width; /* of the widest number, in pixels */
} gg_number_format;

/* One cell of a table, or several that were merged. */
typedef struct gg_block {
    gg_rect cells;
    const char *text;
} gg_block;

/* The shape of a panel whose columns differ in width. In a picture, lengths are in heights of a
 * row. As text, they are in characters. */
typedef struct gg_table_shape {
    double *edges;           /* as in a transform; NULL for any other panel */
    gg_vector headers;       /* the room before the first cell */
    gg_vector size;          /* of the whole */
    const gg_block **merged; /* for each cell of the grid, its block or NULL; or NULL */
    double capital;          /* the height of one, in a picture */

    /* As text. */
    int digits; /* as for gg_spell_value */
    bool is_fixed, is_rounded;
    int padding; /* in each cell, on both sides together */
    int longest; /* longer texts are cut short */
    int compact; /* the width of every cell, if there is no room for their numbers; else 0 */
} gg_table_shape;

/* The most legend entries that a view adds; each --key adds one more. */
enum { GG_MAX_OWN_ENTRIES = 16 };

/* NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): its members are in order of meaning */
struct gg_panel {
    /* The caller sets these. What they point to must live as long as the panel. */
    const gg_result *result;
    gg_rect window;
    const gg_view *view;
    const gg_style *style;
    const gg_page *page;
    int source_panel; /* its number in the document, where one panel may stand for many */
    const void *options[GG_MAX_VIEW_GROUPS]; /* the struct of each of the view's groups */
    const gg_pointers *pointers;
    gg_grid_layer *layers;
    int layer_count;
    gg_artwork artwork;
    bool is_cropped;
    /* The panel is a frame of an animation or a game. Its colours must not depend on anything that
     * changes between frames. */
    bool is_frame;

    /* The figure sets these. */
    /* The result's field, with its range widened to cover every panel that shares its colour bar.
     */
    gg_field field;
    const gg_font *font;
    bool has_neighbours;
    const gg_panel *model; /* for a frame, one of the sample that has been matched; or NULL */
    const gg_pointers *earlier_pointers; /* of the panel before, whose links end here; or NULL */
    bool is_joined;                      /* to the next panel, by a link or an operator */
    double type_size;                    /* once the layout is known */
    gg_legend_entry own_bar; /* stands under the panel and not in the legend, if it has a label */
    bool is_lettered;        /* the figure has a title or several panels, so a text ink is needed */
    gg_pointer_layout *pointing;
    const gg_set_words *set_words; /* the lines of --text, or NULL */

    gg_pool pool;
    gg_theme theme;
    gg_inks inks;
    gg_gradient gradient; /* behind the panel. If it has one, the background ink is transparent */
    gg_ink ink[GG_ROLES]; /* the ink of each role that was declared */
    int *paint;           /* the ink that --paint gives each symbol, or GG_UNSET */
    gg_legend legend;
    gg_colour_scale scale;
    bool has_axes, has_gridlines, has_boxes, has_checker;
    gg_ink ground, checker; /* of an empty cell of a board, and of one that the checker shades */
    /* Axes, gridlines, pointers or layers say where cells are, so each letter must stay in its own.
     */
    bool refers_to_cells;
    gg_axis x_axis, y_axis;
    bool has_values;         /* numbers are written in the cells */
    gg_number_format values; /* how they are written */
    gg_table_shape table;
    gg_colour *path_colours; /* what bands add under the text of each cell that is shown; or NULL */
    bool has_tall_cells;     /* cells are 1:2, unless --aspect or --cell-size is given */
    bool has_no_cells;       /* the picture shows no cells, so pointers are refused */
    int64_t steps;           /* how many steps --number counts */
    bool bleeds;             /* no margin unless one is asked for */
    bool covers;             /* the picture fills a --size, as with --fit cover */
    bool is_smooth;          /* the cell size need not be a whole number of pixels */
    /* The default canvas size of a view that fills any canvas whatever the grid, such as a
     * snowfall. 0 for other views. */
    int backdrop[2];
    gg_rect words; /* the pixels that --text covers */
    gg_words_at words_at;
    bool avoids_words; /* the view shrinks to leave --text at the top or bottom clear */
    /* The picture is for a cutting machine, which would cut along every stroke. --text therefore
     * gets no halo. */
    bool is_cut_out;
    bool loops;       /* the animation ends where it began */
    bool letters_all; /* cells are drawn as their characters, whatever terrain they depict */
    int64_t moments;  /* how many steps to animate; frames may also fall between steps */
    /* The smallest cell size at which the view draws letters in cells, or 0 if it never does. */
    double least_letter_scale;
    void *state; /* the view's own */
};

/* Returns --theme if it was given. Otherwise a mostly opaque --bg decides, and then the view. Reads
 * only the members that the caller sets, so the panel need not be prepared. */
gg_theme gg_theme_of(const gg_panel *panel);

/* The width and height of what a panel shows, in cells. */
static inline gg_vector gg_panel_size(const gg_panel *panel)
{
    return panel->table.edges ? panel->table.size
                              : gg_size_of_cells(panel->result->tiling, panel->window);
}

static inline bool gg_has_layer(const gg_panel *panel, gg_layer_style style)
{
    for (int i = 0; i < panel->layer_count; i++)
        if (panel->layers[i].style == style)
            return true;
    return false;
}

/* The panel must not move, and must be freed even if this fails. */
gg_status gg_panel_prepare(gg_panel *panel);
void gg_panel_free(gg_panel *panel);

/* ---- For views, as they prepare ---- */

/* Returns the option values of `group`, which the view must list. */
const void *gg_view_options(const gg_panel *panel, const gg_option_group *group);

gg_ink gg_declare_role(gg_panel *panel, gg_role role);
void gg_declare_all_roles(gg_panel *panel);

/* Returns --palette if it was given. Otherwise parses `fallback`, which is a palette's name or a
 * list of colours. */
gg_palette gg_choose_palette(const gg_panel *panel, const char *fallback);

/* Declares up to `steps` inks along a palette. The ends of a named palette are trimmed until they
 * contrast with `backdrop`. The ramp may use all the free inks, so declare other inks first. */
gg_ramp gg_declare_ramp(gg_panel *panel, const gg_palette *palette, int steps, gg_colour backdrop);

/* Sets the panel's colour scale to map the range of the panel's field onto `ramp`. */
void gg_scale_to_field(gg_panel *panel, gg_ramp ramp);

/* The colour for a contour at this value, legible on the colour that the value has. */
gg_colour gg_contour_colour(const gg_panel *panel, double level);

/* The ink that --paint gives a symbol, or else `ink`. */
static inline gg_ink gg_painted(const gg_panel *panel, gg_symbol symbol, gg_ink ink)
{
    return panel->paint[symbol] == GG_UNSET ? ink : (gg_ink)panel->paint[symbol];
}

/* A view has a few entries of its own. Each key may add one for a cell, and one for a layer. */
static inline int gg_most_entries(const gg_panel *panel)
{
    return GG_MAX_OWN_ENTRIES + 2 * panel->style->keys.count;
}

static inline void gg_add_entry(gg_panel *panel, gg_legend_entry entry)
{
    assert(panel->legend.count < gg_most_entries(panel));
    panel->legend.entries[panel->legend.count++] = entry;
}

/* Whether the panel is drawn in half-block characters. Each pixel is then half a character, and
 * nothing is anti-aliased. */
static inline bool gg_is_half_blocks(const gg_panel *panel)
{
    return panel->style->medium == GG_MEDIUM_BLOCKS;
}

#endif
