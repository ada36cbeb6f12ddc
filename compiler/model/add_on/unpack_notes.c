/* Each pack's notes are read by themselves, to know which pack declared a placeholder. */
#include "base/hash.h"
#include "model/add_on/notes.h"
#include "model/add_on/unpack.h"

/* The words are held as references, since most of them are IDs. */
static reference_list split_note(unpacker *from, const char *note) {
    uint32_t count = 1;
    for (const char *at = note; *at; at++) {
        count += *at == '\n';
    }
    reference_list words = {ARENA_NEW(from->pool, reference, count), count};
    for (uint32_t i = 0; i < count; i++) {
        size_t length = strcspn(note, "\n");
        words.items[i] = (reference){arena_copy_text(from->pool, note, length), NOWHERE, NO_INDEX};
        note += length + 1;
    }
    return words;
}

static void add_placeholder(unpacker *from, uint32_t pack, reference_list words, hash_map *known) {
    database *table = &from->content->databases.items[DB_PLACEHOLDERS];
    record added = {words.items[1].id, hash_text(words.items[1].id), next_place(from)};
    added.as.placeholder =
        (placeholder){strcmp(words.items[2].id, "int") == 0 ? PLACEHOLDER_INT : PLACEHOLDER_TEXT,
                      {words.items + 3, words.count - 3}};
    if (hash_map_add(known, added.hash, table->records.count) == table->records.count) {
        record *kept = arena_copy(from->pool, &added, sizeof added);
        LIST_PUSH(table->records, kept);
        LIST_PUSH(from->content->add_on->records, (base_record){kept, DB_PLACEHOLDERS, pack});
    }
}

void unpack_notes(unpacker *from) {
    add_on *extra = from->content->add_on;
    hash_map placeholders = {0};
    for (uint32_t i = 0; i < extra->base->packs.count; i++) {
        const thorp_pack *pack = extra->base->packs.items[i].pack;
        for (uint32_t row = 0; row < pack->extents[N_SOURCE_NOTES]; row++) {
            reference_list words = split_note(from, pack_string(pack, SOURCE_NOTE, row));
            const char *kind = words.items[0].id;
            if (words.count >= 3 && strcmp(kind, NOTE_OF_PLACEHOLDER) == 0) {
                add_placeholder(from, i, words, &placeholders);
            } else if (words.count == 2 && strcmp(kind, NOTE_OF_TAKEN_OUT) == 0) {
                LIST_PUSH(extra->taken_out, words.items[1]);
            }
        }
    }
    hash_map_free(&placeholders);
}
