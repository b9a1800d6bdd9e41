/* Replays the corpus, and every prefix of each file, as an ordinary test. */
#include "support/testing.h"

#include "fuzz/targets.h"

#include <glob.h>

TEST(the_corpus_breaks_no_promise)
{
    const char *folder = SOURCE_ROOT "/tests/fuzz/corpus/";
    glob_t found;
    assert_int_equal(glob(format("%s*/*", folder), 0, NULL, &found), 0);
    assert_true(found.gl_pathc >= 16);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const char *name = found.gl_pathv[i] + strlen(folder);
        const char *target = format("%.*s", (int)strcspn(name, "/"), name);
        bytes file = read_file(format("tests/fuzz/corpus/%s", name));
        for (size_t size = strcmp(target, "options") == 0 ? file.size : 0; size <= file.size;
             size++)
            fuzz(target, (const uint8_t *)file.data, size);
    }
    globfree(&found);
}

SUITE(CASE(the_corpus_breaks_no_promise))
