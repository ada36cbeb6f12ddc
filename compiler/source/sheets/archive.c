#include "source/sheets/archive.h"

#include "base/hash_map.h"
#include "base/memory.h"
#include "format/limits.h"
#include "source/spelling.h"

#include <expat.h>
#include <minizip/unzip.h>
#include <string.h>

#define SAVE_AGAIN "open it in a spreadsheet, and save it again as .xlsx, without a password"

enum { CHUNK_BYTES = 1 << 16, LONGEST_PART_NAME = 512 };

struct archive {
    const buffer *bytes;
    size_t position;
    unzFile zip;
    LIST(unz64_file_pos) parts;
    hash_map part_by_name;
    size_t unpacked;
    arena *pool;
    text_fault *fault;
};

void archive_refuse(archive *zip, const char *format, ...) {
    if (zip->fault->message) {
        return;
    }
    buffer message = {0};
    buffer_add_text(&message, "this workbook is damaged: ");
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&message, format, arguments);
    va_end(arguments);
    *zip->fault = (text_fault){CODE_BAD_SHEET, 0,
                               arena_copy_text(zip->pool, message.bytes, message.size), SAVE_AGAIN};
    buffer_free(&message);
}

/* ---- A file in memory, for minizip ---- */

static voidpf open_memory(voidpf zip, const void *name, int mode) {
    (void)name;
    (void)mode;
    return zip;
}

static uLong read_memory(voidpf context, voidpf stream, void *out, uLong size) {
    (void)stream;
    archive *zip = context;
    size_t left = zip->bytes->size - zip->position;
    size_t count = size < left ? size : left;
    memcpy(out, buffer_text(zip->bytes) + zip->position, count);
    zip->position += count;
    return (uLong)count;
}

static ZPOS64_T tell_memory(voidpf zip, voidpf stream) {
    (void)stream;
    return ((const archive *)zip)->position;
}

static long seek_memory(voidpf context, voidpf stream, ZPOS64_T offset, int origin) {
    (void)stream;
    archive *zip = context;
    size_t from = origin == ZLIB_FILEFUNC_SEEK_SET   ? 0
                  : origin == ZLIB_FILEFUNC_SEEK_CUR ? zip->position
                                                     : zip->bytes->size;
    if (offset > zip->bytes->size - from) {
        return -1;
    }
    zip->position = from + (size_t)offset;
    return 0;
}

static int succeed(voidpf zip, voidpf stream) {
    (void)zip;
    (void)stream;
    return 0;
}

/* ---- Parts ---- */

static void list_parts(archive *zip) {
    int status = unzGoToFirstFile(zip->zip);
    for (; status == UNZ_OK; status = unzGoToNextFile(zip->zip)) {
        char name[LONGEST_PART_NAME + 1] = "";
        unz64_file_pos position;
        if (unzGetCurrentFileInfo64(zip->zip, NULL, name, LONGEST_PART_NAME, NULL, 0, NULL, 0) ||
            unzGetFilePos64(zip->zip, &position)) {
            break;
        }
        hash_map_add(&zip->part_by_name, caseless_hash(name), zip->parts.count);
        LIST_PUSH(zip->parts, position);
    }
    if (status != UNZ_END_OF_LIST_OF_FILE) {
        archive_refuse(zip, "its list of parts cannot be read");
    }
}

archive *archive_open(const buffer *bytes, arena *pool, text_fault *fault) {
    archive *zip = memory_allocate_zeroed(1, sizeof *zip);
    *zip = (archive){.bytes = bytes, .pool = pool, .fault = fault};
    *fault = (text_fault){.message = NULL};
    zlib_filefunc64_def memory = {.zopen64_file = open_memory,
                                  .zread_file = read_memory,
                                  .ztell64_file = tell_memory,
                                  .zseek64_file = seek_memory,
                                  .zclose_file = succeed,
                                  .zerror_file = succeed,
                                  .opaque = zip};
    if (strncmp(buffer_text(bytes), "\xD0\xCF\x11\xE0", 4) == 0) {
        *fault = (text_fault){CODE_BAD_SHEET, 0,
                              "this workbook has a password, or is in the older format, .xls",
                              SAVE_AGAIN};
        return zip;
    }
    zip->zip = unzOpen2_64("", &memory);
    if (zip->zip) {
        list_parts(zip);
    } else {
        *fault = (text_fault){CODE_BAD_SHEET, 0, "this is not a workbook, or it is cut short",
                              SAVE_AGAIN};
    }
    return zip;
}

void archive_close(archive *zip) {
    if (zip->zip) {
        unzClose(zip->zip);
    }
    LIST_FREE(zip->parts);
    hash_map_free(&zip->part_by_name);
    free(zip);
}

/* minizip gives no more bytes than the size that the archive states, so that can be trusted. */
static bool unpack(archive *zip, const char *part, buffer *out) {
    uint32_t index = hash_map_find(&zip->part_by_name, caseless_hash(part));
    unz_file_info64 info;
    if (index == NO_INDEX || unzGoToFilePos64(zip->zip, &zip->parts.items[index]) ||
        unzGetCurrentFileInfo64(zip->zip, &info, NULL, 0, NULL, 0, NULL, 0)) {
        archive_refuse(zip, "it lacks its part \"%s\"", part);
        return false;
    }
    if (info.uncompressed_size > MAX_FILE_BYTES - zip->unpacked) {
        *zip->fault = (text_fault){CODE_LIMIT, 0, "this workbook unpacks past the limit of 256 MiB",
                                   "split it into several files"};
        return false;
    }
    zip->unpacked += (size_t)info.uncompressed_size;
    int count = unzOpenCurrentFile(zip->zip) == UNZ_OK ? 1 : -1;
    while (count > 0 && out->size <= info.uncompressed_size) {
        size_t size = out->size;
        count = unzReadCurrentFile(zip->zip, buffer_extend(out, CHUNK_BYTES), CHUNK_BYTES);
        buffer_truncate(out, size + (count > 0 ? (size_t)count : 0));
    }
    if (unzCloseCurrentFile(zip->zip) || count < 0 || out->size != info.uncompressed_size) {
        archive_refuse(zip, "its part \"%s\" cannot be unpacked", part);
    }
    return !zip->fault->message;
}

/* ---- XML ---- */

typedef struct xml_pass {
    archive *zip;
    XML_Parser parser;
    xml_reader reader;
    buffer text;
    unsigned depth;
} xml_pass;

static const char *local_name(const char *name) {
    const char *colon = strchr(name, ':');
    return colon ? colon + 1 : name;
}

const char *xml_attribute(const char **attributes, const char *name) {
    for (; *attributes; attributes += 2) {
        if (strcmp(local_name(attributes[0]), name) == 0 &&
            strncmp(attributes[0], "xmlns", 5) != 0) {
            return attributes[1];
        }
    }
    return "";
}

static void end_tag(xml_pass *pass) {
    buffer_truncate(&pass->text, 0);
    if (pass->zip->fault->message) {
        XML_StopParser(pass->parser, XML_FALSE);
    }
}

static void XMLCALL on_open(void *context, const char *name, const char **attributes) {
    xml_pass *pass = context;
    if (++pass->depth > MAX_NESTING) {
        archive_refuse(pass->zip, "its XML is nested more than %d deep", MAX_NESTING);
    }
    pass->reader.open(pass->reader.context, local_name(name), attributes);
    end_tag(pass);
}

static void XMLCALL on_close(void *context, const char *name) {
    xml_pass *pass = context;
    pass->depth--;
    if (pass->reader.close && !pass->zip->fault->message) {
        pass->reader.close(pass->reader.context, local_name(name), buffer_text(&pass->text));
    }
    end_tag(pass);
}

static void XMLCALL on_text(void *context, const char *text, int length) {
    buffer_add(&((xml_pass *)context)->text, text, (size_t)length);
}

/* No workbook has one, and its entities could swell past any limit. */
static void XMLCALL on_doctype(void *context, const char *name, const char *system_id,
                               const char *public_id, int has_subset) {
    (void)name;
    (void)system_id;
    (void)public_id;
    (void)has_subset;
    archive_refuse(((xml_pass *)context)->zip, "its XML has a DOCTYPE");
    end_tag(context);
}

void archive_read_xml(archive *zip, const char *part, xml_reader reader) {
    buffer xml = {0};
    if (!zip->fault->message && unpack(zip, part, &xml)) {
        xml_pass pass = {zip, XML_ParserCreate(NULL), reader};
        if (!pass.parser) {
            memory_exhausted();
        }
        XML_SetUserData(pass.parser, &pass);
        XML_SetElementHandler(pass.parser, on_open, on_close);
        XML_SetCharacterDataHandler(pass.parser, on_text);
        XML_SetStartDoctypeDeclHandler(pass.parser, on_doctype);
        if (XML_Parse(pass.parser, buffer_text(&xml), (int)xml.size, XML_TRUE) != XML_STATUS_OK) {
            archive_refuse(zip, "its part \"%s\" is not XML: %s", part,
                           XML_ErrorString(XML_GetErrorCode(pass.parser)));
        }
        XML_ParserFree(pass.parser);
        buffer_free(&pass.text);
    }
    buffer_free(&xml);
}
