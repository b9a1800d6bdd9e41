/* "Did you mean ...?" */
#ifndef GG_OPTION_SUGGEST_H
#define GG_OPTION_SUGGEST_H

#include "base/common.h"

/* Collects the name nearest to a mistyped one, and a list of them all. */
typedef struct gg_suggestion {
    const char *typed;
    const char *nearest; /* NULL unless one is close */
    int distance;
    char list[400];
} gg_suggestion;

void gg_consider(gg_suggestion *suggestion, const char *name);

#endif
