#include "tools/play/findings.h"

#include "tools/play/page.h"
#include "tools/play/sentences.h"

#include <string.h>

typedef SLICE(thorp_add_on) add_on_slice;

static bool lists_add_on(add_on_slice add_ons, thorp_text project) {
    for (uint32_t i = 0; i < add_ons.count; i++) {
        if (strcmp(add_ons.items[i].project.data, project.data) == 0) {
            return true;
        }
    }
    return false;
}

/* Absent add-ons come first, since they explain the rest. */
finding_slice findings_of_load(game *play, const thorp_save *save) {
    add_on_slice saved;
    add_on_slice linked;
    finding_slice loaded;
    FETCH(&play->scratch, saved, thorp_save_list_add_ons, save);
    FETCH(&play->scratch, linked, thorp_pack_list_add_ons, play->pack);
    FETCH(&play->scratch, loaded, thorp_village_list_findings, play->village);
    finding_slice all = {ARENA_NEW(&play->scratch, thorp_finding, saved.count + loaded.count)};
    for (uint32_t i = 0; i < saved.count; i++) {
        thorp_text project = saved.items[i].project;
        if (!lists_add_on(linked, project)) {
            project.data = arena_copy_text(&play->scratch, project.data, project.length);
            all.items[all.count++] =
                (thorp_finding){.kind = FINDING_ADD_ON_ABSENT, .text = project};
        }
    }
    for (uint32_t i = 0; i < loaded.count; i++) {
        all.items[all.count++] = loaded.items[i];
    }
    return all;
}

const char *finding_kind_name(uint32_t kind) {
    return kind == FINDING_ADD_ON_ABSENT ? "add-on-absent"
                                         : sentence_row_of(ROW_FINDING, kind)->name;
}

const char *finding_sentence(game *play, const thorp_finding *finding) {
    if (finding->kind == FINDING_ADD_ON_ABSENT) {
        return phrase(play, "This save was made with the add-on \"%s\", which is not linked here.",
                      finding->text.data);
    }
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
