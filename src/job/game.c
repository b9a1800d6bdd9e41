/* A game on its screen: the part of its result that shows, and the words under that. */
#include "job/job.h"

#include "view/views.h"

#include <string.h>

enum { LINES_OF_WORDS = 2, LARGEST_CELL = 6 };

static gg_status begin_game(gg_job *job, gg_part *part)
{
    gg_game *game = &job->session.game;
    part->plan.request.wants |= GG_WANTS_FIELD;
    gg_status status = gg_solve_part(job->command, part, &job->report);
    *game = (gg_game){part->result, .keys = gg_keys_asked(&part->plan.request)};
    const char *view = gg_given(&part->settings, "view");
    game->view = view ? gg_index_in_list(job->command->views, view) : 0;
    if (status == GG_OK)
        status = job->command->game->begin(game);
    if (status != GG_OK)
        gg_game_free(game);
    return status;
}

/* Cells are as large as lets the whole map show. */
static gg_rect fit_screen(gg_game *game, gg_plan *plan)
{
    gg_rect grid = game->result->grid.bounds;
    gg_point room = gg_screen_size(plan->destination);
    room.y = gg_max(room.y - LINES_OF_WORDS - 1, 1);
    plan->style.title = plan->style.heading = NULL;
    plan->style.legend = false;
    if (plan->style.medium == GG_MEDIUM_TEXT) {
        int width = plan->asked->is_square ? 2 : 1;
        plan->page = (gg_page){.shape = {width, 1}};
        return gg_game_scroll(game, room.x / width, room.y);
    }
    int size =
        gg_max(gg_min(gg_min(room.x / grid.width, 2 * room.y / grid.height), LARGEST_CELL), 1);
    plan->page = (gg_page){size, .margin = 0};
    return gg_game_scroll(game, room.x / size, 2 * room.y / size);
}

gg_status gg_job_join_game(gg_job *job, gg_part *part)
{
    gg_game *game = &job->session.game;
    if (!game->result)
        GG_TRY(begin_game(job, part));
    part->result = game->result;
    if (job->destination.purpose != GG_FOR_GAME)
        return gg_crop_result(part->result, part->plan.asked->crop, &part->window, &job->report);
    part->window = fit_screen(game, &part->plan);
    return GG_OK;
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

void gg_job_print_game(gg_job *job, gg_ansi *ansi)
{
    const gg_game *game = &job->session.game;
    gg_screen *screen = ansi->screen;
    if (game->shows_help) {
        (void)gg_screen_begin(screen, screen->bounds.width, screen->bounds.height);
        print_lines(
            ansi, "The arrows and the keypad move you; Home, End and the page keys go diagonally.");
        print_lines(ansi, game->keys == GG_KEYS_VI ? "So do h j k l y u b n." : "");
        print_lines(ansi, job->command->game->help);
        print_lines(ansi, "z or Backspace undoes, and q leaves.\n\nPress any key to go on.");
        return;
    }
    mark_cell(screen, &job->figure.layout.slots->viewport, job->still.medium == GG_MEDIUM_BLOCKS,
              game->target);
    print_lines(ansi, game->status);
    gg_ansi_foreground(ansi, gg_rgb(0x8890A0));
    print_lines(ansi, job->command->game->keys);
}

static gg_status need_game(gg_job *job)
{
    GG_TRY(gg_job_commence(job));
    if (job->session.game.result)
        return GG_OK;
    if (!gg_given(gg_job_settings_now(job), "play"))
        return GG_FAIL(&job->report, GG_BAD_USAGE, NULL, "the job is no game; set \"play\"");
    return gg_job_prepare_for(job, GG_FOR_GAME);
}

gg_status gg_job_press(gg_job *job, uint32_t key, bool *is_over)
{
    *is_over = false;
    GG_TRY(need_game(job));
    gg_job_unprepare(job);
    gg_status status = gg_game_press(&job->session.game, key);
    *is_over = job->session.game.is_over;
    return gg_job_conclude(job, status);
}

gg_status gg_job_write_game(gg_job *job, gg_write_fn *write, void *context)
{
    GG_TRY(need_game(job));
    gg_sink sink = {write, context, .status = GG_OK}; /* so that it works when memory has run out */
    job->command->game->write(&job->session.game, &sink);
    return gg_job_conclude(job, gg_sink_flush(&sink));
}
