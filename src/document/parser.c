#include "document/parser.h"

#include "base/limits.h"
#include "view/views.h"

#include <string.h>

typedef struct file_reader {
    gg_job *job;
    gg_document *document;
    gg_provenance provenance;
    gg_source input;
    size_t setting_count; /* in the sections before the last */
    size_t revisited;     /* how many of those an option of the whole figure has had to look at */
} file_reader;

/* These errors get their place in each_statement. */
#define REFUSE(reader, ...) GG_FAIL(&(reader)->job->report, GG_BAD_INPUT, NULL, __VA_ARGS__)

static gg_source_owner owner_of(gg_provenance provenance)
{
    return provenance == GG_FIGURE_FILE ? GG_OF_FIGURE_FILE : GG_OF_PICTURE;
}

/* Whether a name stays in its folder or below, and has no hidden step such as ".git" or "..". */
static bool is_plain_path(const char *name)
{
    if (!*name || *name == '/')
        return false;
    for (const char *step = name; step; step = strchr(step, '/') ? strchr(step, '/') + 1 : NULL)
        if (step[0] == '.' && step[1] != '/')
            return false;
    return true;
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

static gg_status fetch(const file_reader *reader, const gg_option *option, const char *name,
                       gg_source *source)
{
    gg_job *job = reader->job;
    gg_loaded *loaded = &job->loaded;
    if (reader->provenance != GG_FIGURE_FILE)
        return REFUSE(reader, "'%.200s' is a file, and a figure inside a picture may name none",
                      name);
    if (!is_plain_path(name))
        return REFUSE(reader,
                      "'%.200s' cannot be read from here; name a file in this file's folder or "
                      "below, with no part of its path that starts with a dot",
                      name);
    *source = (gg_source){.name = name_beside(reader->document->name, name, &loaded->pool),
                          .owner = GG_OF_FIGURE_FILE};
    if (!source->name)
        return GG_NO_MEMORY;
    const char *reason = "this program opens no files";
    FILE *stream =
        job->open ? job->open(job->open_context, reader->document->name, name, &reason) : NULL;
    if (!stream)
        return REFUSE(reader, "'%.200s' is %s%sa file that can be read: %s", name,
                      reader->document->command ? "not a part of this figure, nor " : "not ",
                      gg_choice_at(option, 0) ? "a built-in name, nor " : "", reason);
    gg_status status = gg_read_stream(stream, GG_MAX_INPUT_BYTES - loaded->fetched, &loaded->pool,
                                      source, &job->report);
    (void)fclose(stream);
    loaded->fetched += status == GG_OK ? source->size : 0;
    return status;
}

/* A name is a part, or else a built-in, or else a file. For a built-in, the source has no name. */
static gg_status find_source(const file_reader *reader, const gg_option *option, const char *name,
                             gg_source *source)
{
    gg_stored_input *stored = gg_find_stored_input(reader->document, name);
    if (stored) {
        stored->is_used = true;
        *source = stored->source;
        source->owner = owner_of(reader->provenance);
        return GG_OK;
    }
    for (size_t i = 0; gg_choice_at(option, i); i++)
        if (strcmp(name, gg_choice_at(option, i)) == 0)
            return GG_OK;
    if (reader->provenance != GG_RECORDED_COMMAND || strcmp(name, GG_UNNAMED_FILE) != 0)
        return fetch(reader, option, name, source);
    *source = (gg_source){.name = GG_UNNAMED_FILE}; /* no bytes: the user may yet replace it */
    return GG_OK;
}

static gg_status find_allowed_option(const file_reader *reader, const char *name,
                                     const gg_option **option)
{
    const gg_command *command = reader->document->command;
    *option = gg_option_find(strncmp(name, "no-", 3) == 0 ? name + 3 : name);
    const char *nearest =
        *option ? NULL : gg_nearest_option(command ? command : &gg_draw_command, name);
    if (nearest && !gg_is_allowed(&(gg_setting){gg_group_of(gg_option_find(nearest)),
                                                .option = gg_option_find(nearest)},
                                  GG_IN_FILES))
        nearest = NULL;
    if (!*option)
        return REFUSE(reader, "unknown option '%.60s'; %s%s%s newer gridglow may know it", name,
                      nearest ? "did you mean " : "", nearest ? nearest : "",
                      nearest ? "? If not, a" : "a");
    gg_setting setting = {gg_group_of(*option), *option, .origin = GG_FROM_FIGURE};
    if (gg_is_allowed(&setting, command ? GG_IN_FIGURES : GG_IN_STYLES))
        return GG_OK;
    if (!command && gg_is_allowed(&setting, GG_IN_FIGURES))
        return REFUSE(reader, "'%s' belongs in a figure, not in a style", name);
    return REFUSE(reader, "a %s says only what is drawn, so give --%s on the command line",
                  command ? "figure" : "style", name);
}

static gg_status find_named_file(const file_reader *reader, gg_setting *setting)
{
    gg_pool *pool = &reader->job->loaded.pool;
    size_t length = 0;
    const char *name = gg_option_file_in(setting->option, setting->value, &length);
    if (!name)
        return GG_OK;
    if (!(name = gg_pool_copy(pool, name, length)))
        return GG_NO_MEMORY;
    GG_TRY(find_source(reader, setting->option, name, &setting->file));
    setting->value = gg_rename_file(setting->option, setting->value, GG_UNNAMED_FILE, pool);
    return setting->value ? GG_OK : GG_NO_MEMORY;
}

/* `command` is the one that must have the option. */
static gg_status make_setting(const file_reader *reader, const gg_command *command,
                              gg_statement statement, gg_setting *setting)
{
    gg_report *report = &reader->job->report;
    const gg_option *option = gg_option_find(statement.name);
    gg_source file = {0};
    if (option && gg_option_reads_file(option) && statement.value) {
        GG_TRY(gg_find_option(command, statement.name, &option, report));
        GG_TRY(find_source(reader, option, statement.value, &file));
    }
    *setting = (gg_setting){.option = option, GG_UNNAMED_FILE, file};
    if (!file.name)
        GG_TRY(gg_make_setting(command, statement.name, statement.value, setting, report));
    GG_TRY(find_named_file(reader, setting));
    setting->group = gg_group_of(setting->option);
    setting->document = reader->document->name;
    setting->line = statement.line;
    setting->origin = reader->document->command ? GG_FROM_FIGURE : GG_FROM_STYLE;
    return GG_OK;
}

static gg_status begin_panel(file_reader *reader)
{
    gg_sections *sections = &reader->job->loaded.sections;
    reader->setting_count += sections->items[sections->count - 1].settings.count;

    return gg_add_section(sections, &reader->job->report);
}

static gg_status apply_to_figure(file_reader *reader, gg_statement statement)
{
    gg_sections *sections = &reader->job->loaded.sections;
    const gg_option *option = NULL;
    if (reader->provenance == GG_RECORDED_COMMAND && strcmp(statement.name, "format") == 0)
        return GG_OK;
    GG_TRY(find_allowed_option(reader, statement.name, &option));
    bool is_input = strcmp(statement.name, "input") == 0;
    if (reader->input.name && sections->count == 1 && statement.value &&
        (is_input || (option->flags & GG_REPLACES_INPUT))) {
        gg_stored_input *replaced = gg_find_stored_input(reader->document, statement.value);
        if (replaced)
            replaced->is_used = true;
        return GG_OK;
    }
    reader->revisited += option->flags & GG_OF_FIGURE ? reader->setting_count : 0;
    if (reader->setting_count > GG_MAX_FIGURE_SETTINGS ||
        reader->revisited / 100 > GG_MAX_FIGURE_SETTINGS)
        return REFUSE(reader, "the panels inherit too many options; %d in all would fit",
                      GG_MAX_FIGURE_SETTINGS);
    gg_setting setting;
    GG_TRY(make_setting(reader, reader->document->command, statement, &setting));
    return strcmp(statement.name, "next") == 0 ? begin_panel(reader)
           : is_input                          ? gg_give_section_input(sections, setting.file)
                                               : gg_set_in_section(sections, setting);
}

/* One style serves every command, so a setting that this command lacks is only checked. */
static gg_status apply_to_style(file_reader *reader, gg_statement statement)
{
    const gg_command *command = reader->job->context.command;
    const gg_option *option = NULL;
    gg_setting setting;
    GG_TRY(find_allowed_option(reader, statement.name, &option));
    GG_TRY(make_setting(reader, &gg_draw_command, statement, &setting));
    bool is_foreign_view =
        strcmp(statement.name, "view") == 0 && gg_find_view(command, setting.value) < 0;
    if (is_foreign_view || !gg_option_applies(option, command) ||
        (option->flags & GG_REPLACES_INPUT))
        return GG_OK;
    return gg_settings_add(&reader->job->loaded.style, setting);
}

static gg_status each_statement(file_reader *reader,
                                gg_status (*apply)(file_reader *, gg_statement))
{
    const gg_document *document = reader->document;
    for (size_t i = 0; i < document->count; i++) {
        gg_status status = apply(reader, document->statements[i]);
        if (status != GG_OK) {
            const char *value = document->statements[i].value;
            gg_message *error = &reader->job->report.error;
            if (status == GG_BAD_USAGE && value && strstr(value, " # "))
                gg_append(error->text, sizeof error->text, "; a comment needs a line of its own");
            if (error->place_length == 0)
                gg_locate_error(&reader->job->report,
                                &(gg_place){document->name, .line = document->statements[i].line});
            return status == GG_BAD_USAGE ? GG_BAD_INPUT : status;
        }
    }
    return GG_OK;
}

/* Whether the first panel has an input line, or an option that makes its own grid. */
static bool chooses_first_input(const gg_document *figure)
{
    for (size_t i = 0; i < figure->count && strcmp(figure->statements[i].name, "next") != 0; i++) {
        const gg_option *option = gg_option_find(figure->statements[i].name);
        if (option && (strcmp(option->name, "input") == 0 || (option->flags & GG_REPLACES_INPUT)))
            return true;
    }
    return false;
}

gg_status gg_apply_figure(gg_job *job, gg_provenance provenance, gg_source input)
{
    gg_loaded *loaded = &job->loaded;
    file_reader reader = {job, &loaded->figure, provenance, .input = input};
    GG_TRY(gg_add_section(&loaded->sections, &job->report));
    gg_stored_input *unnamed = gg_find_stored_input(&loaded->figure, "");
    if (unnamed && !chooses_first_input(&loaded->figure) &&
        !loaded->figure.command->reads_nothing) {
        unnamed->is_used = true;
        unnamed->source.owner = owner_of(provenance);
        input = input.name ? input : unnamed->source;
    }
    if (provenance == GG_RECORDED_COMMAND) /* the input is the picture's own, given again */
        input.owner = GG_OF_PICTURE;
    GG_TRY(gg_give_section_input(&loaded->sections, input));
    return each_statement(&reader, apply_to_figure);
}

gg_status gg_apply_style(gg_job *job, gg_document *style)
{
    return each_statement(&(file_reader){job, style, .provenance = GG_FIGURE_FILE}, apply_to_style);
}
