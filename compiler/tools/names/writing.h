/* Small edits, written as the file's format and its own layout would have them. */
#ifndef TOOLS_NAMES_WRITING_H
#define TOOLS_NAMES_WRITING_H

#include "source/edit.h"
#include "tools/names/outline.h"

/* The texts of the splices last as long as the file. */
typedef struct file_writer {
    parsed_file *file;
    splice_list splices;
    splice_list new_cells; /* of a sheet, until they are settled among the others */
} file_writer;

/* In quotes where the format needs them, or where `wants_quotes`. */
const char *name_as_written(parsed_file *file, const char *name, bool wants_quotes);

/* Puts a name in place of what is marked. */
void write_name(file_writer *out, const mark *found, const char *name);

/* Every record has, but for a spawnpoint that a sheet lists in its destination's cell. */
bool has_room_for_fields(const parsed_file *file, const mark *definition);

/* Adds a name to a list field of a record, which gains the field if it lacks it. */
void write_list_item(file_writer *out, const mark *definition, const char *key, const char *name);

/* Puts the splices in order, and drops repeats. */
void settle_splices(file_writer *out);

#endif
