#include "base/text/words.h"

#include <stdio.h>

static int lower_case(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

bool gg_take_word(const char **text, const char *word)
{
    size_t length = 0;
    for (; word[length]; length++)
        if (lower_case((*text)[length]) != lower_case(word[length]))
            return false;
    *text += length;
    return true;
}

bool gg_take_item(const char **text, char *item, size_t size)
{
    const char *start = *text + strspn(*text, " ");
    size_t length = strcspn(start, ",");
    *text = start + length + (start[length] == ',' && start[length + 1]);
    while (length > 0 && start[length - 1] == ' ')
        length--;
    (void)snprintf(item, size, "%.*s", (int)length, start);
    return length > 0 && length < size;
}
