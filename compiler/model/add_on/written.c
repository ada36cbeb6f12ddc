#include "model/add_on/written.h"

#include "src/pack/find.h"

static bool is_marked(const thorp_pack *pack, enum database_index database, thorp_id item,
                      pack_section section) {
    uint32_t index;
    return th_find_index(pack, database, item, &index) == THORP_OK && th_cell(pack, section, index);
}

bool choice_writes_end(const thorp_pack *pack, thorp_id choice) {
    return is_marked(pack, DB_CHOICES, choice, CHOICE_WRITES_END);
}

bool condition_has_any(const thorp_pack *pack, thorp_id condition) {
    return is_marked(pack, DB_CONDITIONS, condition, CONDITION_HAS_ANY);
}
