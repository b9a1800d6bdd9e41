/* The value of --seed: a list of numbers, ranges and names. */
#include "base/limits.h"
#include "base/random.h"
#include "base/text/buffer.h"
#include "base/text/number.h"
#include "base/text/unicode.h"
#include "catalog/catalog.h"

#include <string.h>

/* One item of the list. A name is a range of one seed. */
typedef struct seed_range {
    int64_t first, last;
    const char *name; /* NULL for numbers */
    size_t length;
} seed_range;

static bool take_name(const char **text, seed_range *range)
{
    size_t length = strcspn(*text, ",");
    range->name = *text;
    *text += length;
    while (range->name[length - 1] == ' ')
        length--;
    range->length = length;
    gg_random mixer;
    if (!gg_hash_name(range->name, length, &mixer.state))
        return false;
    range->first = range->last = (int64_t)(gg_random_bits(&mixer) & GG_MAX_SEED);
    return true;
}

static bool take_range(const char **text, seed_range *range)
{
    const char *after_first = *text;
    *range = (seed_range){.name = NULL};
    if (gg_is_alphabetic(gg_utf8_next(&after_first)))
        return take_name(text, range);
    if (!gg_take_integer(text, &range->first))
        return false;
    range->last = range->first;
    return (!gg_take_word(text, "-") || gg_take_integer(text, &range->last)) && range->first >= 0 &&
           range->first <= range->last && range->last <= GG_MAX_SEED;
}

static bool take_comma(const char **text)
{
    return gg_take_word(text, ", ") || gg_take_word(text, ",");
}

/* Finds the item that holds the seed at *index, and leaves its index within that item. */
static bool find_range(const char *seeds, uint64_t *index, seed_range *range)
{
    for (; take_range(&seeds, range); take_comma(&seeds)) {
        if (*index <= (uint64_t)(range->last - range->first))
            return true;
        *index -= (uint64_t)(range->last - range->first + 1);
    }
    return false;
}

bool gg_seed_at(const char *seeds, uint64_t index, uint64_t *seed)
{
    seed_range range;
    if (!find_range(seeds, &index, &range))
        return false;
    *seed = (uint64_t)range.first + index;
    return true;
}

const char *gg_seed_name_at(const char *seeds, uint64_t index, size_t *length)
{
    seed_range range;
    if (!find_range(seeds, &index, &range))
        return NULL;
    *length = range.length;
    return range.name;
}

GG_PARSER(parse_seeds)
{
    gg_seeds *seeds = field;
    gg_buffer numbers = {.pool = pool};
    *seeds = (gg_seeds){.text = text};
    if (!gg_is_printable_text(text, ""))
        return GG_BAD_USAGE;
    do {
        const char *start = text;
        seed_range range;
        if (!take_range(&text, &range))
            return GG_BAD_USAGE;
        seeds->is_list |=
            seeds->count > 0 || (!range.name && memchr(start, '-', (size_t)(text - start)));
        seeds->has_names |= range.name != NULL;
        seeds->first = seeds->count == 0 ? range.first : seeds->first;
        gg_buffer_add(&numbers, seeds->count > 0 ? "," : "");
        if (range.name)
            gg_buffer_add(&numbers, gg_format_integer((int64_t)range.first).text);
        else
            gg_buffer_write(&numbers, start, (size_t)(text - start));
        seeds->count += seeds->count > GG_MAX_SEED ? 0 : range.last - range.first + 1;
    } while (take_comma(&text));
    seeds->numbers = numbers.text;
    return *text ? GG_BAD_USAGE : gg_buffer_status(&numbers);
}

const gg_value_kind gg_seeds_value = {
    parse_seeds, .expected = "a whole number below 2^53, a name of up to 200 bytes that starts "
                             "with a letter, or a list such as 1-20,Ana"};
