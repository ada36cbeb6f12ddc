/* The one harm that takes playing to find. */
#include "tools/diff/comparison.h"
#include "tools/keep_text.h"
#include "tools/prove/report.h"
#include "tools/prove/strands.h"

void judge_endings(comparison *packs) {
    patch *found = packs->found;
    stranded_save save = find_stranded_save(packs->before, packs->after, &found->pool);
    found->were_saves_tried = save.were_saves_tried;
    if (!save.play.seed) {
        return;
    }
    buffer text = {0};
    buffer_add_text(&text, "a save that could still finish no longer can: ");
    if (save.play.script.count == 0) {
        buffer_add_text(&text, "that of a new game");
    } else {
        buffer_printf(&text, "with the seed %s, the one after `", save.play.seed);
        add_script_in_brief(&text, save.play.script);
        buffer_add_char(&text, '`');
    }
    buffer_printf(&text, ". %s", save.reason);
    LIST_PUSH(
        found->harms,
        (harm){.code = CODE_STRANDS_SAVES,
               .database = "choices",
               .id = save.ending,
               .record = save.ending,
               .message = keep_text(&found->pool, &text),
               .suggestion = "give such saves a way on, as with an automatic choice that is `once`",
               .seed = save.play.seed,
               .script = {save.play.script.items, save.play.script.count}});
}
