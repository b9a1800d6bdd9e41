/* The commands and options that a job understands, for programs that parse a command line or
 * build help, completions or a form. Everything returned is static, and nothing can fail. */
#ifndef GRIDGLOW_CATALOG_H
#define GRIDGLOW_CATALOG_H

#include <gridglow/base.h>

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct gg_command gg_command;
typedef struct gg_option gg_option;

/* The command at an index from 0, or NULL past the last. Later releases may add to the list and
 * reorder it. */
GG_API const gg_command *gg_command_at(size_t index);

/* NULL if there is no such command. */
GG_API const gg_command *gg_command_find(const char *name);

/* The command for a file when none is named: "draw" for a figure or a picture, and otherwise
 * "render". It goes by the name's extension, and by the first bytes. Either may be NULL.
 */
GG_API const gg_command *gg_command_for(const char *name, const void *bytes, size_t size);

GG_API const char *gg_command_name(const gg_command *command);
GG_API const char *gg_command_summary(const gg_command *command);

/* The option that the command's operand sets ("level"), or NULL if the operand is a file. */
GG_API const char *gg_command_operand(const gg_command *command);

/* Shell commands, each ended by a newline. */
GG_API const char *gg_command_examples(const gg_command *command);

/* The option at an index from 0, or NULL past the last. Options are grouped by topic. */
GG_API const gg_option *gg_option_at(size_t index);

/* Finds an option by its long name. NULL if there is no such option. */
GG_API const gg_option *gg_option_find(const char *name);

GG_API const char *gg_option_name(const gg_option *option);
GG_API const char *gg_option_topic(const gg_option *option);
GG_API const char *gg_option_summary(const gg_option *option);

/* Sentences that a manual adds to the summary; or empty. */
GG_API const char *gg_option_details(const gg_option *option);

/* The short form, or '\0'. */
GG_API char gg_option_letter(const gg_option *option);

/* What help calls the value, such as "X,Y"; NULL for a switch. */
GG_API const char *gg_option_value(const gg_option *option);

/* Whether the command takes the option. */
GG_API bool gg_option_applies(const gg_option *option, const gg_command *command);

/* Whether a .glow file may hold the option. Those that say where output goes may not. */
GG_API bool gg_option_is_for_figures(const gg_option *option);

/* Lists the named values that the option takes with this command, or with any command if `command`
 * is NULL. Returns the value at an index from 0, or NULL past the last. Some options take other
 * values too. */
GG_API const char *gg_option_choice(const gg_option *option, const gg_command *command,
                                    size_t index);

/* Whether a value that is not one of the choices names a file for gg_job_input. */
GG_API bool gg_option_reads_file(const gg_option *option);

/* Some values name a file among other things, as "letters=arrows.txt" does for "layer". Returns
 * where the name starts and sets *length, or returns NULL if the value names none. Set such an
 * option with gg_job_set, and then hand over its file with gg_job_input. */
GG_API const char *gg_option_file_in(const gg_option *option, const char *value, size_t *length);

/* Finds the seed at an index from 0 in a value of "seed", such as "3,7,20-24". Returns false past
 * the last. */
GG_API bool gg_seed_at(const char *seeds, uint64_t index, uint64_t *seed);

/* If that seed is given as a name, returns where the name starts and sets *length. Otherwise
 * returns NULL. */
GG_API const char *gg_seed_name_at(const char *seeds, uint64_t index, size_t *length);

#endif
