/* What in the results a writer should look at, each with a script that shows it. */
#ifndef TOOLS_SIMULATE_FINDINGS_H
#define TOOLS_SIMULATE_FINDINGS_H

#include "tools/simulate/player.h"

/* The gravest first. */
typedef enum {
    FINDING_SEARCH_GAVE_UP,
    FINDING_STALL,
    FINDING_LOST_VILLAGER,
    FINDING_LOST_SLOT,
    FINDING_NOTHING_OFFERED,
    FINDING_UNSEEN_OPPORTUNITY,
    FINDING_UNSEEN_CHOICE,
    FINDING_UNSEEN_IN_VISIT,
    FINDING_UNSEEN_SEQUEL,
    FINDING_UNSEEN_AUTOMATIC,
    FINDING_NOTHING_TO_SAY,
    FINDING_OFTEN_AWAY,
    FINDING_EMPTY_SLOT,
    FINDING_REPETITION,
    FINDING_KIND_COUNT
} finding_kind;

typedef struct finding_kind_info {
    const char *key;
    const char *heading;
    const char *advice;
    catalog_kind item; /* the databases of a finding's two items */
    catalog_kind other;
    stop_kind stop; /* of its script */
} finding_kind_info;

extern const finding_kind_info finding_kinds[FINDING_KIND_COUNT];

typedef struct finding {
    finding_kind kind;
    const char *item; /* IDs; either may be NULL */
    const char *other;
    const char *message;
    const char *seed;
    script_end end;
    buffer script;
    thorp_result fault; /* of playing the run again for the script */
} finding;

typedef struct finding_list {
    LIST(finding) listed;                /* by kind, and then the most frequent first */
    uint32_t counts[FINDING_KIND_COUNT]; /* with those that are not listed */
    arena pool;
} finding_list;

/* Lists at most `limit` of each kind. */
thorp_result findings_gather(finding_list *findings, const results *found, uint32_t limit,
                             unsigned threads);
void findings_free(finding_list *findings);

/* Whole, or to a tenth where that would read as none or all. */
typedef struct percent_text {
    char text[16];
} percent_text;

percent_text percent(double share);

#endif
