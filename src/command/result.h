/* What a command found, through the small interfaces that views and text need: characters, and
 * perhaps terrain, a field and a relief. A command's own struct begins with this one. */
#ifndef GG_COMMAND_RESULT_H
#define GG_COMMAND_RESULT_H

#include "command/field.h"
#include "command/relief.h"
#include "grid/colouring.h"
#include "grid/sign.h"
#include "grid/tile.h"

#include <assert.h>
#include <gridglow/catalog.h>

/* Extra work that a solver does only if a view or an option wants it. */
enum {
    GG_WANTS_FIELD = 1 << 0,      /* a number for each cell, such as a room's energy */
    GG_WANTS_OVERLAPS = 1 << 1,   /* which cells of a snowflake were stamped twice */
    GG_WANTS_COMPANIONS = 1 << 2, /* more flakes, for a snowfall */
    GG_WANTS_NUMBERS = 1 << 3,    /* `render` reads its input as a table */
    GG_WANTS_DEPICTION = 1 << 4,  /* what a drawing's characters mean where they stand */
    GG_WANTS_COLOURS = 1 << 5,    /* the colours that the input's escape codes give */
    GG_WANTS_SHAPES = 1 << 6,     /* only how the characters looked on a terminal */
    /* These change how the input is read, so a result cannot be reused if one of them changes. */
    GG_WANTS_ANOTHER_READING =
        GG_WANTS_NUMBERS | GG_WANTS_DEPICTION | GG_WANTS_COLOURS | GG_WANTS_SHAPES,
};

/* The symbols that the result prints, for cells within its grid. */
typedef struct gg_characters {
    gg_symbol (*at)(const gg_result *result, gg_point cell);
    /* For each cell of a span, writes the caller's value for its symbol. */
    void (*fill)(const gg_result *result, gg_span span, const uint8_t *value_of_symbol,
                 uint8_t *row);
    const char *alphabet; /* all that it can print, if it is too large to search; or NULL */
    gg_symbol solid;      /* the symbol of a filled cell, if the result is a plain shape; or 0 */
} gg_characters;

/* What the cells depict. */
typedef struct gg_terrain {
    gg_tile *tiles; /* for each symbol */
    /* For a cell of the grid, once the solver has had its say. NULL if the symbols have the last.
     */
    gg_tile (*at)(const gg_result *result, gg_point cell);
    bool has_floor;
    bool is_drawing;        /* nothing has told its inside from its outside */
    bool lines_are_mirrors; /* so they keep their own shapes, on a bare floor */
    bool letters_block;     /* they are in a player's way */
    bool is_prose;          /* it has words, and no floor */
    bool is_open;           /* a field, with no outer wall for its floor to stop at */
    bool has_part_blocks;   /* so a full block is one of them, and no wall */
    bool *lettered;         /* for each symbol, whether it shows as typed all the same; or NULL */
    const gg_symbol *typed; /* the cells before the solver wrote on them, if they are needed */
    bool *on_floor;         /* for each cell of a drawing, whether a letter there is; or NULL */
    bool *has_bar;          /* for each column of one with ledges, whether a '|' stands in it */
    gg_point covered_cell;  /* where something prints over the terrain */
    gg_symbol covered;      /* what lies under it; 0 for nothing */
} gg_terrain;

/* How a picture is dressed where no option says otherwise. A room that somebody drew has none of
 * these. A random room is artwork, and has more. */
typedef struct gg_look {
    bool is_bare;         /* its outer wall would only frame the light, so it need not show */
    bool fits_canvas;     /* it is made in the shape of the canvas, so it can fill that */
    bool has_own_colours; /* the seed chooses the colours of its light */
} gg_look;

/* Which struct a result is the first member of. */
typedef enum gg_result_type {
    GG_ROOM_RESULT,
    GG_WALK_RESULT,
    GG_SNOWFLAKE_RESULT,
    GG_CRYSTAL_RESULT,
    GG_RENDER_RESULT
} gg_result_type;

enum { GG_COMPANIONS = 11 };

struct gg_result {
    const gg_command *command;
    gg_result_type type;
    gg_pool pool;
    gg_grid grid; /* its bounds and glyphs; and its cells, unless the characters are computed */
    gg_characters characters;
    gg_terrain terrain;
    const gg_colouring *colourings;   /* of each cell, or NULL */
    bool is_for_dark, has_tall_cells; /* it was drawn for a terminal, and looks right only so */
    bool is_periodic; /* its cells repeat every twelve, so a sample can stand for many */
    gg_field field;
    const char *const *column_names, *const *row_names; /* or NULL */
    gg_relief_fn *relief;                 /* if its cells are only samples of something smooth */
    gg_result *companions[GG_COMPANIONS]; /* others of its kind, if they were wanted */
    int64_t operand;                      /* if the command has one */
    uint64_t seed;
    bool used_chance;
    const char *chance_made;  /* a noun, for the note that gives the seed; or NULL */
    char chosen_options[128]; /* that fix what was chosen to suit the canvas, for the same note */
};

/* The results of a figure's panels, for a format that writes data. */
typedef struct gg_panel_result {
    const gg_result *result;
    gg_rect window;
} gg_panel_result;

typedef struct gg_results {
    const gg_panel_result *panels;
    int count;
    bool is_list; /* panels were asked for, even if there is only one */
} gg_results;

/* Makes a command's struct, whose characters are its grid's cells. It must be freed, even if this
 * fails. */
gg_status gg_result_new(const gg_command *command, gg_result **made);

/* Accepts NULL. */
void gg_result_free(gg_result *result);

/* Allocates the terrain's tiles, once the grid has all its glyphs. */
gg_status gg_result_allocate_tiles(gg_result *result);

/* The cells within a --crop, whose width is 0 if there is none. They are within the limit. */
gg_status gg_crop_result(const gg_result *result, const int crop[4], gg_rect *cropped,
                         gg_report *report);

/* Whether each symbol is in the window; NULL if memory runs out. */
bool *gg_symbols_shown(const gg_result *result, gg_rect window, gg_pool *pool);

/* The first cell of the window that prints as `name`, or false. */
bool gg_result_find(const gg_result *result, gg_rect window, const gg_glyph *name, gg_point *found);

static inline gg_symbol gg_result_symbol(const gg_result *result, gg_point cell)
{
    return result->characters.at(result, cell);
}

static inline void gg_result_fill(const gg_result *result, gg_span span,
                                  const uint8_t *value_of_symbol, uint8_t *row)
{
    result->characters.fill(result, span, value_of_symbol, row);
}

/* The rest take any cell. Beyond the grid there are spaces, blanks, and no field. */

static inline gg_symbol gg_terrain_symbol(const gg_result *result, gg_point cell)
{
    if (!gg_rect_contains(result->grid.bounds, cell))
        return ' ';
    bool is_covered = result->terrain.covered && gg_same_point(cell, result->terrain.covered_cell);
    return is_covered ? result->terrain.covered : *gg_grid_cell(&result->grid, cell);
}

static inline gg_symbol gg_typed_symbol(const gg_result *result, gg_point cell)
{
    return result->terrain.typed && gg_rect_contains(result->grid.bounds, cell)
               ? result->terrain.typed[gg_rect_index(result->grid.bounds, cell)]
               : gg_terrain_symbol(result, cell);
}

static inline bool gg_is_lettered(const gg_result *result, gg_point cell)
{
    return result->terrain.lettered && result->terrain.lettered[gg_typed_symbol(result, cell)];
}

static inline gg_tile gg_tile_at(const gg_result *result, gg_point cell)
{
    if (!gg_rect_contains(result->grid.bounds, cell))
        return (gg_tile){GG_TILE_BLANK, 0};
    return result->terrain.at ? result->terrain.at(result, cell)
                              : result->terrain.tiles[*gg_grid_cell(&result->grid, cell)];
}

/* Whether the character in any of the eight neighbouring cells usually depicts this kind. */
static inline bool gg_touches(const gg_result *result, gg_point cell, gg_tile_kind kind)
{
    for (gg_heading heading = GG_N; heading <= GG_NW; heading++)
        if (result->terrain.tiles[gg_terrain_symbol(result, gg_step(cell, heading))].kind == kind)
            return true;
    return false;
}

static inline double gg_value_at(const gg_result *result, gg_point cell)
{
    double value = NAN;
    if (gg_rect_contains(result->grid.bounds, cell))
        result->field.row(result, (gg_span){cell, 1}, &value);
    return value;
}

#endif
