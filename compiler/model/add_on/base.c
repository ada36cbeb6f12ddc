/* What a base declares, and finding things in it. */
#include "base/memory.h"
#include "model/add_on/unpack.h"
#include "model/texts.h"
#include "source/spelling.h"

#include <inttypes.h>

/* ---- Reading the pack ---- */

const char *pack_string(const thorp_pack *pack, pack_section section, uint32_t row) {
    return (const char *)th_array(pack, STRING_DATA) + th_cell(pack, section, row);
}

const char *pack_string_if_any(const thorp_pack *pack, pack_section section, uint32_t row) {
    const char *text = pack_string(pack, section, row);
    return *text ? text : NULL;
}

translatable unpack_text(unpacker *from, const char *source, text_kind kind, uint32_t row) {
    const thorp_pack *pack = from->pack;
    translatable text = {source};
    for (uint32_t locale = 0; source && locale < pack->extents[N_LOCALES]; locale++) {
        uint32_t found =
            th_search(pack, TRANSLATION_KEY, th_range(pack, LOCALE_TRANSLATIONS, locale),
                      translation_key(kind, row));
        if (found != NONE) {
            translation added = {locale, pack_string(pack, TRANSLATION_TEXT, found),
                                 text.translations};
            text.translations = arena_copy(from->pool, &added, sizeof added);
        }
    }
    return text;
}

field_list unpack_fields(unpacker *from, row_range rows) {
    const thorp_pack *pack = from->pack;
    field_list fields = {ARENA_NEW(from->pool, field, range_length(rows)), 0};
    for (uint32_t row = rows.first; row < rows.end; row++) {
        uint32_t flags = th_cell(pack, FIELD_FLAGS, row);
        uint32_t target = th_optional(pack, FIELD_DATABASE, row);
        field next = {pack_string(pack, FIELD_NAME, row),
                      next_place(from),
                      (enum thorp_value_type)th_cell(pack, FIELD_TYPE, row),
                      (flags & THORP_FIELD_LIST) != 0,
                      (flags & THORP_FIELD_OPTIONAL) != 0,
                      target == NONE ? NO_INDEX : from->databases[target]};
        from->is_damaged |= (next.type == THORP_VALUE_REFERENCE) != (target != NONE);
        fields.items[fields.count++] = next;
    }
    return fields;
}

unpacker unpacker_make(model *content) {
    const thorp_pack *pack = content->add_on->base->linked;
    unpacker from = {content, &content->pool, pack};
    from.databases = ARENA_NEW(from.pool, uint32_t, pack->extents[N_DATABASES]);
    for (uint32_t row = 0, own = BUILT_IN_DATABASES; row < pack->extents[N_DATABASES]; row++) {
        uint32_t built_in = th_built_in_at(pack, row);
        from.databases[row] = built_in == NONE ? own++ : built_in;
    }
    return from;
}

void report_damaged_base(const model *content, diagnostics *log) {
    const base_packs *base = content->add_on->base;
    report(log, CODE_BAD_BASE, NOWHERE, "%s%s holds what no bake writes, so it is no use as a base",
           base->packs.items[0].path, base->packs.count > 1 ? ", or an add-on after it," : "");
}

void report_oversized_base(const model *content, diagnostics *log) {
    const base_packs *base = content->add_on->base;
    diagnostic *entry =
        report(log, CODE_BAD_BASE, NOWHERE,
               "the requirements of %s%s come to over %" PRIu64 " entries, counting each at every "
               "use, which is too many for a base of its size",
               base->packs.items[0].path, base->packs.count > 1 ? " and the add-ons after it" : "",
               most_entries(base->linked));
    diagnostic_suggest(
        entry,
        "in its content, make a condition of a long `requires` that many records or lines repeat");
}

/* ---- Declarations ---- */

/* Runs that overlap could unpack to far more than the pack's size. */
static bool runs_are_apart(const thorp_pack *pack) {
    for (uint32_t section = 0; section < PACK_SECTION_COUNT; section++) {
        if (th_pack_layout[section].holds == HOLDS_START && !th_column_rises(pack, section)) {
            return false;
        }
    }
    return true;
}

static void add_own_database(unpacker *from, uint32_t row) {
    model *content = from->content;
    const char *name = pack_string(from->pack, DATABASE_NAME, row);
    bool is_delayed = (th_cell(from->pack, DATABASE_FLAGS, row) & THORP_DATABASE_DELAYED) != 0;
    for (uint32_t i = NUMBERED_DATABASES; i < BUILT_IN_DATABASES; i++) {
        content->databases.items[i].shadowed |= spelling_matches(th_database_names[i], name);
    }
    LIST_PUSH(content->databases,
              (database){.name = name, .switchable = true, .delayed = is_delayed});
}

static void declare_database(unpacker *from, uint32_t row) {
    database *table = &from->content->databases.items[from->databases[row]];
    const char *title = pack_string_if_any(from->pack, DATABASE_TITLE, row);
    bool is_games_own = from->databases[row] >= BUILT_IN_DATABASES;
    table->title =
        unpack_text(from, title || !is_games_own ? title : table->name, TEXT_OF_TITLE, row + 1);
    table->title_at = NOWHERE;
    table->fields = unpack_fields(from, th_range(from->pack, DATABASE_FIELDS, row));
}

static void declare_databases_of_base(unpacker *from) {
    for (uint32_t row = 0; row < from->pack->extents[N_DATABASES]; row++) {
        if (from->databases[row] >= BUILT_IN_DATABASES) {
            add_own_database(from, row);
        }
        declare_database(from, row);
    }
    from->content->databases.items[DB_LINE_FIELDS].fields =
        unpack_fields(from, th_range(from->pack, FIELDS_OF_LINES, 0));
}

void add_on_begin(model *content, const base_packs *base, diagnostics *log) {
    const thorp_pack *pack = base->linked;
    add_on *extra = content->add_on = memory_allocate_zeroed(1, sizeof *extra);
    extra->base = base;
    extra->is_extended = ARENA_NEW(&content->pool, bool, base->packs.count);
    extra->strings_start = (uintptr_t)th_array(pack, STRING_DATA);
    extra->strings_end = extra->strings_start + pack->extents[N_STRING_BYTES];
    for (uint32_t row = 0; row < pack->extents[N_ASSETS]; row++) {
        LIST_PUSH(extra->assets, pack_string(pack, ASSET_PATH, row));
    }
    unpacker from = unpacker_make(content);
    from.is_damaged = !runs_are_apart(pack);
    if (!from.is_damaged) {
        declare_databases_of_base(&from);
    }
    if (from.is_damaged) {
        report_damaged_base(content, log);
    }
    extra->base_database_count = content->databases.count;
    content->project.placement = (enum thorp_placement)th_cell(pack, SETTING, SETTING_PLACEMENT);
    content->project.locale = pack_string_if_any(pack, PROJECT_TEXT, PROJECT_LOCALE);
}

void add_on_free(add_on *extra) {
    if (extra) {
        LIST_FREE(extra->records);
        LIST_FREE(extra->assets);
        LIST_FREE(extra->replaced_assets);
        LIST_FREE(extra->patches);
        LIST_FREE(extra->taken_out);
        free(extra);
    }
}

/* ---- Finding ---- */

const base_record *base_record_at(const add_on *extra, place at) {
    uint32_t low = 0;
    uint32_t high = place_is_in_base(at) ? extra->records.count : 0;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (extra->records.items[middle].item->at.offset <= at.offset) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low ? &extra->records.items[low - 1] : NULL;
}

uint32_t find_asset_of_base(const model *content, const char *path) {
    const add_on *extra = content->add_on;
    const char *const *found =
        extra && extra->assets.count
            ? bsearch(&path, extra->assets.items, extra->assets.count, sizeof path, compare_strings)
            : NULL;
    return found ? content->tree->files.count + (uint32_t)(found - extra->assets.items) : NO_INDEX;
}

const char *asset_path(const model *content, uint32_t asset) {
    uint32_t file_count = content->tree->files.count;
    return asset < file_count ? content->tree->files.items[asset].path
                              : content->add_on->assets.items[asset - file_count];
}

/* ---- Locales ---- */

typedef struct locale_merger {
    const model *content;
    uint32_t *locales; /* for each of the base's, the model's */
} locale_merger;

static void renumber_locales(void *user, const text_site *site) {
    const locale_merger *merger = user;
    for (translation *next = site->text->translations; next; next = next->next) {
        if (text_is_in_base(merger->content, next->text)) {
            next->locale = merger->locales[next->locale];
        }
    }
}

void merge_locales_of_base(model *content) {
    const thorp_pack *pack = content->add_on->base->linked;
    uint32_t own_count = content->add_on->own_locale_count = content->locales.count;
    locale_merger merger = {content, ARENA_NEW(&content->pool, uint32_t, pack->extents[N_LOCALES])};
    for (uint32_t row = 0; row < pack->extents[N_LOCALES]; row++) {
        const char *name = pack_string(pack, LOCALE_NAME, row);
        uint32_t own = 0;
        while (own < own_count && strcmp(content->locales.items[own], name) != 0) {
            own++;
        }
        merger.locales[row] = own < own_count ? own : content->locales.count;
        if (own == own_count) {
            LIST_PUSH(content->locales, name);
        }
    }
    if (pack->extents[N_LOCALES] > 0) {
        texts_walk(content, renumber_locales, &merger);
    }
}
