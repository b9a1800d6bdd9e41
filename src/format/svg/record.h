/* An SVG's title and metadata. */
#ifndef GG_FORMAT_SVG_RECORD_H
#define GG_FORMAT_SVG_RECORD_H

#include "format/format.h"
#include "format/svg/marks.h"

void gg_put_svg_record(gg_svg *svg, const gg_scenes *scenes);

/* 1.0 and 1.1 wrote no metadata, and put the command in the title if the picture had no other. */
void gg_put_old_svg_record(gg_svg *svg, const gg_scenes *scenes);

gg_read_record_fn gg_read_svg_record;

#endif
