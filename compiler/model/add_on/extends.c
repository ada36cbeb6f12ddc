/* Holds `project.extends` against the packs that were given, and the content against that. */
#include "base/fetch.h"
#include "model/add_on/mentions.h"

#include <string.h>

static const char *id_of_pack(const void *packs, uint32_t index) {
    return ((const base_pack *)packs)[index].id;
}

static uint32_t find_pack(const base_packs *base, const char *id) {
    for (uint32_t i = 0; i < base->packs.count; i++) {
        if (strcmp(base->packs.items[i].id, id) == 0) {
            return i;
        }
    }
    return NO_INDEX;
}

static void refuse_without_base(const project *about, diagnostics *log) {
    const reference *first = &about->extends.items[0];
    diagnostic *entry = report(log, CODE_MISSING_BASE, first->at,
                               "this is an add-on to \"%s\", and no base was given", first->id);
    diagnostic_suggest(entry, "name the game's pack with --base, and then each add-on's that this "
                              "one extends");
}

/* A game may ship with add-ons linked in. */
static bool is_linked_into(const thorp_pack *game, const char *id) {
    arena pool = {0};
    SLICE(thorp_add_on) linked;
    FETCH(&pool, linked, thorp_pack_list_add_ons, game);
    bool is_there = false;
    for (uint32_t i = 0; i < linked.count; i++) {
        is_there |= strcmp(linked.items[i].project.data, id) == 0;
    }
    arena_free(&pool);
    return is_there;
}

static bool mark_extended(add_on *extra, reference *extended, diagnostics *log) {
    const base_packs *base = extra->base;
    extended->index = find_pack(base, extended->id);
    if (extended->index != NO_INDEX) {
        extra->is_extended[extended->index] = true;
        return true;
    }
    if (is_linked_into(base->packs.items[0].pack, extended->id)) {
        return true;
    }
    diagnostic *entry = report(log, CODE_MISSING_BASE, extended->at,
                               "no pack that was given has the project \"%s\"", extended->id);
    diagnostic_note(entry, NOWHERE, "%s has \"%s\"", base->packs.items[0].path,
                    base->packs.items[0].id);
    diagnostic_suggest(entry, "name its pack with another --base");
    diagnostic_suggest_nearest(entry, extended->id, base->packs.items, base->packs.count,
                               id_of_pack);
    return false;
}

static void check_own_id(const project *about, const base_packs *base, diagnostics *log) {
    uint32_t rival = about->id ? find_pack(base, about->id) : NO_INDEX;
    if (!about->id) {
        report(log, CODE_MISSING_FIELD, about->at, "the project of an add-on needs \"id\"");
    } else if (rival != NO_INDEX) {
        diagnostic *entry = report(log, CODE_DUPLICATE_ID, about->at,
                                   "the project \"%s\" is also that of %s, which is a base",
                                   about->id, base->packs.items[rival].path);
        diagnostic_suggest(entry, "give the add-on an \"id\" of its own");
    }
}

bool check_extends(model *content, diagnostics *log) {
    const project *about = &content->project;
    add_on *extra = content->add_on;
    if (!extra) {
        if (about->extends.count) {
            refuse_without_base(about, log);
        }
        return about->extends.count == 0;
    }
    bool all_given = true;
    for (uint32_t i = 0; i < about->extends.count; i++) {
        all_given &= mark_extended(extra, &about->extends.items[i], log);
    }
    const base_pack *game = &extra->base->packs.items[0];
    if (all_given && !extra->is_extended[0]) {
        diagnostic *entry = report(
            log, CODE_NOT_EXTENDED, about->extends.count ? about->extends.items[0].at : about->at,
            "an add-on must list its game, \"%s\", in \"extends\"", game->id);
        diagnostic_suggest(entry, "write \"project\": {\"id\": \"%s\", \"extends\": [\"%s\"]}",
                           about->id ? about->id : "my_add_on", game->id);
    } else {
        check_own_id(about, extra->base, log);
    }
    extra->is_extended[0] = true;
    return all_given;
}

void extend_every_base(model *content) {
    for (uint32_t i = 0; content->add_on && i < content->add_on->base->packs.count; i++) {
        content->add_on->is_extended[i] = true;
    }
}

typedef struct mention_check {
    const model *content;
    diagnostics *log;
} mention_check;

static void check_mention(void *user, uint32_t database_index, reference *mention) {
    const mention_check *check = user;
    const model *content = check->content;
    if (!is_within_reach(content, database_index, mention->index)) {
        const record *target = model_record(content, database_index, mention->index);
        uint32_t pack = base_record_at(content->add_on, target->at)->pack;
        const char *definer = content->add_on->base->packs.items[pack].id;
        diagnostic *entry = report(check->log, CODE_NOT_EXTENDED, mention->at,
                                   "\"%s\" comes from \"%s\", which this add-on does not extend",
                                   mention->id, definer);
        diagnostic_suggest(entry, "add \"%s\" to \"extends\" in the project", definer);
    }
}

void check_mentions_of_base(const model *content, diagnostics *log) {
    walk_mentions_of_add_on(
        &(mention_walker){content, &(mention_check){content, log}, check_mention});
}
