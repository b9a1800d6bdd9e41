#include "figure/animation.h"

#include "base/limits.h"
#include "option/values.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

/* Browsers show a frame of 10 ms or less for 100 ms. MAX_FPS therefore keeps every frame at 20 ms
 * or more. */
enum {
    MAX_DEFAULT_FRAMES = 250,
    DEFAULT_FPS = 25,
    PANELS_PER_SECOND = 10,
    MAX_FPS = 50,
    HOLD_CENTISECONDS = 200,
    MIN_TO_REWIND = 10
};

static const double default_duration = 4;
static const double default_loop = 6;
static const double rewind_fraction = 0.11;

GG_PARSER(parse_plays)
{
    *(int *)field = 0;
    return gg_valid_if(strcmp(text, "forever") == 0 ||
                       (gg_read_integers(text, "", 1, 1, field) && *(int *)field <= UINT16_MAX));
}

static const gg_value_kind plays_value = {parse_plays,
                                          .expected = "a count from 1 to 65535, or forever"};

/* clang-format off */
static const gg_option rows[] = {
    {"animate", NULL, &gg_switch_value, offsetof(gg_motion, animate), GG_TOPIC_MOTION,
     "write an animation, or play it on a terminal",
     "The extensions .apng and .gif imply it. With several panels, each panel is a frame.",
     .flags = GG_UNRECORDED | GG_OF_FIGURE, .needs = "animation"},
    {"tween", NULL, &gg_switch_value, offsetof(gg_motion, tweens), GG_TOPIC_MOTION,
     "animate with the panels as keyframes", "Every number and colour that differs between them moves smoothly.",
     .flags = GG_OF_FIGURE, .needs = "keyframes animation !--split !--also !--watch"},
    {"duration", "SECONDS", &gg_real_value, offsetof(gg_motion, duration), GG_TOPIC_MOTION,
     "the animation's length before its last frame", "The last frame is then held, unless the view "
     "loops or the frames are panels. The default is at most 4, or 6 for a view that loops.",
     .flags = GG_OF_FIGURE, .least = 0.04, .most = 600, .needs = "motion"},
    {"fps", "N", &gg_real_value, offsetof(gg_motion, fps), GG_TOPIC_MOTION,
     "frames a second (default 25, or 10 for panels)", "From 0.01 to 50.",
     .flags = GG_OF_FIGURE, .least = 0.01, .most = MAX_FPS, .needs = "motion"},
    {"loop", "N|forever", &plays_value, offsetof(gg_motion, plays), GG_TOPIC_MOTION,
     "how many times to play (default: forever in a file, once on a terminal)",
     .flags = GG_OF_FIGURE, .needs = "motion"},
};
/* clang-format on */

static const gg_motion defaults = {.animate = GG_UNSET, .plays = GG_UNSET};

const gg_option_group gg_motion_group = GG_OPTION_GROUP(rows, defaults);

static bool holds_end(const gg_animation *animation)
{
    return !animation->figure->panels->loops && animation->panels == 0;
}

/* An animation that ends on its finished picture may start with a quick rewind from that picture.
 * The animation then repeats without a jump, and its last frame is still the finished picture. */
static double moment_of_frame(const gg_animation *animation, int index)
{
    int forwards = animation->frames - animation->rewinding - holds_end(animation);
    if (index < animation->rewinding)
        return 1 - gg_smoothstep(index + 1, 0, animation->rewinding + 1);
    return forwards > 0 ? (double)(index - animation->rewinding) / forwards : 1;
}

static int centiseconds_of(const void *context, int index)
{
    const gg_animation *animation = context;
    double whole = animation->duration * 100;
    int steps = animation->frames - holds_end(animation);
    if (index == steps)
        return (int)gg_clamp(whole / animation->frames * 1.5, HOLD_CENTISECONDS, UINT16_MAX);
    return (int)gg_clamp(round(whole * (index + 1) / steps) - round(whole * index / steps),
                         100.0 / MAX_FPS, UINT16_MAX);
}

static gg_status draw_frame(const void *context, int index, gg_scene *scene)
{
    const gg_animation *animation = context;
    return gg_draw_figure(animation->figure, moment_of_frame(animation, index), scene);
}

/* Each frame reads every cell again, so the limit on cells applies to cells times frames. */
static gg_status check_limits(const gg_figure *figure, int frames, gg_report *report)
{
    int64_t cells = gg_rect_area(figure->layout.slots->viewport.window);
    if (frames > GG_MAX_FRAMES)
        return GG_FAIL(
            report, GG_TOO_LARGE, GG_AT_OPTION("fps duration"),
            "%d frames are past the limit of %d; a lower --fps or a shorter --duration would fit",
            frames, GG_MAX_FRAMES);
    if (!gg_product_fits(cells, frames, GG_MAX_VISITED_CELLS))
        return GG_FAIL(report, GG_TOO_LARGE, GG_AT_OPTION("fps duration"),
                       "%d frames of %" PRId64 " cells are past the limit of %" PRId64
                       "; a --crop of %" PRId64 " cells would fit",
                       frames, cells, GG_MAX_VISITED_CELLS, GG_MAX_VISITED_CELLS / frames);
    return gg_check_picture_size(figure->layout.canvas.width, figure->layout.canvas.height,
                                 frames + 1, figure->layout.slots->viewport.scale, report);
}

static void choose_timing(gg_animation *animation)
{
    const gg_figure *figure = animation->figure;
    double steps = (double)figure->panels->moments;
    double fps = animation->motion.fps;
    if (animation->duration == 0)
        animation->duration =
            figure->panels->loops ? default_loop : fmin(default_duration, 0.4 + steps * 0.15);
    double frames = fmax(floor(animation->duration * (fps ? fps : DEFAULT_FPS) + 1e-9), 1);
    if (fps > 0)
        animation->duration = frames / fps;
    frames += holds_end(animation);
    /* Frames that fall between steps only smooth the motion. Without --fps, a very large picture
     * drops such frames to stay within the limit on pixels. */
    double max_frames =
        floor((double)GG_MAX_PIXELS / (double)gg_rect_area(figure->layout.canvas)) - 1;
    if (fps == 0)
        frames = fmin(fmin(frames, MAX_DEFAULT_FRAMES), fmax(steps, max_frames));
    animation->frames = steps > 1 ? (int)frames : 1;
    if (holds_end(animation) && animation->motion.plays != 1 && animation->frames >= MIN_TO_REWIND)
        animation->rewinding = (int)ceil(animation->frames * rewind_fraction);
}

gg_status gg_animate(gg_animation *animation, gg_scenes *scenes, gg_report *report)
{
    gg_motion motion = animation->motion;
    animation->duration = motion.duration;
    animation->frames = animation->panels;
    if (animation->panels == 0)
        choose_timing(animation);
    else if (motion.fps > 0 && motion.duration > 0)
        return GG_FAIL(report, GG_BAD_USAGE, GG_AT_OPTION("fps duration"),
                       "panels are a frame each, so give --fps or --duration, and not both");
    else if (motion.duration == 0)
        animation->duration = animation->panels / (motion.fps ? motion.fps : PANELS_PER_SECOND);
    else if (animation->panels > motion.duration * MAX_FPS + 1e-6)
        gg_note(report, GG_AT_OPTION("duration"),
                "at %d frames a second, the panels take longer than --duration", MAX_FPS);
    scenes->frames = animation->frames;
    scenes->plays = motion.plays;
    scenes->has_own_colours = animation->panels > 0;
    scenes->centiseconds = centiseconds_of;
    scenes->draw = draw_frame;
    scenes->context = animation;
    return check_limits(animation->figure, animation->frames, report);
}
