#include "play/playback.h"

/* Centres a picture of this many characters, if it has the full screen. */
static void place(gg_screen *screen, const gg_showing *showing, gg_point size)
{
    gg_point origin = {gg_max(showing->size.x - size.x, 0) / 2,
                       gg_max(showing->size.y - size.y, 0) / 2};
    screen->origin = screen->is_full && showing->is_centred ? origin : (gg_point){0, 0};
}

static gg_status show_characters(gg_playback *playback, const gg_showing *showing, gg_output output)
{
    gg_screen *screen = output.display.screen = &playback->screen;
    const gg_scene *scene = showing->scene;
    gg_point character = scene->medium == GG_MEDIUM_BLOCKS ? scene->character : (gg_point){1, 1};
    int words =
        (scene->title != NULL) + (scene->medium == GG_MEDIUM_BLOCKS && scene->legend->count > 0);
    place(screen, showing,
          (gg_point){scene->canvas.width / character.x,
                     (scene->canvas.height + character.y - 1) / character.y + words});
    GG_TRY(gg_screen_begin(screen, showing->size.x, gg_max(showing->size.y - !screen->is_full, 1)));
    GG_TRY(showing->format->write(&(gg_scenes){.still = showing->scene}, &output));
    gg_ansi ansi = gg_ansi_for(&output);
    if (showing->game)
        gg_print_game(showing->game, showing->viewport, character, &ansi);
    gg_screen_update(screen, output.sink);
    return GG_OK;
}

/* The words of a game in pixels go below the lines that its picture will cover. */
static gg_status show_game_words(gg_playback *playback, const gg_showing *showing, gg_output output)
{
    gg_screen *screen = output.display.screen = &playback->screen;
    GG_TRY(gg_screen_begin(screen, showing->size.x, gg_max(showing->size.y - 1, 1)));
    screen->pen.y = gg_rows_taken(&output.display, showing->scene->canvas);
    gg_ansi ansi = gg_ansi_for(&output);
    gg_print_game(showing->game, showing->viewport, output.display.character, &ansi);
    screen->needs_redraw |= showing->game->shows_help;
    if (showing->game->shows_help && showing->format->erase)
        showing->format->erase(playback->image, output.sink);
    gg_screen_update(screen, output.sink);
    return GG_OK;
}

/* Two image ids take turns, so that the old picture can stay until the new one is there. */
static gg_status show_pixels(gg_playback *playback, const gg_showing *showing, gg_output output)
{
    GG_TRY(showing->game ? show_game_words(playback, showing, output) : GG_OK);
    if (showing->game && showing->game->shows_help)
        return GG_OK;
    playback->image = playback->image ? playback->image ^ 1 : (showing->first_image & 0xFFFFFE) + 2;
    output.display.image = playback->image;
    gg_rect canvas = showing->scene->canvas;
    gg_point size = {output.display.columns > 0
                         ? output.display.columns
                         : canvas.width / gg_max(output.display.character.x, 1),
                     gg_rows_taken(&output.display, canvas)};
    place(&playback->screen, showing, size);
    /* A picture of another size would not cover the last. */
    playback->screen.needs_redraw |=
        !gg_same_point(size, playback->image_size) && playback->screen.is_full;
    playback->image_size = size;
    gg_screen_begin_image(&playback->screen, size.y, output.sink);
    GG_TRY(showing->format->write(&(gg_scenes){.still = showing->scene}, &output));
    gg_screen_end_image(&playback->screen, output.sink);
    return GG_OK;
}

gg_status gg_show(gg_playback *playback, gg_showing showing, gg_write_fn *write, void *context)
{
    gg_report no_progress = {.threads = showing.threads};
    gg_output output = {&no_progress, showing.display, .scratch = &(gg_pool){0}};
    gg_status status = gg_open_output(&output, write, context);
    if (status == GG_OK) {
        /* Between these two codes, a terminal that knows them shows no change. That stops flicker.
         */
        gg_put(output.sink, "\033[?2026h");
        status = (showing.scene->medium == GG_MEDIUM_PIXELS ? show_pixels : show_characters)(
            playback, &showing, output);
        gg_put(output.sink, "\033[?2026l");
    }
    return gg_close_output(&output, status);
}

int64_t gg_frame_due(gg_playback *playback, const gg_scenes *scenes, double seconds, double *next)
{
    playback->start = playback->has_started ? playback->start : seconds;
    playback->has_started = true;
    int64_t centiseconds = (int64_t)(gg_clamp(seconds - playback->start, 0, 1e9) * 100 + 0.01);
    int64_t length = scenes->centiseconds(scenes->context, 0);
    for (int i = 1; i < scenes->frames; i++)
        length += scenes->centiseconds(scenes->context, i);
    int64_t frame = centiseconds / length * scenes->frames;
    int64_t due = centiseconds / length * length;
    for (int i = 0; (due += scenes->centiseconds(scenes->context, i)) <= centiseconds; i++)
        frame++;
    *next = playback->start + (double)due / 100;
    return frame;
}
