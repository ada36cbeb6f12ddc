/* Locales, in POSIX or BCP 47 spelling: fr_CA.UTF-8, sr_RS@latin, zh-Hant-TW. */
#ifndef THORP_FORMAT_LOCALE_H
#define THORP_FORMAT_LOCALE_H

#include "format/text_span.h"

#include <stdint.h>

/* Each part is in lower case, cut to fit, and empty if there is none. */
typedef struct locale_parts {
    char language[16]; /* by its current code: `he` for `iw` */
    char script[5]; /* as written; else, for a language that has several, the region's usual one */
    char region[4];
    char variant[24]; /* all the rest, but for an encoding */
    bool is_bare;     /* only the language was written */
} locale_parts;

locale_parts th_locale_parse(const char *name);

/* How well a text in `offered` serves somebody who asked for `asked`: the higher the better, and 0
 * for not at all. */
uint32_t th_locale_nearness(const locale_parts *asked, const locale_parts *offered);

#endif
