/* Bakes a content folder with every proof, and words its diagnostics. What bakes must open. */
#include "driver/pipeline.h"
#include "driver/render.h"
#include "fuzz/bundle.h"
#include "fuzz/tour.h"

static workshop shop;

static void close_shop(void) {
    workshop_close(&shop);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (!shop.path[0]) {
        bundle_open(&shop);
        atexit(close_shop);
    }
    bundle_unpack(&shop, data, size);
    pipeline run;
    if (pipeline_run(&run, shop.path,
                     &(pipeline_options){.threads = 1, .embed_assets = true, .prove = true})) {
        thorp_pack *pack;
        INSIST(thorp_pack_open_memory(run.pack.bytes, run.pack.size, NULL, &pack) == THORP_OK);
        tour_all(pack, size);
        thorp_pack_close(pack);
    }
    buffer shown = {0};
    render_diagnostics(&run.tree, diagnostics_settle(run.log), (render_style){.width = 80}, &shown);
    buffer_free(&shown);
    pipeline_free(&run);
    return 0;
}
