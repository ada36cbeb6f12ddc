/* What `check` and `bake` share. A check is a bake with no outputs. */
#ifndef CLI_BAKE_REQUEST_H
#define CLI_BAKE_REQUEST_H

#include "cli/published.h"
#include "driver/pipeline.h"

typedef enum { FORMAT_TEXT, FORMAT_JSON, FORMAT_SARIF } report_format;

/* In the order of writing. The pack is last, since a build takes its time for that of the bake. */
typedef enum {
    OUTPUT_HEADER,
    OUTPUT_CSHARP,
    OUTPUT_TYPESCRIPT,
    OUTPUT_DEPFILE,
    OUTPUT_PACK,
    OUTPUT_COUNT
} output_kind;

typedef struct bake_request {
    const char *root;
    const char *baseline;        /* may be NULL */
    const buffer *baseline_pack; /* likewise */
    published_add_ons add_ons;
    const char *complete_locale; /* may be NULL */
    bool warnings_are_errors;
    const char *outputs[OUTPUT_COUNT]; /* NULL for those that are not wanted */
    report_format format;
    pipeline_options options;
} bake_request;

/* clang-format off */
#define CHECK_FLAGS                                                                                \
    BASE_FLAG,                                                                                     \
    {"format", "FORM", "print diagnostics as text (the default), json or sarif"},                  \
    {"werror", NULL, "treat warnings as errors"},                                                  \
    {"baseline", "PACK", "fail if the change from that pack would break players' saves"},          \
    ADD_ON_FLAG,                                                                                   \
    {"complete", "LOCALE", "fail if that locale lacks a text, and name each"},                     \
    {"threads", "N", "share the work among N threads (default: the cores)"}
/* clang-format on */

/* Does what a call of `check` or `bake` asks for. */
exit_status check_or_bake(const invocation *call);

#endif
