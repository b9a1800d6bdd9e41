/* Chooses a view where none is named: one that an option needs, or else the one for the input. */
#include "plan/plan.h"

#include "view/views.h"

/* The command's one view that takes a group; NULL if there are several. */
static const gg_view *only_view_of(const gg_command *command, const gg_option_group *group)
{
    const gg_view *found = NULL;
    const gg_view *view = NULL;
    int count = 0;
    for (size_t i = 0; (view = gg_view_at(command, i)); i++) {
        count += gg_view_takes(view, group);
        found = gg_view_takes(view, group) ? view : found;
    }
    return count == 1 ? found : NULL;
}

/* A figure may keep options for views that it is only sometimes drawn in. So its options imply a
 * view only where they show that its input is a table. */
static bool suits_figure(const gg_plan *plan, const gg_view *view)
{
    return (view->wants & GG_WANTS_WORDS) ||
           ((view->wants & GG_WANTS_NUMBERS) && plan->implied.is_numeric);
}

/* A style serves every view, so it implies none. */
static const gg_statement *find_cause(const gg_plan *plan, const gg_view **view)
{
    GG_EACH_STATEMENT (statement, &plan->statements) {
        if (!gg_is_on(statement) || statement->origin == GG_FROM_STYLE ||
            gg_view_takes(plan->view, statement->group))
            continue;
        *view = only_view_of(plan->command, statement->group);
        if (*view && (statement->origin == GG_FROM_USER || suits_figure(plan, *view)))
            return statement;
    }
    return NULL;
}

gg_status gg_leave_room_for_view(gg_statements *list, gg_pool *pool)
{
    list->items =
        gg_pool_grow(pool, list->items, &list->capacity, list->count + 1, sizeof *list->items);
    return list->items ? GG_OK : GG_NO_MEMORY;
}

/* The view becomes a statement like any other, so that it is checked and saved as one. */
gg_status gg_imply_view(gg_plan *plan, gg_report *report)
{
    gg_statements *list = &plan->statements;
    if (plan->named_view || plan->mode == GG_MODE_GAME)
        return GG_OK;
    const gg_view *view = NULL;
    const gg_statement *cause = plan->mode == GG_MODE_DATA ? NULL : find_cause(plan, &view);
    const char *guess = plan->implied.input_view;
    if (guess && gg_given(list, GG_OPTION_CHECKER)) /* it would hide the colours of heat */
        guess = "table";
    gg_statement implied = gg_statement_of(gg_known(GG_OPTION_VIEW), cause ? view->name : guess);
    if (!implied.value)
        return GG_OK;
    implied.origin = cause ? cause->origin : GG_FROM_STYLE;
    implied.position = cause ? cause->position : (gg_position){plan->document->name, 0};
    plan->is_view_guessed = plan->implied.input_view != NULL;
    list->items[list->count++] = implied;
    return gg_choose_format(plan, report);
}
