/* Finds the figure in a source: the source itself, or what a picture says of how it was made. */
#include "document/parser.h"

#include "base/text/number.h"
#include "format/format.h"

#include <string.h>

gg_status gg_read_figure(gg_parser *parser, gg_source source)
{
    gg_document *document = parser->document;
    document->name = source.name;
    gg_record record = {NULL, NULL, NULL};
    const gg_format *format = NULL; /* stays NULL unless the source is a picture */
    gg_status status = GG_DIFFERENT;
    for (size_t i = 0; status == GG_DIFFERENT && (format = gg_format_at(i)); i++)
        if (format->read_record)
            status = format->read_record(source.bytes, source.size, &document->pool, &record,
                                         parser->report);
    GG_TRY(format ? status : GG_OK);
    if (record.figure) {
        document->kind = GG_EMBEDDED_FIGURE;
        GG_TRY(gg_read_text(parser, (gg_source){source.name, (const unsigned char *)record.figure,
                                                .size = strlen(record.figure)}));
    } else if (!format) {
        document->kind = GG_FIGURE_FILE;
        GG_TRY(gg_read_text(parser, source));
    } else if (record.command_line &&
               strncmp(record.command_line, "gridglow ", strlen("gridglow ")) == 0) {
        document->kind = GG_RECORDED_COMMAND;
        document->command_line = record.command_line;
        GG_TRY(gg_split_command(parser));
    } else {
        return GG_FAIL(
            parser->report, GG_BAD_INPUT, NULL,
            "this picture records no command; it is not gridglow's, or has lost its metadata%s",
            record.command_line && format->medium == GG_MEDIUM_VECTORS
                ? ", or is a titled SVG from 1.0 or 1.1"
                : "");
    }
    return gg_take_first_input(parser);
}

const gg_command *gg_command_for(const char *name, const void *bytes, size_t size)
{
    gg_slice start = size > 0 ? (gg_slice){bytes, (const char *)bytes + size} : gg_slice_from("");
    const gg_format *format = gg_format_for(name);
    bool is_drawn = (format && format->medium != GG_MEDIUM_TEXT) ||
                    gg_starts_with(start, "\x89PNG") || gg_starts_with(start, "<svg") ||
                    gg_starts_with(start, "<?xml") ||
                    (size > 0 && gg_starts_as_figure((gg_source){name, bytes, .size = size}));
    return gg_command_find(is_drawn ? "draw" : "render");
}
