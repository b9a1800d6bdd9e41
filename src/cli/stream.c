/* Writing to a stream that is open, and closing it. */
#include "cli/cli.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

exit_code close_stream(FILE *stream, const char *name)
{
    bool has_failed = ferror(stream);
    if (fclose(stream) != 0 || has_failed)
        return complain(EXIT_FAILED, name, "cannot write", strerror(errno));
    return EXIT_DONE;
}

exit_code write_and_close(gg_job *job, FILE *stream, const char *name)
{
    if (isatty(fileno(stream))) { /* the bar would be drawn through the output */
        clear_progress();
        gg_job_set_progress(job, NULL, NULL);
    }
    (void)setvbuf(stream, NULL, _IONBF, 0); /* the library writes in large pieces */
    gg_status status = gg_job_write_file(job, stream);
    clear_progress();
    if (status == GG_OK)
        return close_stream(stream, name);
    (void)fclose(stream);
    return complain(EXIT_FAILED, name, gg_message_text(gg_job_error(job)), NULL);
}
