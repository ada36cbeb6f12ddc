/* Reads one sheet, and words its diagnostics. An input that starts with "PK" is a workbook. One
 * that starts with "<" is a workbook's parts with form feeds between them, and is zipped here, so
 * that checksums do not keep changes from the XML. Any other is a .csv file. */
#include "base/memory.h"
#include "driver/pipeline.h"
#include "driver/render.h"
#include "fuzz/tour.h"
#include "support/workshop.h"

#include <string.h>
#include <zlib.h>

static const char village[] =
    "{\"project\": {\"thorp\": \"1.1\", \"sheets\": \"*\"}, \"villagers\": [\"ada\", \"bo\"],"
    "\"stats\": [\"coins\", \"trust\"], \"databases\": {\"recipes\": {\"fields\": {\"price\": "
    "\"float?\", \"cooks\": \"villagers[]\", \"secret\": \"bool?\", \"sizes\": \"int[]\"}}}}";

static workshop shop;

static void close_shop(void) {
    workshop_close(&shop);
}

static void add_number(buffer *out, size_t number, unsigned bytes) {
    for (; bytes > 0; bytes--, number >>= 8) {
        buffer_add_char(out, (char)(number & 0xFF));
    }
}

/* What the two headers of a stored part have in common. */
static void add_facts(buffer *out, const char *name, const uint8_t *data, size_t size) {
    add_number(out, 0, 10);
    add_number(out, crc32(0, data, (uInt)size), 4);
    add_number(out, size, 4);
    add_number(out, size, 4);
    add_number(out, strlen(name), 4);
}

static void zip_parts(const uint8_t *data, const uint8_t *end, buffer *zip) {
    static const char *const names[] = {"tab",  "strings",         "styles",
                                        "book", "_rels/book.rels", "_rels/.rels"};
    buffer directory = {0};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const uint8_t *feed = memchr(data, '\f', (size_t)(end - data));
        size_t size = (size_t)((feed ? feed : end) - data);
        buffer_add(&directory, "PK\1\2\0\0", 6);
        add_facts(&directory, names[i], data, size);
        add_number(&directory, 0, 10);
        add_number(&directory, zip->size, 4);
        buffer_add_text(&directory, names[i]);
        buffer_add_text(zip, "PK\3\4");
        add_facts(zip, names[i], data, size);
        buffer_add_text(zip, names[i]);
        buffer_add(zip, data, size);
        data = feed ? feed + 1 : end;
    }
    size_t start = zip->size;
    buffer_add(zip, directory.bytes, directory.size);
    buffer_add(zip, "PK\5\6\0\0\0\0", 8);
    add_number(zip, COUNT_OF(names), 2);
    add_number(zip, COUNT_OF(names), 2);
    add_number(zip, directory.size, 4);
    add_number(zip, start, 4);
    add_number(zip, 0, 2);
    buffer_free(&directory);
}

static void check_sheet(const char *name, const buffer *bytes) {
    const unsaved_file files[] = {{"village.json", village, sizeof village - 1},
                                  {name, buffer_text(bytes), bytes->size}};
    pipeline run;
    pipeline_run(&run, shop.path, &(pipeline_options){.threads = 1, .unsaved = {files, 2}});
    buffer shown = {0};
    render_diagnostics(&run.tree, diagnostics_settle(run.log), (render_style){.width = 80}, &shown);
    buffer_free(&shown);
    pipeline_free(&run);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (!shop.path[0]) {
        workshop_open(&shop);
        atexit(close_shop);
    }
    buffer bytes = {0};
    if (size > 0 && data[0] == '<') {
        zip_parts(data, data + size, &bytes);
    } else {
        buffer_add(&bytes, data, size);
    }
    if (strncmp(buffer_text(&bytes), "PK", 2) == 0) {
        check_sheet("inn.xlsx", &bytes);
    } else {
        check_sheet("recipes.csv", &bytes);
        check_sheet("choices.tsv", &bytes);
        check_sheet("weathers.csv", &bytes);
    }
    buffer_free(&bytes);
    return 0;
}
