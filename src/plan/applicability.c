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

/* Why a statement cannot apply. */
typedef struct verdict {
    char text[GG_MESSAGE_SIZE / 2]; /* empty if it can */
    const gg_statement *rival;      /* the statement that it cannot go with, or NULL */
    bool needs_squares;             /* so no other format or view would let it apply */
} verdict;

/* The condition has no name if it is not among these. */
static condition find_in(const condition *conditions, size_t count, const char *name)
{
    for (size_t i = 0; i < count; i++)
        if (strcmp(conditions[i].name, name) == 0)
            return conditions[i];
    return (condition){.name = NULL};
}

/* clang-format off */
static condition find_condition_on_format(const gg_plan *plan, const char *name)
{
    const gg_view *view = plan->view;
    const gg_view *named = plan->named_view ? plan->named_view : view;
    unsigned traits = plan->format->traits;
    bool is_text = plan->format->medium == GG_MEDIUM_TEXT;
    bool is_data = plan->mode == GG_MODE_DATA;
    bool is_ascii = is_text && !is_data;
    bool fits_terminal = traits & GG_FITS_TERMINAL;
    bool is_shown = plan->options->show; /* perhaps as well as written */
    bool prints_table = is_ascii && plan->command->reads_tables && (view->wants & GG_WANTS_NUMBERS);
    bool reads_table = named->wants & GG_WANTS_NUMBERS;
    const condition conditions[] = {
        {"picture", !is_text, NEEDS_PICTURE},
        {"lettered", !is_text || prints_table, NEEDS_PICTURE},
        {"titles", !is_text || prints_table || (is_ascii && plan->has_panels), NEEDS_PICTURE},
        {"text-form", !is_text || (named->traits & GG_HAS_TEXT_FORM), "=" NEEDS_PICTURE},
        {"not-data", !is_data, NOT_FOR_DATA},
        {"data-form", !is_data || (reads_table && plan->command->reads_tables), NOT_FOR_DATA},
        {"print", !is_text && !(plan->named_format->traits & GG_FITS_TERMINAL),
         "needs PNG, SVG or PDF; add -o NAME.png or -o NAME.svg"},
        {"metadata", plan->format->read_record,
         "is stored only in PNG and SVG; add -o NAME.png or -o NAME.svg"},
        {"terminal", fits_terminal || (is_shown && !prints_table) || (is_text && (plan->command->usual_columns || gg_given(&plan->statements, GG_OPTION_SCATTER))),
         "needs a terminal picture; add --show, or for a file use --size"},
        {"text", is_ascii, "is for text; leave it out, or for a picture use --aspect"},
        {"characters", is_ascii || fits_terminal || is_shown, "is for text and for the terminal; leave it out"},
        {"blocks", plan->format->medium == GG_MEDIUM_BLOCKS || (is_shown && !prints_table), "=draws a picture in characters; use -f blocks"},
        {"words", !is_text || plan->implied.takes_words || (is_ascii && gg_given(&plan->statements, GG_OPTION_SCATTER)), NEEDS_PICTURE},
        {"plain-text", is_ascii && !(named == plan->named_view && named->character_at),
         "is for the plain ASCII output; a picture shows both sides of a tie without it"},
        {"colours", fits_terminal || is_shown || (traits & GG_TAKES_COLOUR),
         "=is for ASCII and half blocks; leave it out"},
        {"two-themes", is_text || fits_terminal || (traits & GG_HOLDS_TWO_THEMES),
         "=needs SVG; add -o NAME.svg, or choose light or dark"},
    };
    return find_in(conditions, GG_COUNT(conditions), name);
}

static condition find_condition(const gg_plan *plan, const char *name)
{
    condition found = find_condition_on_format(plan, name);
    /* A saved figure may be drawn in any format. */
    found.holds |= (plan->format->traits & GG_SAVES_FIGURE) != 0;
    if (found.name)
        return found;
    const gg_view *view = plan->view;
    const char *output = plan->options->output;
    bool reads_table = (plan->named_view ? plan->named_view : view)->wants & GG_WANTS_NUMBERS;
    bool is_buffer = gg_is_for_buffer(plan->context->destination.purpose);
    const condition conditions[] = {
        {"animation", gg_is_moving(plan),
         "needs PNG, GIF or a terminal; write it with -o NAME.apng or -o NAME.gif"},
        {"motion", gg_is_moving(plan) || gg_given(&plan->statements, GG_OPTION_ANIMATE) || is_buffer,
         "needs --animate"},
        {"output-file", !output || strcmp(output, "-") != 0,
         "needs a file to look at; give -o FILE"},
        {"panels", plan->has_panels,
         "needs several panels, from --next, --split, several files or a list of seeds"},
        {"keyframes", plan->document->count > 1, "needs two panels or more, with --next between them"},
        {"flat-ground", ((const gg_style *)gg_values_of(&plan->values, &gg_style_group))->background.light.count == 0,
         "cannot tile a gradient; give --bg one colour"},
        {"overlaid", !plan->implied.takes_words,
         "is for words over a picture; --layout words sets its own"},
        {"still", !gg_is_moving(plan),
         "places panels side by side, but in an animation they are frames; leave it out"},
        {"one-panel", !plan->has_panels, "takes one map; choose it with --lines"},
        {"grid", !plan->implied.no_grid_advice, plan->implied.no_grid_advice},
        {"map", !reads_table,
         "is for a map; in a table, '#' is the wall"},
        {"squares", gg_tiling_of(gg_values_of(&plan->values, &gg_style_group)) == GG_SQUARES,
         "=cannot work on hexagons; leave it out, or leave out --shape"},
        {"shaped-view", !(view->traits & GG_IS_PLAIN),
         "needs --view growth or another that is not cells; leave it out, or change the view"},
        {"unshaded-view", !plan->named_view || !((plan->named_view->wants & GG_WANTS_FIELD) || (plan->named_view->traits & GG_IS_PLAIN)),
         "would hide colours that mean something in this view; use --view table or --view tiles"},
        {"steps", (view->traits & GG_HAS_STEPS) || gg_given(&plan->statements, GG_OPTION_PATH),
         "needs --path, or the rays or trail view"},
    };
    found = find_in(conditions, GG_COUNT(conditions), name);
    assert(found.name);
    return found;
}
/* clang-format on */

static void judge_term(const gg_plan *plan, const gg_statement *statement, char *term,
                       verdict *found)
{
    const char *name = statement->option->name;
    if (term[0] != '-' && term[0] != '!') {
        condition needed = find_condition(plan, term);
        bool is_about_value = needed.advice && needed.advice[0] == '=';
        found->needs_squares = !needed.holds && strcmp(term, "squares") == 0;
        if (!needed.holds)
            gg_append(found->text, sizeof found->text, "--%s %s%s%s", name,
                      is_about_value ? statement->value : "", is_about_value ? " " : "",
                      needed.advice + is_about_value);
        return;
    }
    char *value = strchr(term, '=');
    if (value)
        *value++ = '\0';
    const char *other_name = term + strspn(term, "!-");
    const gg_statement *other = gg_find_statement(&plan->statements, gg_option_find(other_name));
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
    for (size_t i = 0; (view = gg_view_at(plan->command, i)); i++) {
        if (group ? gg_view_takes(view, group) : (view->traits & GG_CAN_MOVE) != 0) {
            gg_append(found->text, sizeof found->text, "%s--view %s", before, view->name);
            before = " or ";
        }
    }
}

/* The kinds of term, in the order in which they are settled. */
enum { RIVALS = 1 << 0, CONDITIONS = 1 << 1, REQUIREMENTS = 1 << 2, ALL_TERMS = 7 };

static verdict judge(const gg_plan *plan, const gg_statement *statement, unsigned kinds)
{
    verdict found;
    found.text[0] = '\0';
    found.rival = NULL;
    found.needs_squares = false;
    const char *rest = statement->option->needs;
    for (size_t length = 0; rest && *rest && !found.text[0];
         rest += length + (rest[length] == ' ')) {
        char prefix[LONGEST_TERM];
        length = strcspn(rest, " ");
        (void)snprintf(prefix, sizeof prefix, "%.*s", (int)length, rest);
        char *colon = strchr(prefix, ':');
        if (colon)
            *colon = '\0';
        char *term = colon ? colon + 1 : prefix;
        unsigned kind = *term == '-' ? REQUIREMENTS : CONDITIONS;
        if ((kinds & (*term == '!' ? RIVALS : kind)) &&
            (!colon || strcmp(prefix, plan->command->name) == 0 ||
             strcmp(prefix, statement->value) == 0))
            judge_term(plan, statement, term, &found);
    }
    /* Data has no view to ask. */
    if (!found.text[0] && (kinds & CONDITIONS) && plan->mode != GG_MODE_DATA &&
        !(gg_view_takes(plan->view, statement->group) &&
          (!plan->named_view || gg_view_takes(plan->named_view, statement->group)))) {
        gg_append(found.text, sizeof found.text, "--%s needs ", statement->option->name);
        list_views(plan, statement->group, &found);
        gg_append(found.text, sizeof found.text, "%s",
                  plan->named_view ? "; leave it out, or change the view" : "");
    }
    return found;
}

/* A game goes from view to view, so its other options need not apply to the first. A buffer ignores
 * the options that have no say in the pixels. */
static bool is_judged(const gg_plan *plan, const gg_statement *statement)
{
    if (!gg_is_on(statement) ||
        (statement->is_inherited && gg_find_statement(&plan[-1].statements, statement->option)))
        return false;
    if (gg_given(&plan->statements, GG_OPTION_PLAY))
        return statement->option == gg_known(GG_OPTION_PLAY);
    return !(gg_is_for_buffer(plan->context->destination.purpose) &&
             (statement->option->flags & GG_UNRECORDED));
}

/* A repeatable option may have thousands of statements, which need not each be judged. Its
 * `needs` must therefore not depend on its value. */
typedef struct judged_kinds {
    const gg_statement *first[MOST_KINDS];
    size_t count;
} judged_kinds;

/* Returns an earlier statement that must fare the same as this one, or remembers this one. */
static const gg_statement *find_alike(judged_kinds *kinds, const gg_statement *statement)
{
    if (!(statement->option->flags & GG_REPEATS) || !gg_is_on(statement))
        return NULL;
    for (size_t i = 0; i < kinds->count; i++)
        if (kinds->first[i]->option == statement->option &&
            kinds->first[i]->origin == statement->origin &&
            kinds->first[i]->is_inherited == statement->is_inherited)
            return kinds->first[i];
    if (kinds->count < MOST_KINDS)
        kinds->first[kinds->count++] = statement;
    return NULL;
}

/* What is typed after `draw` holds for every panel, but need apply to only one of them. */
static bool is_for_all(const gg_plan *plan, const gg_statement *statement)
{
    return statement->origin == GG_FROM_USER && plan->document->kind != GG_ARGUMENTS &&
           plan->document->count > 1;
}

/* A figure that asks for hexagons, and for something that needs squares, is in error. */
static bool contradicts_own_figure(const gg_plan *plan, const gg_statement *statement)
{
    const gg_statement *shape = gg_find_statement(&plan->statements, gg_option_find("shape"));
    return statement->origin == GG_FROM_FIGURE && shape && shape->origin == GG_FROM_FIGURE;
}

/* Of two statements that cannot go together, the one from the weaker origin gives way. */
static bool pass_over(gg_plan *plan, unsigned kinds)
{
    bool has_changed = false;
    judged_kinds judged = {.count = 0};
    GG_EACH_STATEMENT (statement, &plan->statements) {
        const gg_statement *alike = find_alike(&judged, statement);
        if (alike) {
            statement->is_passed_over = alike->is_passed_over;
            statement->is_overruled = alike->is_overruled;
        }
        if (alike || !is_judged(plan, statement) ||
            (kinds == RIVALS && !gg_solver_reads(plan->command, statement->group)))
            continue;
        verdict found = judge(plan, statement, kinds);
        if (found.needs_squares && contradicts_own_figure(plan, statement))
            continue;
        gg_statement *loser = found.rival && found.rival->origin <= statement->origin
                                  ? (gg_statement *)found.rival
                                  : statement;
        if (found.text[0] && (loser->origin != GG_FROM_USER || plan->context->is_preview ||
                              (is_for_all(plan, statement) && !found.rival))) {
            has_changed = true;
            loser->is_passed_over = true;
            loser->is_overruled = found.rival || found.needs_squares;
            for (gg_statement *same = plan->statements.items; found.rival && same < loser; same++)
                if (same->option == loser->option)
                    same->is_passed_over = same->is_overruled = true;
        }
    }
    return has_changed;
}

void gg_settle_solver(gg_plan *plan)
{
    pass_over(plan, RIVALS);
}

/* What cannot apply at all goes first, so that it overrules nothing. Then come the statements that
 * lose to a rival, and last those that needed one of them. */
bool gg_pass_over_statements(gg_plan *plan)
{
    bool has_changed = pass_over(plan, CONDITIONS);
    while (pass_over(plan, ALL_TERMS))
        has_changed = true;
    return has_changed;
}

bool gg_suits_format(const gg_plan *plan)
{
    judged_kinds judged = {.count = 0};
    GG_EACH_STATEMENT (statement, &plan->statements) {
        bool is_typed = statement->origin == GG_FROM_USER && !plan->context->is_preview;
        if (gg_is_on(statement) && !find_alike(&judged, statement) &&
            (is_typed || statement->option->topic == GG_TOPIC_POINTING) &&
            judge(plan, statement, CONDITIONS).text[0])
            return false;
    }
    return true;
}

static gg_status refuse(const gg_statement *statement, const verdict *found, gg_report *report)
{
    return GG_FAIL(report, GG_BAD_USAGE, GG_AT_STATEMENT(statement->position), "%s", found->text);
}

gg_status gg_check_shared_statements(const gg_plan *plans, size_t count, gg_report *report)
{
    GG_EACH_STATEMENT (statement, &plans->statements) {
        bool is_unused = !plans->context->is_preview && is_for_all(plans, statement) &&
                         statement->is_passed_over;
        for (size_t i = 1; i < count && is_unused; i++)
            is_unused = !gg_find_statement(&plans[i].statements, statement->option);
        if (!is_unused)
            continue;
        verdict found = judge(plans, statement, CONDITIONS); /* a rival would have given way */
        found = found.text[0] ? found : judge(plans, statement, ALL_TERMS);
        return refuse(statement, &found, report);
    }
    return GG_OK;
}

gg_status gg_check_statements(const gg_plan *plan, gg_report *report)
{
    /* Until the input is read, it may yet ask for a picture. */
    unsigned kinds = plan->wants_picture == GG_UNSET && plan->format == &gg_ascii_format &&
                             plan->options->format == GG_UNSET
                         ? RIVALS | REQUIREMENTS
                         : ALL_TERMS;
    verdict found = {.rival = NULL};
    judged_kinds judged = {.count = 0};
    GG_EACH_STATEMENT (statement, &plan->statements)
        if (!find_alike(&judged, statement) && is_judged(plan, statement) &&
            (found = judge(plan, statement, kinds)).text[0])
            return refuse(statement, &found, report);
    if (!gg_is_moving(plan) || plan->has_panels || plan->options->play ||
        (plan->view->traits & GG_CAN_MOVE) || gg_given(&plan->statements, GG_OPTION_PATH))
        return GG_OK;
    gg_append(found.text, sizeof found.text, "an animation needs %s",
              plan->command->reads_tables ? "--split to cut the input into frames, or else " : "");
    list_views(plan, NULL, &found);
    return GG_FAIL(report, GG_BAD_USAGE, GG_AT_OPTION("animate output format"), "%s%s", found.text,
                   plan->command->reads_tables ? " or a --path"
                                               : ", a --path, or frames, such as from --split");
}
