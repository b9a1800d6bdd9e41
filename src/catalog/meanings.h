/* What people mean by the words that they bring from other programs. These words are only ever
 * refused with advice. As aliases, they would have to be kept for good. */
#ifndef GG_CATALOG_MEANINGS_H
#define GG_CATALOG_MEANINGS_H

#include "catalog/catalog.h"

typedef struct gg_meaning {
    const char *words;   /* with spaces between, in lower case, and with no '-' or '_' */
    const char *option;  /* the one to use, which may start with "no-" */
    const char *example; /* of its value; NULL for a switch */
    /* The option whose values the words are, or the command that lacks options of these names. NULL
     * if they are names that no command has. */
    const char *of;
} gg_meaning;

/* The rows from index 0; NULL past the last. */
const gg_meaning *gg_meaning_at(size_t index);

const gg_option *gg_option_meant(const gg_meaning *meaning);

/* What is meant by an unknown option's name, or if `of` is not NULL, by a wrong value of that
 * option. NULL if the word is not known, or means a view that the command lacks. */
const gg_meaning *gg_find_meaning(const gg_command *command, const char *of, const char *word);

/* The arguments that do what is meant by an unknown command, or NULL. */
const char *gg_command_meant(const char *word);

/* Whether a word asks for a change to the data, such as sorting, which no option makes. */
bool gg_means_an_edit(const char *typed);

#endif
