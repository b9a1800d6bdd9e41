#include "option/suggest.h"

#include "base/report.h"

#include <string.h>

enum { LONGEST = 32 };

/* The number of edits that turn `typed` into `name`. An edit inserts, deletes or changes a
 * character, or swaps two neighbours. The case of `typed` is ignored. */
static int edit_distance(const char *typed, int typed_length, const char *name, int name_length)
{
    int costs[LONGEST + 1][LONGEST + 1];
    for (int i = 0; i <= typed_length; i++) {
        for (int j = 0; j <= name_length; j++) {
            costs[i][j] = i + j;
            if (i == 0 || j == 0)
                continue;
            int changed = costs[i - 1][j - 1] + ((typed[i - 1] | 0x20) != name[j - 1]);
            costs[i][j] = gg_min(changed, gg_min(costs[i - 1][j], costs[i][j - 1]) + 1);
            if (i > 1 && j > 1 && typed[i - 1] == name[j - 2] && typed[i - 2] == name[j - 1])
                costs[i][j] = gg_min(costs[i][j], costs[i - 2][j - 2] + 1);
        }
    }
    return costs[typed_length][name_length];
}

void gg_consider(gg_suggestion *suggestion, const char *name)
{
    gg_append(suggestion->list, sizeof suggestion->list, "%s%s", suggestion->list[0] ? ", " : "",
              name);
    size_t length = strlen(suggestion->typed);
    if (length == 0 || length > LONGEST || strlen(name) > LONGEST)
        return;
    bool is_start = length >= 3 && strncmp(suggestion->typed, name, length) == 0;
    int distance =
        is_start ? 1 : edit_distance(suggestion->typed, (int)length, name, (int)strlen(name));
    if (distance <= 1 + (int)length / 4 &&
        (!suggestion->nearest || distance < suggestion->distance)) {
        suggestion->nearest = name;
        suggestion->distance = distance;
    }
}
