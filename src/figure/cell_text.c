/* What a cell prints as in text output. In order of preference: the view's character, a box-drawing
 * or block character, or the result's own character. */
#include "figure/drawing.h"

#include "command/plain_text.h"

#include <string.h>

static uint32_t override(const gg_drawing *drawing, gg_point cell)
{
    const gg_panel *panel = drawing->panel;
    uint32_t code = panel->style->shows_view ? panel->view->character_at(drawing, cell) : 0;
    if (panel->style->has_goal && gg_same_point(cell, panel->style->goal) &&
        gg_result_symbol(panel->result, cell) != '@')
        return 'X';
    if (code || !panel->style->draws_lines)
        return code;
    if (drawing->line_character)
        return drawing->line_character(drawing, cell);
    return gg_result_symbol(panel->result, cell) == panel->result->characters.solid ? GG_FULL_BLOCK
                                                                                    : 0;
}

/* A wide character covers two cells. If either cell is replaced by another character, the remaining
 * cell prints as a space. */
static const char *character_of(const gg_drawing *drawing, gg_point cell, gg_cell_string *spare)
{
    const gg_result *result = drawing->panel->result;
    uint32_t code = override(drawing, cell);
    if (code)
        return memcpy(spare->text, gg_utf8_encode(code).text, sizeof(gg_utf8));
    const char *text = gg_cell_text(result, drawing->panel->window, cell);
    int dx = result->grid.glyphs[gg_result_symbol(result, cell)].width - 1;
    return dx && text[0] != ' ' && override(drawing, (gg_point){cell.x + dx, cell.y}) ? " " : text;
}

/* The second character of a cell that is two columns wide. A fill such as `#` is repeated, and a
 * line that leads east is extended: `┌` becomes `┌─`. */
static uint32_t second_column(const gg_drawing *drawing, gg_point cell, uint32_t code)
{
    const gg_result *result = drawing->panel->result;
    gg_sign sign = gg_sign_of_code(code);
    if (sign.kind == GG_SIGN_BOX)
        return (uint32_t[]){' ', U'─', U'━', U'═'}[sign.edges[1]];
    if (!result->terrain.tiles || gg_is_block(sign) || gg_utf8_contains("#-=_~", code))
        return code;
    uint32_t next = result->grid.glyphs[gg_terrain_symbol(result, gg_step(cell, GG_E))].code;
    return code == '+' && (next == '-' || next == '+') ? '-' : ' ';
}

const char *gg_cell_character(const void *context, gg_point cell, gg_cell_string *spare)
{
    const gg_drawing *drawing = context;
    gg_cell_string first_column;
    if (drawing->viewport.pitch.x < 2)
        return character_of(drawing, cell, spare);
    const char *text = character_of(drawing, cell, &first_column);
    const char *rest = text;
    int columns = gg_columns_of(text);
    uint32_t second = columns == 1 ? second_column(drawing, cell, gg_utf8_next(&rest)) : ' ';
    spare->text[0] = '\0';
    gg_append(spare->text, sizeof spare->text, "%s%s%s", text,
              columns == 2 ? "" : gg_utf8_encode(second).text, columns == 0 ? " " : "");
    return spare->text;
}
