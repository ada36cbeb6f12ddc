/* The size of a PNG image, from its header. */
#ifndef SOURCE_PNG_H
#define SOURCE_PNG_H

#include <stddef.h>
#include <stdint.h>

typedef struct image_size {
    uint32_t width;
    uint32_t height;
} image_size;

/* Returns NULL, or what is wrong with the file, worded to follow its name. */
const char *png_read_size(const void *bytes, size_t size, image_size *out);

#endif
