/* A game's screen: the part of its result that shows, and the words under that. */
#include "play/playback.h"

#include <string.h>

enum { LINES_OF_WORDS = 2, LARGEST_CELL_COLUMNS = 10 };

/* In a picture, cells are as large as they can be while the whole map shows. */
gg_rect gg_fit_game(gg_game *game, gg_point screen, gg_point character, gg_style *style,
                    gg_page *page)
{
    gg_rect grid = game->result->grid.bounds;
    int rows = gg_max(screen.y - LINES_OF_WORDS - 1, 1);
    style->title = style->heading = NULL;
    style->legend = false;
    style->has_cursor = !gg_same_point(game->target, game->player) || game->rules->point;
    style->cursor = game->target;
    style->has_goal = game->has_goal;
    style->goal = game->goal;
    if (style->medium == GG_MEDIUM_TEXT) {
        *page = (gg_page){.shape = page->shape};
        return gg_game_scroll(game, screen.x / (int)page->shape.x, rows);
    }
    gg_point room = {screen.x * character.x, rows * character.y};
    int size = gg_min(gg_min(room.x / grid.width, room.y / grid.height),
                      LARGEST_CELL_COLUMNS * character.x);
    size = gg_max(size, character.x);
    /* The mouse can point only at whole characters, so its cells should not split one. */
    size -= game->rules->point && size > character.y && character.x == 1 ? size % character.y : 0;
    *page = (gg_page){size, .margin = 0};
    return gg_game_scroll(game, room.x / size, room.y / size);
}

static void print_lines(gg_ansi *ansi, const char *lines)
{
    for (char line[200]; *lines; lines += *lines == '\n') {
        int length = (int)strcspn(lines, "\n");
        (void)snprintf(line, sizeof line, "%.*s", length, lines);
        gg_ansi_put(ansi, line);
        gg_ansi_end_line(ansi);
        lines += length;
    }
}

static void mark_cell(gg_screen *screen, const gg_viewport *viewport, bool has_half_rows,
                      gg_point cell)
{
    gg_pen pen = gg_viewport_pen(viewport);
    gg_vector corner = gg_cell_corner(&pen, cell);
    gg_point at = {(int)(corner.x + (pen.pitch.x - 1) / 2),
                   (int)(corner.y + (pen.pitch.y - 1) / 2) / (has_half_rows ? 2 : 1)};
    if (!gg_rect_contains(viewport->window, cell) || !gg_rect_contains(screen->bounds, at))
        return;
    gg_screen_cell *marked = &screen->wanted[gg_rect_index(screen->bounds, at)];
    if (has_half_rows)
        *marked = (gg_screen_cell){.text = "+"};
    marked->is_reversed = true;
}

void gg_print_game(gg_game *game, const gg_viewport *viewport, gg_point character, gg_ansi *ansi)
{
    const gg_game_rules *rules = game->rules;
    gg_screen *screen = ansi->screen;
    gg_transform transform = gg_transform_of(viewport);
    game->origin = (gg_vector){transform.origin.x / character.x, transform.origin.y / character.y};
    game->pitch = (gg_vector){transform.step.x / character.x, transform.step.y / character.y};
    if (game->shows_help) {
        (void)gg_screen_begin(screen, screen->bounds.width, screen->bounds.height);
        print_lines(
            ansi, "The arrows and the keypad move you; Home, End and the page keys go diagonally.");
        print_lines(ansi, game->keys == GG_KEYS_VI ? "So do h j k l y u b n." : "");
        print_lines(ansi, rules->help);
        print_lines(ansi, "z or Backspace undoes, and q leaves.\n\nPress any key to go on.");
        return;
    }
    if (character.y == 1 || (character.x == 1 && !rules->point))
        mark_cell(screen, viewport, character.y == 2, game->target);
    print_lines(ansi, game->status);
    gg_ansi_foreground(ansi, gg_rgb(0x8890A0));
    print_lines(ansi, rules->keys);
}
