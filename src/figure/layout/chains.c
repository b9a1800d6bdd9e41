/* A chain is panels that links or operators join. A figure that has one is set like a line of
 * mathematics: each panel takes only the room that it needs, and a chain is never broken. */
#include "figure/layout/trial.h"

/* These are multiples of the type size. */
static const double link_room = 4.5;
static const double operator_room = 1.6; /* on both sides together, beyond the usual gap */

static int end_of_chain(const gg_figure *figure, int first)
{
    while (figure->panels[first].is_joined)
        first++;
    return first + 1;
}

/* A row has one chain, and as many more as fit. */
static int end_of_row(const gg_layout_spec *spec, int first)
{
    int past = end_of_chain(spec->figure, first);
    while (past < spec->figure->count &&
           end_of_chain(spec->figure, past) - first <= spec->most_in_row)
        past = end_of_chain(spec->figure, past);
    return past;
}

void gg_chain_rows(gg_layout_spec *spec)
{
    const gg_figure *figure = spec->figure;
    int longest = 1;
    for (int first = 0; first < figure->count; first = end_of_chain(figure, first))
        longest = gg_max(longest, end_of_chain(figure, first) - first);
    if (longest == 1)
        return;
    spec->has_chains = true;
    spec->most_in_row = spec->page->columns ? spec->page->columns : gg_max(spec->columns, longest);
    spec->columns = spec->rows = 0;
    gg_extent whole = {0, 0};
    for (int first = 0, past = 0; first < figure->count; first = past, spec->rows++) {
        gg_extent row = {0, 0};
        past = end_of_row(spec, first);
        for (int i = first; i < past; i++) {
            gg_vector size = gg_panel_size(&figure->panels[i]);
            row = (gg_extent){row.width + size.x * spec->shape.x,
                              fmax(row.height, size.y * spec->shape.y)};
        }
        whole = (gg_extent){fmax(whole.width, row.width), whole.height + row.height};
        spec->columns = gg_max(spec->columns, past - first);
    }
    if (!spec->fills_slots)
        spec->cells = (gg_extent){whole.width / spec->columns, whole.height / spec->rows};
}

double gg_joint_width(const gg_figure *figure, double type_size)
{
    double widest = 0;
    for (const gg_panel *panel = figure->panels; panel < figure->panels + figure->count; panel++) {
        const char *text = panel->is_joined ? panel->style->between : NULL;
        bool prints = panel->style->medium >= GG_MEDIUM_BLOCKS;
        int column = gg_is_half_blocks(panel) ? panel->style->character.x : 1;
        if (panel->is_joined && panel->pointers->links.count > 0)
            widest = fmax(widest, prints ? 4 * column : link_room * type_size);
        if (text && prints)
            widest = fmax(widest, (gg_columns_of(text) + 1) * column);
        else if (text)
            widest =
                fmax(widest, gg_text_width(panel->font, text, gg_operator_size(text, type_size)) +
                                 operator_room * type_size);
    }
    return ceil(widest);
}

gg_point gg_place_chains(const gg_layout_spec *spec, gg_rect room, gg_point gaps, gg_rect *boxes)
{
    gg_point size = {0, -gaps.y};
    for (int first = 0, past = 0; first < spec->figure->count; first = past) {
        gg_point row = {-gaps.x, 0};
        past = end_of_row(spec, first);
        for (int i = first; i < past; i++)
            row = (gg_point){row.x + gaps.x + boxes[i].width, gg_max(row.y, boxes[i].height)};
        int x = room.x + (room.width > 0 ? (room.width - row.x) / 2 : 0);
        for (int i = first; i < past; x += boxes[i++].width + gaps.x) {
            boxes[i].x = x;
            boxes[i].y = room.y + size.y + gaps.y + (row.y - boxes[i].height) / 2;
        }
        size = (gg_point){gg_max(size.x, row.x), size.y + gaps.y + row.y};
    }
    return size;
}

void gg_find_joints(const gg_figure *figure, gg_slot *slots)
{
    for (int i = 0; i + 1 < figure->count; i++) {
        const gg_panel *next = &figure->panels[i + 1];
        bool has_axes = (next->has_axes || next->y_axis.title) && slots[i + 1].with_axes.width > 0;
        gg_rect left = slots[i].viewport.area;
        gg_rect right = has_axes ? slots[i + 1].with_axes : slots[i + 1].viewport.area;
        int height = left.height - (next->style->medium >= GG_MEDIUM_BLOCKS);
        slots[i].joint = (gg_vector){(left.x + left.width + right.x) / 2.0, left.y + height / 2.0};
    }
}
