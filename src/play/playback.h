/* Shows one scene after another in the same place on a terminal. The caller has the clock. */
#ifndef GG_PLAY_PLAYBACK_H
#define GG_PLAY_PLAYBACK_H

#include "codec/ansi.h"
#include "command/game.h"
#include "figure/page.h"
#include "figure/style.h"
#include "format/format.h"

/* Ready when zeroed. It lasts from frame to frame. */
typedef struct gg_playback {
    gg_screen screen;
    uint32_t image;      /* the id of the picture that is showing, in a pixel format */
    gg_point image_size; /* its size in characters */
    int64_t shown; /* the frame on the screen plus 1, counted through every repeat; 0 for none */
    double start;  /* when the animation began, on the caller's clock */
    bool has_started;
} gg_playback;

/* What to show, and how. */
typedef struct gg_showing {
    const gg_scene *scene;
    const gg_format *format;
    gg_display display;
    gg_point size; /* of the terminal, in characters */
    int threads;
    uint32_t first_image;        /* any number, so that the ids differ from an earlier run's */
    gg_game *game;               /* or NULL */
    const gg_viewport *viewport; /* of the game's cells */
    bool is_centred;             /* on a full screen */
} gg_showing;

/* Writes what turns the screen into the scene. */
gg_status gg_show(gg_playback *playback, gg_showing showing, gg_write_fn *write, void *context);

/* The frame that is due at a time, counted through every repeat. Sets *next to when the one after
 * it is due. The first call starts the animation. */
int64_t gg_frame_due(gg_playback *playback, const gg_scenes *scenes, double seconds, double *next);

/* ---- game_screen.c ---- */

/* Changes the page and the style to suit a screen of this many characters, each of this many
 * pixels, and returns the cells that show. */
gg_rect gg_fit_game(gg_game *game, gg_point screen, gg_point character, gg_style *style,
                    gg_page *page);

/* Adds the game's words to a screen on which its picture has been printed, and its cursor if the
 * view could not draw that. `character` is the size of one in the picture's pixels. */
void gg_print_game(gg_game *game, const gg_viewport *viewport, gg_point character, gg_ansi *ansi);

#endif
