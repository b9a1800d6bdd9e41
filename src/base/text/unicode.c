#include "base/text/unicode.h"

#include <string.h>
#include <utf8proc.h>

enum { EMOJI_PRESENTATION = 0xFE0F, LONGEST_CODE = 4 };

/* Reads one code point from `size` bytes (at least 1). Returns the number of bytes used, which is 1
 * for invalid UTF-8. */
static size_t decode(const unsigned char *bytes, size_t size, uint32_t *code)
{
    utf8proc_int32_t value = 0;
    utf8proc_ssize_t length = utf8proc_iterate(bytes, (utf8proc_ssize_t)size, &value);
    *code = length > 0 ? (uint32_t)value : GG_NOT_A_CHARACTER;
    return length > 0 ? (size_t)length : 1;
}

uint32_t gg_utf8_next(const char **text)
{
    uint32_t code = 0;
    if (**text)
        *text += decode((const unsigned char *)*text, strnlen(*text, LONGEST_CODE), &code);
    return code;
}

gg_utf8 gg_utf8_encode(uint32_t code)
{
    gg_utf8 encoded = {{0}};
    utf8proc_encode_char((utf8proc_int32_t)code, (utf8proc_uint8_t *)encoded.text);
    return encoded;
}

bool gg_utf8_contains(const char *characters, uint32_t code)
{
    while (characters && *characters)
        if (gg_utf8_next(&characters) == code)
            return true;
    return false;
}

static bool is_between(uint32_t code, uint32_t first, uint32_t last)
{
    return code >= first && code <= last;
}

bool gg_is_alphanumeric(uint32_t code)
{
    utf8proc_category_t category = utf8proc_category((utf8proc_int32_t)code);
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_ND;
}

bool gg_is_alphabetic(uint32_t code)
{
    utf8proc_category_t category = utf8proc_category((utf8proc_int32_t)code);
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO;
}

/* The text is folded to one case and decomposed, as in Unicode's caseless matching. The hash is
 * FNV-1a over the code points. */
bool gg_hash_name(const char *text, size_t length, uint64_t *hash)
{
    enum { MOST_CODES = 8 * GG_LONGEST_NAME };
    const utf8proc_option_t folding = UTF8PROC_STABLE | UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT |
                                      UTF8PROC_CASEFOLD | UTF8PROC_IGNORE;
    utf8proc_int32_t codes[MOST_CODES];
    utf8proc_ssize_t count = utf8proc_decompose(
        (const utf8proc_uint8_t *)text, (utf8proc_ssize_t)length, codes, MOST_CODES, folding);
    if (length > GG_LONGEST_NAME || count < 0 || count > MOST_CODES)
        return false;
    *hash = 0xCBF29CE484222325U;
    for (utf8proc_ssize_t i = 0; i < count; i++)
        *hash = (*hash ^ (uint64_t)codes[i]) * 0x100000001B3U;
    return true;
}

bool gg_is_punctuation(uint32_t code)
{
    utf8proc_category_t category = utf8proc_category((utf8proc_int32_t)code);
    return category >= UTF8PROC_CATEGORY_PC && category <= UTF8PROC_CATEGORY_PO;
}

bool gg_is_printable(uint32_t code)
{
    bool is_control = code < 0x20 || is_between(code, 0x7F, 0x9F);
    bool is_separator_or_bidi =
        is_between(code, 0x2028, 0x202E) || is_between(code, 0x2066, 0x2069);
    return !is_control && !is_separator_or_bidi && code != 0xFFFE && code != 0xFFFF &&
           code < GG_NOT_A_CHARACTER;
}

/* These widths override utf8proc's, so that text takes the same columns whichever version of
 * Unicode the installed utf8proc knows. */
static const struct {
    uint32_t first, last;
    int width;
} fixed_widths[] = {
    /* The vowels and final consonants of a Hangul syllable, and a combining mark that later
     * versions of Unicode class as a spacing mark. */
    {0x1160, 0x11FF, 0},
    {0x1171E, 0x1171E, 0},
    /* Trigrams, hexagrams and counting rods, which became wide in Unicode 16. */
    {0x2630, 0x2637, 1},
    {0x268A, 0x268F, 1},
    {0x4DC0, 0x4DFF, 1},
    {0x1D300, 0x1D376, 1},
    /* Ranges reserved for ideographs and emoji, some of which may be newer than utf8proc. */
    {0x2FF0, 0x2FFF, 2},
    {0x31C0, 0x31EF, 2},
    {0x1FA70, 0x1FAFF, 2},
    {0x20000, 0x3FFFD, 2},
};

/* utf8proc's own width is 0 for spacing marks and soft hyphens, but terminals do show them. So only
 * non-spacing marks, enclosing marks and joiners get a width of 0 here. */
static int width_of(uint32_t code)
{
    for (size_t i = 0; i < GG_COUNT(fixed_widths); i++)
        if (is_between(code, fixed_widths[i].first, fixed_widths[i].last))
            return fixed_widths[i].width;
    const utf8proc_property_t *property = utf8proc_get_property((utf8proc_int32_t)code);
    bool is_mark =
        property->category == UTF8PROC_CATEGORY_MN || property->category == UTF8PROC_CATEGORY_ME;
    bool is_joiner = property->category == UTF8PROC_CATEGORY_CF &&
                     (property->boundclass == UTF8PROC_BOUNDCLASS_EXTEND ||
                      property->boundclass == UTF8PROC_BOUNDCLASS_ZWJ);
    if (is_mark || is_joiner)
        return 0;
    return property->charwidth == 2 ? 2 : 1;
}

static bool is_skin_tone(uint32_t code)
{
    return is_between(code, 0x1F3FB, 0x1F3FF);
}

/* Whether a skin tone after `code` modifies it. The ranges are wider than Unicode's own list.
 * Coloured squares and skin tones are left out: a tone that follows either is a separate swatch. */
static bool takes_skin_tone(uint32_t code)
{
    return code == 0x261D || code == 0x26F9 || is_between(code, 0x270A, 0x270D) ||
           (is_between(code, 0x1F385, 0x1FAFF) && !is_skin_tone(code) &&
            !is_between(code, 0x1F7E0, 0x1F7FF));
}

/* Unicode 17 took these ranges' symbols that are not emoji, such as ★, out of the pictographs. They
 * stay in here, so that they keep their width before U+FE0F. */
static bool is_pictograph(uint32_t code)
{
    static const uint32_t kept[][2] = {{0x2388, 0x2388},   {0x2600, 0x2605},   {0x2607, 0x2612},
                                       {0x2614, 0x2685},   {0x2690, 0x2705},   {0x2708, 0x2712},
                                       {0x2763, 0x2767},   {0x1F000, 0x1F0FF}, {0x1F10D, 0x1F10F},
                                       {0x1F12F, 0x1F12F}, {0x1F16C, 0x1F171}, {0x1F1AD, 0x1F1AD},
                                       {0x1F260, 0x1F265}, {0x1F300, 0x1F3FA}, {0x1F400, 0x1F53D},
                                       {0x1F546, 0x1F64F}, {0x1F680, 0x1F6FF}, {0x1F774, 0x1F77F},
                                       {0x1F7D5, 0x1F7D9}, {0x1F8B0, 0x1F8B1}, {0x1F947, 0x1FA6D}};
    for (size_t i = 0; i < GG_COUNT(kept) && code >= kept[i][0]; i++)
        if (code <= kept[i][1])
            return true;
    return utf8proc_get_property((utf8proc_int32_t)code)->boundclass ==
           UTF8PROC_BOUNDCLASS_EXTENDED_PICTOGRAPHIC;
}

/* Every pictograph joins its neighbours as a heart does, which any utf8proc knows to be one. */
static utf8proc_int32_t as_known(uint32_t code)
{
    return is_pictograph(code) ? 0x2764 : (utf8proc_int32_t)code;
}

/* Returns the grapheme cluster that starts with `first` if it is an emoji sequence, and otherwise
 * `first` alone. */
static gg_rune whole_emoji(gg_rune first, const unsigned char *bytes, size_t size)
{
    gg_rune emoji = first;
    utf8proc_int32_t state = 0;
    bool is_sequence = false;
    uint32_t next = 0;
    for (uint32_t last = first.code; (size_t)emoji.size < size; last = next) {
        int length = (int)decode(bytes + emoji.size, size - (size_t)emoji.size, &next);
        if (!gg_is_printable(next) || (is_skin_tone(next) && !takes_skin_tone(last)) ||
            utf8proc_grapheme_break_stateful(as_known(last), as_known(next), &state))
            break;
        if (emoji.size + length > GG_LONGEST_EMOJI)
            return first;
        is_sequence |= next == EMOJI_PRESENTATION || is_skin_tone(next) || is_pictograph(next);
        emoji = (gg_rune){first.code, 2, emoji.size + length, emoji.codes + 1};
    }
    return is_sequence ? emoji : first;
}

gg_rune gg_decode_rune(const unsigned char *bytes, size_t size)
{
    gg_rune rune = {bytes[0], 1, 1, 1};
    if (bytes[0] < 0x80 && (size == 1 || bytes[1] < 0x80))
        return rune;
    rune.size = (int)decode(bytes, size, &rune.code);
    rune.width = width_of(rune.code);
    bool is_keycap = rune.code == '#' || rune.code == '*' || is_between(rune.code, '0', '9');
    return is_keycap || is_pictograph(rune.code) ? whole_emoji(rune, bytes, size) : rune;
}

gg_rune gg_next_rune(const char **text)
{
    /* A shortcut for ASCII, unless what follows could make it part of an emoji. */
    if (**text >= ' ' && **text <= '~' && (unsigned char)(*text)[1] < 0x80)
        return (gg_rune){.code = (uint32_t) * (*text)++, .width = 1, .size = 1, .codes = 1};
    gg_rune rune = gg_decode_rune((const unsigned char *)*text,
                                  strnlen(*text, GG_LONGEST_EMOJI + LONGEST_CODE));
    *text += rune.size;
    return rune;
}

int gg_columns_of(const char *text)
{
    int columns = 0;
    while (*text)
        columns += gg_next_rune(&text).width;
    return columns;
}
