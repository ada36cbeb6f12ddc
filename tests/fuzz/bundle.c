#include "fuzz/bundle.h"

#include "base/memory.h"
#include "fuzz/tour.h"

#include <stdio.h>
#include <string.h>

static const char *const bundle_files[] = {
    "village.json",
    "scenes/well/objects.json",
    "scenes/well/matrix.json",
    "locales/fr.po",
    "scenes/ScenariosEnumeration.txt",
    "scenes/well/Sprites/Sheet.png",
    "scenes/well/Sprites/Sheet.png.meta",
    "more.json",
};

void bundle_open(workshop *shop) {
    workshop_open(shop);
    for (size_t i = 0; i < COUNT_OF(bundle_files); i++) {
        workshop_write(shop, bundle_files[i], ""); /* for its folders */
    }
}

/* An empty part leaves the file out. */
static void write_part(const workshop *shop, const char *name, const uint8_t *bytes, size_t size) {
    buffer path = {0};
    buffer_printf(&path, "%s/%s", shop->path, name);
    remove(path.bytes);
    if (size > 0) {
        FILE *file = fopen(path.bytes, "wb");
        INSIST(file && fwrite(bytes, 1, size, file) == size && fclose(file) == 0);
    }
    buffer_free(&path);
}

void bundle_unpack(const workshop *shop, const uint8_t *data, size_t size) {
    for (size_t i = 0; i < COUNT_OF(bundle_files); i++) {
        const uint8_t *separator = memchr(data, BUNDLE_SEPARATOR[0], size);
        size_t length = separator ? (size_t)(separator - data) : size;
        write_part(shop, bundle_files[i], data, length);
        length += separator != NULL;
        data += length;
        size -= length;
    }
}
