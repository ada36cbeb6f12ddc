#include "link/add_ons/notes.h"

#include "src/pack/text.h"

typedef struct note_writer {
    const thorp_allocator *allocator;
    worded_notes *notes;
    thorp_result result; /* checked once, after all the writing */
} note_writer;

static void write_char(note_writer *writer, char next) {
    if (writer->result == THORP_OK) {
        writer->result = ARRAY_APPEND(writer->allocator, writer->notes->texts, &next, 1);
    }
}

/* A stranger's name may be of any length, and may hold what a terminal would obey. */
static void write_name(note_writer *writer, const char *name) {
    enum { LONGEST = 1024 };
    for (uint32_t i = 0; name && name[i] && i < LONGEST; i++) {
        bool is_control = (uint8_t)name[i] < ' ' || name[i] == 0x7F;
        write_char(writer, (char)(is_control ? '?' : name[i]));
    }
}

static void write_pack(note_writer *writer, const thorp_pack *pack) {
    const char *strings = th_array(pack, STRING_DATA);
    bool is_readable = strings[pack->extents[N_STRING_BYTES] - 1] == '\0';
    write_char(writer, '"');
    write_name(writer, is_readable ? th_string(pack, PROJECT_TEXT, PROJECT_ID).data : NULL);
    write_char(writer, '"');
}

static void write_blank(note_writer *writer, const thorp_pack *const *packs, const link_note *note,
                        char letter) {
    if (letter == 'a' || letter == 'o') {
        write_pack(writer, packs[letter == 'a' ? note->add_on : note->other]);
    } else if (letter == 'f') {
        write_name(writer, note->field);
    } else {
        write_name(writer, note->database);
        write_name(writer, note->database && note->item ? "/" : NULL);
        write_name(writer, note->item);
    }
}

static void write_wording(note_writer *writer, const thorp_pack *const *packs,
                          const link_note *note, const char *wording) {
    for (; *wording; wording++) {
        if (*wording == '%') {
            write_blank(writer, packs, note, *++wording);
        } else {
            write_char(writer, *wording);
        }
    }
}

thorp_result th_notes_add(const thorp_allocator *allocator, worded_notes *notes,
                          const thorp_pack *const *packs, const link_note *note) {
    note_writer writer = {allocator, notes, THORP_OK};
    const char *names[] = {note->database, note->item, note->field};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        write_name(&writer, names[i]);
        write_char(&writer, '\0');
    }
    write_wording(&writer, packs, note, note_is_refusal(note->kind) ? "%a is refused: " : "");
    write_wording(&writer, packs, note, note->kind == THORP_NOTE_INVALID ? "with %o, " : "");
    write_wording(&writer, packs, note, note->wording);
    write_char(&writer, '\0');
    TRY(writer.result);
    return ARRAY_APPEND(allocator, notes->notes, note, 1);
}

static thorp_text take_note_text(const char **next) {
    thorp_text text = th_text(*next);
    *next += text.length + 1;
    return text;
}

void th_notes_list(const worded_notes *notes, out_list *list) {
    const char *next = notes->texts.items;
    for (uint32_t i = 0; i < notes->notes.count; i++) {
        const link_note *note = &notes->notes.items[i];
        thorp_note shown = {.kind = note->kind,
                            .add_on = note->add_on,
                            .other = note->other,
                            .is_refusal = note_is_refusal(note->kind)};
        shown.database = take_note_text(&next);
        shown.item = take_note_text(&next);
        shown.field = take_note_text(&next);
        shown.message = take_note_text(&next);
        th_list_add(list, &shown);
    }
}
