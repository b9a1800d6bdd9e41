/* A maze is typed on a lattice: posts at even intervals, with a wall or a gap between each two. */
#include "grid/map/maze.h"

#include "base/maths.h"

#include "grid/tile.h"

typedef struct lattice {
    const gg_grid *typed;
    gg_rect box;       /* around the walls */
    gg_tile_kind kind; /* of the first wall: a block, a '+', an underscore, or any other line */
    bool is_ascii;     /* the first wall is */
    gg_point pitch;    /* the characters from one post to the next */
    gg_point cells;
} lattice;

static gg_tile tile_at(const gg_grid *typed, gg_point at)
{
    gg_symbol symbol = *gg_grid_cell(typed, at);
    uint32_t code = typed->glyphs[symbol - (typed->glyphs[symbol].width == 0)].code;
    gg_tile tile = gg_tile_of(code == '=' ? '-' : code);
    if (code == '_')
        return (gg_tile){GG_TILE_LEDGE, GG_ARMS_HORIZONTAL};
    if (tile.kind == GG_TILE_SOLID || (code >= GG_ASCII_SYMBOLS && gg_utf8_contains("▓▒⬛", code)))
        return (gg_tile){GG_TILE_SOLID, GG_ARMS_STRAIGHT};
    tile.arms = tile.kind == GG_TILE_CORNER ? GG_ARMS_STRAIGHT : tile.arms & GG_ARMS_STRAIGHT;
    return tile;
}

/* The arms of a character of the maze's own kind. Any other may be a mark in a cell. */
static unsigned arms_at(const lattice *maze, gg_point offset)
{
    gg_point at = {maze->box.x + offset.x, maze->box.y + offset.y};
    gg_tile tile = tile_at(maze->typed, at);
    bool is_own = (maze->is_ascii || *gg_grid_cell(maze->typed, at) >= GG_ASCII_SYMBOLS) &&
                  (tile.kind == GG_TILE_SOLID) == (maze->kind == GG_TILE_SOLID) &&
                  (tile.kind != GG_TILE_LEDGE || maze->kind == GG_TILE_LEDGE);
    return is_own ? tile.arms : 0;
}

/* A maze starts and ends with a row that is mostly walls. That leaves out a title, or a ruler. */
static lattice find_maze(const gg_grid *typed)
{
    lattice maze = {.typed = typed};
    for (int y = 0; y < typed->bounds.height; y++) {
        gg_rect walls = {0};
        int balance = 0;
        bool is_underline = true;
        for (gg_point at = {0, y}; at.x < typed->bounds.width; at.x++) {
            bool is_wall = tile_at(typed, at).arms;
            walls = is_wall ? gg_rect_union(walls, (gg_rect){at.x, y, 1, 1}) : walls;
            is_underline &= !is_wall || *gg_grid_cell(typed, at) == '=';
            balance += is_wall ? 2 : -(*gg_grid_cell(typed, at) != ' ');
        }
        if (balance <= 0 || is_underline)
            continue;
        if (maze.box.width == 0) {
            maze.kind = tile_at(typed, (gg_point){walls.x, y}).kind;
            maze.is_ascii = *gg_grid_cell(typed, (gg_point){walls.x, y}) < GG_ASCII_SYMBOLS;
        }
        maze.box = gg_rect_union(maze.box, walls);
    }
    return maze;
}

/* Whether a character shows that its column has posts. Blocks may be typed double, so their posts
 * are where their runs start in the rows of the cells. */
static bool is_in_post_column(const lattice *maze, gg_point offset)
{
    unsigned arms = arms_at(maze, offset);
    if (maze->kind == GG_TILE_SOLID)
        return offset.y % 2 && arms && offset.x > 0 && !arms_at(maze, gg_step(offset, GG_W));
    return arms && arms != GG_ARMS_HORIZONTAL;
}

static bool is_in_post_row(const lattice *maze, gg_point offset)
{
    unsigned arms = arms_at(maze, offset);
    if (maze->kind == GG_TILE_SOLID)
        return false;
    return maze->kind == GG_TILE_CORNER ? arms == GG_ARMS_STRAIGHT
                                        : arms && arms != GG_ARMS_VERTICAL;
}

/* Finds the coarsest lattice that has every post, or only those of the outer wall. Returns false if
 * there is none. */
static bool find_lattice(lattice *maze, bool looks_inside)
{
    gg_rect whole = {0, 0, maze->box.width, maze->box.height};
    gg_point last = {whole.width - 1, whole.height - 1};
    bool is_solid = maze->kind == GG_TILE_SOLID;
    maze->pitch = is_solid ? (gg_point){0, 2} : last;
    GG_EACH_POINT (offset, whole) {
        if (!looks_inside && gg_rect_contains(gg_rect_expand(whole, -1), offset))
            continue;
        if (is_in_post_column(maze, offset))
            maze->pitch.x = (int)gg_gcd(maze->pitch.x, offset.x);
        if (is_in_post_row(maze, offset))
            maze->pitch.y = (int)gg_gcd(maze->pitch.y, offset.y);
    }
    /* Only box characters can say where a wall goes with no character between two posts. */
    int least = is_solid || maze->kind == GG_TILE_CORNER ? 2 : 1;
    if (maze->pitch.x < least || maze->pitch.y < least || last.y < 1 || last.y % maze->pitch.y)
        return false;
    maze->cells = (gg_point){last.x / maze->pitch.x, last.y / maze->pitch.y};
    return true;
}

/* Box characters show no post where a wall runs straight, so one long cell may be many. */
static void subdivide(int *cells, int *pitch, int wanted)
{
    if (*cells == 1 && *pitch % wanted == 0) {
        *pitch /= wanted;
        *cells = wanted;
    }
}

/* Prefers a lattice of the size that is wanted, since a mark in a cell may look like a post. */
static bool choose_lattice(lattice *maze, gg_point wanted)
{
    if (maze->kind == GG_TILE_SOLID && maze->box.width == 2 * wanted.x + 1 &&
        maze->box.height == 2 * wanted.y + 1) {
        maze->pitch = (gg_point){2, 2};
        maze->cells = wanted;
        return true;
    }
    if (maze->kind == GG_TILE_CORNER && find_lattice(maze, false) &&
        gg_same_point(maze->cells, wanted))
        return true;
    return find_lattice(maze, true);
}

/* Whether a wall runs from a post to the next one, to the east or to the south. */
static bool has_wall(const lattice *maze, gg_point post, gg_heading heading)
{
    gg_point at = {post.x * maze->pitch.x, post.y * maze->pitch.y};
    if (heading == GG_E)
        at.x += maze->pitch.x / 2;
    else /* an underscore lies at the foot of its line, so the next line's bars start there */
        at.y += maze->kind == GG_TILE_LEDGE ? 1 : maze->pitch.y / 2;
    return arms_at(maze, at) & GG_BIT(heading);
}

gg_status gg_read_maze(gg_grid *grid, gg_rect bounds, gg_pool *pool, gg_report *report)
{
    const gg_grid typed = *grid;
    gg_place place = gg_place_of_text(&grid->text);
    lattice maze = find_maze(&typed);
    if (!choose_lattice(&maze, (gg_point){bounds.width, bounds.height}))
        return GG_FAIL(report, GG_BAD_INPUT, &place,
                       "the walls are not evenly spaced in these %dx%d characters; a maze for "
                       "%dx%d cells is +--+, box characters, or %dx%d of # and spaces",
                       typed.bounds.width, typed.bounds.height, bounds.width, bounds.height,
                       2 * bounds.width + 1, 2 * bounds.height + 1);
    gg_point size = maze.cells;
    if (maze.kind == GG_TILE_LINE) {
        subdivide(&maze.cells.x, &maze.pitch.x, bounds.width);
        subdivide(&maze.cells.y, &maze.pitch.y, bounds.height);
    }
    if (maze.cells.x != bounds.width || maze.cells.y != bounds.height)
        return GG_FAIL(report, GG_BAD_INPUT, &place,
                       "the maze is %d cell%s across by %d down, but its panel is %d by %d; the "
                       "panel needs a value or a dot for each cell",
                       size.x, gg_plural(size.x), size.y, bounds.width, bounds.height);
    GG_TRY(gg_grid_allocate(grid, pool, bounds.width, bounds.height));
    GG_EACH_POINT (cell, bounds)
        *gg_grid_cell(grid, cell) =
            (gg_symbol)(GG_NO_WALLS ^ (has_wall(&maze, cell, GG_E) << GG_N |
                                       has_wall(&maze, gg_step(cell, GG_E), GG_S) << GG_E |
                                       has_wall(&maze, gg_step(cell, GG_S), GG_E) << GG_S |
                                       has_wall(&maze, cell, GG_S) << GG_W));
    gg_pool_release(pool, typed.cells);
    return GG_OK;
}

void gg_transcribe_maze(const gg_grid *typed, gg_buffer *transcript)
{
    lattice maze = find_maze(typed);
    gg_buffer_add(transcript, "");
    for (int y = 0; y < maze.box.height; y++) {
        for (int x = 0, spaces = 0; x < maze.box.width; x++) {
            gg_symbol symbol = *gg_grid_cell(typed, (gg_point){maze.box.x + x, maze.box.y + y});
            bool is_wall = arms_at(&maze, (gg_point){x, y});
            for (spaces += !is_wall; is_wall && spaces > 0; spaces--)
                gg_buffer_add(transcript, " ");
            gg_buffer_add(transcript,
                          is_wall && typed->glyphs[symbol].width ? typed->glyphs[symbol].text : "");
        }
        gg_buffer_add(transcript, "\n");
    }
}
