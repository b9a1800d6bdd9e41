#include "document/parser.h"

#include "base/limits.h"
#include "catalog/meanings.h"
#include "option/suggest.h"
#include "view/views.h"

#include <string.h>

/* These errors get their place in gg_take_statement. */
#define REFUSE(parser, ...) GG_FAIL((parser)->report, GG_BAD_INPUT, NULL, __VA_ARGS__)

/* Whether a name stays in its folder or below, and has no hidden step such as ".git" or "..". */
static bool is_plain_path(const char *name)
{
    for (const char *at = name; *at; at++)
        if (at[0] == '.' && at[1] != '/' && (at == name || at[-1] == '/'))
            return false;
    return *name && *name != '/';
}

/* Messages call the file by its path from where the figure was named. */
static const char *name_beside(const char *owner, const char *name, gg_pool *pool)
{
    gg_buffer path = {.pool = pool};
    const char *slash = strrchr(owner, '/');
    gg_buffer_write(&path, owner, slash ? (size_t)(slash + 1 - owner) : 0);
    gg_buffer_add(&path, name);
    return path.out_of_memory ? NULL : path.text;
}

static gg_status fetch(const gg_parser *parser, const gg_option *option, const char *name,
                       gg_source *source)
{
    gg_document *document = parser->document;
    gg_opener *opener = parser->opener;
    if (document->kind >= GG_EMBEDDED_FIGURE)
        return REFUSE(parser, "'%.200s' is a file, and a figure inside a picture may name none",
                      name);
    if (!is_plain_path(name))
        return REFUSE(parser,
                      "'%.200s' cannot be read from here; name a file in this folder or below, "
                      "with no part of its path that starts with a dot",
                      name);
    *source =
        (gg_source){name_beside(document->name, name, &document->pool), .owner = GG_OF_FIGURE_FILE};
    if (!source->name)
        return GG_NO_MEMORY;
    const char *reason = "this program opens no files";
    FILE *stream =
        opener->open ? opener->open(opener->context, document->name, name, &reason) : NULL;
    if (!stream)
        return REFUSE(parser, "'%.200s' is %s%sa file that can be read: %s", name,
                      document->kind == GG_STYLE_FILE ? "not " : "not a part of this figure, nor ",
                      gg_choice_at(option, 0) ? "a built-in name, nor " : "", reason);
    gg_status status = gg_read_stream(stream, GG_MAX_INPUT_BYTES - opener->fetched, &document->pool,
                                      source, parser->report);
    (void)fclose(stream);
    opener->fetched += status == GG_OK ? source->size : 0;
    return status;
}

gg_stored_input *gg_find_stored_input(const gg_document *document, const char *name)
{
    for (size_t i = 0; i < document->input_count; i++)
        if (strcmp(document->inputs[i].name, name) == 0)
            return &document->inputs[i];
    return NULL;
}

/* The source has no name if the figure has no such part. */
static gg_source use_stored_input(const gg_document *document, const char *name)
{
    gg_stored_input *stored = gg_find_stored_input(document, name);
    if (!stored)
        return (gg_source){.name = NULL};
    stored->is_used = true;
    return stored->source;
}

/* A name is a part, or else a built-in, or else a file. For a built-in, the source has no name. */
static gg_status find_source(const gg_parser *parser, const gg_option *option, const char *name,
                             gg_source *source)
{
    *source = use_stored_input(parser->document, name);
    bool is_found = source->name;
    for (size_t i = 0; gg_choice_at(option, i); i++)
        is_found |= strcmp(name, gg_choice_at(option, i)) == 0;
    if (is_found)
        return GG_OK;
    if (parser->document->kind != GG_RECORDED_COMMAND || strcmp(name, GG_UNNAMED_FILE) != 0)
        return fetch(parser, option, name, source);
    source->name = GG_UNNAMED_FILE; /* it has no bytes, but the user may yet replace it */
    return GG_OK;
}

static gg_status refuse_name(const gg_parser *parser, const char *name)
{
    bool is_style = parser->document->kind == GG_STYLE_FILE;
    const gg_command *command = is_style ? &gg_draw_command : parser->document->command;
    const gg_meaning *meant = gg_find_meaning(command, NULL, name);
    if (meant && gg_option_applies(gg_option_meant(meant), command)) {
        const char *space = meant->example ? " " : "";
        const char *example = meant->example ? meant->example : "";
        if (gg_is_allowed(gg_option_meant(meant), is_style ? GG_IN_STYLES : GG_IN_FIGURES))
            return REFUSE(parser, "unknown option '%.60s'; use '%s%s%s'", name, meant->option,
                          space, example);
        return REFUSE(parser, "unknown option '%.60s'; give --%s%s%s on the command line", name,
                      meant->option, space, example);
    }
    const char *nearest = gg_nearest_option(command, name);
    if (nearest && gg_is_allowed(gg_option_find(nearest), GG_IN_FILES))
        return REFUSE(parser,
                      "unknown option '%.60s', unless a newer gridglow knows it; did you mean %s?",
                      name, nearest);
    return REFUSE(parser, "unknown option '%.60s'; a newer gridglow may know it", name);
}

static gg_status find_allowed_option(const gg_parser *parser, const char *name,
                                     const gg_option **option)
{
    bool is_style = parser->document->kind == GG_STYLE_FILE;
    *option = gg_option_find(strncmp(name, "no-", 3) == 0 ? name + 3 : name);
    if (!*option)
        return refuse_name(parser, name);
    if (gg_is_allowed(*option, is_style ? GG_IN_STYLES : GG_IN_FIGURES))
        return GG_OK;
    if (gg_is_allowed(*option, GG_IN_FIGURES))
        return REFUSE(parser, "'%s' belongs in a figure, not in a style", name);
    return REFUSE(parser, "a %s says only what is drawn, so give --%s on the command line",
                  is_style ? "style" : "figure", name);
}

/* `command` is the one that must have the option. Also finds any file that the value names. */
static gg_status make_statement(const gg_parser *parser, const gg_command *command,
                                const char *name, const char *value, gg_statement *statement)
{
    gg_pool *pool = &parser->document->pool;
    const gg_option *option = gg_option_find(name);
    if (option && gg_option_reads_file(option) && value) {
        GG_TRY(gg_find_option(command, name, &option, parser->report));
        *statement = gg_statement_of(option, GG_UNNAMED_FILE);
        GG_TRY(find_source(parser, option, value, &statement->file));
        if (statement->file.name)
            return GG_OK;
    }
    GG_TRY(gg_make_statement(command, name, value, statement, parser->report));
    size_t length = 0;
    const char *file = gg_option_file_in(statement->option, statement->value, &length);
    if (!file)
        return GG_OK;
    file = gg_pool_copy(pool, file, length);
    statement->value = gg_rename_file(option, value, GG_UNNAMED_FILE, pool);
    return file && statement->value ? find_source(parser, option, file, &statement->file)
                                    : GG_NO_MEMORY;
}

/* One style serves every command, so a statement that this command lacks is only checked. */
static bool suits_command(const gg_statement *statement, const gg_command *command)
{
    const gg_option *option = statement->option;
    return gg_option_applies(option, command) && !(option->flags & GG_REPLACES_INPUT) &&
           !gg_is_for_other_commands(option, statement->value, command);
}

static gg_status add_line(gg_parser *parser, const char *name, const char *value, int line)
{
    gg_document *document = parser->document;
    bool is_style = document->kind == GG_STYLE_FILE;
    int most = is_style ? GG_MAX_STYLE_OPTIONS : GG_MAX_FIGURE_OPTIONS;
    const gg_option *option = NULL;
    if (parser->statement_count++ == (size_t)most)
        return REFUSE(parser, "too many options; %d would fit", most);
    if (document->kind == GG_RECORDED_COMMAND && strcmp(name, "format") == 0)
        return GG_OK;
    GG_TRY(find_allowed_option(parser, name, &option));
    if (parser->input.name && document->count == 1 && value &&
        (option->flags & (GG_IS_INPUT | GG_REPLACES_INPUT))) {
        use_stored_input(document, value);
        return GG_OK;
    }
    gg_statement statement;
    GG_TRY(make_statement(parser, is_style ? &gg_draw_command : document->command, name, value,
                          &statement));
    statement.origin = is_style ? GG_FROM_STYLE : GG_FROM_FIGURE;
    statement.position = (gg_position){document->name, line};
    if (!is_style)
        return gg_extend_document(document, statement, parser->report);
    return suits_command(&statement, document->command)
               ? gg_add_statement(&document->defaults, statement, &document->pool)
               : GG_OK;
}

gg_status gg_take_statement(gg_parser *parser, const char *name, const char *value, int line)
{
    gg_status status = add_line(parser, name, value, line);
    gg_message *error = &parser->report->error;
    if (status == GG_BAD_USAGE && value && strstr(value, " # ")) {
        char *advice = gg_advice_in(error);
        if (advice)
            *advice = '\0';
        gg_append(error->text, sizeof error->text, "; a comment needs a line of its own");
    }
    if (status != GG_OK && !error->source)
        gg_move_message(error, (gg_position){parser->document->name, line});
    return status == GG_BAD_USAGE ? GG_BAD_INPUT : status;
}

gg_status gg_take_command(gg_parser *parser, const char *name, int line)
{
    gg_document *document = parser->document;
    gg_suggestion suggestion = {.typed = name};
    for (size_t i = 0; gg_command_at(i); i++)
        if (gg_command_at(i) != &gg_draw_command)
            gg_consider(&suggestion, gg_command_at(i)->name);
    document->command = gg_command_find(name);
    if (document->command && document->command != &gg_draw_command)
        return gg_add_panel(document, line, parser->report);
    return GG_FAIL(parser->report, GG_BAD_INPUT, (&(gg_place){document->name, .line = line}),
                   "the command cannot be '%.60s'; it must be one of %s, unless a newer gridglow "
                   "knows it",
                   name, suggestion.list);
}

gg_status gg_take_first_input(gg_parser *parser)
{
    gg_document *document = parser->document;
    gg_statements *first = &document->panels->statements;
    gg_statement input = gg_statement_of(gg_known(GG_OPTION_INPUT), GG_UNNAMED_FILE);
    input.origin = GG_FROM_FIGURE;
    if (gg_needs_input(document->command, first))
        input.file = use_stored_input(document, "");
    if (parser->input.name)
        input.file = parser->input;
    if (document->kind == GG_RECORDED_COMMAND) /* the input is the picture's own, given again */
        input.file.owner = GG_OF_PICTURE;
    return input.file.name ? gg_add_statement(first, input, &document->pool) : GG_OK;
}
