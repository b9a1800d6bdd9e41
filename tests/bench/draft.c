/* Draws a figure as a draft and then finished, at 640 by 360. Prints the median seconds that each
 * takes, from the figure's text to its pixels, and the mean level of each. */
#include <gridglow/gridglow.h>

#include <stdlib.h>
#include <time.h>

enum { WIDTH = 640, HEIGHT = 360, ROUNDS = 9 };

static unsigned char pixels[HEIGHT * WIDTH * 4];

static double now(void)
{
    struct timespec time = {0};
    (void)timespec_get(&time, TIME_UTC);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static int compare(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static bool draw(const char *path, bool is_draft)
{
    FILE *figure = fopen(path, "rb");
    if (!figure)
        return false;
    gg_job *job = gg_job_new("draw");
    gg_job_read(job, NULL, path, figure);
    gg_job_set(job, "size", "640x360");
    gg_status status =
        (is_draft ? gg_job_draw_draft : gg_job_draw)(job, pixels, (size_t)WIDTH * 4, sizeof pixels);
    gg_job_free(job);
    return fclose(figure) == 0 && status == GG_OK;
}

int main(int count, char **words)
{
    for (int is_draft = 1; is_draft >= 0; is_draft--) {
        double seconds[ROUNDS];
        for (int i = 0; i < ROUNDS; i++) {
            double start = now();
            if (count != 2 || !draw(words[1], is_draft))
                return 1;
            seconds[i] = now() - start;
        }
        double sum = 0;
        for (size_t i = 0; i < sizeof pixels; i++)
            sum += i % 4 < 3 ? pixels[i] : 0;
        qsort(seconds, ROUNDS, sizeof *seconds, compare);
        printf("%f %f\n", seconds[ROUNDS / 2], sum / WIDTH / HEIGHT / 3);
    }
    return 0;
}
