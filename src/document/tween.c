#include "document/tween.h"

#include "base/text/number.h"
#include "option/template.h"
#include "scene/palette.h"

#include <string.h>

enum { LONGEST_COLOUR = 64, CHANNELS = 4, DIGITS = 12 };

/* A part of a value: text that stays, a number or a colour. */
typedef struct token {
    enum { TEXT, NUMBER, COLOUR } kind;
    const char *text;
    size_t length;
    double numbers[CHANNELS]; /* a number's first, or a colour's in Oklab with its alpha */
} token;

typedef struct tokens {
    token *items;
    size_t count, capacity;
} tokens;

typedef struct gg_track {
    gg_statement statement; /* from one of the keyframes */
    tokens *values;         /* for each keyframe; NULL if all say the same */
} track;

/* ---- From a value to its tokens ---- */

static void add_colours(gg_buffer *text, const char *list)
{
    while (*list) {
        char item[LONGEST_COLOUR];
        const char *rest = item;
        gg_take_item(&list, item, sizeof item);
        bool is_colour = gg_take_colour_pair(&rest, &(gg_colour_pair){.is_pair = false}) && !*rest;
        gg_add_marked(text, is_colour ? GG_COLOUR_TEXT : GG_FIXED_TEXT, item);
        gg_buffer_add(text, *list ? "," : "");
    }
}

/* Adds part of a value. What the option's help calls that part says whether it is prose, such as
 * the TEXT of a label or the NAME of a seed, in which nothing may move. */
static void add_part(gg_buffer *text, const char *name, const char *part)
{
    static const char *const prose[] = {"TEXT", "CHAR", "FILE", "FAMILY", "NAME", "SIGN"};
    if (strstr(name, "COLOUR") || strstr(name, "WORDS")) {
        add_colours(text, part);
        return;
    }
    bool is_prose = false;
    for (size_t i = 0; i < GG_COUNT(prose); i++)
        is_prose |= strstr(name, prose[i]) != NULL;
    gg_add_marked(text, is_prose ? GG_FIXED_TEXT : GG_UNMARKED, part);
}

static gg_status write_template(const gg_statement *statement, gg_buffer *text)
{
    const gg_option *option = statement->option;
    if (option->kind->make_template)
        return option->kind->make_template(statement, text);
    char name[LONGEST_COLOUR] = "";
    gg_append(name, sizeof name, "%s", option->value);
    char *value = gg_pool_string(text->pool, statement->value);
    if (!value)
        return GG_NO_MEMORY;
    char *last_name = strchr(name, '=');
    char *last = strstr(name, "=TEXT") ? strchr(value, '=') : strrchr(value, '=');
    if (last_name)
        *last_name++ = '\0';
    if (last_name && last)
        *last++ = '\0';
    add_part(text, name, value);
    if (last_name && last) {
        gg_buffer_add(text, "=");
        add_part(text, last_name, last);
    }
    return GG_OK;
}

static token colour_token(const char *text, size_t length)
{
    char name[LONGEST_COLOUR] = "";
    gg_palette palette = {.count = 1};
    gg_append(name, sizeof name, "%.*s", (int)length, text);
    gg_parse_palette(name, false, &palette);
    gg_colour colour = gg_typical_colour(&palette);
    gg_oklab lab = gg_to_oklab(colour);
    return (token){COLOUR, text, length, {lab.l, lab.a, lab.b, colour.a}};
}

/* `mark` is the one that holds where the token starts. */
static token take_token(const char **text, int mark)
{
    const char *start = *text;
    token taken = {TEXT, start, .length = 1};
    if (mark == GG_FIXED_TEXT)
        taken.length = strcspn(start, (char[]){GG_END_OF_TEXT, '\0'});
    else if (mark == GG_COLOUR_TEXT && *start != '/')
        taken = colour_token(start, strcspn(start, (char[]){GG_END_OF_TEXT, '/', '\0'}));
    else if (mark == GG_UNMARKED && gg_take_real(text, taken.numbers))
        taken = (token){NUMBER, start, (size_t)(*text - start), {taken.numbers[0]}};
    *text = start + taken.length;
    return taken;
}

static gg_status read_tokens(const gg_statement *statement, gg_pool *pool, tokens *list)
{
    gg_buffer template = {.pool = pool};
    gg_buffer_add(&template, "");
    GG_TRY(write_template(statement, &template));
    GG_TRY(gg_buffer_status(&template));
    int mark = GG_UNMARKED;
    for (const char *text = template.text; *text;) {
        if (*text > 0 && *text <= GG_END_OF_TEXT) {
            mark = *text++ % GG_END_OF_TEXT;
            continue;
        }
        token taken = take_token(&text, mark);
        GG_TRY(GG_PUSH(pool, list, taken));
    }
    return GG_OK;
}

/* ---- Matching the keyframes ---- */

static bool is_same_text(const token *a, const token *b)
{
    return a->length == b->length && memcmp(a->text, b->text, a->length) == 0;
}

static bool have_one_form(const tokens *a, const tokens *b)
{
    for (size_t i = 0; i < a->count && a->count == b->count; i++)
        if (a->items[i].kind != b->items[i].kind ||
            (a->items[i].kind == TEXT && !is_same_text(&a->items[i], &b->items[i])))
            return false;
    return a->count == b->count;
}

/* The statement of an option at an index among its statements, or NULL. */
static const gg_statement *find_nth(const gg_statements *list, const gg_option *option, size_t nth)
{
    GG_EACH_STATEMENT (statement, list)
        if (statement->option == option && !statement->is_passed_over && nth-- == 0)
            return statement;
    return NULL;
}

/* An option that is one number has a default, for the keyframes that leave it out. */
static bool fill_default(gg_statement *statement, gg_numeral *text)
{
    const gg_option *option = statement->option;
    if (option->kind != &gg_real_value)
        return false;
    double value = *(const double *)((const char *)statement->group->defaults + option->field);
    *text = gg_format_real(isnan(value) ? 0 : value, DIGITS);
    statement->value = text->text;
    return !(value < option->least);
}

static gg_status refuse_difference(const gg_statement *at, int keyframe, bool is_missing,
                                   gg_report *report)
{
    report->panel = keyframe + 1;
    if (is_missing)
        return GG_FAIL(report, GG_BAD_USAGE, GG_AT_STATEMENT(at->position),
                       "--tween has nothing to match this --%s in panel %d; give it there too",
                       at->option->name, keyframe + 1);
    return GG_FAIL(report, GG_BAD_USAGE, GG_AT_STATEMENT(at->position),
                   "--%s changes in panel %d, in a way that --tween cannot move smoothly; keep it "
                   "the same",
                   at->option->name, keyframe + 1);
}

/* Finds what each keyframe says in the place of the track's statement. */
static gg_status follow(track *made, size_t nth, const gg_statements *keyframes, int count,
                        gg_pool *pool, gg_report *report)
{
    const gg_statement *like = &made->statement;
    bool differs = false;
    for (int i = 0; i < count; i++) {
        const gg_statement *own = find_nth(&keyframes[i], like->option, nth);
        if (!own && !fill_default(&(gg_statement){like->option, like->group, .value = NULL},
                                  &(gg_numeral){""}))
            return refuse_difference(like, i, true, report);
        if (own && (!own->value != !like->value || !gg_same_source(own->file, like->file)))
            return refuse_difference(own, i, false, report);
        differs |= !own || (own->value && strcmp(own->value, like->value) != 0);
    }
    if (!differs)
        return GG_OK;
    GG_TRY(GG_ALLOCATE(pool, made->values, count));
    for (int i = 0; i < count; i++) {
        const gg_statement *found = find_nth(&keyframes[i], like->option, nth);
        gg_statement own = found ? *found : *like;
        gg_numeral number;
        if (!found)
            fill_default(&own, &number);
        GG_TRY(read_tokens(&own, pool, &made->values[i]));
        if (!have_one_form(made->values, &made->values[i]))
            return refuse_difference(&own, i, false, report);
    }
    return GG_OK;
}

gg_status gg_match_keyframes(const gg_statements *keyframes, int count, gg_pool *pool,
                             gg_tween *tween, gg_report *report)
{
    tween->keyframes = count;
    const gg_option *option = NULL;
    for (size_t index = 0; (option = gg_option_at(index)); index++) {
        for (size_t nth = 0; option->topic != GG_TOPIC_PROGRAM; nth++) {
            const gg_statement *first = NULL;
            for (int i = 0; i < count && !first; i++)
                first = find_nth(&keyframes[i], option, nth);
            if (!first)
                break;
            track made = {*first, NULL};
            GG_TRY(follow(&made, nth, keyframes, count, pool, report));
            GG_TRY(GG_APPEND(pool, tween->tracks, tween->count, tween->capacity, made));
        }
    }
    return GG_OK;
}

bool gg_moves_solver(const gg_tween *tween, const gg_command *command)
{
    for (size_t i = 0; i < tween->count; i++)
        if (tween->tracks[i].values && gg_solver_reads(command, tween->tracks[i].statement.group))
            return true;
    return false;
}

/* ---- Between the keyframes ---- */

/* The keyframe before a moment, and how far that is towards the next. */
typedef struct moment {
    int from, keyframes;
    double share;
    bool is_cyclic;
} moment;

/* How much one channel of a token rises from a keyframe to the next. Beyond an end, it goes on as
 * it does at the other end of a cycle, or else as it was going. */
static double rise_after(const track *moving, size_t index, int channel, moment now, int keyframe)
{
    int spans = now.keyframes - 1;
    keyframe = now.is_cyclic ? (keyframe + spans) % spans : gg_max(gg_min(keyframe, spans - 1), 0);
    return moving->values[keyframe + 1].items[index].numbers[channel] -
           moving->values[keyframe].items[index].numbers[channel];
}

/* A monotone cubic spline. Its speed is continuous, it comes to rest where it turns back, and it
 * never passes a keyframe's value, which may be the option's limit. */
static double interpolate(const track *moving, size_t index, int channel, moment now)
{
    double rise = rise_after(moving, index, channel, now, now.from);
    double speeds[2];
    for (int end = 0; end < 2; end++) {
        double other = rise_after(moving, index, channel, now, now.from + 2 * end - 1);
        speeds[end] = rise * other > 0 ? 2 * rise * other / (rise + other) : 0;
    }
    double t = now.share;
    return moving->values[now.from].items[index].numbers[channel] + rise * t * t * (3 - 2 * t) +
           t * (1 - t) * (speeds[0] * (1 - t) - speeds[1] * t);
}

static gg_colour colour_between(const track *moving, size_t index, moment now)
{
    double channels[CHANNELS];
    for (int i = 0; i < CHANNELS; i++)
        channels[i] = interpolate(moving, index, i, now);
    /* A clear end has no colour of its own, so only the alpha fades. */
    for (int end = 0; end < 2; end++)
        if (moving->values[now.from + end].items[index].numbers[CHANNELS - 1] == 0)
            memcpy(channels, moving->values[now.from + !end].items[index].numbers,
                   (CHANNELS - 1) * sizeof *channels);
    gg_colour colour = gg_from_oklab((gg_oklab){channels[0], channels[1], channels[2]});
    colour.a = (uint8_t)lround(channels[CHANNELS - 1]);
    return colour;
}

static const char *write_between(const track *moving, moment now, bool rounds, gg_pool *pool)
{
    gg_buffer text = {.pool = pool};
    gg_buffer_add(&text, "");
    for (size_t i = 0; i < moving->values->count; i++) {
        const token *first = &moving->values->items[i];
        bool stays = true;
        for (int keyframe = 1; keyframe < now.keyframes; keyframe++)
            stays &= is_same_text(first, &moving->values[keyframe].items[i]);
        if (stays) {
            gg_buffer_write(&text, first->text, first->length);
        } else if (first->kind == COLOUR) {
            gg_buffer_add(&text, gg_name_of_colour(colour_between(moving, i, now)).text);
        } else {
            double number = interpolate(moving, i, 0, now);
            gg_buffer_add(&text,
                          gg_format_real(rounds ? round(number) + 0.0 : number, DIGITS).text);
        }
    }
    return text.out_of_memory ? NULL : text.text;
}

gg_status gg_statements_between(const gg_tween *tween, double place, bool is_cyclic, gg_pool *pool,
                                gg_statements *list)
{
    moment now = {gg_min((int)place, tween->keyframes - 2), tween->keyframes, 0, is_cyclic};
    now.share = place - now.from;
    for (const track *each = tween->tracks; each < tween->tracks + tween->count; each++) {
        gg_statement statement = each->statement;
        /* An option that takes only whole numbers moves in steps. */
        for (int rounds = 0; each->values && rounds <= 1; rounds++) {
            if (!(statement.value = write_between(each, now, rounds, pool)))
                return GG_NO_MEMORY;
            if (statement.option->kind->make_template ||
                gg_parse_statement(&statement, pool, &(gg_values){.count = 0}) == GG_OK)
                break;
        }
        GG_TRY(GG_PUSH(pool, list, statement));
    }
    return GG_OK;
}
