/* Lights the room on standard input, and writes it to standard output as a PNG. */
#include <gridglow/gridglow.h>

int main(void)
{
    gg_job *job = gg_job_new("room");
    if (!job)
        return 1;
    gg_job_set(job, "format", "png");
    gg_job_set(job, "view", "heat");
    gg_job_read(job, NULL, "standard input", stdin);
    /* A failure above is kept, so this one check covers them all. */
    gg_status status = gg_job_write_file(job, stdout);
    if (status != GG_OK)
        (void)fprintf(stderr, "%s\n", gg_message_text(gg_job_error(job)));
    gg_job_free(job);
    return status != GG_OK;
}
