/* Draws a snowflake into RGBA memory, as for a texture, and writes that out as a PAM file. */
#include <gridglow/gridglow.h>

#include <stdlib.h>

static bool write_pam(gg_job *job)
{
    int width = 0;
    int height = 0;
    if (gg_job_picture_size(job, &width, &height) != GG_OK)
        return false;
    size_t stride = (size_t)width * 4;
    size_t size = stride * (size_t)height;
    unsigned char *pixels = malloc(size);
    bool is_done = pixels && gg_job_draw(job, pixels, stride, size) == GG_OK;
    if (is_done) {
        printf("P7\nWIDTH %d\nHEIGHT %d\nDEPTH 4\nMAXVAL 255\nTUPLTYPE RGB_ALPHA\nENDHDR\n", width,
               height);
        is_done = fwrite(pixels, 1, size, stdout) == size && fflush(stdout) == 0;
    }
    free(pixels);
    return is_done;
}

int main(void)
{
    gg_job *job = gg_job_new("snowflake");
    if (!job)
        return 1;
    gg_job_set(job, "level", "6");
    gg_job_set(job, "shape", "lace");
    gg_job_set(job, "size", "256x256");
    gg_job_set(job, "bg", "none");
    bool is_done = write_pam(job);
    if (!is_done)
        (void)fprintf(stderr, "cannot draw or write the picture. %s\n",
                      gg_message_text(gg_job_error(job)));
    gg_job_free(job);
    return !is_done;
}
