/* The runtime and the plain reading, playing the same calls on the same random content. Any
 * difference fails the test, and names the seed and the call. */
#ifndef SUPPORT_DUET_H
#define SUPPORT_DUET_H

#include "base/fetch.h"
#include "driver/pipeline.h"
#include "support/plain.h"
#include "support/random_content.h"

/* What was so of an opportunity or a villager when the newest board was made. */
typedef struct duet_note {
    plain_reasons truths; /* all that was against it */
    uint64_t explanation; /* a hash of the runtime's reasons */
    bool contended;       /* an opportunity was a candidate for one of the slots */
} duet_note;

/* Must not be moved. */
typedef struct duet {
    recipe plan;
    dice rng;
    pipeline baked;
    thorp_pack *pack;
    thorp_village *village;
    plain_village plain;
    uint32_t first_day; /* the earliest that the plain village knows in full */
    duet_note *opportunities;
    duet_note *villagers;
    uint32_t call_count;
    call last;
    arena pool; /* emptied at each call */
} duet;

void duet_open(duet *both, const recipe *plan);
void duet_close(duet *both);

/* Makes the call on both, and compares their results and events. */
thorp_result duet_call(duet *both, call made);
thorp_result duet_random_call(duet *both);

/* Compares all else that a game can read, but for reasons and earlier boards. */
void duet_compare_state(duet *both);
void duet_compare_history(duet *both);

/* Compares obstacles, reasons and who was passed over. */
void duet_compare_reasons(duet *both);

/* For the files that implement the above. */
void duet_agree(const duet *both, const char *what, int64_t runtime, int64_t plain);
#define AGREE(both, runtime, plain) duet_agree(both, #runtime, (int64_t)(runtime), (int64_t)(plain))
void duet_compare_step(const duet *both, const thorp_step *step, const thorp_step *plain);
void duet_compare_event(duet *both, const thorp_event *event, const thorp_event *plain);
void duet_compare_ids(const duet *both, id_slice ids, uint32_t in, const index_list *plain);
void duet_compare_date(const duet *both, thorp_date date, thorp_date plain);
void duet_compare_newest_board(duet *both);
void duet_note_board(duet *both);

typedef SLICE(thorp_reason) reason_slice;

/* Each reason must be among the truths, but for those that explain a requirement. */
void duet_check_all_true(const duet *both, reason_slice given, const plain_reasons *truths);
void duet_compare_obstacles(duet *both);

#endif
