/* Each column is packed in as few bits as its highest value needs. */
#include "link/file.h"

#include "src/base/hash.h"

static uint32_t bits_in_use(const number_list *cells) {
    uint32_t used = 0;
    for (uint32_t i = 0; i < cells->count; i++) {
        used |= cells->items[i];
    }
    return used;
}

/* At least one bit, so that a count can never be larger than the file could hold. */
static uint16_t width_of(uint32_t used_bits) {
    uint16_t width = 1;
    while (used_bits >>= 1) {
        width++;
    }
    return width;
}

/* Whether a reader learns how many rows the section has without seeing it. */
static bool is_counted_elsewhere(const section_layout *layout) {
    for (const section_layout *earlier = th_pack_layout; earlier < layout; earlier++) {
        if (earlier->rows == layout->rows) {
            return true;
        }
    }
    return layout->rows < BUILT_IN_DATABASES;
}

/* An absent section reads as zeroes. Leaving it out keeps the bytes, the rules hash and the version
 * of content that does not use it. */
static bool is_needless(const pack_draft *draft, uint32_t tag, uint32_t used_bits) {
    const section_layout *layout = &th_pack_layout[tag];
    uint32_t marks = layout->holds == HOLDS_START ? 1 : 0;
    bool is_all_zeroes = layout->holds != HOLDS_ARRAY && used_bits == 0;
    bool says_nothing =
        th_draft_count(draft, tag) <= marks || (is_all_zeroes && is_counted_elsewhere(layout));
    return says_nothing && tag >= FIRST_OPTIONAL_SECTION;
}

static void plan_section(const pack_draft *draft, uint32_t tag, pack_plan *plan) {
    const section_layout *layout = &th_pack_layout[tag];
    uint32_t used_bits = bits_in_use(&draft->sections[tag].cells);
    if (is_needless(draft, tag, used_bits)) {
        return;
    }
    uint32_t rules_version = rules_version_of(layout->role);
    if (rules_version > plan->header.rules_version) {
        plan->header.rules_version = rules_version;
    }
    bool is_required = tag < FIRST_OPTIONAL_SECTION || rules_version > 0;
    plan->directory[plan->header.section_count++] = (section_entry){
        .tag = tag,
        .flags = (uint16_t)((is_required ? SECTION_REQUIRED : 0) |
                            (tag == ASSET_DATA ? SECTION_ON_REQUEST : 0)),
        .width = layout->holds == HOLDS_ARRAY ? (uint16_t)(layout->what * 8) : width_of(used_bits),
        .count = th_draft_count(draft, tag),
    };
}

static bool has_later_requirements(const pack_draft *draft) {
    const pack_requirement *needs = th_drafted_array(draft, REQUIREMENT);
    for (uint32_t row = 0; row < th_draft_count(draft, REQUIREMENT); row++) {
        if (needs[row].quantity > THORP_QUANTITY_DAY || needs[row].item == NONE) {
            return true;
        }
    }
    return false;
}

/* Version 2 of the rules also brought databases, and values and rows for the older sections. */
static uint32_t version_beyond_sections(const pack_draft *draft) {
    bool is_later = has_later_requirements(draft);
    for (uint32_t database = DB_MONTHS; database <= DB_SCHEDULES; database++) {
        is_later |= draft->record_counts[database] > 0;
    }
    for (uint32_t choice = 0; choice < draft->record_counts[DB_CHOICES]; choice++) {
        is_later |= th_drafted(draft, CHOICE_THEN, choice) == THORP_THEN_TOP;
    }
    for (uint32_t opportunity = 0; opportunity < draft->record_counts[DB_OPPORTUNITIES];
         opportunity++) {
        is_later |= range_length(th_drafted_range(draft, OPPORTUNITY_CHOICES, opportunity)) == 0;
    }
    return is_later ? 2 : 1;
}

thorp_result th_plan_file(const pack_draft *draft, pack_plan *plan) {
    plan->header = (file_header){.format_version = PACK_VERSION,
                                 .rules_version = version_beyond_sections(draft)};
    memcpy(plan->header.magic, PACK_MAGIC, MAGIC_SIZE);
    for (uint32_t tag = 0; tag < PACK_SECTION_COUNT; tag++) {
        TRY(th_draft_check(draft, tag));
        if (tag != STRING_DATA && tag != ASSET_DATA) {
            plan_section(draft, tag, plan);
        }
    }
    /* Last, so that generating days never pages them in. */
    plan_section(draft, STRING_DATA, plan);
    plan_section(draft, ASSET_DATA, plan);

    plan->header.size = directory_end(plan->header.section_count);
    for (uint32_t i = 0; i < plan->header.section_count; i++) {
        plan->directory[i].offset = (uint32_t)plan->header.size;
        plan->header.size += section_size(&plan->directory[i]);
    }
    return th_need(plan->header.size <= MAX_PACK_BYTES, THORP_ERROR_LIMIT);
}

/* Returns the end of the words that were written. */
static uint8_t *pack_cells(const number_list *cells, unsigned width, uint8_t *out) {
    uint64_t pending = 0;
    unsigned pending_bits = 0;
    for (uint32_t i = 0; i < cells->count; i++) {
        pending |= (uint64_t)cells->items[i] << pending_bits;
        pending_bits += width;
        if (pending_bits >= 32) {
            memcpy(out, &pending, sizeof(uint32_t));
            out += sizeof(uint32_t);
            pending >>= 32;
            pending_bits -= 32;
        }
    }
    memcpy(out, &pending, sizeof(uint32_t));
    return out + sizeof(uint32_t);
}

static void write_section(pack_draft *draft, const section_entry *entry, uint8_t *file) {
    draft_section *drafted = &draft->sections[entry->tag];
    uint8_t *start = file + entry->offset;
    uint8_t *end = start + drafted->rows.count;
    if (th_pack_layout[entry->tag].holds != HOLDS_ARRAY) {
        end = pack_cells(&drafted->cells, entry->width, start);
    } else if (drafted->rows.count > 0) {
        memcpy(start, drafted->rows.items, drafted->rows.count);
    }
    memset(end, 0, (size_t)section_size(entry) - (size_t)(end - start));
    ARRAY_RELEASE(&draft->allocator, drafted->cells);
    ARRAY_RELEASE(&draft->allocator, drafted->rows);
}

static uint64_t hash_rules(const pack_draft *draft, const pack_plan *plan, const uint8_t *file) {
    uint64_t hash = draft->argument_hash + plan->header.rules_version;
    for (uint32_t i = 0; i < plan->header.section_count; i++) {
        const section_entry *entry = &plan->directory[i];
        if (rules_version_of(th_pack_layout[entry->tag].role) > 0 && entry->count > 0) {
            uint64_t rows = th_hash(file + entry->offset, (size_t)section_size(entry));
            uint64_t chain[] = {hash, entry->tag, entry->count, entry->width, rows};
            hash = th_hash(chain, sizeof chain);
        }
    }
    return hash;
}

void th_write_file(pack_draft *draft, const pack_plan *plan, uint8_t *file) {
    for (uint32_t i = 0; i < plan->header.section_count; i++) {
        write_section(draft, &plan->directory[i], file);
    }
    file_header header = plan->header;
    header.rules_hash = hash_rules(draft, plan, file);
    memcpy(file, &header, sizeof header);
    memcpy(file + sizeof header, plan->directory, header.section_count * sizeof *plan->directory);
    th_container_seal(file);
}
