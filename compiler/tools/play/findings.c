#include "tools/play/findings.h"

#include "tools/play/page.h"
#include "tools/play/sentences.h"

const char *finding_kind_name(uint32_t kind) {
    return sentence_row_of(ROW_FINDING, kind)->name;
}

const char *finding_sentence(game *play, const thorp_finding *finding) {
    topic about = {
        .play = play,
        .reason = {.database = finding->database, .item = finding->item, .other = finding->other},
        .finding = *finding};
    return sentence_about(&about, sentence_row_of(ROW_FINDING, finding->kind), "unknown_finding");
}

void print_findings(FILE *stream, game *play, finding_slice findings) {
    page out = page_open(stream, false);
    for (uint32_t i = 0; i < findings.count; i++) {
        page_line(&out, 0, INK_PLAIN, finding_sentence(play, &findings.items[i]));
    }
    page_close(&out);
}
