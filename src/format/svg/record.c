/* An SVG's title and metadata. */
#include "format/svg/marks.h"

#include "base/limits.h"
#include "base/text/words.h"
#include "codec/base64.h"

#include <string.h>

#define COMMAND "gridglow-command"
#define FIGURE "gridglow-figure"

static void put_element(gg_svg *svg, const char *name, const char *text)
{
    gg_put_format(svg->sink, "<%s>", name);
    gg_svg_text(svg, text);
    gg_put_format(svg->sink, "</%s>", name);
}

/* The figure is in base64, since an input may have escape codes, which XML cannot hold. */
void gg_put_svg_record(gg_svg *svg, const gg_scenes *scenes)
{
    const gg_record *record = &scenes->record;
    if (record->alt || scenes->still->title) {
        put_element(svg, "title", record->alt ? record->alt : scenes->still->title);
        gg_put(svg->sink, "\n");
    }
    gg_put(svg->sink, "<metadata>");
    put_element(svg, COMMAND, record->command_line);
    if (record->figure) {
        gg_base64 code = {.sink = svg->sink};
        gg_put(svg->sink, "<" FIGURE ">");
        gg_base64_take(&code, record->figure, strlen(record->figure));
        gg_base64_end(&code);
        gg_put(svg->sink, "</" FIGURE ">");
    }
    gg_put(svg->sink, "</metadata>\n");
}

/* Finds the text after the first tag that starts with `tag`, up to the next tag. An editor may have
 * added attributes to the tag. */
static bool find_text(gg_slice file, const char *tag, gg_slice *found)
{
    while ((file.begin = memchr(file.begin, '<', (size_t)(file.end - file.begin))) &&
           !gg_starts_with(file, tag))
        file.begin++;
    const char *close =
        file.begin ? memchr(file.begin, '>', (size_t)(file.end - file.begin)) : NULL;
    *found = (gg_slice){close ? close + 1 : NULL,
                        close ? memchr(close, '<', (size_t)(file.end - close)) : NULL};
    return found->end;
}

static const char *unescape(gg_slice text, gg_buffer *plain)
{
    static const char *const entities[][2] = {
        {"&lt;", "<"}, {"&gt;", ">"}, {"&amp;", "&"}, {"&quot;", "\""}, {"&apos;", "'"}};
    gg_buffer_add(plain, "");
    while (text.begin < text.end) {
        size_t at = 0;
        while (at < GG_COUNT(entities) && !gg_starts_with(text, entities[at][0]))
            at++;
        gg_buffer_write(plain, at < GG_COUNT(entities) ? entities[at][1] : text.begin, 1);
        text.begin += at < GG_COUNT(entities) ? strlen(entities[at][0]) : 1;
    }
    return plain->text;
}

gg_status gg_read_svg_record(const unsigned char *bytes, size_t size, gg_pool *pool,
                             gg_record *record, gg_report *report)
{
    gg_slice file = {(const char *)bytes, (const char *)bytes + size};
    gg_slice found;
    if (size == 0)
        return GG_DIFFERENT;
    file.begin += gg_starts_with(file, "\xEF\xBB\xBF") ? 3 : 0;
    if (!gg_starts_with(file, "<") || !find_text(file, "<svg", &found))
        return GG_DIFFERENT;
    gg_buffer figure = {.pool = pool};
    gg_buffer command = {.pool = pool};
    if (find_text(file, "<" FIGURE, &found)) {
        if ((size_t)(found.end - found.begin) / 4 * 3 > GG_MAX_EMBEDDED_BYTES + 2)
            return GG_FAIL(report, GG_TOO_LARGE, NULL,
                           "the figure in this SVG is past the limit of %d MiB",
                           (int)(GG_MAX_EMBEDDED_BYTES >> 20));
        gg_base64_decode(found.begin, (size_t)(found.end - found.begin), &figure);
        record->figure = figure.text;
    }
    if (find_text(file, "<" COMMAND, &found) || find_text(file, "<title", &found))
        record->command_line = unescape(found, &command);
    GG_TRY(gg_buffer_status(&figure));
    return gg_buffer_status(&command);
}
