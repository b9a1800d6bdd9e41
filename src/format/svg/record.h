/* An SVG's title and metadata. */
#ifndef GG_FORMAT_SVG_RECORD_H
#define GG_FORMAT_SVG_RECORD_H

#include "format/format.h"
#include "format/svg/marks.h"

void gg_put_svg_record(gg_svg *svg, const gg_scenes *scenes);

gg_read_record_fn gg_read_svg_record;

#endif
