/* Opens a pack, reads all of it, and plays it. */
#include "base/hash.h"
#include "fuzz/sealed.h"
#include "fuzz/tour.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    uint8_t *file = sealed_copy(data, size);
    thorp_pack *pack;
    if (thorp_pack_open_memory(file, size, NULL, &pack) == THORP_OK) {
        tour_all(pack, hash_bytes(data, size));
        thorp_pack_close(pack);
    }
    free(file);
    return 0;
}
