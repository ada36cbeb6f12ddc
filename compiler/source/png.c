#include "source/png.h"

#include "base/memory.h"

#include <stdbool.h>
#include <string.h>

/* A PNG begins with its signature and then the IHDR chunk: length, type, 13 bytes, checksum. */
enum { TYPE_AT = 12, WIDTH_AT = 16, HEIGHT_AT = 20, HEADER_SIZE = 33 };

static const char signature[] = "\x89PNG\r\n\x1A\n";

/* What files called .png turn out to be. */
static const struct {
    const char *start;
    const char *fault;
} impostors[] = {
    {"\xFF\xD8\xFF", "is a JPEG image, not a PNG"},
    {"GIF8", "is a GIF image, not a PNG"},
    {"RIFF", "is a WebP image or another RIFF file, not a PNG"},
    {"8BPS", "is a Photoshop document, not a PNG"},
    {"BM", "is a BMP image, not a PNG"},
    {"\x89PNG\n", "is a PNG whose line ends were converted, as Git does to text files"},
    {"\x89PNG\r\r", "is a PNG whose line ends were converted, as Git does to text files"},
    {"\x89PNG\r\n\x1A\r", "is a PNG whose line ends were converted, as Git does to text files"},
};

static bool starts_with(const void *bytes, size_t size, const char *start) {
    return size >= strlen(start) && memcmp(bytes, start, strlen(start)) == 0;
}

static uint32_t big_endian(const unsigned char *at) {
    return (uint32_t)at[0] << 24 | (uint32_t)at[1] << 16 | (uint32_t)at[2] << 8 | at[3];
}

static const char *name_impostor(const void *bytes, size_t size) {
    for (size_t i = 0; i < COUNT_OF(impostors); i++) {
        if (starts_with(bytes, size, impostors[i].start)) {
            return impostors[i].fault;
        }
    }
    return size ? "is not a PNG image" : "is empty, not a PNG image";
}

const char *png_read_size(const void *bytes, size_t size, image_size *out) {
    const unsigned char *header = bytes;
    if (!starts_with(bytes, size, signature)) {
        return name_impostor(bytes, size);
    }
    if (size < HEADER_SIZE) {
        return "is a PNG that is cut short";
    }
    *out = (image_size){big_endian(header + WIDTH_AT), big_endian(header + HEIGHT_AT)};
    bool has_area = out->width > 0 && out->height > 0;
    bool in_range = out->width <= INT32_MAX && out->height <= INT32_MAX;
    bool sound = memcmp(header + TYPE_AT, "IHDR", 4) == 0 && has_area && in_range;
    return sound ? NULL : "is a PNG whose header is damaged";
}
