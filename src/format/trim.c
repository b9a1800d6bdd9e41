#include "format/format.h"

static bool trim_line(gg_mark *mark, gg_rect clip, double reach)
{
    double part[2];
    if (!gg_clip_segment((gg_vector){mark->x0, mark->y0}, (gg_vector){mark->x1, mark->y1}, clip,
                         reach, part))
        return false;
    if (mark->ink != mark->end_ink) /* it is one cell long, and would fade differently */
        return true;
    float *pairs[][2] = {
        {&mark->x0, &mark->x1}, {&mark->y0, &mark->y1}, {mark->glow, mark->glow + 1}};
    for (int i = 0; i < (mark->kind == GG_MARK_BEAM ? 3 : 2); i++) {
        double start = *pairs[i][0];
        double change = *pairs[i][1] - start;
        for (int end = 0; end < 2; end++)
            if (part[end] != end)
                *pairs[i][end] = (float)(start + change * part[end]);
    }
    return true;
}

bool gg_trim_mark(const gg_layer *layer, gg_mark *mark)
{
    gg_rect clip = layer->viewport.clip;
    if (mark->kind == GG_MARK_BEAM) /* its light is blurred far around it */
        return trim_line(mark, clip, 30 * layer->glow.halo);
    if (gg_mark_colour(mark, layer->inks).a == 0 && mark->ink == mark->end_ink)
        return false;
    if (mark->kind == GG_MARK_STROKE)
        return trim_line(mark, clip, mark->size / 2);
    if (mark->kind == GG_MARK_TEXT && mark->y0 == mark->y1)
        return mark->x1 >= (float)clip.x && mark->x0 <= (float)(clip.x + clip.width) &&
               mark->y0 > (float)clip.y && mark->y0 - mark->size < (float)(clip.y + clip.height);
    return gg_rect_area(gg_rect_intersect(gg_mark_bounds(mark), clip)) > 0;
}
