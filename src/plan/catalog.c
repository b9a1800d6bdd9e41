#include "plan/catalog.h"

#include "command/reading.h"
#include "figure/animation.h"

#include <pthread.h>
#include <string.h>

enum { MOST_GROUPS = 48, MOST_OPTIONS = 256 };

typedef struct group_list {
    const gg_option_group *groups[MOST_GROUPS];
    size_t count;
} group_list;

/* A group that is shared stands after the last that shares it. */
static void add_group(group_list *list, const gg_option_group *group)
{
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++)
        if (list->groups[i] != group)
            list->groups[kept++] = list->groups[i];
    if (group && kept < MOST_GROUPS)
        list->groups[kept++] = group;
    list->count = kept;
}

/* Within a topic, this is the order of the options. NULL stands for every command. */
static group_list groups_for(const gg_command *command)
{
    group_list list = {.count = 0};
    for (size_t i = 0; gg_command_at(i); i++)
        for (size_t own = 0; own < GG_MAX_OWN_GROUPS; own++)
            if (!command || command == gg_command_at(i))
                add_group(&list, gg_command_at(i)->groups[own]);
    if (!command || !command->reads_nothing)
        add_group(&list, &gg_reading_options);
    add_group(&list, &gg_job_options);
    for (size_t i = 0; gg_view_at(i); i++)
        for (size_t own = 0; own < GG_MAX_VIEW_GROUPS; own++)
            add_group(&list, gg_view_at(i)->groups[own]);
    add_group(&list, &gg_page_options);
    add_group(&list, &gg_motion_options);
    add_group(&list, &gg_style_options);
    add_group(&list, &gg_pointer_options);
    return list;
}

/* Filled once, since callers walk it by index. */
static struct {
    const gg_option *options[MOST_OPTIONS];
    size_t count;
} listed;

static void list_options(void)
{
    group_list all = groups_for(NULL);
    for (gg_topic topic = 0; topic < GG_TOPICS; topic++)
        for (size_t i = 0; i < all.count; i++)
            for (size_t row = 0; row < all.groups[i]->count; row++)
                if (all.groups[i]->options[row].topic == topic && listed.count < MOST_OPTIONS)
                    listed.options[listed.count++] = &all.groups[i]->options[row];
}

const gg_option *gg_option_at(size_t index)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, list_options);
    return index < listed.count ? listed.options[index] : NULL;
}

static const gg_option *find_in(group_list list, const char *name, const gg_option_group **group)
{
    for (size_t i = 0; i < list.count; i++) {
        *group = list.groups[i];
        for (size_t row = 0; row < (*group)->count; row++)
            if (strcmp((*group)->options[row].name, name) == 0)
                return &(*group)->options[row];
    }
    return NULL;
}

const gg_option *gg_option_find(const char *name)
{
    const gg_option_group *group = NULL;
    return find_in(groups_for(NULL), name, &group);
}

const gg_option_group *gg_group_of(const gg_option *option)
{
    const gg_option_group *group = NULL;
    find_in(groups_for(NULL), option->name, &group);
    return group;
}

bool gg_option_applies(const gg_option *option, const gg_command *command)
{
    const gg_option_group *group = NULL;
    if (!find_in(groups_for(command), option->name, &group) ||
        (command && gg_index_in_list(command->lacks, option->name) >= 0))
        return false;
    if (command && !command->game && strcmp(option->name, "play") == 0)
        return false;
    for (size_t i = 0; gg_view_of(command, i); i++)
        if (gg_view_takes(gg_view_of(command, i), option))
            return true;
    return false;
}

bool gg_solver_reads(const gg_command *command, const gg_option_group *group)
{
    for (size_t own = 0; own < GG_MAX_OWN_GROUPS; own++)
        if (command->groups[own] == group)
            return true;
    return group == &gg_reading_options;
}

const gg_view *gg_view_named(const gg_command *command, const char *name)
{
    int index = gg_index_in_list(command->views, name);
    return index < 0 ? NULL : gg_view_of(command, (size_t)index);
}
