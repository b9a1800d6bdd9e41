/* A transcript is an input as a figure stores it: only what was read, and can be seen. It has none
 * of the prose around a fence, no skipped remarks, and no codes such as a link's target. */
#ifndef GG_GRID_TRANSCRIPT_H
#define GG_GRID_TRANSCRIPT_H

#include "base/text/buffer.h"
#include "grid/split.h"

/* Copies a line's characters. With `keeps_styles` it also copies the codes that colour them. */
void gg_transcribe_line(const gg_text *text, const gg_line *line, bool keeps_styles,
                        gg_buffer *transcript);

/* Starts the transcript of a text that was just opened, with the blank lines above it. They say
 * where a layer lies over it. */
void gg_begin_transcript(const gg_text *text, gg_buffer *transcript);

/* Transcribes a whole text that was just opened. */
void gg_transcribe_text(const gg_text *text, gg_buffer *transcript);

/* Joins transcripts, each under its caption, into a source that reads as they do. With `is_split`,
 * --split cuts it into the same pieces. */
gg_status gg_join_transcripts(const gg_sources *pieces, bool is_split, gg_pool *pool,
                              gg_source *joined);

#endif
