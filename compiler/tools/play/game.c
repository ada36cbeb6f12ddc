#include "tools/play/game.h"

#include "tools/enum_name.h"
#include "tools/keep_text.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

enum { MAX_JOINED = 8 };

const char *const weekday_names[7] = {"Monday", "Tuesday",  "Wednesday", "Thursday",
                                      "Friday", "Saturday", "Sunday"};

const char *const month_names[12] = {"January",   "February", "March",    "April",
                                     "May",       "June",     "July",     "August",
                                     "September", "October",  "November", "December"};

const char *step_type_name(uint32_t type) {
    static const char *const names[] = {
        [THORP_STEP_NONE] = "none",       [THORP_STEP_GOOD] = "good",
        [THORP_STEP_WARNING] = "warning", [THORP_STEP_ERROR] = "error",
        [THORP_STEP_RESET] = "reset",     [THORP_STEP_GOLD] = "gold"};
    return ENUM_NAME(names, type);
}

const char *phrase(game *play, const char *format, ...) {
    buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    return keep_text(&play->scratch, &text);
}

const char *join_ids(game *play, thorp_id database, id_slice items, const char *joint) {
    const char *joined = "";
    for (uint32_t i = 0; i < items.count; i++) {
        bool is_last = i + 1 == items.count;
        if (i == MAX_JOINED && !is_last) {
            return phrase(play, "%s%s%" PRIu32 " more", joined, joint, items.count - i);
        }
        const char *before = is_last ? joint : ", ";
        joined = phrase(play, "%s%s\"%s\"", joined, i == 0 ? "" : before,
                        id_of(play, database, items.items[i]));
    }
    return joined;
}

const char *counted(game *play, int64_t count, const char *noun) {
    return phrase(play, "%" PRId64 " %s%s", count, noun, count == 1 ? "" : "s");
}

bool same_language(const char *left, const char *right) {
    for (; isalpha((unsigned char)*left); left++, right++) {
        if (tolower((unsigned char)*left) != tolower((unsigned char)*right)) {
            return false;
        }
    }
    return !isalpha((unsigned char)*right);
}

const char *text_or_null(thorp_text text) {
    return text.length ? text.data : NULL;
}

bool has_first_rules(const thorp_pack *pack) {
    thorp_pack_info info = {0};
    thorp_pack_describe(pack, &info);
    return info.rules_version <= 1;
}

uint32_t transcript_flag(const thorp_pack *pack) {
    return has_first_rules(pack) ? 0 : THORP_VILLAGE_TRANSCRIPT;
}

thorp_conversation open_conversation(const game *play) {
    thorp_conversation talk = {0};
    thorp_conversation_describe(play->village, &talk);
    return talk;
}

thorp_village_info game_status(const game *play) {
    thorp_village_info info = {0};
    thorp_village_describe(play->village, &info);
    return info;
}

const char *id_of(const game *play, thorp_id database, thorp_id item) {
    if (play->village) {
        thorp_text id;
        return thorp_village_read_id(play->village, database, item, &id) == THORP_OK ? id.data
                                                                                     : "?";
    }
    thorp_item_info info = {0};
    return thorp_item_describe(play->pack, database, item, NULL, &info) == THORP_OK
               ? info.id_text.data
               : "?";
}

const char *id_or_null(const game *play, thorp_id database, thorp_id item) {
    return item ? id_of(play, database, item) : NULL;
}

const char *name_of(game *play, thorp_id database, thorp_id item) {
    thorp_item_info info = {0};
    thorp_item_describe(play->pack, database, item, play->locale, &info);
    return info.name.length ? readable(play, info.name) : id_of(play, database, item);
}

const char *caption_of(game *play, thorp_id database, thorp_id item, thorp_id speaker) {
    thorp_item_info info = {0};
    thorp_item_describe(play->pack, database, item, play->locale, &info);
    if (info.name.length || info.text.length) {
        return formatted(play, info.name.length ? info.name : info.text, speaker);
    }
    thorp_line first = {0};
    uint32_t count = 0;
    if (database == THORP_DB_OPPORTUNITIES) { /* a choice's lines are the reply to it */
        thorp_item_list_lines(play->pack, database, item, play->locale, &first, 1, &count);
    }
    return first.text.length ? formatted(play, first.text, speaker) : id_of(play, database, item);
}

static void format_into(const game *play, const char *text, thorp_id speaker,
                        placeholder_slice values, char *out, size_t *size) {
    if (play->village) {
        thorp_village_format_text(play->village, text, play->locale, speaker, values.items,
                                  values.count, out, *size, size);
    } else {
        thorp_text_format(play->pack, text, play->locale, values.items, values.count, out, *size,
                          size);
    }
}

const char *formatted_with(game *play, thorp_text text, thorp_id speaker,
                           placeholder_slice values) {
    size_t size = 0;
    format_into(play, text.data, speaker, values, NULL, &size);
    if (size == 0) { /* a patch has removed the speaker */
        speaker = 0;
        format_into(play, text.data, speaker, values, NULL, &size);
    }
    char *filled = ARENA_NEW(&play->scratch, char, size + 1);
    format_into(play, text.data, speaker, values, filled, &size);
    return filled;
}

const char *formatted(game *play, thorp_text text, thorp_id speaker) {
    return formatted_with(play, text, speaker, play->given);
}

const char *readable(game *play, thorp_text text) {
    return formatted(play, text, 0);
}

thorp_database describe_database(game *play, thorp_id database) {
    SLICE(thorp_database) all;
    FETCH(&play->scratch, all, thorp_pack_list_databases, play->pack);
    for (uint32_t i = 0; i < all.count; i++) {
        if (all.items[i].id == database) {
            return all.items[i];
        }
    }
    return (thorp_database){0};
}

const char *database_name(game *play, thorp_id database) {
    return describe_database(play, database).name.data;
}

const char *qualified_id(game *play, thorp_id database, thorp_id item) {
    return phrase(play, "%s/%s", database_name(play, database), id_of(play, database, item));
}

const char *stat_name(game *play, thorp_id stat, thorp_id villager) {
    const char *name = name_of(play, THORP_DB_STATS, stat);
    return villager ? phrase(play, "%s (%s)", name, name_of(play, THORP_DB_VILLAGERS, villager))
                    : name;
}

const char *date_text(game *play, thorp_date date) {
    return phrase(play, "%04" PRId32 "-%02" PRId32 "-%02" PRId32, date.year, date.month, date.day);
}

const char *object_state_key(game *play, thorp_object_state setting) {
    return phrase(play, "%s/%s", id_of(play, THORP_DB_SYMBOLS, setting.object),
                  id_of(play, THORP_DB_SYMBOLS, setting.state));
}

const char *step_key(game *play, const thorp_step *step) {
    return phrase(play, "%s+%s", object_state_key(play, step->actor),
                  step->receiver.object ? object_state_key(play, step->receiver) : "self");
}

const char *step_message(const game *play, const thorp_step *step) {
    thorp_text message = {0};
    thorp_step_read_message(play->pack, step, play->locale, &message);
    return text_or_null(message);
}
