/* A series as pandas prints it: a name and a value on each line, and then a line that ends like
 * "dtype: int64". */
#include "grid/loader/loader.h"

gg_status gg_load_series(gg_table_reader *reader)
{
    const char *footer = gg_trimmed(reader->rest).end;
    while (footer > reader->rest.begin && footer[-1] != '\n')
        footer--;
    /* Fields such as "Name: rain" may come before it, with commas between. */
    const char *type = strstr(footer, "dtype: ");
    if (footer == reader->rest.begin || !type ||
        (type > footer && (type[-1] != ' ' || strstr(footer, ": ") > type)))
        return GG_DIFFERENT;
    gg_table_form *form = &reader->options.form;
    form->headers = form->headers == GG_UNSET ? GG_HEADER_AT_LEFT : form->headers;
    reader->rest.end = footer;
    return GG_OK;
}
