#include "format/pack.h"
#include "format/save.h"

#define WHAT_NUMBER(what) N_##what
#define WHAT_ENUM(what) (what)
#define WHAT_INDEX(what) N_##what
#define WHAT_OPTIONAL(what) N_##what
#define WHAT_START(what) N_##what
#define WHAT_ARRAY(what) sizeof(what)

const section_layout th_pack_layout[PACK_SECTION_COUNT] = {
#define SECTION(name, rows, holds, what, role)                                                     \
    {N_##rows, HOLDS_##holds, WHAT_##holds(what), ROLE_##role},
#include "format/sections.def"
#undef SECTION
};

const char th_database_names[BUILT_IN_DATABASES][20] = {
#define DATABASE(name, text, release) text,
#include "format/databases.def"
#undef DATABASE
};

const char th_entry_fields[ENTRY_KIND_COUNT][MAX_ENTRY_FIELDS + 1] = {
#define ENTRY(kind, name, fields) fields,
    SAVE_ENTRIES(ENTRY)
#undef ENTRY
};
