/* What the two suites of the editor's calls share. */
#ifndef EDITING_H
#define EDITING_H

#include "support/testing.h"

/* With this, a cell is 20 pixels, and the middle of the cell x,y is AT(x, y). */
#define PAGE "cell-size 20\nmargin 0\nno-legend\nno-axes\n"
#define AT(x, y) ((gg_vector){20.0 * (x) + 10, 20.0 * (y) + 10})

static inline gg_job *job_for(const char *figure)
{
    gg_job *job = gg_job_new("draw");
    assert_int_equal(gg_job_input(job, NULL, "in", figure, strlen(figure)), GG_OK);
    return job;
}

static inline const gg_thing *thing_at(gg_job *job, size_t index)
{
    const gg_thing *thing = NULL;
    if (gg_job_thing(job, index, &thing) != GG_OK)
        fail_msg("%s", gg_message_text(gg_job_error(job)));
    return thing;
}

#endif
