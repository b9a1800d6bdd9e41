/* A layer of light as SVG. */
#include "base/limits.h"
#include "base/random.h"
#include "base/text/number.h"
#include "format/format.h"
#include "format/svg/marks.h"

#include <math.h>

static uint64_t hash_value(uint64_t hash, double value)
{
    return gg_random_bits(&(gg_random){hash ^ (uint64_t)llround(value * 1024)});
}

static gg_numeral id_of_light(const gg_layer *layer)
{
    uint64_t hash = hash_value(layer->glow.is_additive, layer->glow.halo);
    for (size_t i = 0; i < layer->count; i++) {
        const gg_mark *beam = &layer->marks[i];
        gg_colour colour = layer->inks->colours[beam->ink];
        const double parts[] = {beam->x0,   beam->y0,      beam->x1,      beam->y1,
                                beam->size, beam->glow[0], beam->glow[1], colour.r,
                                colour.g,   colour.b,      colour.a};
        for (size_t part = 0; part < GG_COUNT(parts); part++)
            hash = hash_value(hash, parts[part]);
    }
    gg_numeral id = {""};
    gg_append(id.text, sizeof id.text, "light-%08x", (unsigned)(hash >> 32));
    return id;
}

static void put_beam(gg_svg *svg, const gg_mark *beam, const char *light, size_t index)
{
    gg_numeral id = {""};
    gg_append(id.text, sizeof id.text, "%s-%zx", light, index);
    gg_colour ends[2];
    for (int end = 0; end < 2; end++) {
        ends[end] = svg->inks->colours[beam->ink];
        ends[end].a = (uint8_t)(ends[end].a * fmin(1, beam->glow[end] * beam->glow[end] * 1.1));
    }
    bool is_flame = beam->x0 == beam->x1 && beam->y0 == beam->y1;
    gg_svg_fading_line(svg, id.text, beam, ends, is_flame ? beam->size * 1.6 : 0);
}

/* The beams are defined once and drawn in several passes, from wide and faint to narrow and sharp.
 * Additive light (`is_additive`) gets one more pass, which is white where the light is strongest.
 */
void gg_svg_glow(gg_svg *svg, const gg_layer *layer, const char *clip)
{
    static const struct {
        double width, blur, opacity; /* `width` and `blur` are multiples of `glow.halo` */
    } passes[] = {{4, 9, 0.2}, {2, 2.4, 0.36}, {1.1, 0.7, 0.6}, {0.55, 0.1, 1}, {0.4, 0.12, 0.85}};
    static const char whiten[] =
        "<feColorMatrix values=\"0 0 0 0 1 0 0 0 0 1 0 0 0 0 1 0 0 0 2 -1\"/>";
    gg_glow_layer glow = layer->glow;
    gg_numeral id = id_of_light(layer);
    gg_put_format(svg->sink, "<defs><g id=\"%s\">\n", id.text);
    for (size_t i = 0; i < layer->count && svg->shapes <= GG_MAX_VECTOR_SHAPES; i++) {
        gg_mark beam = layer->marks[i];
        if (gg_trim_mark(layer, &beam))
            put_beam(svg, &beam, id.text, i);
    }
    gg_put(svg->sink, "</g></defs>\n");
    for (size_t i = 0; i < GG_COUNT(passes) - !glow.is_additive; i++) {
        gg_put_format(svg->sink,
                      "<filter id=\"%s-coat%zu\" filterUnits=\"userSpaceOnUse\" x=\"0\" y=\"0\" "
                      "width=\"100%%\" height=\"100%%\" "
                      "color-interpolation-filters=\"sRGB\">%s<feGaussianBlur",
                      id.text, i, i + 1 == GG_COUNT(passes) ? whiten : "");
        gg_svg_number(svg, "stdDeviation", glow.halo * passes[i].blur);
        gg_put_format(svg->sink,
                      "/></filter>\n<use xlink:href=\"#%s\" filter=\"url(#%s-coat%zu)\" "
                      "clip-path=\"url(#%s)\"%s",
                      id.text, id.text, i, clip,
                      glow.is_additive ? " style=\"mix-blend-mode:screen\"" : "");
        gg_svg_class(svg, GG_OF_RAY, "stroke");
        gg_svg_number(svg, "stroke-width", glow.halo * passes[i].width);
        gg_svg_number(svg, "opacity",
                      passes[i].opacity * (glow.is_additive || passes[i].opacity == 1 ? 1 : 0.6));
        gg_put(svg->sink, "/>\n");
    }
}
