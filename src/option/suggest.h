/* "Did you mean ...?" */
#ifndef GG_OPTION_SUGGEST_H
#define GG_OPTION_SUGGEST_H

#include "base/common.h"

/* Finds the valid name nearest to a mistyped name, and builds a list of all the valid names. Set
 * `typed`, and then call gg_consider with each valid name. */
typedef struct gg_suggestion {
    const char *typed;
    const char *nearest; /* NULL unless some name is close enough */
    int distance;
    char list[400];
} gg_suggestion;

void gg_consider(gg_suggestion *suggestion, const char *name);

#endif
