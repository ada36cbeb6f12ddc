#include "link/patch_keys.h"

#include "format/add_on.h"
#include "format/filters.h"

#include <stddef.h>

const char *th_patch_key(uint32_t field) {
    static const char *const keys[] = {
#define FIELD(name, key) key,
        PATCH_FIELDS(FIELD)
#undef FIELD
    };
    if (field < sizeof keys / sizeof *keys) {
        return keys[field];
    }
    uint32_t filter = field - PATCHED_FIRST_FILTER;
    return filter < FILTER_COUNT ? th_filters[filter].key : NULL;
}
