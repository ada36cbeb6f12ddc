#include "tools/dump/pack.h"

#include "base/hash.h"
#include "tools/dump/add_ons.h"
#include "tools/enum_name.h"
#include "tools/story_flags.h"

#include <string.h>

/* The dump, its databases, one of them, and its records: each record is one line. */
enum { INDENTED_LEVELS = 4 };

typedef SLICE(thorp_text) pack_text_slice;

static void dump_texts(dumper *dump, const char *key, pack_text_slice texts) {
    put_array(&dump->json, key);
    for (uint32_t i = 0; i < texts.count; i++) {
        put_string(&dump->json, NULL, texts.items[i].data);
    }
    end_array(&dump->json);
}

static void dump_line_values(dumper *dump, thorp_id database, thorp_id item, uint32_t line) {
    game *play = &dump->play;
    field_slice fields;
    FETCH(&play->scratch, fields, thorp_pack_list_line_fields, play->pack);
    if (fields.count == 0) {
        return;
    }
    put_object(&dump->json, "values");
    for (const thorp_field *field = fields.items; field < fields.items + fields.count; field++) {
        value_slice values;
        FETCH(&play->scratch, values, thorp_line_list_values, play->pack, database, item, line,
              field->id, play->locale);
        put_field(&dump->json, field->name.data, field, values);
    }
    end_object(&dump->json);
}

static void dump_lines(dumper *dump, thorp_id database, thorp_id item) {
    game *play = &dump->play;
    SLICE(thorp_line) lines;
    FETCH(&play->scratch, lines, thorp_item_list_lines, play->pack, database, item, play->locale);
    if (lines.count == 0) {
        return;
    }
    put_array(&dump->json, "lines");
    for (uint32_t i = 0; i < lines.count; i++) {
        put_object(&dump->json, NULL);
        thorp_text id = {0};
        thorp_line_read_id(play->pack, database, item, i, &id);
        dump_text(dump, "id", id);
        dump_id(dump, "speaker", THORP_DB_VILLAGERS, lines.items[i].speaker);
        put_string(&dump->json, "text", lines.items[i].text.data);
        dump_clauses(dump, "requires",
                     read_line_clauses(play->pack, &play->scratch, database, item, i));
        dump_line_values(dump, database, item, i);
        end_object(&dump->json);
    }
    end_array(&dump->json);
}

/* Apart from the built-in fields, since a game's own may bear any name. */
static void dump_values(dumper *dump, thorp_id database, thorp_id item) {
    game *play = &dump->play;
    field_slice fields;
    FETCH(&play->scratch, fields, thorp_database_list_fields, play->pack, database);
    if (fields.count == 0) {
        return;
    }
    put_object(&dump->json, "values");
    for (const thorp_field *field = fields.items; field < fields.items + fields.count; field++) {
        value_slice values;
        FETCH(&play->scratch, values, thorp_item_list_values, play->pack, database, item, field->id,
              play->locale);
        put_field(&dump->json, field->name.data, field, values);
    }
    end_object(&dump->json);
}

static void dump_record(dumper *dump, const thorp_database *database, thorp_id item) {
    game *play = &dump->play;
    thorp_item_info info = {0};
    thorp_item_describe(play->pack, database->id, item, play->locale, &info);
    pack_text_slice former_ids;
    FETCH(&play->scratch, former_ids, thorp_item_list_former_ids, play->pack, database->id, item);

    put_object(&dump->json, NULL);
    dump_text(dump, "id", info.id_text);
    put_hash(&dump->json, "hash", item);
    if (former_ids.count > 0) {
        dump_texts(dump, "formerIds", former_ids);
    }
    dump_text(dump, "name", info.name);
    dump_text(dump, "text", info.text);
    dump_lines(dump, database->id, item);
    if (database->flags & THORP_DATABASE_BUILT_IN) {
        dump_built_in(dump, database->id, item);
    }
    if (database->flags & THORP_DATABASE_SWITCHABLE) {
        dump_availability(dump, database->id, item);
    }
    dump_values(dump, database->id, item);
    end_object(&dump->json);
}

/* `lasting` holds what must outlive a record. */
static void dump_database(dumper *dump, const thorp_database *database, arena *lasting) {
    game *play = &dump->play;
    json_writer *out = &dump->json;
    field_slice fields;
    FETCH(lasting, fields, thorp_database_list_fields, play->pack, database->id);
    id_slice items;
    FETCH(lasting, items, thorp_database_list_items, play->pack, database->id);

    put_object(out, database->name.data);
    thorp_text title = database->name;
    thorp_database_read_title(play->pack, database->id, play->locale, &title);
    if (strcmp(title.data, database->name.data) != 0) {
        put_string(out, "name", title.data);
    }
    put_bool(out, "builtIn", database->flags & THORP_DATABASE_BUILT_IN);
    if (database->flags & THORP_DATABASE_SWITCHABLE) {
        put_string(out, "applies", database->flags & THORP_DATABASE_DELAYED ? "nextDay" : "now");
    }
    dump_field_types(dump, "fields", fields);
    put_array(out, "records");
    for (uint32_t i = 0; i < items.count; i++) {
        if (role_in_pack(play->pack, database->id, items.items[i]) == ITEM_IS_OWN) {
            dump_record(dump, database, items.items[i]);
        }
        arena_reset(&play->scratch);
    }
    end_array(out);
    end_object(out);
}

static void dump_databases(dumper *dump, const char *key, arena *lasting) {
    SLICE(thorp_database) databases;
    FETCH(lasting, databases, thorp_pack_list_databases, dump->play.pack);
    put_object(&dump->json, key);
    for (uint32_t i = 0; i < databases.count; i++) {
        dump_database(dump, &databases.items[i], lasting);
    }
    end_object(&dump->json);
}

static void dump_line_fields(dumper *dump) {
    field_slice fields;
    FETCH(&dump->play.scratch, fields, thorp_pack_list_line_fields, dump->play.pack);
    if (fields.count > 0) {
        dump_field_types(dump, "lineFields", fields);
    }
}

static void dump_header(dumper *dump) {
    static const char *const placements[] = {[THORP_PLACEMENT_TIGHTEST_FIRST] = "tightestFirst",
                                             [THORP_PLACEMENT_STORY_FIRST] = "storyFirst"};
    json_writer *out = &dump->json;
    thorp_pack_info info;
    thorp_pack_describe(dump->play.pack, &info);
    put_string(out, "kind", "pack");
    put_integer(out, "formatVersion", info.format_version);
    put_integer(out, "rulesVersion", info.rules_version);
    put_hash(&dump->json, "rulesHash", info.rules_hash);
    put_integer(out, "size", (int64_t)info.size);
    put_object(out, "project");
    dump_text(dump, "id", info.project);
    dump_text(dump, "name", info.name);
    dump_text(dump, "version", info.version);
    dump_text(dump, "locale", info.locale);
    put_string(out, "placement", ENUM_NAME(placements, info.placement));
    pack_text_slice extended;
    FETCH(&dump->play.scratch, extended, thorp_pack_list_extended, dump->play.pack);
    if (extended.count > 0) {
        dump_texts(dump, "extends", extended);
    }
    id_slice endings = read_endings(dump->play.pack, &dump->play.scratch);
    if (endings.count > 0) {
        put_array(out, "endings");
        for (uint32_t i = 0; i < endings.count; i++) {
            dump_id(dump, NULL, THORP_DB_CHOICES, endings.items[i]);
        }
        end_array(out);
    }
    end_object(out);
}

static void dump_assets(dumper *dump) {
    json_writer *out = &dump->json;
    SLICE(thorp_asset) assets;
    FETCH(&dump->play.scratch, assets, thorp_pack_list_assets, dump->play.pack);
    put_array(out, "assets");
    for (const thorp_asset *asset = assets.items; asset < assets.items + assets.count; asset++) {
        put_object(out, NULL);
        dump_text(dump, "path", asset->path);
        thorp_text add_on = {0};
        thorp_asset_read_add_on(dump->play.pack, asset->path.data, &add_on);
        dump_text(dump, "addOn", add_on);
        put_bool(out, "embedded", asset->data != NULL);
        if (asset->data) {
            put_integer(out, "size", asset->size);
            put_hash(&dump->json, "hash", hash_bytes(asset->data, asset->size));
        }
        end_object(out);
    }
    end_array(out);
}

/* Each is the databases again, as a player reads them in that locale. */
static void dump_translations(dumper *dump, arena *lasting) {
    pack_text_slice locales;
    FETCH(lasting, locales, thorp_pack_list_locales, dump->play.pack);
    dump_texts(dump, "locales", locales);
    put_object(&dump->json, "translations");
    dump->json.indented_levels++;
    for (uint32_t i = 0; i < locales.count; i++) {
        dump->play.locale = locales.items[i].data;
        dump_databases(dump, dump->play.locale, lasting);
    }
    dump->json.indented_levels--;
    end_object(&dump->json);
}

void dump_pack(FILE *stream, const thorp_pack *pack) {
    dumper dump = {.play = {.pack = pack},
                   .json = {.stream = stream, .indented_levels = INDENTED_LEVELS}};
    arena lasting = {0};
    find_outcomes(&dump);
    find_carriers(&dump, &lasting);
    add_on_slice add_ons;
    FETCH(&lasting, add_ons, thorp_pack_list_add_ons, pack);
    put_object(&dump.json, NULL);
    dump_header(&dump);
    put_add_ons(&dump.json, add_ons);
    dump_databases(&dump, "databases", &lasting);
    dump_line_fields(&dump);
    dump_uses_and_patches(&dump, &lasting);
    dump_assets(&dump);
    dump_translations(&dump, &lasting);
    end_object(&dump.json);
    json_writer_finish(&dump.json);
    json_writer_free(&dump.json);
    arena_free(&dump.play.scratch);
    hash_map_free(&dump.outcomes);
    hash_map_free(&dump.carriers);
    arena_free(&lasting);
}
