#include "tools/play/fill_verb.h"

#include "tools/play/placeholders.h"

#include <string.h>

/* `values` has room for one more. */
static void set_value(placeholder_slice *values, thorp_placeholder value) {
    uint32_t at = 0;
    while (at < values->count && strcmp(values->items[at].name, value.name) != 0) {
        at++;
    }
    values->items[at] = value;
    values->count += at == values->count;
}

/* They must outlast the command's scratch arena. */
static void keep_values(console *ui, placeholder_slice values) {
    arena pool = {0};
    thorp_placeholder *kept = ARENA_NEW(&pool, thorp_placeholder, values.count);
    for (uint32_t i = 0; i < values.count; i++) {
        const thorp_placeholder *value = &values.items[i];
        kept[i].name = arena_copy_text(&pool, value->name, strlen(value->name));
        kept[i].text = arena_copy_text(&pool, value->text, strlen(value->text));
    }
    arena_free(&ui->given_pool);
    ui->given_pool = pool;
    ui->play.given = (placeholder_slice){kept, values.count};
}

const char *run_fill(console *ui, text_slice operands) {
    game *play = &ui->play;
    size_t most = (size_t)play->given.count + operands.count;
    placeholder_slice values = {ARENA_NEW(&play->scratch, thorp_placeholder, most), 0};
    for (uint32_t i = 0; i < play->given.count; i++) {
        set_value(&values, play->given.items[i]);
    }
    for (uint32_t i = 0; i < operands.count; i++) {
        thorp_placeholder value = {.name = "", .text = ""};
        const char *fault = read_placeholder(play, operands.items[i], &value);
        fault = fault ? fault : placeholder_misfit(play, &value);
        if (fault) {
            return fault;
        }
        set_value(&values, value);
    }
    keep_values(ui, values);
    ui->view->filled(ui);
    return NULL;
}
