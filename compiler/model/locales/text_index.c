#include "model/locales/text_index.h"

#include "base/hash.h"
#include "base/memory.h"

#include <string.h>

/* Adds a context without the numbers in its last part, and returns them as one. */
static uint64_t add_unnumbered(buffer *out, const char *context, size_t length) {
    const char *slash = strrchr(context, '/');
    const char *at = slash ? slash + 1 : context;
    uint64_t position = 0;
    buffer_add(out, context, (size_t)(at - context));
    for (; at < context + length; at++) {
        buffer_add_char(out, *at);
        size_t digits = *at == '[' ? strspn(at + 1, "0123456789") : 0;
        if (digits && at[digits + 1] == ']') {
            position = position << 32 | (uint32_t)strtoull(at + 1, NULL, 10);
            at += digits;
        }
    }
    return position;
}

/* Such as "lines[]" or "lines[].aside". */
static uint64_t line_field_of(const char *unnumbered) {
    const char *last_part = path_name(unnumbered);
    return strncmp(last_part, "lines[]", strlen("lines[]")) == 0 ? hash_text(last_part) : 0;
}

/* ---- Texts ---- */

static void add_former_fields(text_index *texts, uint32_t index, const char *field_path) {
    const text_site *site = &texts->sites.items[index];
    const char *database_name = texts->content->databases.items[site->database].name;
    const char *within = field_path + strlen(database_name) + 1 + strlen(site->owner->id);
    buffer former = {0};
    for (uint32_t i = 0; i < details_of(site->owner)->former_ids.count; i++) {
        buffer_truncate(&former, 0);
        buffer_printf(&former, "%s/%s%s", database_name,
                      details_of(site->owner)->former_ids.items[i].id, within);
        hash_map_add(&texts->fields, hash_text(former.bytes), index);
    }
    buffer_free(&former);
}

static void index_site(text_index *texts, uint32_t index, buffer *field_path) {
    const text_site *site = &texts->sites.items[index];
    text_address *address = &texts->addresses[index];
    *address = (text_address){.source = hash_text(site->text->source), .knows_speaker = true};
    buffer_truncate(field_path, 0);
    if (site->is_numbered) {
        address->position =
            add_unnumbered(field_path, site->untagged_context, strlen(site->untagged_context));
    } else {
        buffer_add_text(field_path, site->untagged_context);
    }
    address->field = hash_text(buffer_text(field_path));
    if (site->said) {
        address->tagged = site->said->id ? hash_text(site->context) : 0;
        address->line_field = line_field_of(buffer_text(field_path));
        address->speaker = site->speaker ? hash_text(site->speaker) : 0;
    }
    if (hash_map_add(&texts->fields, address->field, index) == index && site->owner) {
        add_former_fields(texts, index, buffer_text(field_path));
    }
}

text_index text_index_make(const model *content, site_list sites) {
    text_index texts = {sites, memory_allocate(sites.count, sizeof(text_address)),
                        .content = content};
    buffer field_path = {0};
    for (uint32_t i = 0; i < sites.count; i++) {
        index_site(&texts, i, &field_path);
    }
    buffer_free(&field_path);
    for (uint32_t i = 0; i < model_count(content, DB_VILLAGERS); i++) {
        const record *villager = model_record(content, DB_VILLAGERS, i);
        for (uint32_t k = 0; k < details_of(villager)->former_ids.count; k++) {
            hash_map_add(&texts.speakers, hash_text(details_of(villager)->former_ids.items[k].id),
                         i);
        }
    }
    return texts;
}

void text_index_free(text_index *texts) {
    LIST_FREE(texts->sites);
    free(texts->addresses);
    hash_map_free(&texts->fields);
    hash_map_free(&texts->speakers);
}

/* ---- Entries ---- */

/* An entry that still names its file has kept the template's comments, so that its lack of a
 * speaker means that the line had none. */
static void read_speaker(const text_index *texts, const po_entry *entry, text_address *address) {
    for (uint32_t i = 0; i < entry->comments.count; i++) {
        po_span rest;
        address->knows_speaker |= po_comment_is(entry->comments.items[i], "#:", &rest);
        if (po_comment_is(entry->comments.items[i], SPEAKER_COMMENT, &rest)) {
            address->knows_speaker = true;
            address->speaker = hash_bytes(rest.items, rest.count);
        }
    }
    uint32_t renamed = hash_map_find(&texts->speakers, address->speaker);
    if (renamed != NO_INDEX) {
        address->speaker = model_record(texts->content, DB_VILLAGERS, renamed)->hash;
    }
}

text_address address_of_entry(const text_index *texts, const po_entry *entry) {
    size_t length = strlen(entry->context);
    /* Updating adds these to an obsolete entry whose context and source another entry has. */
    while (entry->is_obsolete && length > 0 && entry->context[length - 1] == '~') {
        length--;
    }
    text_address address = {hash_text(entry->source), hash_bytes(entry->context, length)};
    address.field = address.tagged;
    if (hash_map_find(&texts->fields, address.field) == NO_INDEX) {
        buffer field_path = {0};
        address.position = add_unnumbered(&field_path, entry->context, length);
        address.field = hash_text(buffer_text(&field_path));
        address.line_field = line_field_of(buffer_text(&field_path));
        buffer_free(&field_path);
    }
    uint32_t site = hash_map_find(&texts->fields, address.field);
    if (site != NO_INDEX) {
        address.has_former_id = address.field != texts->addresses[site].field;
        address.field = texts->addresses[site].field;
        address.line_field = texts->addresses[site].line_field;
    }
    address.knows_speaker = !address.line_field;
    if (address.line_field) {
        read_speaker(texts, entry, &address);
    }
    return address;
}
