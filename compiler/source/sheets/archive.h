/* The XML parts of a ZIP archive in memory, as a workbook has them. */
#ifndef SOURCE_SHEETS_ARCHIVE_H
#define SOURCE_SHEETS_ARCHIVE_H

#include "base/arena.h"
#include "source/decode.h"

typedef struct archive archive;

/* Names come without their namespace's prefix. `close` may be NULL, and is given the text since the
 * last tag. A handler that fills the archive's fault ends the reading. */
typedef struct xml_reader {
    void (*open)(void *context, const char *name, const char **attributes);
    void (*close)(void *context, const char *name, const char *text);
    void *context;
} xml_reader;

/* The first thing that goes wrong, now or later, is put in `fault`, with its words in `pool`. After
 * that nothing more is read. The archive is never NULL. */
archive *archive_open(const buffer *bytes, arena *pool, text_fault *fault);
void archive_close(archive *zip);

/* All parts together may unpack to MAX_FILE_BYTES. */
void archive_read_xml(archive *zip, const char *part, xml_reader reader);

/* Fills the fault: the workbook is damaged, in the way that is given. */
void archive_refuse(archive *zip, const char *format, ...) PRINTF_LIKE(2, 3);

/* "" if there is none. */
const char *xml_attribute(const char **attributes, const char *name);

#endif
