/* The table of a grid's distinct characters. A cell holds a two-byte symbol that indexes this
 * table, so every cell is the same size however long its character's UTF-8 is. */
#include "grid/grid.h"

#include <string.h>

enum { MOST_GLYPHS = 60000, INDEX_SIZE = 1 << 17 };

gg_status gg_grid_begin(gg_grid *grid, gg_pool *pool)
{
    *grid = (gg_grid){.glyph_count = GG_ASCII_SYMBOLS, .glyph_capacity = GG_ASCII_SYMBOLS};
    GG_TRY(GG_ALLOCATE(pool, grid->glyphs, GG_ASCII_SYMBOLS));
    for (uint32_t code = 0; code < GG_ASCII_SYMBOLS; code++)
        grid->glyphs[code] = (gg_glyph){code, 1, {(char)code}};
    return GG_OK;
}

/* The hash table slot that holds this text, or the empty slot where the text belongs. */
static gg_symbol *find_slot(const gg_grid *grid, const char *text)
{
    uint32_t hash = 2166136261U; /* FNV-1a */
    for (const char *byte = text; *byte; byte++)
        hash = (hash ^ (unsigned char)*byte) * 16777619U;
    for (;; hash++) {
        gg_symbol *slot = &grid->glyph_index[hash % INDEX_SIZE];
        if (*slot == 0 || strcmp(grid->glyphs[*slot].text, text) == 0)
            return slot;
    }
}

gg_status gg_grid_intern(gg_grid *grid, gg_pool *pool, const gg_glyph *glyph, gg_symbol *symbol)
{
    *symbol = (gg_symbol)glyph->code;
    if (glyph->text[1] == '\0')
        return GG_OK;
    if (!grid->glyph_index)
        GG_TRY(GG_ALLOCATE(pool, grid->glyph_index, INDEX_SIZE));

    gg_symbol *slot = find_slot(grid, glyph->text);
    if (*slot == 0) {
        if (grid->glyph_count + 2 > MOST_GLYPHS)
            return GG_TOO_LARGE;
        gg_glyph *glyphs = gg_pool_grow(pool, grid->glyphs, &grid->glyph_capacity,
                                        grid->glyph_count + 2, sizeof *glyphs);
        if (!glyphs)
            return GG_NO_MEMORY;
        grid->glyphs = glyphs;
        *slot = (gg_symbol)grid->glyph_count;
        glyphs[grid->glyph_count++] = *glyph;
        if (glyph->width == 2) {
            glyphs[grid->glyph_count] = *glyph;
            glyphs[grid->glyph_count++].width = 0;
        }
    }
    *symbol = *slot;
    return GG_OK;
}

bool gg_take_glyph(const char **text, gg_glyph *glyph)
{
    const char *start = *text;
    gg_rune rune = *start ? gg_next_rune(text) : (gg_rune){0};
    *glyph = (gg_glyph){.code = rune.code, .width = (uint8_t)rune.width};
    memcpy(glyph->text, start, (size_t)rune.size);
    return gg_is_printable(rune.code);
}

bool gg_glyph_matches(const gg_glyph *name, const gg_glyph *glyph)
{
    const char *rest = name->text;
    return gg_utf8_next(&rest) == glyph->code && (!*rest || strcmp(name->text, glyph->text) == 0);
}

bool gg_glyph_in_list(const char *names, const gg_glyph *glyph)
{
    for (gg_glyph name; names && gg_take_glyph(&names, &name);)
        if (gg_glyph_matches(&name, glyph))
            return true;
    return false;
}
