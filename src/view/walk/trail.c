/* trail: where the player went. Each cell stores the moves that left it, as masks of headings. So
 * ten million moves cost no more to draw than the map does. */
#include "command/walk/player.h"
#include "figure/annotation/badges.h"
#include "figure/annotation/pointers.h"
#include "view/terrain.h"
#include "view/walk/player.h"

#include <math.h>

enum { LEAST_LINE_SCALE = 3, LEAST_DETAIL_SCALE = 12, MOMENTS_PER_MOVE = 6 };

/* TRIED and TIED are drawn only for a single step. On a whole walk they would hide the trail. */
typedef enum move_kind { DIRECT, SLID, BLOCKED, TRIED, TIED, MOVE_KINDS } move_kind;

typedef struct cell_moves {
    uint8_t headings[MOVE_KINDS];
} cell_moves;

typedef struct trail {
    gg_rect cells; /* the window, plus a border whose moves can reach into it */
    cell_moves *moves;
    gg_point at;     /* the player's cell after the moves completed so far */
    gg_move move;    /* the move under way */
    double progress; /* how much of that move is done, from 0 to 1 */
} trail;

static void mark_move(const gg_result *result, gg_point from, gg_move move, cell_moves *moves)
{
    if (move.direction == GG_STILL)
        return;
    if (move.taken != GG_STILL)
        moves->headings[move.taken == move.direction ? DIRECT : SLID] |= GG_BIT(move.taken);
    if (move.taken != move.direction)
        moves->headings[BLOCKED] |= GG_BIT(move.direction);
    if (!gg_as_walk(result)->is_one_step || move.taken == move.direction)
        return;
    if (move.other != GG_STILL)
        moves->headings[TIED] |= GG_BIT(move.other);
    unsigned walls = ~gg_walk_free_headings(&gg_as_walk(result)->walk, from);
    for (int eighths = 1; eighths <= 4; eighths++) {
        unsigned sides =
            GG_BIT(gg_turn(move.direction, -eighths)) | GG_BIT(gg_turn(move.direction, eighths));
        moves->headings[TRIED] |= sides & walls;
        if (sides & ~walls)
            break;
    }
}

static gg_status build_trail(const gg_panel *panel, double moment, gg_pool *pool, void **state)
{
    trail *path = NULL;
    GG_TRY(GG_ALLOCATE(pool, path, 1));
    *state = path;
    const gg_walk *walk = &gg_as_walk(panel->result)->walk;
    double elapsed = moment * (double)walk->move_count;
    *path = (trail){.cells = gg_rect_expand(panel->window, 1), .at = walk->start};
    GG_TRY(GG_ALLOCATE(pool, path->moves, gg_rect_area(path->cells)));
    size_t done = 0;
    for (; done < (size_t)elapsed; done++) {
        if (gg_rect_contains(path->cells, path->at))
            mark_move(panel->result, path->at, walk->moves[done],
                      &path->moves[gg_rect_index(path->cells, path->at)]);
        path->at = gg_step(path->at, walk->moves[done].taken);
    }
    path->move =
        done < walk->move_count ? walk->moves[done] : (gg_move){GG_STILL, GG_STILL, GG_STILL};
    path->progress = elapsed - (double)done;
    return GG_OK;
}

static cell_moves moves_at(const trail *path, gg_point cell)
{
    return gg_rect_contains(path->cells, cell) ? path->moves[gg_rect_index(path->cells, cell)]
                                               : (cell_moves){{0}};
}

static gg_ink ink_of(const gg_panel *panel, move_kind kind)
{
    static const gg_role roles[MOVE_KINDS] = {GG_ROLE_ASKED, GG_ROLE_SLID, GG_ROLE_BLOCKED,
                                              GG_ROLE_BLOCKED, GG_ROLE_SLID};
    return panel->ink[roles[kind]];
}

/* In the mono theme a slide is dashed, since colour cannot set it apart. */
static gg_dashes dashes_of(const gg_panel *panel, move_kind kind)
{
    if (kind == BLOCKED || kind == TIED)
        return GG_DOTTED;
    return kind == SLID && panel->theme == GG_THEME_MONO ? GG_DASHED : GG_SOLID;
}

static gg_status prepare(gg_panel *panel)
{
    const char *blocked = gg_as_walk(panel->result)->is_one_step ? "asked, but blocked" : "blocked";
    const char *labels[] = {"as asked", "slid", blocked, "also tried", "the other side of the tie"};
    gg_declare_all_roles(panel);
    panel->ink[GG_ROLE_PLAYER] = gg_painted(panel, '@', panel->ink[GG_ROLE_PLAYER]);
    panel->steps = (int64_t)gg_as_walk(panel->result)->walk.move_count;
    panel->moments = panel->steps * MOMENTS_PER_MOVE + 1;
    panel->least_letter_scale = GG_LEAST_LETTER_SCALE;
    GG_TRY(build_trail(panel, 1, &panel->pool, &panel->state));
    cell_moves all = {{0}};
    GG_EACH_POINT (at, panel->window)
        for (int kind = 0; kind < MOVE_KINDS; kind++)
            all.headings[kind] |= moves_at(panel->state, at).headings[kind];
    for (move_kind kind = DIRECT; kind < MOVE_KINDS; kind++)
        if (all.headings[kind])
            gg_add_entry(
                panel, (gg_legend_entry){.sample = kind == TRIED ? GG_SAMPLE_CROSS : GG_SAMPLE_LINE,
                                         .ink = ink_of(panel, kind),
                                         .label = labels[kind],
                                         .dashes = dashes_of(panel, kind),
                                         .least_scale = kind < BLOCKED ? 0 : LEAST_DETAIL_SCALE});
    return GG_OK;
}

static double line_width(const gg_pen *pen)
{
    return pen->scale < LEAST_DETAIL_SCALE ? gg_pen_width(pen, 0.25)
                                           : fmax(2, gg_pen_width(pen, 0.085));
}

static gg_vector toward(const gg_pen *pen, gg_point cell, gg_heading heading, double steps)
{
    gg_point dir = gg_offset(gg_shown_heading(&pen->transform, heading));
    return gg_along(gg_cell_centre(pen, cell, line_width(pen)), (gg_vector){dir.x, dir.y},
                    steps * pen->scale);
}

/* Draws one move as an arrow. If the player also made the opposite move, each arrow is shifted to
 * its own right so that both show. */
static void draw_move(const gg_drawing *drawing, move_kind kind, gg_point cell, gg_heading heading,
                      const gg_pen *pen)
{
    cell_moves next = moves_at(drawing->state, gg_step(cell, heading));
    bool is_two_way = (next.headings[DIRECT] | next.headings[SLID]) & GG_BIT(gg_turn(heading, 4));
    bool has_detail = pen->scale >= LEAST_DETAIL_SCALE;
    double width = line_width(pen);
    gg_ink ink = ink_of(drawing->panel, kind);
    gg_pen shifted = *pen;
    if (is_two_way && has_detail)
        shifted.transform.origin =
            gg_along(pen->transform.origin, gg_cell_direction(pen, gg_turn(heading, 2)), width);
    gg_dashes_along(pen, ink, toward(&shifted, cell, heading, 0),
                    toward(&shifted, cell, heading, 1), width, dashes_of(drawing->panel, kind));
    gg_vector tip = toward(&shifted, cell, heading, is_two_way ? 0.5 : 0.62);
    double head = fmax(pen->scale * 0.3, 6);
    if (has_detail)
        gg_arrowhead(pen, ink, tip, heading, head);
    /* A solid arrowhead would hide the gaps between the dashes, so hollow it out. */
    if (has_detail && dashes_of(drawing->panel, kind) == GG_DASHED)
        gg_arrowhead(pen, drawing->panel->ink[GG_ROLE_FLOOR],
                     gg_along(tip, gg_cell_direction(pen, heading), -head * 0.3), heading,
                     head * 0.58);
}

static void draw_attempt(const gg_drawing *drawing, move_kind kind, gg_point cell,
                         gg_heading heading, const gg_pen *pen)
{
    const gg_panel *panel = drawing->panel;
    gg_ink ink = ink_of(panel, kind);
    double width = line_width(pen);
    double fine = fmax(1, width * 0.62);
    gg_vector start = toward(pen, cell, GG_STILL, 0);
    if (kind == TIED) {
        gg_dashes_along(pen, ink, start, toward(pen, cell, heading, 0.72), width * 0.85, GG_DOTTED);
        gg_ring(pen, ink, toward(pen, cell, heading, 1), pen->scale * 0.6, fine);
    } else {
        bool is_step = gg_as_walk(panel->result)->is_one_step;
        if (kind == BLOCKED)
            gg_dashes_along(pen, ink, start, toward(pen, cell, heading, is_step ? 0.76 : 0.55),
                            fine, GG_DOTTED);
        gg_x_mark(pen, ink, toward(pen, cell, heading, is_step ? 1 : 0.76),
                  pen->scale * (kind == BLOCKED ? 0.22 : 0.16), fine);
    }
}

static void draw_kinds(const gg_drawing *drawing, gg_point cell, move_kind first, move_kind last,
                       const gg_pen *pen)
{
    cell_moves moves = moves_at(drawing->state, cell);
    for (move_kind kind = first; kind <= last; kind++)
        for (gg_heading heading = GG_N; moves.headings[kind] >> heading; heading++)
            if (moves.headings[kind] & GG_BIT(heading))
                (kind <= SLID ? draw_move : draw_attempt)(drawing, kind, cell, heading, pen);
}

static void draw_attempts(const void *context, gg_point cell, const gg_pen *pen)
{
    draw_kinds(context, cell, BLOCKED, TIED, pen);
}

static void draw_moves(const void *context, gg_point cell, const gg_pen *pen)
{
    draw_kinds(context, cell, DIRECT, SLID, pen);
}

static void draw_ends(gg_drawing *drawing)
{
    const gg_panel *panel = drawing->panel;
    const trail *path = drawing->state;
    gg_pen pen = gg_add_marks(drawing, drawing->viewport.clip, GG_OF_TRAIL);
    gg_point start = gg_as_walk(panel->result)->walk.start;
    if (gg_rect_contains(path->cells, start) && pen.scale >= LEAST_DETAIL_SCALE / 2.0) {
        gg_vector centre = toward(&pen, start, GG_STILL, 0);
        gg_disc(&pen, panel->ink[GG_ROLE_FLOOR], centre, pen.scale * 0.42);
        gg_ring(&pen, panel->ink[GG_ROLE_ASKED], centre, pen.scale * 0.42,
                fmax(1, line_width(&pen) * 0.75));
    }
    if (!gg_rect_contains(path->cells, path->at))
        return;
    gg_vector player = toward(&pen, path->at, path->move.taken, path->progress);
    if (path->progress > 0)
        gg_stroke(&pen, ink_of(panel, path->move.taken == path->move.direction ? DIRECT : SLID),
                  toward(&pen, path->at, GG_STILL, 0), player, line_width(&pen));
    gg_draw_player(drawing, path->at, player, &pen);
}

static void number_steps(gg_drawing *drawing)
{
    const gg_panel *panel = drawing->panel;
    const gg_walk *walk = &gg_as_walk(panel->result)->walk;
    gg_point at = walk->start;
    gg_add_badge(drawing, ((const trail *)drawing->state)->at, GG_STILL, 0, (gg_colour){0});
    for (size_t done = 0; done < (size_t)(drawing->moment * (double)walk->move_count); done++) {
        gg_move move = walk->moves[done];
        at = gg_step(at, move.taken);
        move_kind detour = move.taken == GG_STILL ? BLOCKED : SLID;
        gg_ink ink = ink_of(panel, move.taken == move.direction ? DIRECT : detour);
        gg_add_badge(drawing, at, GG_STILL, (int64_t)done + 1, panel->inks.colours[ink]);
    }
}

static void draw_key(const void *context, gg_point cell, const gg_pen *pen)
{
    const gg_drawing *drawing = context;
    if (gg_same_point(cell, gg_as_walk(drawing->panel->result)->walk.end))
        gg_draw_player(drawing, cell, gg_cell_centre(pen, cell, 0), pen);
    else
        gg_draw_lone_tile(drawing, cell, pen);
}

/* Shows the trail by colouring its cells. Used in text, and when cells are too small for lines. */
static void colour_trail(const void *context, gg_span span, gg_ink *row)
{
    const gg_drawing *drawing = context;
    const trail *path = drawing->state;
    gg_terrain_cells(drawing, span, row);
    for (int i = 0; i < span.count; i++) {
        gg_point at = {span.from.x + i, span.from.y};
        cell_moves moves = moves_at(path, at);
        if (gg_same_point(at, path->at))
            row[i] = drawing->panel->ink[GG_ROLE_PLAYER];
        else if (moves.headings[DIRECT] | moves.headings[SLID])
            row[i] = ink_of(drawing->panel, moves.headings[SLID] ? SLID : DIRECT);
    }
}

static gg_status draw(gg_drawing *drawing)
{
    GG_TRY(build_trail(drawing->panel, drawing->moment, &drawing->scene->pool, &drawing->state));
    if (drawing->viewport.scale < LEAST_LINE_SCALE)
        return gg_add_terrain(drawing, LEAST_LINE_SCALE, colour_trail);
    GG_TRY(gg_add_terrain(drawing, LEAST_LINE_SCALE, gg_terrain_cells));
    gg_add_terrain_marks(drawing);
    if (drawing->viewport.scale >= LEAST_DETAIL_SCALE)
        gg_add_cell_marks(drawing, draw_attempts, GG_OF_TRAIL);
    gg_add_cell_marks(drawing, draw_moves, GG_OF_TRAIL);
    draw_ends(drawing);
    if (drawing->panel->pointers->numbers)
        number_steps(drawing);
    drawing->draw_cell = draw_key;
    return GG_OK;
}

static uint32_t character_at(const gg_drawing *drawing, gg_point cell)
{
    const gg_result *result = drawing->panel->result;
    const trail *path = drawing->state;
    cell_moves moves = moves_at(path, cell);
    if (gg_same_point(cell, path->at))
        return drawing->moment < 1 ? '@' : 0;
    if (moves.headings[DIRECT] | moves.headings[SLID])
        return drawing->panel->style->draws_lines ? U'•' : '*';
    return gg_same_point(cell, gg_as_walk(result)->walk.end)
               ? result->grid.glyphs[gg_terrain_symbol(result, cell)].code
               : 0;
}

static bool is_busy(const gg_panel *panel, gg_point cell)
{
    const trail *path = panel->state;
    cell_moves moves = moves_at(path, cell);
    return moves.headings[DIRECT] | moves.headings[SLID] || gg_same_point(cell, path->at);
}

const gg_view gg_trail_view = {
    "trail",
    GG_HAS_TEXT_FORM | GG_HAS_LEGEND | GG_CAN_MOVE | GG_HAS_STEPS,
    .prepare = prepare,
    .draw = draw,
    .character_at = character_at,
    .is_busy = is_busy,
};
