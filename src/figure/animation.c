#include "figure/animation.h"

#include "base/limits.h"

#include <inttypes.h>
#include <math.h>

/* Browsers slow down a frame of 10 ms or less to 100 ms, so none is under 40. */
enum { MOST_FRAMES = 250, FRAMES_PER_SECOND = 25, LINGER_CENTISECONDS = 200 };

static const double usual_duration = 4;
static const double usual_loop = 6;

/* clang-format off */
static const gg_option options[] = {
    {"animate", NULL, &gg_switch_value, offsetof(gg_motion, animate), GG_TOPIC_PICTURE,
     "write an animated PNG", "The extension .apng implies it.",
     .flags = GG_UNRECORDED | GG_OF_SOME_VIEWS | GG_OF_FIGURE, .need = GG_NEEDS_ANIMATION},
    {"duration", "SECONDS", &gg_real_value, offsetof(gg_motion, duration), GG_TOPIC_PICTURE,
     "the animation's length before its last frame",
     "That frame lingers, unless it is a loop. The default is at most 4, or 6 for a loop.",
     .flags = GG_OF_SOME_VIEWS | GG_OF_FIGURE, .least = 0.04, .most = 600,
     .requires = "animate"},
};
/* clang-format on */

static const gg_motion defaults = {.animate = GG_UNSET};
const gg_option_group gg_motion_options = GG_OPTION_GROUP(options, defaults);

static double moment_of_frame(const gg_animation *animation, int index)
{
    if (animation->figure->loops)
        return (double)index / animation->frames;
    return index + 1 < animation->frames ? (double)index / (animation->frames - 1) : 1;
}

static int centiseconds_of(const void *context, int index)
{
    const gg_animation *animation = context;
    double whole = animation->duration * 100;
    if (index + 1 == animation->frames && !animation->figure->loops)
        return (int)gg_clamp(whole / animation->frames * 1.5, LINGER_CENTISECONDS, UINT16_MAX);
    return (int)(lround(whole * moment_of_frame(animation, index + 1)) -
                 lround(whole * moment_of_frame(animation, index)));
}

static gg_status draw_frame(const void *context, int index, gg_scene *scene)
{
    const gg_animation *animation = context;
    return gg_draw_figure(animation->figure, moment_of_frame(animation, index), scene);
}

/* Every frame visits the cells again. */
static gg_status check_limits(const gg_figure *figure, int frames, gg_report *report)
{
    int64_t cells = 0;
    for (int i = 0; i < figure->count; i++)
        cells += gg_rect_area(figure->layout.slots[i].viewport.window);
    if (!gg_product_fits(cells, frames, GG_MAX_VISITED_CELLS))
        return GG_FAIL(report, GG_TOO_LARGE, NULL,
                       "%d frames of %" PRId64 " cells are past the limit of %" PRId64
                       "; a --crop of %" PRId64 " cells would fit",
                       frames, cells, GG_MAX_VISITED_CELLS, GG_MAX_VISITED_CELLS / frames);
    return gg_check_picture_size(figure->layout.canvas.width, figure->layout.canvas.height,
                                 frames + 1, figure->layout.slots->viewport.scale, report);
}

gg_status gg_animate(gg_animation *animation, gg_scenes *scenes, gg_report *report)
{
    double moments = (double)animation->figure->moments;
    bool loops = animation->figure->loops;
    if (animation->duration == 0)
        animation->duration = loops ? usual_loop : fmin(usual_duration, 0.4 + moments * 0.15);
    double frames = floor(animation->duration * FRAMES_PER_SECOND + 1e-9) + !loops;
    scenes->frames = animation->frames = (int)fmin(moments, fmin(frames, MOST_FRAMES));
    scenes->centiseconds = centiseconds_of;
    scenes->draw = draw_frame;
    scenes->context = animation;
    return check_limits(animation->figure, animation->frames, report);
}
