#include "figure/page.h"

#include "base/limits.h"
#include "base/number.h"
#include "scene/font.h"

#include <math.h>

enum { USUAL_DPI = 300 };

typedef struct page_options {
    int cell_size, fit, dpi, columns;
    gg_length size[2], margin, font_size;
    gg_vector shape;
} page_options;

GG_PARSER(parse_aspect)
{
    gg_vector options = {0, 0};
    if (!gg_take_real(&text, &options.x) || !gg_take_word(&text, ":") ||
        !gg_take_real(&text, &options.y))
        return GG_BAD_USAGE;
    double narrower = fmin(options.x, options.y);
    *(gg_vector *)field = (gg_vector){options.x / narrower, options.y / narrower};
    return gg_valid_if(!*text && narrower > 0 &&
                       fmax(options.x, options.y) / narrower <= GG_MAX_ASPECT);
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
     "the shape of a cell; 1:2 is a terminal's",
     "`--cell-size` is then its narrower side. Without either, cells are 1:2 in `tiles` and `text` "
     "if most are part blocks, Braille or wide characters, and otherwise square.",
     .flags = GG_OF_FIGURE, .needs = "picture"},
};

static const gg_option rows[] = {
    {"size", "W[xH]", &gg_size_value, FIELD(size), GG_TOPIC_PICTURE,
     "exactly this canvas: 1920x1080, 420x594mm or 8x10in; or this width",
     "It and `--cell-size` replace each other.", .flags = GG_OF_FIGURE, .replaces = "cell-size",
     .needs = "picture"},
    {"fit", "HOW", &gg_choice_value, FIELD(fit), GG_TOPIC_PICTURE, "how the grid meets --size",
     "The first, the default, shows the whole grid, and the second fills the canvas.",
     GG_NAMES("contain", "cover"), .flags = GG_OF_FIGURE, .needs = "picture --size"},
    {"margin", "N", &gg_length_value, FIELD(margin), GG_TOPIC_PICTURE,
     "around the figure, in pixels, mm or in",
     "The default is half a cell, or none for cells, glow, light and cover, and more if annotations "
     "need it.", .flags = GG_OF_FIGURE, .needs = "picture"},
    {"dpi", "N", &gg_integer_value, FIELD(dpi), GG_TOPIC_PICTURE,
     "the print resolution (300 with mm or in)", "The file records it.", .least = 1, .most = 100000,
     .flags = GG_OF_FIGURE, .needs = "print"},
    {"font-size", "N", &gg_length_value, FIELD(font_size), GG_TOPIC_ANNOTATIONS,
     "of legends and labels, in pixels, pt or mm; titles and axes follow",
     "The default suits the picture, and in a `--size` of mm or in keeps them all at 7 pt or more.",
     .flags = GG_OF_FIGURE, .needs = "picture"},
    {"panels", "N", &gg_integer_value, FIELD(columns), GG_TOPIC_PANELS,
     "how many stand side by side (default: to suit their shapes)", .least = 1,
     .most = GG_MAX_PANELS, .flags = GG_OF_FIGURE, .needs = "view panels still"},
};
/* clang-format on */

static const page_options defaults = {.fit = GG_UNSET, .margin.amount = GG_UNSET};
const gg_option_group gg_cell_size_group = GG_OPTION_GROUP(cell_size, defaults);
const gg_option_group gg_aspect_group = GG_OPTION_GROUP(aspect, defaults);
const gg_option_group gg_page_group = GG_OPTION_GROUP(rows, defaults);

double gg_page_pixels(const gg_page *page, gg_length length)
{
    int dpi = page->dpi ? page->dpi : USUAL_DPI;
    return length.per_inch > 0 ? length.amount / length.per_inch * dpi : length.amount;
}

static int whole_pixels(const gg_page *page, gg_length length, int least)
{
    return (int)gg_clamp(round(gg_page_pixels(page, length)), least, 1e9);
}

static const gg_length least_in_print = {7, 72};

gg_page gg_resolve_page(const gg_values *values)
{
    const page_options *options = gg_values_of(values, &gg_page_group);
    gg_page page = {options->cell_size, .fit = options->fit, .shape = options->shape,
                    .dpi = options->dpi, .columns = options->columns};
    if (!page.dpi && (options->size[0].per_inch > 0 || options->margin.per_inch > 0))
        page.dpi = USUAL_DPI;
    for (int i = 0; i < 2 && options->size[i].amount > 0; i++)
        page.size[i] = whole_pixels(&page, options->size[i], 1);
    if (options->font_size.amount > 0)
        page.type_size = (int)gg_clamp(
            round(gg_page_pixels(&page, options->font_size) * GG_CAP_SHARE), 1, 100000);
    if (options->size[0].per_inch > 0)
        page.least_capital = ceil(gg_page_pixels(&page, least_in_print) * GG_CAP_SHARE);
    page.margin = whole_pixels(&page, options->margin, GG_UNSET);
    return page;
}
