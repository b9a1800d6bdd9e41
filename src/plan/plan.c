#include "plan/plan.h"

static double aspect_of_canvas(const gg_plan *plan, const gg_page *page)
{
    const gg_destination *terminal = &plan->context->destination;
    if (plan->has_panels) /* no panel has the canvas to itself */
        return page->size[1] > page->size[0] ? 9.0 / 16 : 16.0 / 9;
    if (page->size[1] > 0)
        return (double)page->size[0] / page->size[1];
    if (page->screen[0] > 0 && !page->fills_screen && !plan->context->is_preview)
        return (double)page->screen[0] / page->screen[1];
    bool is_text = plan->format->medium == GG_MEDIUM_TEXT && page == &plan->page;
    return is_text && terminal->is_terminal && terminal->characters.x > 0 &&
                   terminal->characters.y > 0
               ? (double)terminal->characters.x / terminal->characters.y
               : 16.0 / 9;
}

static unsigned wants_of(const gg_plan *plan)
{
    unsigned wants = plan->mode == GG_MODE_DATA ? GG_WANTS_FIELD : plan->view->wants;
    if (plan->mode == GG_MODE_DATA && plan->command->reads_tables)
        wants |= plan->view->wants & (GG_WANTS_NUMBERS | GG_WANTS_WORDS);
    if (plan->format->medium == GG_MEDIUM_TEXT)
        wants &= ~(unsigned)(GG_WANTS_DEPICTION | GG_WANTS_SHAPES);
    if (plan->options->colour == GG_COLOUR_NEVER ||
        (plan->format->medium == GG_MEDIUM_TEXT && plan->display.colours == GG_NO_COLOUR) ||
        gg_given(&plan->statements, GG_OPTION_SEPARATOR))
        wants &= ~(unsigned)GG_WANTS_COLOURS;
    GG_EACH_STATEMENT (statement, &plan->statements)
        wants |= gg_is_on(statement) ? statement->option->wants : 0;
    return wants | (gg_tiling_of(&plan->style) == GG_SQUARES ? 0 : GG_WANTS_BOARD);
}

/* A figure's `random auto` keeps the shape of the canvas that the figure itself gives. A figure
 * with neither a size nor a seed has made no room yet, and takes the output's shape. */
static gg_status keep_stored_shape(gg_plan *plan, gg_pool *pool)
{
    const gg_statements *first = &plan->document->panels->statements;
    gg_values values = {.count = 0};
    GG_EACH_STATEMENT (statement, first)
        if (statement->group == &gg_page_group)
            GG_TRY(gg_parse_statement(statement, pool, &values));
    gg_page stored = gg_resolve_page(&values);
    if (stored.size[0] > 0 || gg_given(first, GG_OPTION_SEED)) {
        plan->is_reshaped = plan->request.aspect != aspect_of_canvas(plan, &stored);
        plan->request.aspect = aspect_of_canvas(plan, &stored);
    }
    return GG_OK;
}

static gg_status list_solver_options(gg_plan *plan, gg_pool *pool)
{
    gg_buffer text = {.pool = pool};
    gg_buffer_add(&text, "");
    GG_EACH_STATEMENT (statement, &plan->statements) {
        bool is_in_words = plan->implied.takes_words && statement->group == &gg_style_group;
        if (gg_is_on(statement) &&
            (gg_solver_reads(plan->command, statement->group) || is_in_words)) {
            gg_buffer_add(&text, statement->option->name);
            gg_buffer_add(&text, " ");
            gg_buffer_add(&text, statement->value);
            gg_buffer_add(&text, "\n");
        }
    }
    plan->solver_options = text.text;
    return gg_buffer_status(&text);
}

static gg_status hand_over_words(gg_plan *plan, gg_pool *pool)
{
    char *words = NULL;
    if (!plan->implied.takes_words || !plan->style.words)
        return GG_OK;
    GG_TRY(GG_ALLOCATE(pool, words, strlen(plan->style.words) + 1));
    gg_unescape_lines(plan->style.words, words);
    plan->request.words = words;
    plan->request.font = plan->style.font;
    plan->style.words = NULL;
    return GG_OK;
}

static gg_status resolve_request(gg_plan *plan, gg_pool *pool)
{
    const gg_command *command = plan->command;
    const gg_job_options *options = plan->options;
    gg_request *request = &plan->request;
    bool is_text = plan->format->medium == GG_MEDIUM_TEXT;
    int64_t seed = options->seeds.first;
    /* Figures are kept in version control, so a coin must not change them from run to run. */
    if (seed == GG_UNSET && command->tosses_coins && (!is_text || options->play))
        seed = 0;
    plan->is_left_to_chance = seed == GG_UNSET;
    request->seed = (plan->is_left_to_chance ? plan->context->chance : (uint64_t)seed) +
                    (uint64_t)plan->context->seeds_used;
    request->wants = wants_of(plan);
    request->tiling = gg_tiling_of(&plan->style);
    request->is_frame = (gg_is_moving(plan) && plan->has_panels) || plan->context->is_live;
    request->is_tweened = request->is_frame && plan->motion.tweens;
    request->is_coarse =
        is_text || (gg_loops_on_full_screen(plan) && plan->format->medium == GG_MEDIUM_BLOCKS);
    request->screen =
        is_text && gg_loops_on_full_screen(plan)
            ? (gg_point){plan->page.characters.x / (int)plan->page.shape.x, plan->page.characters.y}
            : (gg_point){0, 0};
    request->is_game = options->play;
    request->saves_figure = plan->format->traits & GG_SAVES_FIGURE;
    request->first_shown = (gg_point){options->crop[0], options->crop[1]};
    request->aspect = aspect_of_canvas(plan, &plan->page);
    if (command->usual_columns && is_text)
        request->columns = options->columns ? options->columns : command->usual_columns;
    /* Frames from a list of seeds follow the output, since no record could spell out so many rooms.
     */
    const gg_statement *random = gg_given(&plan->statements, GG_OPTION_RANDOM);
    if (random && random->origin == GG_FROM_FIGURE &&
        !(request->is_frame && options->seeds.is_list))
        GG_TRY(keep_stored_shape(plan, pool));
    GG_TRY(hand_over_words(plan, pool));
    return list_solver_options(plan, pool);
}

/* A screensaver's pictures move slowly, so it needs few frames. */
static void resolve_motion(gg_plan *plan)
{
    enum { SCREENSAVER_FPS = 12 };
    plan->is_screensaver =
        plan->mode == GG_MODE_PLAYBACK && plan->motion.plays == 0 && !plan->has_panels &&
        (plan->implied.artwork.fits_canvas || (plan->request.wants & GG_WANTS_COMPANIONS));
    if (gg_loops_on_full_screen(plan) && !plan->has_panels && plan->motion.fps == 0)
        plan->motion.fps = SCREENSAVER_FPS;
}

static void resolve_style(gg_plan *plan)
{
    gg_style *style = &plan->style;
    *style = *(const gg_style *)gg_values_of(&plan->values, &gg_style_group);
    style->medium = plan->format->medium;
    style->is_view_named = gg_given(&plan->statements, GG_OPTION_VIEW) || plan->implied.text_view;
    style->is_theme_named = style->theme != GG_UNSET;
    style->shows_view = style->is_view_named && plan->view->character_at;
    style->is_view_guessed = plan->is_view_guessed;
    style->has_colour = plan->display.colours != GG_NO_COLOUR;
    style->animates = gg_is_moving(plan) && !plan->has_panels;
    style->is_tweened = gg_is_moving(plan) && plan->motion.tweens;
    style->is_draft = plan->context->destination.purpose == GG_FOR_DRAFT;
    style->flips &= plan->mode != GG_MODE_GAME; /* so that the key for up moves up */
    style->embeds_fonts = plan->format->traits & GG_EMBEDS_FONTS;

    plan->has_dark_twin =
        style->theme == GG_THEME_AUTO && (plan->format->traits & GG_HOLDS_TWO_THEMES);
    style->has_two_themes = plan->has_dark_twin;
    if (style->theme == GG_THEME_AUTO)
        style->theme = plan->has_dark_twin ? GG_THEME_LIGHT : GG_UNSET;
}

/* Only a table has cells of several characters. A file's paints may be meant for another view. */
static gg_status check_paints(const gg_plan *plan, gg_report *report)
{
    const gg_assignments *paints = &plan->style.paints;
    for (int i = 0; i < paints->count && !(plan->view->wants & GG_WANTS_WORDS); i++) {
        const gg_assignment *paint = &paints->items[i];
        if (paint->name.code == GG_NOT_A_CHARACTER && !paint->statement->is_inherited &&
            paint->statement->origin == GG_FROM_USER)
            return GG_FAIL(
                report, GG_BAD_USAGE, GG_AT_STATEMENT(paint->statement->position),
                "--paint cannot name '%s'; it must be one character, except in --view table",
                paint->name.text);
    }
    return GG_OK;
}

/* Whether still text would be no more than the result's own characters. */
static bool is_plain_text(const gg_plan *plan)
{
    const gg_style *style = &plan->style;
    bool has_extras = style->shows_view || (wants_of(plan) & (GG_WANTS_WORDS | GG_WANTS_BOARD)) ||
                      style->draws_lines || plan->options->is_square ||
                      plan->display.colours != GG_NO_COLOUR || plan->has_panels ||
                      plan->options->captions || gg_given(&plan->statements, GG_OPTION_SCATTER) ||
                      plan->context->destination.is_full_screen;
    return plan->mode == GG_MODE_STILL && style->medium == GG_MEDIUM_TEXT &&
           (plan->options->play || !has_extras);
}

/* A --palette replaces the colours that a weaker origin, such as a saved room, gives its candles.
 */
static gg_status drop_outranked_colours(gg_statements *statements, gg_pool *pool)
{
    const gg_statement *palette = gg_given(statements, GG_OPTION_PALETTE);
    GG_EACH_STATEMENT (statement, statements) {
        if (!palette || statement->origin >= palette->origin || !statement->value ||
            !statement->option->kind->without_colour)
            continue;
        if (!(statement->value = statement->option->kind->without_colour(statement->value, pool)))
            return GG_NO_MEMORY;
    }
    return GG_OK;
}

/* Each {} in --text stands for the job's name, or else for that of its seed. */
static gg_status fill_in_name(gg_statements *statements, const char *name, gg_pool *pool,
                              gg_report *report)
{
    const gg_statement *seed = gg_given(statements, GG_OPTION_SEED);
    size_t length = name ? strlen(name) : 0;
    bool is_list = !name && seed && gg_seed_at(seed->value, 1, &(uint64_t){0});
    if (!name && seed)
        name = gg_seed_name_at(seed->value, 0, &length);
    GG_EACH_STATEMENT (statement, statements) {
        if (!name || !statement->value || statement->option != gg_known(GG_OPTION_TEXT))
            continue;
        if (is_list && strstr(statement->value, "{}"))
            return GG_FAIL(report, GG_BAD_USAGE, GG_AT_STATEMENT(statement->position),
                           "{} in --text stands for one name; add --each for a file for each");
        gg_buffer text = {.pool = pool};
        gg_buffer_add(&text, "");
        for (const char *at = statement->value; *at; at++) {
            bool is_slot = strncmp(at, "{}", 2) == 0;
            for (const char *letter = name; is_slot && letter < name + length; letter++)
                gg_buffer_add(&text, *letter == '\\' ? "\\\\" : (char[]){*letter, '\0'});
            gg_buffer_write(&text, at, !is_slot);
            at += is_slot;
        }
        GG_TRY(gg_buffer_status(&text));
        statement->value = text.text;
    }
    return GG_OK;
}

/* Parses the statements that are not passed over. */
static gg_status parse_statements(gg_plan *plan, gg_pool *pool, gg_report *report)
{
    plan->values = (gg_values){.count = 0};
    GG_EACH_STATEMENT (statement, &plan->statements)
        GG_TRY(gg_parse_or_refuse(plan->command, statement, pool, &plan->values, report));
    plan->options = gg_values_of(&plan->values, &gg_job_group);
    plan->motion = *(const gg_motion *)gg_values_of(&plan->values, &gg_motion_group);
    plan->request = (gg_request){&plan->values, .input = plan->options->input,
                                 .has_view = gg_given(&plan->statements, GG_OPTION_VIEW),
                                 .is_split = plan->options->split,
                                 .is_shown = plan->options->show || plan->options->png == true};
    plan->implied = (gg_implications){.no_grid_advice = NULL};
    return plan->command->imply ? plan->command->imply(&plan->request, &plan->implied, report)
                                : GG_OK;
}

static gg_status resolve(gg_plan *plan, gg_pool *pool, gg_report *report)
{
    if (gg_pass_over_statements(plan))
        GG_TRY(parse_statements(plan, pool, report));
    GG_TRY(gg_check_statements(plan, report));
    plan->page = gg_resolve_page(&plan->values);
    resolve_style(plan);
    GG_TRY(check_paints(plan, report));
    gg_fit_terminal(plan);
    if (is_plain_text(plan))
        plan->mode = GG_MODE_PLAIN_TEXT;
    GG_TRY(resolve_request(plan, pool));
    resolve_motion(plan);
    return GG_OK;
}

gg_status gg_plan_again(const gg_plan *model, gg_statements statements, gg_pool *pool,
                        gg_plan *plan, gg_report *report)
{
    *plan = *model;
    plan->statements = statements;
    GG_TRY(parse_statements(plan, pool, report));
    return resolve(plan, pool, report);
}

gg_status gg_make_plans(const gg_document *document, const gg_context *context, gg_pool *pool,
                        gg_plan **plans, gg_report *report)
{
    gg_statements *lists = NULL;
    GG_TRY(GG_ALLOCATE(pool, lists, document->count));
    GG_TRY(gg_resolve_panels(document, pool, lists, report));
    GG_TRY(GG_ALLOCATE(pool, *plans, document->count));
    gg_plan *first = *plans;
    gg_plan *past = first + document->count;
    int wants_picture = false;
    for (gg_plan *plan = first; plan < past; plan++) {
        report->panel = (int)(plan - first) + 1;
        *plan = (gg_plan){.context = context,
                          .document = document,
                          .command = document->command,
                          .number = report->panel,
                          .statements = *lists++};
        GG_TRY(drop_outranked_colours(&plan->statements, pool));
        GG_TRY(fill_in_name(&plan->statements, context->name, pool, report));
        gg_settle_show(&plan->statements);
        GG_TRY(gg_leave_room_for_view(&plan->statements, pool));
        gg_settle_solver(plan);
        GG_TRY(parse_statements(plan, pool, report));
        /* A figure never chooses the format. */
        if (wants_picture != true && document->kind == GG_ARGUMENTS)
            wants_picture = plan->implied.wants_picture;
    }
    bool has_panels = document->count > 1 || first->options->split ||
                      first->options->seeds.is_list || gg_given(&first->statements, GG_OPTION_ALSO);
    /* The format and the view come first, since they decide which of the other statements apply. */
    for (gg_plan *plan = first; plan < past; plan++) {
        report->panel = plan->number;
        plan->has_panels = has_panels;
        plan->wants_picture = wants_picture;
        GG_TRY(gg_choose_format(plan, report));
        GG_TRY(gg_imply_view(plan, report));
    }
    gg_prefer_text(first, document->count);
    for (gg_plan *plan = first; plan < past; plan++) {
        report->panel = plan->number;
        GG_TRY(resolve(plan, pool, report));
    }
    report->panel = GG_WHOLE_FIGURE;
    return gg_check_shared_statements(first, document->count, report);
}
