#include "catalog/catalog.h"

#include "command/reading.h"
#include "figure/animation.h"
#include "view/views.h"

#include <pthread.h>
#include <string.h>

enum { MOST_OPTIONS = 256 };

typedef struct group_list {
    const gg_option_group *groups[GG_MAX_GROUPS];
    size_t count;
} group_list;

bool gg_solver_reads(const gg_command *command, const gg_option_group *group)
{
    for (size_t group_index = 0; group_index < GG_MAX_OWN_GROUPS; group_index++)
        if (command->groups[group_index] == group)
            return true;
    return group == &gg_reading_group && command->solve && !command->reads_nothing;
}

static bool is_for_a_solver(const gg_option_group *group)
{
    for (size_t i = 0; gg_command_at(i); i++)
        if (gg_solver_reads(gg_command_at(i), group))
            return true;
    return false;
}

/* A group that is already in the list moves to its end. */
static void add_group(group_list *list, const gg_option_group *group)
{
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++)
        if (list->groups[i] != group)
            list->groups[kept++] = list->groups[i];
    if (group)
        list->groups[kept++] = group;
    list->count = kept;
}

/* Every group. Within a topic, this is the order of the options. */
static group_list list_groups(void)
{
    static const gg_option_group *const of_figure[] = {
        &gg_shape_group, &gg_cell_size_group, &gg_aspect_group, &gg_page_group,   &gg_motion_group,
        &gg_theme_group, &gg_palette_group,   &gg_style_group,  &gg_pointer_group};
    group_list list = {.count = 0};
    for (size_t i = 0; gg_command_at(i); i++)
        for (size_t group_index = 0; group_index < GG_MAX_OWN_GROUPS; group_index++)
            add_group(&list, gg_command_at(i)->groups[group_index]);
    add_group(&list, &gg_reading_group);
    add_group(&list, &gg_job_group);
    for (size_t i = 0; gg_view_at(NULL, i); i++)
        for (size_t group_index = 0; group_index < GG_MAX_VIEW_GROUPS; group_index++)
            if (!is_for_a_solver(gg_view_at(NULL, i)->groups[group_index]))
                add_group(&list, gg_view_at(NULL, i)->groups[group_index]);
    for (size_t i = 0; i < GG_COUNT(of_figure); i++)
        add_group(&list, of_figure[i]);
    return list;
}

/* Every option, in the order of help. It is filled once, and then only read. */
static struct {
    const gg_option *options[MOST_OPTIONS];
    const gg_option_group *groups[MOST_OPTIONS];
    size_t count;
    const gg_option *known[GG_KNOWN_OPTIONS];
} table;

static void fill_table(void)
{
    /* In the order of gg_known_option. */
    static const char *const known[GG_KNOWN_OPTIONS] = {
        "also",  "animate", "charset", "checker", "color",   "format", "input",     "key",
        "layer", "layout",  "next",    "output",  "overlay", "paint",  "palette",   "path",
        "play",  "png",     "quiet",   "random",  "scatter", "seed",   "separator", "show",
        "style", "text",    "title",   "tween",   "view"};
    group_list all = list_groups();
    for (gg_topic topic = 0; topic < GG_TOPICS; topic++) {
        for (size_t i = 0; i < all.count; i++) {
            for (size_t row = 0; row < all.groups[i]->count; row++) {
                table.groups[table.count] = all.groups[i];
                table.options[table.count] = &all.groups[i]->options[row];
                table.count += table.options[table.count]->topic == topic;
                assert(table.count < MOST_OPTIONS);
            }
        }
    }
    for (int id = 0; id < GG_KNOWN_OPTIONS; id++)
        for (size_t i = 0; !table.known[id]; i++)
            table.known[id] =
                strcmp(table.options[i]->name, known[id]) == 0 ? table.options[i] : NULL;
}

const gg_option *gg_option_at(size_t index)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, fill_table);
    return index < table.count ? table.options[index] : NULL;
}

const gg_option *gg_option_find(const char *name)
{
    size_t index = 0;
    while (gg_option_at(index) && strcmp(table.options[index]->name, name) != 0)
        index++;
    return gg_option_at(index);
}

const gg_option *gg_known(gg_known_option id)
{
    return gg_option_at(0) ? table.known[id] : NULL;
}

bool gg_is_allowed(const gg_option *option, unsigned kind)
{
    return (option->flags | gg_group_of(option)->allowed) & kind;
}

const gg_option_group *gg_group_of(const gg_option *option)
{
    size_t index = 0;
    while (gg_option_at(index) != option)
        index++;
    return table.groups[index];
}

bool gg_option_applies(const gg_option *option, const gg_command *command)
{
    if (command == &gg_draw_command)
        return !(option->flags & GG_ADDS_PANEL);
    const gg_option_group *group = gg_group_of(option);
    if ((option->commands && !gg_list_has(option->commands, command->name)) ||
        (is_for_a_solver(group) && !gg_solver_reads(command, group)))
        return false;
    for (size_t i = 0; gg_view_at(command, i); i++)
        if (gg_view_takes(gg_view_at(command, i), group))
            return true;
    return false;
}

bool gg_option_is_for_figures(const gg_option *option)
{
    return gg_is_allowed(option, GG_IN_FIGURES);
}
