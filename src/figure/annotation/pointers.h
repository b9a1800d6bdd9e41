/* Pointing at things in a panel: labels, marks, paths, links and layers. */
#ifndef GG_FIGURE_ANNOTATION_POINTERS_H
#define GG_FIGURE_ANNOTATION_POINTERS_H

#include "figure/layout/layout.h"
#include "scene/polyline.h"

/* A label's cell and text, a mark's block, a link's two blocks, a path's cells, or a layer's file.
 */
typedef struct gg_pointer {
    const gg_statement *statement;
    gg_rect block;
    gg_rect target; /* of a link, in the next panel */
    const char *text;
    gg_point_list route;
    gg_source file;
    gg_optional_colour colour;
    gg_heading side; /* of a label; GG_STILL if it places itself */
    gg_layer_style style;
    bool is_inside, is_wide, is_dashed, has_moves;
} gg_pointer;

typedef struct gg_pointer_list {
    gg_pointer *items;
    size_t count, capacity;
} gg_pointer_list;

/* The values of gg_pointer_group. */
struct gg_pointers {
    gg_pointer_list labels, marks, paths, links, layers;
    gg_source overlay;
    int numbers;
};

extern const gg_option_group gg_pointer_group;

/* A label's box and the point that the label refers to, in pixels. The box is empty if the label's
 * cell is not shown, or if the label is written in it. */
typedef struct gg_callout {
    gg_rect box;
    gg_vector target;
} gg_callout;

/* Paths that share cells run side by side, each in a lane of its own. */
typedef struct gg_lane {
    int index, count;
} gg_lane;

struct gg_pointer_layout {
    gg_inks inks;
    gg_ink paper, text;
    gg_lane *lanes; /* of each path */
    gg_callout *callouts;
    double wrap_width;
};

/* ---- pointer_options.c ---- */

/* Takes a name such as N or NE. Returns GG_STILL if there is none. */
gg_heading gg_take_heading(const char **text);

/* Takes points and moves up to an '=' or the end. After GG_BAD_USAGE, *text is at the fault. */
gg_status gg_take_route(const char **text, gg_pool *pool, gg_pointer *path);

/* Whether a statement is a --layer of walls. */
bool gg_is_maze_layer(const gg_statement *statement);

/* ---- pointers.c ---- */

/* Refuses a path or a layer that needs squares, if the panel has hexagons. */
gg_status gg_check_shape(const gg_panel *panel, gg_report *report);

/* Checks that every label, mark, path and link lies on the grid. */
gg_status gg_check_pointers(const gg_pointers *pointers, gg_rect grid, gg_report *report);

/* Checks the pointers, and chooses the colours of labels and layers. */
gg_status gg_prepare_pointers(gg_panel *panel, gg_report *report);

/* Once the layout is known, places the labels. */
gg_status gg_fit_pointers(gg_panel *panel, const gg_slot *slot, gg_report *report);

/* Draws all but the labels. */
gg_status gg_draw_pointers(gg_drawing *drawing);

typedef enum gg_pointer_use { GG_FOR_PATH, GG_FOR_MARK, GG_FOR_LAYER } gg_pointer_use;

/* The colour that an option gave `pointer`, which may be NULL. Otherwise the default for the nth
 * path, mark or character in the layers. */
gg_colour gg_pointer_colour(const gg_panel *panel, const gg_pointer *pointer, gg_pointer_use use,
                            size_t nth);

/* The colour of a panel's nth link. Greys would be lost among the cells, so in mono all are black.
 */
static inline gg_colour gg_link_colour(const gg_panel *panel, size_t nth)
{
    return gg_pointer_colour(panel, NULL, GG_FOR_PATH, panel->theme == GG_THEME_MONO ? 0 : nth);
}

static inline gg_colour gg_cap_alpha(gg_colour colour, int alpha)
{
    colour.a = (uint8_t)gg_min(colour.a, alpha);
    return colour;
}

/* ---- marks.c ---- */

/* Adds the outline of a block of cells of any shape, `inset` pixels inside it. */
void gg_trace_block(const gg_pen *pen, gg_rect block, double inset, gg_path_builder *outline);

/* Draws each --mark, and outlines the panel's end of each link. */
gg_status gg_draw_marks(const gg_drawing *drawing);

/* ---- links.c ---- */

/* Checks that each of a panel's links ends on the next panel's grid. */
gg_status gg_check_links(const gg_panel *panel, const gg_panel *next, gg_report *report);

/* Draws the links and the operator between two panels. `slot` is the first one's. */
void gg_draw_joint(const gg_drawing ends[2], const gg_slot *slot);

/* ---- rings.c ---- */

void gg_prepare_rings(gg_panel *panel);
void gg_draw_rings(const gg_drawing *drawing);

/* ---- routes.c ---- */

/* Reads the routes that are in files, into a copy of the panel's pointers. */
gg_status gg_read_routes(gg_panel *panel, gg_reading reading, gg_report *report);

gg_status gg_choose_lanes(gg_panel *panel);

/* How many cells a route passes through, after its first. */
int64_t gg_route_length(const gg_point_list *route);

/* ---- writing.c ---- */

typedef struct gg_writing {
    const gg_panel *panel;
    const gg_viewport *viewport;
    double margin; /* in pixels, around each number or letter */
    gg_rect words; /* the pixels of other words to keep off, such as an operator; may be empty */
} gg_writing;

/* Whether the panel writes in any of its cells. */
bool gg_has_writing(const gg_panel *panel);

bool gg_has_label_in(const gg_panel *panel, gg_point cell);

/* Whether a box of pixels touches any writing. The box is given by two corners. */
bool gg_touches_writing(const gg_writing *writing, gg_vector low, gg_vector high);

/* Adds to `parts` the stretches of `lines` that are clear of the writing. */
void gg_break_at_writing(const gg_writing *writing, const gg_path *lines, gg_path_builder *parts);

/* ---- paths.c ---- */

/* Sets the panel's `path_colours`. */
gg_status gg_map_paths(gg_panel *panel, gg_rect window);

gg_status gg_draw_paths(gg_drawing *drawing);

/* If `name` is such as "path" or "path2", and the panel has that path, sets the entry's sample. */
bool gg_describe_path(gg_panel *panel, const char *name, gg_legend_entry *entry);

/* ---- callouts.c, which places labels, and labels.c, which measures and draws them ---- */

/* What a panel's labels need around its grid, and the least width of its slot. */
typedef struct gg_label_room {
    gg_sides sides;
    double least_width;
} gg_label_room;

gg_label_room gg_measure_labels(const gg_panel *panel, gg_axes_spec spec);
gg_status gg_place_callouts(gg_panel *panel, const gg_slot *slot, gg_report *report);

/* The widest that a label's lines can be, in a room of this width. */
double gg_label_wrap(double type_size, double room);

/* The size of a label's box. */
gg_extent gg_measure_label(const gg_panel *panel, const char *text, double size, double wrap_width);

/* Where a label's leader leaves its box. */
gg_vector gg_leader_start(const gg_callout *callout);

void gg_draw_callouts(const gg_drawing *drawing);

#endif
