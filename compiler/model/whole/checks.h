/* The refusals that need all of the content at once. They only read a model that is resolved,
 * though it may have errors: a reference may be NO_INDEX. */
#ifndef MODEL_WHOLE_CHECKS_H
#define MODEL_WHOLE_CHECKS_H

#include "model/model.h"

/* `is_whole` is false if a record, or a part of a file, was left out for a fault. */
void check_whole_content(const model *content, bool is_whole, unsigned threads, diagnostics *log);

/* ---- entries.c ---- */

/* A record's requirements, without those that spell out its costs. */
requirement_list written_requirements(uint32_t database_index, const record *item);

/* Whether the two were written as one entry, with filters of several kinds. */
bool is_part_of_filters(const requirement *part, const requirement *whole);

/* NO_INDEX if it names none. */
uint32_t condition_named_by(const requirement *entry);

/* Of the entry itself, not of its parts or its condition. */
bool entry_needs_speaker(const model *content, const requirement *entry);
bool entry_needs_conversation(const requirement *entry);
bool stat_needs_speaker(const model *content, const reference *stat, const reference *villager);

/* ---- circles.c ---- */

/* Records of one database that lead to others of it. */
typedef struct chain_graph {
    uint32_t database;
    diagnostic_code code;   /* for a circle */
    const char *accusation; /* follows an ID: "depends on itself" */
    const char *verb;       /* stands between two: "needs" */
    LIST(reference) links;  /* the first record's, then the second's, and so on */
    index_list ends;        /* of each record's links */
} chain_graph;

/* Reports each circle, and gives all the records in an order where each comes after those that it
 * leads to, but for the link that closes a circle. The caller frees the list and the graph. */
index_list order_without_circles(const model *content, const chain_graph *graph, diagnostics *log);
void chain_graph_free(chain_graph *graph);

/* ---- conditions.c ---- */

/* What some entries come to once their conditions are unfolded. */
typedef struct unfolded {
    uint64_t entry_count;
    bool is_refused; /* it is past the limit or leads to a circle, and that has been reported */
    const requirement *needs_speaker;      /* the first entry that does, or NULL */
    const requirement *needs_conversation; /* likewise */
} unfolded;

/* Refuses circles, and any `requires` that unfolds too far. Gives what each condition comes to; the
 * caller frees that. */
unfolded *check_conditions(const model *content, diagnostics *log);

/* ---- outcomes.c ---- */

/* Refuses circles, chains that are too long, and automatic choices that could make too many. */
void check_outcomes(const model *content, diagnostics *log);

/* ---- listings.c ---- */

/* Whether an item is read with a speaker, or else why not. */
typedef enum {
    HAS_SPEAKER,
    SPEAKER_UNLISTED,
    SPEAKER_NO_VILLAGER,
    SPEAKER_NOBODY_OFFERS,
    SPEAKER_NOBODY_LEADS,
    SPEAKER_AUTOMATIC,
    SPEAKER_AUTOMATIC_LEADS,
    SPEAKER_NEVER
} speaker_case;

/* How a choice comes to be made. */
typedef struct listing {
    speaker_case speaker;
    uint32_t speakerless; /* the opportunity or the automatic choice that `speaker` blames */
    uint32_t automatic;   /* the choice with `when` that it is, or is an outcome of; or NO_INDEX */
} listing;

speaker_case speaker_of_opportunity(const opportunity *talk);

/* By choice. The caller frees it. */
listing *find_listings(const model *content, bool is_whole);

/* ---- speakers.c ---- */

/* Refuses what needs a speaker, or a conversation, where there can be none. */
void check_speakers(const model *content, const unfolded *conditions, const listing *listings,
                    diagnostics *log);

#endif
