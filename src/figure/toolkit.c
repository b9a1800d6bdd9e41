/* What views use to declare their colours and to fill their cells. */
#include "figure/figure.h"

#include "scene/font.h"

/* With the roles and the lettering's soft edges, a ramp this long stays within one palette. */
enum { LONGEST_RAMP = 192, INKS_FOR_LETTERING = 32 };

gg_ink gg_declare_role(gg_figure *figure, gg_role role)
{
    gg_colour colour = gg_role_colour(figure->style, figure->theme, role);
    return figure->ink[role] = gg_intern_ink(&figure->inks, colour);
}

void gg_declare_all_roles(gg_figure *figure)
{
    for (gg_role role = GG_ROLE_BACKGROUND; role < GG_ROLES; role++)
        gg_declare_role(figure, role);
}

gg_palette gg_choose_palette(const gg_figure *figure, const char *fallback)
{
    gg_palette palette = figure->style->palette;
    if (palette.count == 0)
        gg_parse_palette(fallback, &palette);
    return palette;
}

/* From one end of a palette inwards, the first position that stands out from the ground. */
static double first_visible(const gg_palette *palette, double end, gg_colour ground,
                            double contrast)
{
    enum { TRIES = 16 };
    double position = end;
    for (int i = 1; i <= TRIES && gg_contrast(gg_palette_at(palette, position), ground) < contrast;
         i++)
        position = end + (0.5 - end) * i / TRIES * 0.9;
    return position;
}

void gg_declare_ramp(gg_figure *figure, const gg_palette *palette, int steps, gg_colour ground)
{
    gg_inks *inks = &figure->inks;
    steps = gg_min(gg_min(steps, LONGEST_RAMP), GG_MAX_INKS - INKS_FOR_LETTERING - inks->count);
    if (ground.a == 0 || figure->style->medium == GG_MEDIUM_TEXT)
        ground = gg_rgb(figure->theme == GG_THEME_DARK ? 0x20242C : 0xFFFFFF);
    /* A thin character needs more contrast than a filled cell. */
    double contrast = figure->style->medium == GG_MEDIUM_TEXT ? 0.3 : 0.21;
    double low = palette->is_named ? first_visible(palette, 0, ground, contrast) : 0;
    double high = palette->is_named ? first_visible(palette, 1, ground, contrast) : 1;
    figure->ramp = (gg_ramp){(gg_ink)inks->count, steps};
    for (int i = 0; i < steps; i++)
        inks->colours[inks->count++] =
            gg_palette_at(palette, steps > 1 ? low + (high - low) * i / (steps - 1) : low);
}

void gg_add_entry(gg_figure *figure, gg_legend_entry entry)
{
    figure->entries[figure->entry_count++] = entry;
}

bool *gg_symbols_shown(gg_figure *figure)
{
    const gg_result *result = figure->result;
    bool *shown = gg_pool_alloc(&figure->pool, result->grid.glyph_count, sizeof *shown);
    if (shown && result->flake)
        shown[' '] = shown['x'] = true;
    else if (shown)
        GG_EACH_POINT (at, figure->window)
            shown[*gg_grid_cell(&result->grid, at)] = true;
    return shown;
}

static void fill_cells(const void *context, gg_span span, gg_ink *row)
{
    const gg_stage *stage = context;
    gg_result_fill(stage->figure->result, span, stage->fill, row);
}

gg_status gg_fill_by_symbol(gg_stage *stage)
{
    size_t symbols = stage->figure->result->grid.glyph_count;
    stage->fill = gg_pool_alloc(&stage->scene.pool, symbols, sizeof *stage->fill);
    stage->scene.cells = fill_cells;
    return stage->fill ? GG_OK : GG_NO_MEMORY;
}

void gg_letter_cell(const gg_pen *pen, gg_ink ink, const gg_glyph *glyph, gg_point cell)
{
    if (glyph->width == 0)
        return;
    double size = gg_pen_width(pen, 0.58);
    gg_vector corner = gg_cell_corner(pen, cell);
    gg_vector baseline = {corner.x + pen->scale * glyph->width / 2,
                          corner.y + (pen->scale + size) / 2};
    gg_write_text(pen, ink, glyph->text, baseline, size, 0.5);
}
