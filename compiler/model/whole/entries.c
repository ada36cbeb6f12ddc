/* What one entry of `requires` needs. */
#include "model/whole/checks.h"

requirement_list written_requirements(uint32_t database_index, const record *item) {
    requirement_list entries = item->gate ? item->gate->requirements : (requirement_list){0};
    entries.count -= database_index == DB_CHOICES ? extras_of(&item->as.choice)->cost_count : 0;
    return entries;
}

bool is_part_of_filters(const requirement *part, const requirement *whole) {
    return compare_places(part->at, whole->at) == 0;
}

uint32_t condition_named_by(const requirement *entry) {
    bool names_one = entry->quantity == THORP_QUANTITY_CONDITION && entry->named.count;
    return names_one ? entry->named.items[0].index : NO_INDEX;
}

bool stat_needs_speaker(const model *content, const reference *stat, const reference *villager) {
    if (villager->id || stat->index == NO_INDEX) {
        return false;
    }
    const stat_limits *limits = &model_record(content, DB_STATS, stat->index)->as.stat;
    return limits->per_villager && !limits->faulty;
}

bool entry_needs_speaker(const model *content, const requirement *entry) {
    if (entry->faulty) {
        return false;
    }
    const record *read = choice_read_by(content, entry);
    if (read) {
        return !entry->villager.id && extras_of(&read->as.choice)->per_villager;
    }
    return entry->quantity == THORP_QUANTITY_SPEAKERS ||
           stat_needs_speaker(content, &entry->stat, &entry->villager);
}

bool entry_needs_conversation(const requirement *entry) {
    return entry->quantity == THORP_QUANTITY_AT || entry->quantity == THORP_QUANTITY_PRESENT;
}
