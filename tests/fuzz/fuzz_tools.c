/* Runs the tool's commands on a pack that verifies. */
#include "base/hash.h"
#include "fuzz/sealed.h"
#include "fuzz/tour.h"
#include "support/all_tools.h"
#include "support/workshop.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static thorp_pack *school; /* one of the seeds, so that diff meets records that both have */
    static FILE *nowhere;
    if (!school) {
        school = bake_pack(THORP_SOURCE_DIR "/tests/conformance/school/content");
        nowhere = fopen("/dev/null", "wb");
    }
    INSIST(nowhere);
    uint8_t *file = sealed_copy(data, size);
    thorp_pack *pack;
    if (thorp_pack_open_memory(file, size, NULL, &pack) == THORP_OK) {
        uint64_t seed = hash_bytes(data, size);
        run_all_tools(nowhere, pack, seed % 4 == 0 ? pack : school, seed);
        thorp_pack_close(pack);
    }
    free(file);
    return 0;
}
