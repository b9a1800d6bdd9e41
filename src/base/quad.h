/* Four floats that are added and multiplied at once, in one instruction where there is one. */
#ifndef GG_BASE_QUAD_H
#define GG_BASE_QUAD_H

typedef float gg_quad __attribute__((vector_size(4 * sizeof(float))));

#endif
