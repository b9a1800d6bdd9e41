#include "option/option.h"

#include <string.h>

const char *gg_choice_at(const gg_option *option, size_t index)
{
    for (size_t i = 0; option->names && option->names[i]; i++)
        if (i == index)
            return option->names[i];
    return option->name_at ? option->name_at(index) : NULL;
}

bool gg_list_has(const char *list, const char *word)
{
    for (size_t length = 0; list && *list; list += length + (list[length] == ' ')) {
        length = strcspn(list, " ");
        if (length == strlen(word) && strncmp(list, word, length) == 0)
            return true;
    }
    return false;
}

const char *gg_option_name(const gg_option *option)
{
    return option->name;
}

const char *gg_option_topic(const gg_option *option)
{
    static const char *const topics[GG_TOPICS] = {"Puzzle",  "Input",       "Output",   "Picture",
                                                  "Colours", "Annotations", "Pointing", "Panels",
                                                  "Motion",  "Program"};
    return topics[option->topic];
}

const char *gg_option_summary(const gg_option *option)
{
    return option->summary;
}

const char *gg_option_details(const gg_option *option)
{
    return option->details ? option->details : "";
}

char gg_option_letter(const gg_option *option)
{
    return option->letter;
}

const char *gg_option_value(const gg_option *option)
{
    return option->value;
}

const char *gg_option_file_in(const gg_option *option, const char *value, size_t *length)
{
    return value && option->kind->find_file ? option->kind->find_file(value, length) : NULL;
}

bool gg_option_reads_file(const gg_option *option)
{
    return option->flags & GG_READS_FILE;
}
