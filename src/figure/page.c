#include "figure/page.h"

#include "base/limits.h"
#include "base/text/number.h"
#include "scene/font.h"

#include <math.h>

enum { DEFAULT_DPI = 300 };

typedef struct page_options {
    int cell_size, fit, dpi, columns;
    gg_length size[2], margin, font_size;
    gg_vector shape;
} page_options;

GG_PARSER(parse_aspect)
{
    gg_vector ratio = {0, 0};
    if (!gg_take_real(&text, &ratio.x) || !gg_take_word(&text, ":") ||
        !gg_take_real(&text, &ratio.y))
        return GG_BAD_USAGE;
    double narrower = fmin(ratio.x, ratio.y);
    *(gg_vector *)field = (gg_vector){ratio.x / narrower, ratio.y / narrower};
    return gg_valid_if(!*text && narrower > 0 &&
                       fmax(ratio.x, ratio.y) / narrower <= GG_MAX_ASPECT);
}

static const gg_value_kind aspect_value = {
    parse_aspect, .expected = "a width and a height such as 1:2, neither over 100 times the other"};

#define FIELD(member) offsetof(page_options, member)

/* clang-format off */
static const gg_option cell_size[] = {
    {"cell-size", "N", &gg_integer_value, FIELD(cell_size), GG_TOPIC_PICTURE,
     "pixels per cell (default: up to 48, within 1200 px)", .least = 1, .most = 1e9,
     .flags = GG_OF_FIGURE, .replaces = "size", .needs = "picture"},
};

static const gg_option aspect[] = {
    {"aspect", "W:H", &aspect_value, FIELD(shape), GG_TOPIC_PICTURE,
     "the shape of a cell; a terminal's cells are 1:2",
     "`--cell-size` then sets a cell's narrower side. Without either option, cells are square. But "
     "`tiles` and `text` use 1:2 if most cells are partial blocks, Braille or wide characters.",
     .flags = GG_OF_FIGURE, .needs = "picture"},
};

static const gg_option rows[] = {
    {"size", "W[xH]", &gg_size_value, FIELD(size), GG_TOPIC_PICTURE,
     "the canvas: 1920x1080, 420x594mm, or only a width",
     "Inches are written `8x10in`. `--size` and `--cell-size` override each other.", .flags = GG_OF_FIGURE,
     .replaces = "cell-size", .needs = "picture"},
    {"fit", "HOW", &gg_choice_value, FIELD(fit), GG_TOPIC_PICTURE, "how the grid fits into --size",
     "The default, `contain`, shows the whole grid. `cover` crops the grid to fill the canvas.",
     GG_NAMES("contain", "cover"), .flags = GG_OF_FIGURE, .needs = "picture --size cover:squares"},
    {"margin", "N", &gg_length_value, FIELD(margin), GG_TOPIC_PICTURE,
     "the space around the figure, in pixels, mm or in",
     "The default is half a cell, or none for the views `cells`, `glow` and `light` and for "
     "`--fit cover`. Annotations may need more.", .flags = GG_OF_FIGURE, .needs = "picture"},
    {"dpi", "N", &gg_integer_value, FIELD(dpi), GG_TOPIC_PICTURE,
     "the print resolution (default 300 with mm or in)", "The resolution is stored in the file.",
     .least = 1, .most = 100000, .flags = GG_OF_FIGURE, .needs = "print"},
    {"font-size", "N", &gg_length_value, FIELD(font_size), GG_TOPIC_ANNOTATIONS,
     "the size of legend and label text, in pixels, pt or mm",
     "Titles and axes scale with it. The default suits the picture, and is at least 7 pt if "
     "`--size` is in mm or inches.", .flags = GG_OF_FIGURE, .needs = "picture"},
    {"panels", "N", &gg_integer_value, FIELD(columns), GG_TOPIC_PANELS,
     "panels per row (default: to suit their shapes)", .least = 1,
     .most = GG_MAX_PANELS, .flags = GG_OF_FIGURE, .needs = "not-data panels still"},
};
/* clang-format on */

static const page_options defaults = {.fit = GG_UNSET, .margin.amount = GG_UNSET};
const gg_option_group gg_cell_size_group = GG_OPTION_GROUP(cell_size, defaults);
const gg_option_group gg_aspect_group = GG_OPTION_GROUP(aspect, defaults);
const gg_option_group gg_page_group = GG_OPTION_GROUP(rows, defaults);

double gg_page_pixels(const gg_page *page, gg_length length)
{
    int dpi = page->dpi ? page->dpi : DEFAULT_DPI;
    return length.per_inch > 0 ? length.amount / length.per_inch * dpi : length.amount;
}

static int whole_pixels(const gg_page *page, gg_length length, int least)
{
    return (int)gg_clamp(round(gg_page_pixels(page, length)), least, 1e9);
}

static const gg_length min_print_size = {7, 72};

gg_page gg_resolve_page(const gg_values *values)
{
    const page_options *options = gg_values_of(values, &gg_page_group);
    gg_page page = {options->cell_size, .fit = options->fit, .shape = options->shape,
                    .dpi = options->dpi, .columns = options->columns};
    if (!page.dpi && (options->size[0].per_inch > 0 || options->margin.per_inch > 0))
        page.dpi = DEFAULT_DPI;
    for (int i = 0; i < 2 && options->size[i].amount > 0; i++)
        page.size[i] = whole_pixels(&page, options->size[i], 1);
    if (options->font_size.amount > 0)
        page.type_size = (int)gg_clamp(
            round(gg_page_pixels(&page, options->font_size) * GG_CAP_SHARE), 1, 100000);
    if (options->size[0].per_inch > 0)
        page.least_capital = ceil(gg_page_pixels(&page, min_print_size) * GG_CAP_SHARE);
    page.margin = whole_pixels(&page, options->margin, GG_UNSET);
    return page;
}
