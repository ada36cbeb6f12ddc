/* The commands for `thorp play` that do what the random player does. */
#include "base/memory.h"
#include "base/shell_word.h"
#include "tools/simulate/playing.h"

#include <inttypes.h>

static void write_words(buffer *script, const char *verb, const char *first, const char *second) {
    buffer_add_text(script, verb);
    const char *words[] = {first, second};
    for (size_t i = 0; i < COUNT_OF(words) && words[i]; i++) {
        buffer_add_char(script, ' ');
        buffer_add_shell_word(script, words[i]);
    }
    buffer_add_char(script, '\n');
}

void write_command(player *self, const char *verb) {
    if (self->script) {
        write_words(self->script, verb, NULL, NULL);
    }
}

void write_about(player *self, const char *verb, catalog_kind kind, thorp_id item) {
    if (self->script) {
        const catalog *index = self->run.index;
        write_words(self->script, verb, catalog_id(index, kind, catalog_find(index, kind, item)),
                    NULL);
    }
}

void write_move(player *self, const thorp_step *move) {
    if (self->script) {
        const catalog *index = self->run.index;
        thorp_id receiver = move->receiver.object;
        write_words(self->script, receiver ? "drag" : "click",
                    catalog_symbol(index, move->actor.object),
                    receiver ? catalog_symbol(index, receiver) : NULL);
    }
}

void write_setting(player *self, uint32_t stat, int64_t number, uint32_t villager) {
    if (self->script) {
        const catalog *index = self->run.index;
        buffer_add_text(self->script, "set ");
        buffer_add_shell_word(self->script, catalog_id(index, CATALOG_STATS, stat));
        buffer_printf(self->script, " %" PRId64, number);
        write_words(self->script, "",
                    villager == NO_INDEX ? NULL : catalog_id(index, CATALOG_VILLAGERS, villager),
                    NULL);
    }
}

void write_day(player *self) {
    if (self->script && self->run.now.day == 1) {
        buffer_add_text(self->script, "day ");
        add_start_date(self->script, self->run.asked);
        buffer_add_char(self->script, '\n');
    } else {
        write_command(self, "day");
    }
}
