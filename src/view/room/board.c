/* board: a room as a puzzle's board. It shows which cells are lit but no rays, so the only lines on
 * it are mirrors. */
#include "command/room/room.h"
#include "view/room/beams.h"
#include "view/terrain.h"

enum { DARK, OTHER_DARK, LIT, OTHER_LIT, WON, OTHER_WON, RULE, MIRROR, PREVIEW, CURSOR, INKS };

/* clang-format off */
static const uint32_t colours[INKS][3] = {
    /*               light     dark      mono */
    [DARK]       = {0xFFFFFF, 0x262A38, 0xFFFFFF},
    [OTHER_DARK] = {0xEEEEEE, 0x3A3F52, 0xFFFFFF},
    [LIT]        = {0xFFEFB0, 0x87661F, 0xE0E0E0},
    [OTHER_LIT]  = {0xFFD787, 0x9E7A1E, 0xE0E0E0},
    [WON]        = {0xFFE27A, 0xB8891E, 0xE0E0E0},
    [OTHER_WON]  = {0xFFD040, 0xD7AF00, 0xE0E0E0},
    [RULE]       = {0xAAB3C4, 0x434A62, 0x909090},
    [MIRROR]     = {0x0A6CD6, 0x87D7FF, 0x000000},
    [PREVIEW]    = {0xE0662B, 0xFF9FC0, 0x000000},
    [CURSOR]     = {0xD81B60, 0xFF5F87, 0x000000},
};
/* clang-format on */

typedef struct board {
    gg_ink inks[INKS];
    bool *is_previewed; /* what a candle at the cursor would light; NULL if there is none */
    bool is_won;
} board;

static gg_status prepare(gg_panel *panel)
{
    board *state = panel->state;
    const gg_room *room = gg_room_of(panel);
    gg_declare_all_roles(panel);
    for (int i = 0; i < INKS; i++)
        state->inks[i] = gg_intern_ink(&panel->inks, gg_rgb(colours[i][panel->theme]));
    state->is_won = gg_count_dark(room) == 0;
    if (!panel->style->has_cursor || state->is_won ||
        !gg_is_open(gg_cell_at(room, panel->style->cursor)))
        return GG_OK;
    GG_TRY(GG_ALLOCATE(&panel->pool, state->is_previewed, gg_rect_area(room->bounds)));
    gg_mark_seen(room, panel->style->cursor, state->is_previewed);
    return GG_OK;
}

static bool is_cursor(const gg_panel *panel, gg_point cell)
{
    return panel->style->has_cursor && gg_same_point(cell, panel->style->cursor);
}

static bool is_previewed(const gg_panel *panel, gg_point cell)
{
    const board *state = panel->state;
    return state->is_previewed && gg_cell_at(gg_room_of(panel), cell) == GG_CELL_FLOOR &&
           state->is_previewed[gg_rect_index(gg_room_of(panel)->bounds, cell)];
}

/* Half blocks have no room for lines between the cells, so those are chequered. */
static gg_ink fill_of(const gg_panel *panel, gg_point at)
{
    const board *state = panel->state;
    gg_cell cell = gg_cell_at(gg_room_of(panel), at);
    bool is_lit = cell == GG_CELL_CANDLE || gg_room_headings(gg_room_of(panel), at);
    gg_role unlit = gg_is_open(cell) ? GG_ROLE_DARK : GG_ROLE_WALL;
    if (panel->style->medium == GG_MEDIUM_TEXT)
        return panel->ink[is_lit ? GG_ROLE_CANDLE : unlit];
    if (cell == GG_CELL_OUTSIDE)
        return GG_BACKGROUND;
    if (gg_is_half_blocks(panel) && is_cursor(panel, at))
        return state->inks[CURSOR];
    if (cell == GG_CELL_SOLID || (!gg_is_open(cell) && gg_touches_outside(gg_room_of(panel), at)))
        return gg_painted(panel, gg_terrain_symbol(panel->result, at), panel->ink[GG_ROLE_BLOCK]);
    int lit = state->is_won ? WON : LIT;
    return state->inks[(is_lit ? lit : DARK) + (gg_is_half_blocks(panel) && (at.x + at.y) % 2)];
}

static void fill_cells(const void *context, gg_span span, gg_ink *row)
{
    for (int i = 0; i < span.count; i++)
        row[i] =
            fill_of(((const gg_drawing *)context)->panel, (gg_point){span.from.x + i, span.from.y});
}

static bool is_inner(const gg_panel *panel, gg_point cell)
{
    return gg_cell_at(gg_room_of(panel), cell) != GG_CELL_OUTSIDE &&
           fill_of(panel, cell) != panel->ink[GG_ROLE_BLOCK];
}

/* Each cell has the lines on its top and its left. */
static void draw_rules(const void *context, gg_point cell, const gg_pen *pen)
{
    const gg_panel *panel = ((const gg_drawing *)context)->panel;
    gg_ink ink = ((const board *)panel->state)->inks[RULE];
    gg_box box = gg_whole_cell(pen, cell);
    double width = gg_pen_width(pen, 0.025);
    for (int is_left = 0; is_left < 2; is_left++) {
        gg_heading side = is_left ? GG_W : gg_shown_heading(&pen->transform, GG_N);
        if (is_inner(panel, cell) && is_inner(panel, gg_step(cell, side)))
            gg_fill_box(pen, ink, box.low,
                        is_left ? (gg_vector){box.low.x + width, box.high.y}
                                : (gg_vector){box.high.x, box.low.y + width});
    }
}

static void draw_mirror(const gg_panel *panel, gg_point cell, gg_heading along, const gg_pen *pen)
{
    bool is_outer = gg_touches_outside(gg_room_of(panel), cell);
    double width = gg_bold_width(pen, 0.13);
    double reach = is_outer ? 0.5 : 0.36;
    if (pen->prints) {
        width = gg_is_diagonal(along) ? 1.1 : 1 + (pen->scale >= 4);
        reach = 0.5 - 0.5 / pen->scale;
    }
    gg_vector centre =
        gg_cell_centre(pen, cell, pen->prints && gg_is_diagonal(along) ? pen->scale : width);
    gg_vector way = gg_cell_way(pen, along);
    /* The outer wall is dark in every theme, so a mirror on it is pale. */
    gg_role pale = panel->theme == GG_THEME_MONO ? GG_ROLE_WHITE : GG_ROLE_RAY + GG_NE;
    gg_ink ink = is_outer ? panel->ink[pale] : ((const board *)panel->state)->inks[MIRROR];
    gg_stroke(pen, ink, gg_along(centre, way, -reach), gg_along(centre, way, reach), width);
}

static void draw_piece(const void *context, gg_point cell, const gg_pen *pen)
{
    static const gg_heading lines[] = {[GG_CELL_SLASH] = GG_NE,
                                       [GG_CELL_BACKSLASH] = GG_SE,
                                       [GG_CELL_VERTICAL] = GG_N,
                                       [GG_CELL_HORIZONTAL] = GG_E};
    const gg_panel *panel = ((const gg_drawing *)context)->panel;
    gg_cell kind = gg_cell_at(gg_room_of(panel), cell);
    gg_vector centre = gg_cell_centre(pen, cell, pen->prints ? pen->scale : 0);
    if (gg_is_mirror(kind)) {
        draw_mirror(panel, cell, lines[kind], pen);
    } else if (kind == GG_CELL_CANDLE && pen->prints) {
        gg_disc(pen, panel->ink[GG_ROLE_OVERLAP], centre, pen->scale * 0.98);
        gg_disc(pen, panel->ink[GG_ROLE_WHITE], centre, pen->scale * 0.5);
    } else if (kind == GG_CELL_CANDLE) {
        gg_disc(pen, panel->ink[GG_ROLE_BLACK], centre, pen->scale * 0.76);
        gg_disc(pen, panel->ink[GG_ROLE_CANDLE], centre, pen->scale * 0.66);
        gg_disc(pen, panel->ink[GG_ROLE_FLAME], centre, pen->scale * 0.3);
    } else if (is_previewed(panel, cell)) {
        gg_disc(pen, ((const board *)panel->state)->inks[PREVIEW], centre,
                pen->prints ? 2 : pen->scale * 0.2);
    }
}

static gg_status draw(gg_drawing *drawing)
{
    GG_TRY(gg_add_cells(drawing, fill_cells));

    drawing->line_character = gg_line_character;
    drawing->draw_cell = draw_piece;
    if (drawing->viewport.scale < 2)
        return GG_OK;
    if (!gg_is_half_blocks(drawing->panel))
        gg_add_cell_marks(drawing, draw_rules, GG_OF_FLOOR);
    gg_add_cell_marks(drawing, draw_piece, GG_OF_WALL);
    return GG_OK;
}

static uint32_t character_at(const gg_drawing *drawing, gg_point cell)
{
    const gg_room *room = gg_room_of(drawing->panel);
    if (gg_cell_at(room, cell) != GG_CELL_FLOOR)
        return 0;
    if (gg_room_headings(room, cell))
        return '*';
    return is_previewed(drawing->panel, cell) ? 'o' : '.';
}

const gg_view gg_board_view = {
    "board",
    GG_HAS_TEXT_FORM | GG_PLAYS_IN_BLOCKS | GG_IS_PLAIN,
    .state_size = sizeof(board),
    .prepare = prepare,
    .draw = draw,
    .character_at = character_at,
};
