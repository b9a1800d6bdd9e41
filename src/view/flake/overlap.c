/* overlap: highlights the cells that two or more stamps of the last level covered. */
#include "command/flake/snowflake.h"
#include "view/flake/flake.h"

static gg_status prepare(gg_panel *panel)
{
    gg_ink plain = gg_painted(panel, 'x', gg_declare_role(panel, GG_ROLE_FLAKE));
    gg_ink overlap = gg_painted(panel, 'o', gg_declare_role(panel, GG_ROLE_OVERLAP));
    panel->ink[GG_ROLE_FLAKE] = plain;
    panel->ink[GG_ROLE_OVERLAP] = overlap;
    panel->moments = gg_as_snowflake(panel->result)->last_birth + 1;
    gg_add_entry(panel, (gg_legend_entry){GG_SAMPLE_SWATCH, plain, .label = "cell"});
    GG_EACH_POINT (at, panel->window) {
        if (gg_snowflake_overlaps(gg_as_snowflake(panel->result), at)) {
            gg_add_entry(panel, (gg_legend_entry){GG_SAMPLE_SWATCH, overlap, .label = "overlap"});
            break;
        }
    }
    return GG_OK;
}

static gg_ink ink_of(const gg_panel *panel, gg_point cell, GG_UNUSED double birth)
{
    return panel->ink[gg_snowflake_overlaps(gg_as_snowflake(panel->result), cell) ? GG_ROLE_OVERLAP
                                                                                  : GG_ROLE_FLAKE];
}

static gg_status draw(gg_drawing *drawing)
{
    return gg_draw_flake(drawing, ink_of);
}

static uint32_t character_at(const gg_drawing *drawing, gg_point cell)
{
    if (gg_value_at(drawing->panel->result, cell) >
        drawing->moment * drawing->panel->result->field.high)
        return ' ';
    return gg_snowflake_overlaps(gg_as_snowflake(drawing->panel->result), cell) ? 'o' : '\0';
}

/* Finds a cell by its character. gg_result_find cannot find an 'o', because overlaps print as 'o'
 * only in this view. */
static bool find(const gg_panel *panel, const gg_glyph *name, gg_point *cell)
{
    if (name->code == ' ')
        return gg_result_find(panel->result, panel->window, name, cell);
    GG_EACH_POINT (at, panel->window) {
        *cell = at;
        if (gg_result_symbol(panel->result, at) == 'x' &&
            name->code == (gg_snowflake_overlaps(gg_as_snowflake(panel->result), at) ? 'o' : 'x'))
            return true;
    }
    return false;
}

const gg_view gg_overlap_view = {
    "overlap",
    GG_HAS_TEXT_FORM | GG_CAN_MOVE,
    .wants = GG_WANTS_OVERLAPS,
    .prepare = prepare,
    .fit = gg_fit_flake,
    .draw = draw,
    .character_at = character_at,
    .find = find,
};
