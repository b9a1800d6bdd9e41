#include "codec/terminal.h"

#include "base/text/number.h"

#include <string.h>

/* Rules that choose a graphics format from the environment. The first rule that matches wins. A
 * rule matches if its variable is set and the value begins with `start`. */
static const struct {
    const char *variable, *start, *graphics;
} rules[] = {
    /* Multiplexers and editors come first, because they inherit the variables of the terminal
     * around them but may not pass its graphics through. */
    {"TMUX", "", "blocks"},
    {"STY", "", "blocks"},
    {"ZELLIJ", "", "blocks"},
    {"NVIM", "", "blocks"},
    {"VIM_TERMINAL", "", "blocks"},
    {"INSIDE_EMACS", "", "blocks"},
    {"TERM", "screen", "blocks"},
    {"TERM", "tmux", "blocks"},
    {"TERM", "dumb", "blocks"},
    {"TERM_PROGRAM", "vscode", "blocks"},
    {"TERM", "xterm-kitty", "kitty"},
    {"TERM", "xterm-ghostty", "kitty"},
    {"TERM", "foot", "sixel"},
    {"TERM", "yaft", "sixel"},
    {"TERM_PROGRAM", "ghostty", "kitty"},
    {"TERM_PROGRAM", "WarpTerminal", "kitty"},
    {"TERM_PROGRAM", "iTerm.app", "iterm"},
    {"TERM_PROGRAM", "WezTerm", "iterm"},
    {"TERM_PROGRAM", "mintty", "iterm"},
    {"TERM_PROGRAM", "rio", "iterm"},
    {"LC_TERMINAL", "iTerm2", "iterm"},

    {"MLTERM", "", "sixel"},
};

enum { FIRST_KONSOLE_WITH_SIXEL = 220370 };

/* The value of an environment variable, or "" if it is not set. */
static const char *value_of(const char *const *environment, const char *name)
{
    size_t length = strlen(name);
    for (; environment && *environment; environment++)
        if (strncmp(*environment, name, length) == 0 && (*environment)[length] == '=')
            return *environment + length + 1;
    return "";
}

static const char *best_graphics(const char *const *environment)
{
    for (size_t i = 0; i < GG_COUNT(rules); i++) {
        const char *value = value_of(environment, rules[i].variable);
        if (*value && gg_take_word(&value, rules[i].start))
            return rules[i].graphics;
    }
    const char *konsole = value_of(environment, "KONSOLE_VERSION");
    int64_t version = 0;
    return gg_take_integer(&konsole, &version) && version >= FIRST_KONSOLE_WITH_SIXEL ? "sixel"
                                                                                      : "blocks";
}

/* The last number in COLORFGBG, such as "15;0", is the background's index among the sixteen ANSI
 * colours. */
static gg_ground ground_of(const char *const *environment)
{
    const char *last = strrchr(value_of(environment, "COLORFGBG"), ';');
    int64_t index = 0;
    if (!last || !gg_take_word(&last, ";") || !gg_take_integer(&last, &index))
        return GG_UNKNOWN_GROUND;
    return index == 7 || index > 8 ? GG_LIGHT_GROUND : GG_DARK_GROUND;
}

/* Whether the locale is set and is not UTF-8. With no locale at all, Unicode is assumed to work. */
static bool lacks_unicode(const char *const *environment)
{
    static const char *const names[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    const char *locale = "";
    for (size_t i = 0; i < GG_COUNT(names) && !*locale; i++)
        locale = value_of(environment, names[i]);
    for (const char *rest = locale; *rest; rest++)
        if (gg_take_word(&rest, "utf"))
            return false;
    return *locale;
}

gg_terminal gg_detect_terminal(const char *const *environment)
{
    const char *announced = value_of(environment, "COLORTERM");
    bool has_true_colour = strcmp(announced, "truecolor") == 0 || strcmp(announced, "24bit") == 0;
    const char *kind = value_of(environment, "TERM");
    bool is_dumb = strcmp(kind, "dumb") == 0;
    gg_colour_depth depth = gg_take_word(&kind, "linux") ? GG_16_COLOURS
                            : has_true_colour            ? GG_TRUE_COLOUR
                                                         : GG_256_COLOURS;
    return (gg_terminal){
        best_graphics(environment), depth,   *value_of(environment, "NO_COLOR") || is_dumb,
        lacks_unicode(environment), is_dumb, ground_of(environment)};
}
