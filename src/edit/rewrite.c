#include "edit/rewrite.h"

#include "base/text/number.h"

#include <stdlib.h>

static bool keep_token(void *context, const gg_token *token)
{
    gg_rewrite *rewrite = context;
    rewrite->out_of_memory = GG_APPEND(&rewrite->pool, rewrite->tokens, rewrite->token_count,
                                       rewrite->token_capacity, *token) != GG_OK;
    return !rewrite->out_of_memory && token->kind != GG_TOKEN_MARKER;
}

void gg_begin_rewrite(gg_rewrite *rewrite, gg_source figure)
{
    gg_slice text = {(const char *)figure.bytes, (const char *)figure.bytes + figure.size};
    const char *first_end = memchr(text.begin, '\n', figure.size);
    *rewrite = (gg_rewrite){.text = text, .line_end = "\n", .selected = SIZE_MAX};
    if (first_end ? first_end > text.begin && first_end[-1] == '\r' : gg_has_byte(text, '\r'))
        rewrite->line_end = first_end ? "\r\n" : "\r";
    rewrite->has_last_line_end = text.end[-1] == '\n' || text.end[-1] == '\r';
    gg_scan_figure(text.begin, figure.size, keep_token, rewrite);
}

static int compare_splices(const void *first, const void *second)
{
    const gg_splice *a = first;
    const gg_splice *b = second;
    if (a->old.begin != b->old.begin || a->old.end != b->old.end)
        return a->old.begin < b->old.begin ||
                       (a->old.begin == b->old.begin && a->old.end < b->old.end)
                   ? -1
                   : 1;
    return a->order < b->order ? -1 : 1;
}

gg_status gg_end_rewrite(gg_rewrite *rewrite, gg_status status, size_t selection[2],
                         gg_write_fn *write, void *context)
{
    gg_buffer text = {.pool = &rewrite->pool, .out_of_memory = rewrite->out_of_memory};
    const char *at = rewrite->text.begin;
    if (rewrite->count > 0)
        qsort(rewrite->splices, rewrite->count, sizeof *rewrite->splices, compare_splices);
    for (size_t i = 0; i < rewrite->count; i++) {
        const gg_splice *splice = &rewrite->splices[i];
        /* A statement and one that it implies have the same line, so that may be removed twice. */
        if (splice->old.begin < at)
            continue;
        gg_buffer_write(&text, at, (size_t)(splice->old.begin - at));
        for (int end = 0; end < 2 && splice->order == rewrite->selected; end++)
            selection[end] = text.size + rewrite->selection[end];
        gg_buffer_add(&text, splice->text);
        at = splice->old.end;
    }
    gg_buffer_write(&text, at, (size_t)(rewrite->text.end - at));
    status = status == GG_OK ? gg_buffer_status(&text) : status;
    if (status == GG_OK && !write(context, text.text, text.size))
        status = GG_IO_FAILED;
    gg_pool_free(&rewrite->pool);
    return status;
}

gg_slice gg_whole_line(const gg_rewrite *rewrite, int line)
{
    gg_lexer lexer = gg_lexer_of(rewrite->text.begin, (size_t)gg_slice_length(rewrite->text));
    while (lexer.number < line)
        if (!gg_lex_line(&lexer))
            return lexer.rest;
    return (gg_slice){lexer.line.begin, lexer.rest.begin};
}

gg_slice gg_typed_value(const gg_rewrite *rewrite, int line)
{
    const char *text = rewrite->text.begin;
    for (size_t i = 0; i < rewrite->token_count; i++) {
        const gg_token *token = &rewrite->tokens[i];
        if (token->line == line && token->kind == GG_TOKEN_VALUE)
            return (gg_slice){text + token->start, text + token->end};
    }
    return (gg_slice){text, text};
}

gg_slice gg_typed_geometry(const gg_rewrite *rewrite, int line)
{
    gg_slice value = gg_typed_value(rewrite, line);
    const char *end = value.begin;
    while (end < value.end && *end != '=')
        end++;
    return (gg_slice){value.begin, end};
}

void gg_replace(gg_rewrite *rewrite, gg_slice old, const char *text)
{
    gg_splice splice = {old, gg_pool_string(&rewrite->pool, text), rewrite->count};
    if (!splice.text || GG_APPEND(&rewrite->pool, rewrite->splices, rewrite->count,
                                  rewrite->capacity, splice) != GG_OK)
        rewrite->out_of_memory = true;
}

static void insert(gg_rewrite *rewrite, const char *at, const char *text)
{
    gg_replace(rewrite, (gg_slice){at, at}, text);
}

void gg_select(gg_rewrite *rewrite, size_t from, size_t to)
{
    rewrite->selected = rewrite->count - 1;
    rewrite->selection[0] = from;
    rewrite->selection[1] = to;
}

void gg_put_cursor_on(gg_rewrite *rewrite, int line)
{
    insert(rewrite, gg_typed_value(rewrite, line).begin, "");
    gg_select(rewrite, 0, 0);
}

/* Short, and without the noise of binary fractions. */
static gg_numeral numeral_of(double number)
{
    return gg_format_real(round(number * 1e6) / 1e6 + 0.0, 15);
}

typedef struct typed_number {
    gg_slice text;
    double value;
} typed_number;

/* Takes the next number from *rest, which lies in a text that ends in a NUL. A path may be pasted
 * from numpy, whose types have digits in their names. */
static bool take_number(gg_slice *rest, typed_number *number)
{
    while (rest->begin < rest->end) {
        if (gg_take_word(&rest->begin, "np.int64") || gg_take_word(&rest->begin, "np.int32"))
            continue;
        number->text = (gg_slice){rest->begin, rest->begin};
        bool is_number = strchr("0123456789+-.", *rest->begin) &&
                         gg_take_real(&number->text.end, &number->value);
        rest->begin = is_number ? number->text.end : rest->begin + 1;
        if (is_number)
            return true;
    }
    return false;
}

static void set_number(gg_rewrite *rewrite, typed_number typed, double number)
{
    if (fabs(number - typed.value) > 1e-9)
        gg_replace(rewrite, typed.text, numeral_of(number).text);
}

void gg_set_numbers(gg_rewrite *rewrite, int line, const double *numbers, size_t count)
{
    gg_slice rest = gg_typed_geometry(rewrite, line);
    typed_number typed;
    for (size_t i = 0; i < count && take_number(&rest, &typed); i++)
        set_number(rewrite, typed, numbers[i]);
}

void gg_shift_numbers(gg_rewrite *rewrite, int line, gg_vector shift, size_t pair)
{
    gg_slice rest = gg_typed_geometry(rewrite, line);
    typed_number typed;
    for (size_t i = 0; take_number(&rest, &typed); i++)
        if (pair == SIZE_MAX || pair == i / 2)
            set_number(rewrite, typed, typed.value + (i % 2 ? shift.y : shift.x));
}

void gg_set_word(gg_rewrite *rewrite, int line, bool has_words, const char *name, double number)
{
    gg_slice value = gg_typed_value(rewrite, line);
    const char *words = value.end;
    while (words > value.begin && words[-1] != '=')
        words--;
    has_words &= words > value.begin;
    bool is_set = false;
    for (gg_slice rest = {words, value.end}; has_words && rest.begin < rest.end; rest.begin++) {
        typed_number typed;
        if (gg_take_word(&rest.begin, name) && take_number(&rest, &typed)) {
            set_number(rewrite, typed, number);
            is_set = true;
        }
    }
    char word[80] = "";
    gg_append(word, sizeof word, "%s%s%s",
              !has_words          ? "="
              : words < value.end ? ","
                                  : "",
              name, numeral_of(number).text);
    if (!is_set)
        insert(rewrite, value.end, word);
}

/* Adds whole lines at the start of a line, each with the indent of the `model` token's line. */
static void insert_lines(gg_rewrite *rewrite, const char *at, const gg_token *model,
                         const char *lines)
{
    if (at == rewrite->text.end && !rewrite->has_last_line_end)
        insert(rewrite, at, rewrite->line_end);
    rewrite->has_last_line_end |= at == rewrite->text.end;
    gg_slice indent = {rewrite->text.begin + model->line_start, rewrite->text.end};
    gg_buffer text = {.pool = &rewrite->pool};
    for (gg_lexer lexer = gg_lexer_of(lines, strlen(lines)); gg_lex_line(&lexer);) {
        gg_buffer_write(&text, indent.begin, gg_indent_of(indent));
        gg_buffer_write(&text, lexer.line.begin, (size_t)gg_slice_length(lexer.line));
        gg_buffer_add(&text, rewrite->line_end);
    }
    rewrite->out_of_memory |= text.out_of_memory;
    insert(rewrite, at, text.text ? text.text : "");
}

/* The last token of a panel that names an option, or of any of its statements if that is NULL. */
static const gg_token *last_token(const gg_rewrite *rewrite, const gg_plan *plan,
                                  const gg_option *option)
{
    const gg_document_panel *panel = &plan->document->panels[plan->number - 1];
    bool is_last = (size_t)plan->number == plan->document->count;
    const gg_token *found = NULL;
    for (size_t i = 0; i < rewrite->token_count; i++) {
        const gg_token *token = &rewrite->tokens[i];
        if (token->line >= panel->line && (is_last || token->line < panel[1].line) &&
            (token->kind == GG_TOKEN_OPTION || token->kind == GG_TOKEN_COMMAND) &&
            (!option || token->option == option))
            found = token;
    }
    return found;
}

void gg_add_line(gg_rewrite *rewrite, const gg_plan *plan, const char *name, const char *value)
{
    const gg_token *before = last_token(rewrite, plan, gg_option_find(name));
    before = before ? before : last_token(rewrite, plan, NULL);
    gg_buffer line = {.pool = &rewrite->pool};
    gg_buffer_add(&line, name);
    gg_buffer_add(&line, *value ? " " : "");
    gg_buffer_add(&line, value);
    rewrite->out_of_memory |= line.out_of_memory;
    if (rewrite->out_of_memory)
        return;
    insert_lines(rewrite, gg_whole_line(rewrite, before->line).end, before, line.text);
    if (rewrite->out_of_memory)
        return;
    size_t end = strcspn(rewrite->splices[rewrite->count - 1].text, "\r\n");
    gg_select(rewrite, end, end);
}

void gg_set_line(gg_rewrite *rewrite, const gg_plan *plan, const char *name, const char *value)
{
    const gg_token *own = last_token(rewrite, plan, gg_option_find(name));
    if (own && gg_find_statement(&plan->statements, own->option))
        gg_replace(rewrite, gg_typed_value(rewrite, own->line), value);
    else
        gg_add_line(rewrite, plan, name, value);
}

void gg_add_grid(gg_rewrite *rewrite, const char *grid)
{
    if (rewrite->out_of_memory)
        return;
    const gg_token *command = rewrite->tokens;
    while (command->kind != GG_TOKEN_PROGRAM)
        command++;
    const gg_token *last = &rewrite->tokens[rewrite->token_count - 1];
    gg_slice first_marker = {rewrite->text.begin + last->start, rewrite->text.begin + last->end};
    size_t dashes = last->kind == GG_TOKEN_MARKER ? gg_read_marker(first_marker, NULL) : 2;
    gg_buffer marker = {.pool = &rewrite->pool};
    while (marker.size < dashes && !marker.out_of_memory)
        gg_buffer_add(&marker, "-");
    rewrite->out_of_memory = marker.out_of_memory;
    insert_lines(rewrite, rewrite->text.end, command, marker.text ? marker.text : "--");
    insert_lines(rewrite, rewrite->text.end, command, grid);
}
