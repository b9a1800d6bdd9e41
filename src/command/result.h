/* A result is what a command found. Views and text output read it through small interfaces:
 * characters, and perhaps terrain, a field and a relief. Each command's own result struct has a
 * gg_result as its first member. */
#ifndef GG_COMMAND_RESULT_H
#define GG_COMMAND_RESULT_H

#include "base/text/buffer.h"
#include "command/field.h"
#include "command/relief.h"
#include "grid/ansi/colouring.h"
#include "grid/map/board.h"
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
    GG_WANTS_DEPICTION = 1 << 4,  /* what each character of a drawing depicts, in context */
    GG_WANTS_COLOURS = 1 << 5,    /* the colours that the input's escape codes give */
    GG_WANTS_SHAPES = 1 << 6,     /* only how the characters looked on a terminal */
    GG_WANTS_OPTICS = 1 << 7,     /* a room small enough for glass and curved mirrors */
    GG_WANTS_WORDS = 1 << 8,      /* that table's cells hold any text */
    GG_WANTS_BOARD = 1 << 9,      /* a map has one character in each cell */
    GG_WANTS_SEED = 1 << 10, /* the view makes choices by the seed, so a picture must record it */
    /* These change how the input is read, so a result cannot be reused if one of them changes. */
    GG_WANTS_ANOTHER_READING = GG_WANTS_NUMBERS | GG_WANTS_WORDS | GG_WANTS_DEPICTION |
                               GG_WANTS_COLOURS | GG_WANTS_SHAPES | GG_WANTS_BOARD,
};

/* The symbols that the result prints, for cells within its grid. */
typedef struct gg_characters {
    gg_symbol (*at)(const gg_result *result, gg_point cell);
    /* For each cell of a span, writes the caller's value for its symbol. */
    void (*fill)(const gg_result *result, gg_span span, const uint8_t *value_of_symbol,
                 uint8_t *row);
    /* Every character that the result can print, for a grid that is too large to search; or
     * NULL. */
    const char *alphabet;
    gg_symbol solid; /* the symbol of a filled cell, if the result is a plain shape; or 0 */
} gg_characters;

/* What the cells depict. */
typedef struct gg_terrain {
    gg_tile *tiles; /* for each symbol */
    /* The tile of a cell within the grid, for a result whose tiles depend on more than the symbol.
     * NULL if `tiles` alone decides. */
    gg_tile (*at)(const gg_result *result, gg_point cell);
    bool has_floor;
    bool is_drawing;        /* no solver has worked out which cells are inside */
    bool lines_are_mirrors; /* lines keep their own shapes, and the floor is bare */
    bool letters_block;     /* letters block the player */
    bool is_board;  /* each character is a piece in its own cell, and a dot is an empty one */
    bool has_goals; /* it is a Sokoban level, whose dots are goals and not floor */
    bool is_open;   /* the map has no outer wall for its floor to stop at */
    /* The drawing uses partial blocks, so a full block is part of the art and not a wall. */
    bool has_part_blocks;
    /* For each symbol, whether it is drawn as typed whatever its tile is; or NULL. */
    bool *lettered;
    const gg_symbol *typed; /* the cells before the solver wrote on them; NULL unless needed */
    /* For each cell of a drawing, whether floor is drawn under its letter; or NULL. */
    bool *on_floor;
    /* For each cell of a drawing, whether it is a letter or a space of a phrase, which is set as
     * words; or NULL. */
    bool *in_phrase;
    bool *on_board;    /* for each cell of a drawing, whether it must keep its column; or NULL */
    gg_tile *depicted; /* what `at` gives for each cell of a drawing, if that was worked out once */
    gg_point covered_cell; /* the cell where the player's '@' hides the terrain */
    gg_symbol covered;     /* the hidden symbol; 0 if no cell is covered */
} gg_terrain;

/* How a result that was made as artwork, such as a random room, is drawn unless options say
 * otherwise. All are false for a room that somebody drew. */
typedef struct gg_artwork {
    bool is_bare;         /* its outer wall would only frame the light, so it is hidden */
    bool can_be_cropped;  /* nobody would miss its edges, so its light can fill any canvas */
    bool fits_canvas;     /* it is made in the shape of the canvas */
    bool has_own_colours; /* the seed chooses the colours of its light */
} gg_artwork;

/* Which struct a result is the first member of. */
typedef enum gg_result_type {
    GG_ROOM_RESULT,
    GG_WALK_RESULT,
    GG_SNOWFLAKE_RESULT,
    GG_CRYSTAL_RESULT,
    GG_RENDER_RESULT
} gg_result_type;

/* An option that says how an input was read, whether or not it was given. */
typedef struct gg_reading_option {
    const char *name;
    const char *value; /* NULL if the option has no say in this input */
    bool is_needed;    /* the input's transcript could be read otherwise without it */
    /* If it is not NULL, every picture states the option, and with this value if any will do. */
    const char *picture_default;
} gg_reading_option;

enum { GG_COMPANIONS = 11, GG_READING_OPTIONS = 3 };

struct gg_result {
    const gg_command *command;
    gg_result_type type;
    gg_pool pool;
    /* The bounds and glyphs are always set. The cells are not stored if `characters` computes
     * them. */
    gg_grid grid;
    gg_tiling tiling;
    gg_spacing_map spacing; /* of a board */
    gg_text input;          /* as it was opened */
    /* If the job sets this, the solver only reads its input, and transcribes what it read. */
    gg_buffer *transcript;
    gg_reading_option reading[GG_READING_OPTIONS];
    gg_characters characters;
    gg_terrain terrain;
    const gg_colouring *colourings; /* of each cell, or NULL */
    bool has_rules;                 /* some cell is underlined or struck through */
    /* Art that was made for a terminal may need a dark background or tall cells to look right. */
    bool is_for_dark, has_tall_cells;
    /* The pattern repeats every twelve cells, so a sample of cells can stand for a large area. */
    bool is_periodic;
    gg_field field;
    const char *const *column_names, *const *row_names; /* or NULL */
    const char *x_title, *y_title;                      /* or NULL */
    bool is_table;            /* as text, its cells stand apart in columns */
    const char *corner;       /* what is above the row names; or NULL */
    const char *const *words; /* the text of each cell, in place of a field; or NULL */
    bool *is_numeric;         /* with words: whether each column holds only numbers */
    char title[32];           /* for a picture, if no option gives one; or empty */
    /* Cells that a picture puts a ring around, and what its legend calls them. */
    gg_point *ringed;
    size_t ringed_count;
    const char *ringed_name;
    gg_relief_fn *relief;                 /* NULL unless the cells sample a smooth shape */
    gg_result *companions[GG_COMPANIONS]; /* more flakes, with GG_WANTS_COMPANIONS */
    int64_t operand;                      /* the level or the radius, if there is one */
    uint64_t seed;
    bool used_chance;
    /* What the seed chose, such as "room", for the note that gives the seed; or NULL. */
    const char *chance_made;
    /* For the same note: options that reproduce what was chosen to suit the canvas, such as
     * "--random 96x54 --layout scatter ". */
    char chosen_options[128];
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

/* Allocates the command's result struct. By default its characters are the cells of its grid. The
 * caller must free *made even after a failure. */
gg_status gg_result_new(const gg_command *command, gg_result **made);

/* Accepts NULL. */
void gg_result_free(gg_result *result);

/* Allocates the terrain's tiles, once the grid has all its glyphs. */
gg_status gg_result_allocate_tiles(gg_result *result);

/* Sets *cropped to the part of the grid within a --crop. `crop` is x, y, width and height, and a
 * width of 0 means no crop. Fails if the crop misses the grid, or if the cells pass
 * GG_MAX_VISITED_CELLS. */
gg_status gg_crop_result(const gg_result *result, const int crop[4], gg_rect *cropped,
                         gg_report *report);

/* Returns an array that says, for each symbol, whether it appears in the window. NULL if memory
 * runs out. */
bool *gg_symbols_shown(const gg_result *result, gg_rect window, gg_pool *pool);

/* Finds the first cell of the window that prints as `name`. Returns false if there is none. */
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

/* The functions below accept any cell. Outside the grid the symbol is a space, the tile is blank
 * and the value is NAN. */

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
