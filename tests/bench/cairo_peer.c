/* Draws the steps that peers.py took from an SVG: cairo_peer STEPS OUTPUT. */
#include <cairo.h>
#include <stdio.h>

typedef struct step {
    double action, a, b, c, d;
} step;

static void take(cairo_t *pen, step next)
{
    switch ((int)next.action) {
    case 'C':
        cairo_set_source_rgb(pen, next.a, next.b, next.c);
        break;
    case 'M':
        cairo_move_to(pen, next.a, next.b);
        break;
    case 'L':
        cairo_line_to(pen, next.a, next.b);
        break;
    case 'R':
        cairo_rectangle(pen, next.a, next.b, next.c, next.d);
        break;
    case 'S':
        cairo_set_line_width(pen, next.a);
        cairo_stroke(pen);
        break;
    default:
        cairo_fill(pen);
    }
}

int main(int count, char **words)
{
    FILE *steps = count == 3 ? fopen(words[1], "rb") : NULL;
    if (!steps)
        return 2;
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 3840, 2160);
    cairo_t *pen = cairo_create(surface);
    cairo_set_source_rgb(pen, 1, 1, 1);
    cairo_paint(pen);
    cairo_set_line_cap(pen, CAIRO_LINE_CAP_ROUND);
    for (step next; fread(&next, sizeof next, 1, steps) == 1;)
        take(pen, next);
    (void)fclose(steps);
    return cairo_surface_write_to_png(surface, words[2]) != CAIRO_STATUS_SUCCESS;
}
