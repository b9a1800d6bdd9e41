/* A maze is typed on a lattice: posts at even intervals, with a wall or a gap between each two. */
#include "grid/map/maze.h"

#include "grid/tile.h"

/* With no more cells than this along an axis, the walls of a maze may all miss some posts. */
enum { FEW_CELLS = 3 };

typedef struct lattice {
    const gg_grid *typed;
    gg_rect box;       /* around the walls */
    gg_tile_kind kind; /* of the first wall: a block, a '+', an underscore, or any other line */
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
    gg_tile tile = tile_at(maze->typed, (gg_point){maze->box.x + offset.x, maze->box.y + offset.y});
    bool is_own = (tile.kind == GG_TILE_SOLID) == (maze->kind == GG_TILE_SOLID) &&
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
        for (gg_point at = {0, y}; at.x < typed->bounds.width; at.x++) {
            bool is_wall = tile_at(typed, at).arms;
            walls = is_wall ? gg_rect_union(walls, (gg_rect){at.x, y, 1, 1}) : walls;
            balance += is_wall ? 2 : -(*gg_grid_cell(typed, at) != ' ');
        }
        if (balance > 0 && maze.box.width == 0)
            maze.kind = tile_at(typed, (gg_point){walls.x, y}).kind;
        maze.box = balance > 0 ? gg_rect_union(maze.box, walls) : maze.box;
    }
    return maze;
}

static int common_divisor(int a, int b)
{
    while (b > 0) {
        int rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

/* Whether a character shows that there are posts in its column (x), and in its row (y). Blocks may
 * be typed double, so their posts are where their runs start in the rows of the cells. */
static gg_point posts_at(const lattice *maze, gg_point offset)
{
    unsigned arms = arms_at(maze, offset);
    if (maze->kind == GG_TILE_SOLID)
        return (gg_point){
            offset.y % 2 && arms && offset.x > 0 && !arms_at(maze, gg_step(offset, GG_W)), 0};
    if (maze->kind == GG_TILE_CORNER)
        return (gg_point){arms & GG_ARMS_VERTICAL, arms == GG_ARMS_STRAIGHT};
    return (gg_point){arms & GG_ARMS_VERTICAL, arms & GG_ARMS_HORIZONTAL};
}

/* Finds the coarsest lattice that has every post. Returns false if there is none. */
static bool find_lattice(lattice *maze)
{
    gg_point last = {maze->box.width - 1, maze->box.height - 1};
    bool is_solid = maze->kind == GG_TILE_SOLID;
    maze->pitch = is_solid ? (gg_point){0, 2} : last;
    GG_EACH_POINT (offset, ((gg_rect){0, 0, maze->box.width, maze->box.height})) {
        gg_point posts = posts_at(maze, offset);
        maze->pitch = (gg_point){common_divisor(maze->pitch.x, posts.x ? offset.x : 0),
                                 common_divisor(maze->pitch.y, posts.y ? offset.y : 0)};
    }
    /* Only box characters can say where a wall goes with no character between two posts. */
    int least = is_solid || maze->kind == GG_TILE_CORNER ? 2 : 1;
    if (maze->pitch.x < least || maze->pitch.y < least || last.y < 1 || last.y % maze->pitch.y)
        return false;
    maze->cells = (gg_point){last.x / maze->pitch.x, last.y / maze->pitch.y};
    return true;
}

/* Box characters do not show a post where a wall runs straight, so a few large rooms may really be
 * many cells. */
static void subdivide(int *cells, int *pitch, int wanted)
{
    if (*cells <= FEW_CELLS && wanted % *cells == 0 && *pitch % (wanted / *cells) == 0) {
        *pitch /= wanted / *cells;
        *cells = wanted;
    }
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
    if (!find_lattice(&maze))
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
                       "the maze is %d cell%s across by %d down, but its panel is %d by %d", size.x,
                       gg_plural(size.x), size.y, bounds.width, bounds.height);
    GG_TRY(gg_grid_allocate(grid, pool, bounds.width, bounds.height));
    GG_EACH_POINT (cell, bounds)
        *gg_grid_cell(grid, cell) ^= has_wall(&maze, cell, GG_E) << GG_N |
                                     has_wall(&maze, gg_step(cell, GG_E), GG_S) << GG_E |
                                     has_wall(&maze, gg_step(cell, GG_S), GG_E) << GG_S |
                                     has_wall(&maze, cell, GG_S) << GG_W;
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
