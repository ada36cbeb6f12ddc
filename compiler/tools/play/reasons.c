#include "tools/play/reasons.h"

#include "tools/play/sentences.h"

const char *reason_kind_name(uint32_t kind) {
    return sentence_row_of(ROW_REASON, kind)->name;
}

bool reasons_say_placed(reason_slice reasons) {
    return reasons.count > 0 && reasons.items[0].kind == THORP_REASON_PLACED;
}

static const thorp_requirement *failed_requirement(game *play, const thorp_reason *reason) {
    if (reason->kind != THORP_REASON_REQUIREMENT) {
        return NULL;
    }
    SLICE(thorp_requirement) entries;
    FETCH(&play->scratch, entries, thorp_item_list_requirements, play->pack, reason->database,
          reason->item);
    return reason->index < entries.count ? &entries.items[reason->index] : NULL;
}

const char *reason_sentence(game *play, const thorp_reason *reason) {
    const sentence_row *row = sentence_row_of(ROW_REASON, reason->kind);
    topic about = {.play = play,
                   .reason = *reason,
                   .requirement = failed_requirement(play, reason),
                   .filter = row->filter};
    return sentence_about(&about, row, "unknown_reason");
}
