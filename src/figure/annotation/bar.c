/* The colour bar. */
#include "figure/annotation/annotations.h"

#include "figure/annotation/ticks.h"
#include "scene/font.h"

/* A viewer that scales the picture would let the paper show between bands that only touch. So each
 * opaque band runs on to the end of the bar, under the later ones. */
static void draw_bands(const gg_panel *panel, const gg_pen *pen, gg_vector low, gg_vector high)
{
    gg_ramp ramp = panel->scale.ramp;
    double length = high.x - low.x;
    bool is_opaque = true;
    for (int i = 0; i < ramp.count; i++)
        is_opaque &= panel->inks.colours[ramp.first + i].a == GG_OPAQUE;
    for (int i = 0; i < ramp.count; i++)
        gg_fill_box(
            pen, (gg_ink)(ramp.first + i),
            (gg_vector){low.x + round(length * i / ramp.count), low.y},
            (gg_vector){is_opaque ? high.x : low.x + round(length * (i + 1) / ramp.count), high.y});
}

/* A pointed end stands for the values beyond it. */
static void draw_point(const gg_panel *panel, const gg_pen *pen, gg_vector base, int way,
                       double height)
{
    gg_ink ink = gg_ramp_ink(panel->scale.ramp, way > 0);
    gg_vector tip = {base.x + way * height * 0.8, base.y};
    gg_put_mark(pen, gg_make_mark(GG_MARK_ARROW, ink, (gg_vector){base.x - way * 0.5, base.y}, tip,
                                  height));
    /* The end's colour may be close to the paper's. */
    for (int side = -1; side <= 1; side += 2)
        gg_stroke(pen, panel->ink[GG_ROLE_TEXT],
                  (gg_vector){base.x, base.y + side * (height - 1) / 2}, tip, fmax(height / 18, 1));
}

void gg_draw_bar(const gg_panel *panel, gg_scene *scene, const gg_pen *pen, gg_vector at,
                 double length, double size)
{
    const gg_colour_scale *scale = &panel->scale;
    gg_ink text = panel->ink[GG_ROLE_TEXT];
    double half = round(size * 0.65);
    draw_bands(panel, pen, (gg_vector){at.x, at.y - half}, (gg_vector){at.x + length, at.y + half});
    if (scale->clips_low)
        draw_point(panel, pen, at, -1, 2 * half);
    if (scale->clips_high)
        draw_point(panel, pen, (gg_vector){at.x + length, at.y}, 1, 2 * half);

    /* On a scale of integers, each value is a band of the bar, with its tick in the middle. */
    double inset = scale->is_whole ? length / scale->ramp.count / 2 : 0;
    double weight = fmax(1, round(size / 11));
    double span = length - weight - 2 * inset;
    for (int i = 0; i < scale->level_count; i++) {
        double x = at.x + round(inset + gg_scale_position(scale, scale->levels[i]) * span);
        gg_pen contour_pen = *pen;
        contour_pen.style.colour = gg_contour_colour(panel, scale->levels[i]);
        gg_fill_box(&contour_pen, text, (gg_vector){x, at.y - half},
                    (gg_vector){x + weight, at.y + half});
    }
    gg_ticks ticks;
    double digits = gg_small_type(panel->page, size, 0.9);
    gg_find_ticks(scale, (gg_tick_room){span, digits, .font = pen->font}, &ticks);
    for (int i = 0; i < ticks.count; i++) {
        double x = at.x + round(inset + gg_scale_position(scale, ticks.values[i]) * span);
        gg_fill_box(pen, text, (gg_vector){x, at.y + half},
                    (gg_vector){x + weight, at.y + half + round(size * 0.4)});
        if (ticks.labels[i].text[0])
            gg_write_text(pen, text, gg_keep_text(scene, ticks.labels[i].text),
                          (gg_vector){x + weight / 2, at.y + half + size * 1.7}, digits, 0.5);
    }
}
