#include "tools/dump/parts.h"

#include "tools/dump/add_ons.h"
#include "tools/enum_name.h"

void dump_text(dumper *dump, const char *key, thorp_text text) {
    if (text.length) {
        put_string(&dump->json, key, text.data);
    }
}

void dump_id(dumper *dump, const char *key, thorp_id database, thorp_id item) {
    if (item) {
        put_string(&dump->json, key,
                   id_of(&dump->play, database, without_carrier(dump, database, item)));
    }
}

void dump_ids(dumper *dump, const char *key, thorp_id database, id_slice items) {
    if (items.count == 0) {
        return;
    }
    put_array(&dump->json, key);
    for (uint32_t i = 0; i < items.count; i++) {
        dump_id(dump, NULL, database, items.items[i]);
    }
    end_array(&dump->json);
}

void dump_links(dumper *dump, const char *key, thorp_id database, thorp_id item, uint32_t link) {
    static const thorp_id targets[] = {
        [THORP_LINK_CHOICES] = THORP_DB_CHOICES,
        [THORP_LINK_SPAWNPOINTS] = THORP_DB_SPAWNPOINTS,
        [THORP_LINK_ENABLED_BY] = THORP_DB_CHOICES,
        [THORP_LINK_DISABLED_BY] = THORP_DB_CHOICES,
        [THORP_LINK_DESTINATION] = THORP_DB_DESTINATIONS,
        [THORP_LINK_TOPICS] = THORP_DB_CHOICES,
        [THORP_LINK_OUTCOMES] = THORP_DB_CHOICES,
        [THORP_LINK_CAST] = THORP_DB_VILLAGERS,
    };
    id_slice links;
    FETCH(&dump->play.scratch, links, thorp_item_list_links, dump->play.pack, database, item, link);
    if (link == THORP_LINK_DESTINATION && links.count == 1) {
        dump_id(dump, key, targets[link], links.items[0]);
    } else {
        dump_ids(dump, key, targets[link], links);
    }
}

void dump_field_types(dumper *dump, const char *key, field_slice fields) {
    static const char *const names[] = {
        [THORP_VALUE_INT] = "int",   [THORP_VALUE_FLOAT] = "float",
        [THORP_VALUE_BOOL] = "bool", [THORP_VALUE_STRING] = "string",
        [THORP_VALUE_TEXT] = "text", [THORP_VALUE_ASSET] = "asset",
    };
    put_object(&dump->json, key);
    for (const thorp_field *field = fields.items; field < fields.items + fields.count; field++) {
        const char *type = field->type == THORP_VALUE_REFERENCE
                               ? database_name(&dump->play, field->database)
                               : ENUM_NAME(names, field->type);
        put_string(&dump->json, field->name.data,
                   phrase(&dump->play, "%s%s%s", type, field->flags & THORP_FIELD_LIST ? "[]" : "",
                          field->flags & THORP_FIELD_OPTIONAL ? "?" : ""));
    }
    end_object(&dump->json);
}
