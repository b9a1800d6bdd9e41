/* Decides whether an option applies. It does if its view lists its group, and if every term of its
 * row's `needs` holds:
 *
 *   picture           a condition from the table below
 *   --size            that option is on
 *   !--crop           that option is off
 *   --measure=energy  that option is left out, or has this value
 *   room:TERM         TERM, but only for that command, or only if the option has that value
 *
 * One that cannot apply is an error if the user gave it, and is passed over if a style or a figure
 * file did. One that applied to the panel before is inherited without being judged again. */
#include "plan/plan.h"

#include "view/views.h"

#include <string.h>

#define NEEDS_PICTURE "needs a picture; add --show, --png or -o NAME.png"
#define NOT_FOR_DATA "does not apply to JSON; leave it out, or write a picture or ASCII"

enum { LONGEST_TERM = 40, MOST_KINDS = 128 };

typedef struct condition {
    const char *name;
    bool holds;
    /* Follows the option's name in the error. A leading '=' puts the value there too, as in
     * "--view glow needs a picture". */
    const char *advice;
} condition;

/* Why a setting cannot apply. */
typedef struct verdict {
    char text[GG_MESSAGE_SIZE / 2]; /* empty if it can */
    const gg_setting *rival;        /* the setting that it cannot go with, or NULL */
} verdict;

/* clang-format off */
static condition find_condition(const gg_plan *plan, const char *name)
{
    const gg_context *context = plan->context;
    const gg_view *view = plan->view;
    const char *output = plan->options->output;
    unsigned traits = plan->format->traits;
    bool is_text = plan->format->medium == GG_MEDIUM_TEXT;
    bool is_data = plan->mode == GG_MODE_DATA;
    bool is_ascii = is_text && !is_data;
    bool fits_terminal = traits & GG_FITS_TERMINAL;
    bool is_buffer = context->destination.purpose == GG_FOR_BUFFER;
    const condition conditions[] = {
        /* Those before "animation" are about the format. */
        {"picture", !is_text, NEEDS_PICTURE},
        {"titles", !is_text || (is_ascii && context->has_panels), NEEDS_PICTURE},
        {"text-form", !is_text || (view->traits & GG_HAS_TEXT_FORM), "=" NEEDS_PICTURE},
        {"not-data", !is_data, NOT_FOR_DATA},
        {"data-form", !is_data || (plan->request.wants & GG_WANTS_NUMBERS), NOT_FOR_DATA},
        {"print", !is_text && !(plan->named_format->traits & GG_FITS_TERMINAL),
         "needs PNG, SVG or PDF; add -o NAME.png or -o NAME.svg"},
        {"metadata", plan->format->read_record,
         "is stored only in PNG and SVG; add -o NAME.png or -o NAME.svg"},
        {"terminal", fits_terminal || (is_text && (context->command->usual_columns || gg_given(&plan->settings, "scatter"))),
         "needs a terminal picture; add --show, or for a file use --size"},
        {"text", is_ascii, "is for text; leave it out, or for a picture use --aspect"},
        {"characters", is_ascii || fits_terminal, "is for text and for the terminal; leave it out"},
        {"blocks", plan->format->medium == GG_MEDIUM_BLOCKS, "=draws a picture in characters; use -f blocks"},
        {"words", !is_text || (is_ascii && gg_given(&plan->settings, "scatter")), NEEDS_PICTURE},
        {"plain-text", is_ascii && !(plan->style.is_view_named && view->character_at),
         "is for the plain ASCII output; a picture shows both sides of a tie without it"},
        {"colours", fits_terminal || (traits & GG_TAKES_COLOUR),
         "=is for ASCII and half blocks; leave it out"},
        {"two-themes", is_text || fits_terminal || plan->has_dark_twin,
         "=needs SVG; add -o NAME.svg, or choose light or dark"},
        {"animation", gg_is_moving(plan),
         "needs PNG, GIF or a terminal; write it with -o NAME.apng or -o NAME.gif"},
        {"motion", gg_is_moving(plan) || plan->motion.animate == true || is_buffer,
         "needs --animate"},
        {"output-file", !output || strcmp(output, "-") != 0,
         "needs a file to look at; give -o FILE"},
        {"panels", context->has_panels,
         "needs several panels, from --next, --split, several files or a list of seeds"},
        {"still", !gg_is_moving(plan),
         "places panels side by side, but in an animation they are frames; leave it out"},
        {"one-panel", !context->has_panels, "takes one map; choose it with --lines"},
        {"grid", !plan->outlook.no_grid_advice, plan->outlook.no_grid_advice},
        {"map", !(plan->request.wants & GG_WANTS_NUMBERS),
         "is for a map; in a table, '#' is the wall"},
        {"steps", (view->traits & GG_HAS_STEPS) || gg_given(&plan->settings, "path"),
         "needs --path, or the rays or trail view"},
    };
    size_t index = 0;
    bool is_about_format = true;
    for (; strcmp(conditions[index].name, name) != 0; index++) {
        assert(index + 1 < GG_COUNT(conditions));
        is_about_format &= strcmp(conditions[index + 1].name, "animation") != 0;
    }
    condition found = conditions[index];
    /* A saved figure may be drawn in any format. */
    found.holds |= is_about_format && (traits & GG_SAVES_FIGURE);
    return found;
}
/* clang-format on */

static void judge_term(const gg_plan *plan, const gg_setting *setting, char *term, verdict *found)
{
    const char *name = setting->option->name;
    if (term[0] != '-' && term[0] != '!') {
        condition needed = find_condition(plan, term);
        bool is_about_value = needed.advice && needed.advice[0] == '=';
        if (!needed.holds)
            gg_append(found->text, sizeof found->text, "--%s %s%s%s", name,
                      is_about_value ? setting->value : "", is_about_value ? " " : "",
                      needed.advice + is_about_value);
        return;
    }
    char *value = strchr(term, '=');
    if (value)
        *value++ = '\0';
    const char *other_name = term + strspn(term, "!-");
    const gg_setting *other = gg_given(&plan->settings, other_name);
    assert(gg_option_find(other_name));
    if (term[0] == '!' && other) {
        found->rival = other;
        gg_append(found->text, sizeof found->text,
                  "--%s cannot go with --%s; leave out one of them", other_name, name);
    } else if (term[0] != '!' && (value ? other && strcmp(other->value, value) != 0 : !other)) {
        gg_append(found->text, sizeof found->text, "--%s needs %s%s%s", name, term,
                  value ? " " : "", value ? value : "");
    }
}

/* Lists the command's views that can move, or if there is a group, those that take it. */
static void list_views(const gg_plan *plan, const gg_option_group *group, verdict *found)
{
    const char *before = "";
    const gg_view *view = NULL;
    for (size_t i = 0; (view = gg_view_at(plan->context->command, i)); i++) {
        if (group ? gg_view_takes(view, group) : (view->traits & GG_CAN_MOVE) != 0) {
            gg_append(found->text, sizeof found->text, "%s--view %s", before, view->name);
            before = " or ";
        }
    }
}

/* Without `asks_others`, the terms that name other options are skipped. */
static verdict judge(const gg_plan *plan, const gg_setting *setting, bool asks_others)
{
    verdict found;
    found.text[0] = '\0';
    found.rival = NULL;
    const char *rest = setting->option->needs;
    for (size_t length = 0; rest && *rest && !found.text[0];
         rest += length + (rest[length] == ' ')) {
        char term[LONGEST_TERM];
        length = strcspn(rest, " ");
        (void)snprintf(term, sizeof term, "%.*s", (int)length, rest);
        char *colon = strchr(term, ':');
        if (colon)
            *colon = '\0';
        char *own = colon ? colon + 1 : term;
        if ((asks_others || !strchr("!-", own[0])) &&
            (!colon || strcmp(term, plan->context->command->name) == 0 ||
             strcmp(term, setting->value) == 0))
            judge_term(plan, setting, own, &found);
    }
    /* Data has no view to ask. */
    if (!found.text[0] && plan->mode != GG_MODE_DATA &&
        !gg_view_takes(plan->view, setting->group)) {
        gg_append(found.text, sizeof found.text, "--%s needs ", setting->option->name);
        list_views(plan, setting->group, &found);
    }
    return found;
}

/* A game goes from view to view, so its other options need not apply to the first. A buffer ignores
 * the options that have no say in the pixels. */
static bool is_judged(const gg_plan *plan, const gg_setting *setting)
{
    if (!gg_is_on(setting) ||
        (setting->is_inherited && gg_given(&plan->previous->settings, setting->option->name)))
        return false;
    if (plan->options->play)
        return strcmp(setting->option->name, "play") == 0;
    return !(plan->context->destination.purpose == GG_FOR_BUFFER &&
             (setting->option->flags & GG_UNRECORDED));
}

/* A repeatable option may have thousands of settings, which need not each be judged. */
typedef struct judged_kinds {
    const gg_setting *first[MOST_KINDS];
    size_t count;
} judged_kinds;

/* Returns an earlier setting that must fare the same as this one, or remembers this one. */
static const gg_setting *find_alike(judged_kinds *kinds, const gg_setting *setting)
{
    if (!(setting->option->flags & GG_REPEATS) || !gg_is_on(setting))
        return NULL;
    for (size_t i = 0; i < kinds->count; i++)
        if (kinds->first[i]->option == setting->option &&
            kinds->first[i]->origin == setting->origin &&
            kinds->first[i]->is_inherited == setting->is_inherited)
            return kinds->first[i];
    if (kinds->count < MOST_KINDS)
        kinds->first[kinds->count++] = setting;
    return NULL;
}

/* Of two settings that cannot go together, the one from the weaker origin gives way. */
static bool pass_over(gg_plan *plan, bool asks_others)
{
    bool has_changed = false;
    judged_kinds kinds = {.count = 0};
    GG_EACH_SETTING (setting, &plan->settings) {
        const gg_setting *alike = find_alike(&kinds, setting);
        if (alike) {
            setting->is_passed_over = alike->is_passed_over;
            setting->is_overruled = alike->is_overruled;
        }
        if (alike || !is_judged(plan, setting))
            continue;
        verdict found = judge(plan, setting, asks_others);
        gg_setting *loser = found.rival && found.rival->origin <= setting->origin
                                ? (gg_setting *)found.rival
                                : setting;
        if (found.text[0] &&
            (loser->origin != GG_FROM_USER || (setting->is_for_all && !found.rival))) {
            has_changed = true;
            loser->is_passed_over = true;
            loser->is_overruled = found.rival;
            for (gg_setting *same = plan->settings.items; found.rival && same < loser; same++)
                if (same->option == loser->option)
                    same->is_passed_over = same->is_overruled = true;
        }
    }
    return has_changed;
}

/* A setting that is about to be passed over must not take others with it, so it goes first. */
bool gg_pass_over_settings(gg_plan *plan)
{
    return pass_over(plan, false) || pass_over(plan, true);
}

gg_status gg_check_shared_settings(const gg_plan *plans, size_t count, gg_report *report)
{
    GG_EACH_SETTING (setting, &plans->settings) {
        bool is_unused = setting->is_for_all && setting->is_passed_over;
        for (size_t i = 1; i < count && is_unused; i++)
            is_unused = !gg_given(&plans[i].settings, setting->option->name);
        if (is_unused)
            return GG_FAIL(report, GG_BAD_USAGE, NULL, "%s", judge(plans, setting, true).text);
    }
    return GG_OK;
}

gg_status gg_check_settings(const gg_plan *plan, gg_report *report)
{
    verdict found = {.rival = NULL};
    judged_kinds kinds = {.count = 0};
    GG_EACH_SETTING (setting, &plan->settings)
        if (!found.text[0] && !find_alike(&kinds, setting) && is_judged(plan, setting))
            found = judge(plan, setting, true);
    if (!found.text[0] && plan->style.animates && !plan->options->play &&
        !(plan->view->traits & GG_CAN_MOVE) && !gg_given(&plan->settings, "path")) {
        gg_append(found.text, sizeof found.text, "an animation needs ");
        list_views(plan, NULL, &found);
        gg_append(found.text, sizeof found.text, ", a --path, or frames, such as from --split");
    }
    return found.text[0] ? GG_FAIL(report, GG_BAD_USAGE, NULL, "%s", found.text) : GG_OK;
}
