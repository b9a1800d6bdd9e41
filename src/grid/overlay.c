#include "grid/overlay.h"

#include <inttypes.h>

gg_reading gg_overlay_reading(gg_reading reading)
{
    reading.lines[0] = 0;
    reading.tildes = GG_TILDES_WATER;
    reading.keeps_margins = reading.is_table = false;
    reading.is_replayed = true;
    return reading;
}

gg_status gg_read_layer_grid(gg_source source, gg_reading reading, gg_pool *pool, gg_grid *grid,
                             gg_report *report)
{
    gg_text text;
    GG_TRY(gg_text_open(source, gg_overlay_reading(reading), pool, &text, report));
    GG_TRY(gg_grid_begin(grid, pool));
    return gg_grid_read(grid, pool, &text, true, report);
}

/* An overlay is often an edited copy of the base grid's file, with the same indent and the same
 * blank lines on top. Only what it has beyond those shifts the overlay. */
void gg_align_overlay(gg_overlay *overlay, const gg_grid *base)
{
    const gg_grid *grid = &overlay->grid;
    int blank_lines = grid->text.blank_lines;
    int64_t left = grid->indent - (grid->indent >= base->indent ? base->indent : 0);
    int top = blank_lines - (blank_lines >= base->text.blank_lines ? base->text.blank_lines : 0);
    overlay->origin = (gg_point){(int)gg_clamp((double)left, 0, INT32_MAX / 2), top};
}

gg_status gg_check_overlay(const gg_overlay *overlay, const gg_grid *base, bool must_fit,
                           gg_report *report)
{
    const gg_grid *grid = &overlay->grid;
    int64_t width = (int64_t)overlay->origin.x + grid->bounds.width;
    int height = overlay->origin.y + grid->bounds.height;
    gg_place place = gg_place_of_text(&grid->text);
    if (!must_fit && (width != base->bounds.width || height != base->bounds.height))
        gg_note(report, &place,
                "the layer is %" PRId64
                " column%s by %d row%s and its panel %d by %d; they meet at the top left",
                width, gg_plural(width), height, gg_plural(height), base->bounds.width,
                base->bounds.height);
    if (!must_fit)
        return GG_OK;
    if (width > base->bounds.width || height > base->bounds.height)
        return GG_FAIL(
            report, GG_BAD_INPUT, &place,
            "the overlay is %" PRId64
            " columns by %d row%s, with its indent and blank rows, but the grid is only %d by %d",
            width, height, gg_plural(height), base->bounds.width, base->bounds.height);
    /* An overlay padded with spaces may well be smaller than the grid, because trailing spaces are
     * trimmed. An overlay padded with dots shows its full size, so a smaller one is probably a
     * mistake. */
    if (gg_grid_count(grid, '.') > 0 && gg_grid_count(grid, ' ') == 0 &&
        (width < base->bounds.width || height < base->bounds.height))
        gg_warn(report, &place,
                "the overlay is %" PRId64
                " columns by %d rows and the grid %d by %d, so it covers only the top left",
                width, height, base->bounds.width, base->bounds.height);
    return GG_OK;
}
