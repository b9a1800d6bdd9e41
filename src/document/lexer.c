#include "document/lexer.h"

#include "document/document.h"

#include <gridglow/edit.h>

static bool is_blank(char byte)
{
    return byte == ' ' || byte == '\t' || byte == '\r';
}

gg_slice gg_trim_line(gg_slice line)
{
    while (line.begin < line.end && is_blank(*line.begin))
        line.begin++;
    while (line.end > line.begin && is_blank(line.end[-1]))
        line.end--;
    return line;
}

size_t gg_indent_of(gg_slice line)
{
    const char *at = line.begin;
    while (at < line.end && (*at == ' ' || *at == '\t'))
        at++;
    return (size_t)(at - line.begin);
}

gg_lexer gg_lexer_of(const void *bytes, size_t size)
{
    gg_slice text = {bytes, (const char *)bytes + size};
    text.begin += gg_starts_with(text, "\xEF\xBB\xBF") ? 3 : 0;
    return (gg_lexer){text, {text.begin, text.begin}, 0, gg_has_byte(text, '\n') ? '\n' : '\r'};
}

bool gg_lex_line(gg_lexer *lexer)
{
    gg_slice *rest = &lexer->rest;
    if (rest->begin == rest->end)
        return false;
    const char *end = memchr(rest->begin, lexer->line_end, (size_t)(rest->end - rest->begin));
    lexer->line = (gg_slice){rest->begin, end ? end : rest->end};
    rest->begin = end ? end + 1 : rest->end;
    lexer->number++;
    return true;
}

bool gg_lex_statement(gg_lexer *lexer)
{
    while (gg_lex_line(lexer)) {
        gg_slice line = gg_trim_line(lexer->line);
        if (line.begin < line.end && *line.begin != '#')
            return true;
    }
    return false;
}

gg_phrase gg_cut_word(gg_slice text, const char *separators)
{
    text = gg_trim_line(text);
    gg_phrase cut = {{text.begin, text.begin}, {NULL, NULL}};
    while (cut.word.end < text.end && !is_blank(*cut.word.end) &&
           !strchr(separators, *cut.word.end))
        cut.word.end++;
    if (cut.word.end == text.end)
        return cut;
    gg_slice value = {cut.word.end + 1, text.end};
    value.begin += gg_indent_of(value);
    if (gg_slice_length(value) >= 2 && *value.begin == '"' && value.end[-1] == '"')
        cut.value = (gg_slice){value.begin + 1, value.end - 1};
    else if (value.begin < value.end)
        cut.value = value;
    return cut;
}

gg_phrase gg_cut_statement(gg_slice line)
{
    gg_phrase cut = gg_cut_word(line, "=:");
    cut.word.begin += gg_starts_with(cut.word, "--") ? 2 : 0;
    return cut;
}

size_t gg_read_marker(gg_slice line, gg_slice *name)
{
    line = gg_trim_line(line);
    const char *text = line.begin;
    size_t size = (size_t)gg_slice_length(line);
    size_t dashes = 0;
    size_t closing = 0;
    while (dashes < size && text[dashes] == '-')
        dashes++;
    while (dashes + closing < size && text[size - 1 - closing] == '-')
        closing++;
    bool is_named = closing == dashes && size > 2 * dashes && is_blank(text[dashes]) &&
                    is_blank(text[size - 1 - dashes]);
    if (dashes < 2 || (dashes < size && !is_named))
        return 0;
    gg_slice between = gg_trim_line((gg_slice){text + dashes, line.end - closing});
    if (name)
        *name = between;
    return is_named && between.begin == between.end ? 0 : dashes;
}

gg_name gg_name_of(gg_slice word)
{
    gg_name found = {""};
    if (gg_slice_length(word) < (int)sizeof found.text)
        memcpy(found.text, word.begin, (size_t)gg_slice_length(word));
    return found;
}

/* ---- Tokens, for editors ---- */

typedef struct scanner {
    const char *text;
    gg_lexer lexer;
    gg_token token;
    gg_token_fn *take;
    void *context;
    bool goes_on;
} scanner;

static void give(scanner *scan, gg_token_kind kind, gg_slice piece)
{
    if (!piece.begin || !scan->goes_on)
        return;
    gg_token *token = &scan->token;
    token->kind = kind;
    token->line = scan->lexer.number;
    token->line_start = (size_t)(scan->lexer.line.begin - scan->text);
    token->start = (size_t)(piece.begin - scan->text);
    token->end = (size_t)(piece.end - scan->text);
    scan->goes_on = scan->take(scan->context, token);
}

static void scan_command(scanner *scan)
{
    gg_phrase program = gg_cut_word(scan->lexer.line, "");
    give(scan, GG_TOKEN_PROGRAM, program.word);
    if (!program.value.begin)
        return;
    gg_phrase command = gg_cut_word(program.value, "");
    scan->token.command = gg_command_find(gg_name_of(command.word).text);
    give(scan, GG_TOKEN_COMMAND, command.word);
    scan->token.option = scan->token.command ? gg_operand_of(scan->token.command) : NULL;
    give(scan, GG_TOKEN_VALUE, command.value);
}

static void scan_statement(scanner *scan)
{
    gg_phrase statement = gg_cut_statement(scan->lexer.line);
    gg_slice word = statement.word;
    word.begin += gg_starts_with(word, "no-") ? 3 : 0;
    scan->token.option = gg_option_find(gg_name_of(word).text);
    give(scan, GG_TOKEN_OPTION, statement.word);
    give(scan, GG_TOKEN_VALUE, statement.value);
}

void gg_scan_figure(const char *text, size_t size, gg_token_fn *take, void *context)
{
    scanner scan = {text, gg_lexer_of(text, size), .take = take, context, .goes_on = true};
    gg_marker_rule rule = {.dashes = 0};
    bool has_command = false;
    while (scan.goes_on && gg_lex_line(&scan.lexer)) {
        gg_slice line = gg_trim_line(scan.lexer.line);
        scan.token.option = NULL;
        if (rule.dashes == 0 && has_command)
            rule = gg_rule_of_marker(scan.lexer.line);
        if (line.begin == line.end)
            continue;
        if (rule.dashes > 0) {
            if (gg_is_marker(scan.lexer.line, rule))
                give(&scan, GG_TOKEN_MARKER, line);
        } else if (*line.begin == '#') {
            give(&scan, GG_TOKEN_COMMENT, line);
        } else {
            (has_command ? scan_statement : scan_command)(&scan);
            has_command = true;
        }
    }
}
