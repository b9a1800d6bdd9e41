#include "document/document.h"

#include "base/limits.h"

gg_status gg_refuse_panel_count(gg_report *report)
{
    return GG_FAIL(report, GG_TOO_LARGE, GG_AT_OPTION("seed split also"),
                   "a figure can have at most %d panels, and an animation %d as its frames",
                   GG_MAX_PANELS, GG_MAX_FRAMES);
}

gg_status gg_add_panel(gg_document *document, int line, gg_report *report)
{
    if (document->count == GG_MAX_FRAMES)
        return gg_refuse_panel_count(report);
    return GG_APPEND(&document->pool, document->panels, document->count, document->capacity,
                     (gg_document_panel){.line = line});
}

gg_status gg_extend_document(gg_document *document, gg_statement statement, gg_report *report)
{
    if (statement.option == gg_known(GG_OPTION_NEXT) && statement.value)
        return gg_add_panel(document, statement.position.line, report);
    size_t panel = statement.option->flags & GG_OF_FIGURE ? 0 : document->count - 1;
    gg_statements *list = &document->panels[panel].statements;
    if (document->kind == GG_ARGUMENTS) /* so that a job which is set over and over does not grow */
        gg_drop_replaced(list, &statement, &document->pool);
    return gg_add_statement(list, statement, &document->pool);
}

gg_status gg_inherit(const gg_statements *previous, gg_pool *pool, gg_statements *inherited)
{
    GG_EACH_STATEMENT (statement, previous) {
        gg_statement copy = *statement;
        copy.is_inherited = true;
        if (!(copy.option->flags & GG_UNINHERITED))
            GG_TRY(GG_PUSH(pool, inherited, copy));
    }
    const gg_statement *last_input = gg_given(previous, GG_OPTION_ALSO);
    if (!last_input)
        return GG_OK;
    gg_statement input = *last_input;
    input.option = gg_known(GG_OPTION_INPUT);
    input.is_inherited = true;
    return gg_add_statement(inherited, input, pool);
}

/* A later panel takes a style and what was typed after `draw` as if it had inherited them. */
static gg_status add_all(gg_statements *list, const gg_statements *more, bool are_inherited,
                         gg_pool *pool)
{
    GG_EACH_STATEMENT (statement, more) {
        gg_statement copy = *statement;
        copy.is_inherited |= are_inherited;
        GG_TRY(gg_add_statement(list, copy, pool));
    }
    return GG_OK;
}

/* A --layout is enough to ask for a room, unless it is only a style's. */
static gg_status imply_random_room(const gg_document *document, gg_statements *list, gg_pool *pool)
{
    const gg_statement *layout = gg_given(list, GG_OPTION_LAYOUT);
    if (!layout || layout->origin == GG_FROM_STYLE || !gg_needs_input(document->command, list))
        return GG_OK;
    gg_statement random = gg_statement_of(gg_known(GG_OPTION_RANDOM), "auto");
    random.origin = layout->origin;
    random.position = layout->position;
    return gg_add_statement(list, random, pool);
}

gg_status gg_resolve_panels(const gg_document *document, gg_pool *pool, gg_statements *lists,
                            gg_report *report)
{
    gg_statements previous = {.count = 0};
    size_t total = 0;
    for (size_t i = 0; i < document->count; i++) {
        gg_statements panel = {.count = 0};
        if ((total += previous.count) > GG_MAX_FIGURE_STATEMENTS)
            return GG_FAIL(report, GG_BAD_INPUT,
                           (&(gg_place){document->name, .line = document->panels[i].line}),
                           "the panels inherit too many options; %d in all would fit",
                           GG_MAX_FIGURE_STATEMENTS);
        GG_TRY(gg_inherit(&previous, pool, &panel));
        gg_pool_release(pool, previous.items);
        GG_TRY(add_all(&panel, &document->panels[i].statements, false, pool));
        GG_TRY(add_all(&lists[i], &document->defaults, i > 0, pool));
        GG_TRY(add_all(&lists[i], &panel, false, pool));
        GG_TRY(add_all(&lists[i], &document->overrides, i > 0, pool));
        GG_TRY(imply_random_room(document, &lists[i], pool));
        /* What was typed is about the figure, but has no line. */
        GG_EACH_STATEMENT (statement, &lists[i])
            statement->position.source =
                statement->position.source ? statement->position.source : document->name;
        previous = panel;
    }
    return GG_OK;
}

bool gg_needs_input(const gg_command *command, const gg_statements *statements)
{
    GG_EACH_STATEMENT (statement, statements)
        if (gg_gives_grid(statement))
            return false;
    return !command->reads_nothing;
}
