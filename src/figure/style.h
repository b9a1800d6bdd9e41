/* The options that set a panel's colours and annotations. */
#ifndef GG_FIGURE_STYLE_H
#define GG_FIGURE_STYLE_H

#include "grid/grid.h"
#include "option/values.h"
#include "scene/gradient.h"
#include "scene/palette.h"
#include "scene/scene.h"

enum { GG_MAX_ASSIGNMENTS = 100 };

typedef enum gg_theme { GG_THEME_LIGHT, GG_THEME_DARK, GG_THEME_MONO } gg_theme;

/* --theme auto. If the format can hold two themes, the plan turns this into a light picture and a
 * dark copy. Otherwise the plan treats the theme as unset. */
enum { GG_THEME_AUTO = GG_THEME_MONO + 1 };

/* The values of --shape. */
typedef enum gg_cell_shape { GG_SQUARE, GG_DOT, GG_LACE, GG_HEX, GG_HEX_FLAT } gg_cell_shape;

typedef enum gg_words_at { GG_AT_MIDDLE, GG_AT_TOP, GG_AT_BOTTOM } gg_words_at;

typedef struct gg_optional_colour {
    bool is_set;
    gg_colour colour; /* the half of `pair` that gg_choose_from_pairs chose */
    gg_colour_pair pair;
} gg_optional_colour;

/* The value of --bg. For a gradient, `pair` is its colour halfway. */
typedef struct gg_background_colour {
    bool is_set;
    gg_colour colour;
    gg_colour_pair pair;
    gg_gradient light, dark; /* for each half of a pair; empty for one colour */
} gg_background_colour;

/* A --paint or a --key. */
typedef struct gg_assignment {
    const gg_statement *statement;
    gg_glyph name;
    gg_optional_colour paint;
    const char *text;
} gg_assignment;

typedef struct gg_assignments {
    gg_assignment items[GG_MAX_ASSIGNMENTS];
    int count;
} gg_assignments;

typedef struct gg_texts {
    const char **items;
    size_t count, capacity;
} gg_texts;

/* `theme`, `axes`, `gridlines` and `legend` are GG_UNSET if their options were not given. */
typedef struct gg_style {
    /* The plan sets these. */
    gg_medium medium;
    gg_point character;   /* its size in pixels, in GG_MEDIUM_BLOCKS */
    bool shows_view;      /* text output uses the view's characters, not the result's own */
    bool is_view_named;   /* --view was given, so the view is not a default */
    bool is_theme_named;  /* --theme was given, and not worked out */
    bool draws_lines;     /* text may use box drawing and blocks */
    bool animates;        /* the view is animated, as opposed to panels played as frames */
    bool is_draft;        /* speed matters more than fine detail */
    bool is_tweened;      /* the panel is a keyframe, or a frame between two */
    bool is_view_guessed; /* the input chose the view, which may then show what suits it */
    bool has_colour;      /* text is printed in colour */
    bool embeds_fonts;
    bool has_two_themes; /* the picture is one half of --theme auto */

    /* A game's screen sets these. */
    bool has_cursor, has_goal;
    gg_point cursor, goal;

    /* Options set the rest. */
    int theme; /* gg_theme */
    const char *palette_text;
    gg_palette palette; /* gg_choose_from_pairs makes it from the text */
    gg_optional_colour foreground;
    gg_background_colour background;
    gg_assignments paints, keys;

    const char *title, *heading, *font, *alt;
    const char *x_title, *y_title; /* empty to leave out what a table's corner supplies */
    int axes, gridlines, legend, flips;
    int shape;      /* gg_cell_shape */
    gg_point boxes; /* the cells across and down each; or 0 */
    gg_optional_colour checker;
    gg_texts operators;  /* of --between */
    const char *between; /* the one of those after this panel, which the job chooses; or NULL */
    const char *words;   /* --text */
    gg_length words_size;
    int words_at; /* gg_words_at, or GG_UNSET */
} gg_style;

/* The four groups share one gg_style. --palette applies only to views that list its group. */
extern const gg_option_group gg_shape_group, gg_theme_group, gg_palette_group, gg_style_group;

static inline gg_tiling gg_tiling_of(const gg_style *style)
{
    if (style->shape == GG_HEX)
        return GG_POINTED_HEXAGONS;
    return style->shape == GG_HEX_FLAT ? GG_FLAT_HEXAGONS : GG_SQUARES;
}

static inline gg_colour gg_half_of(gg_colour_pair pair, gg_theme theme)
{
    return theme == GG_THEME_DARK ? pair.dark : pair.light;
}

/* Once the theme is known, chooses the half of each pair of colours, and makes the palette. */
void gg_choose_from_pairs(gg_style *style, gg_theme theme);

#endif
