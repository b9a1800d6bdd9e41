/* Joins a mesh's strokes into long paths, so that a plotter seldom lifts its pen. */
#ifndef GG_FORMAT_SVG_MESH_H
#define GG_FORMAT_SVG_MESH_H

#include "format/svg/marks.h"

typedef struct gg_mesh_end gg_mesh_end;

/* To start, set `svg` and `pool`, and zero the other members. */
typedef struct gg_svg_mesh {
    gg_svg *svg;
    gg_pool *pool;
    gg_mesh_end *ends;
    size_t count, capacity;
    bool out_of_memory;
} gg_svg_mesh;

/* A gg_take_fn that collects strokes. A stroke that fades between two inks is split into two
 * halves, each in one colour. */
void gg_mesh_take(void *context, const gg_mark *stroke);

gg_status gg_write_mesh(gg_svg_mesh *mesh);

#endif
