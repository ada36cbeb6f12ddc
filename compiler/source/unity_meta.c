#include "source/unity_meta.h"

#include <string.h>

/* Of Unity's SpriteImportMode and SpriteAlignment. */
enum { MODE_NONE = '0', MODE_MULTIPLE = '2' };
enum { ALIGNMENT_CENTRE = 0, ALIGNMENT_CUSTOM = 9 };

enum { USUAL_PIXELS_PER_UNIT = 100 };

/* Numbers are read in thousandths, and any further digits are dropped. */
enum { DECIMALS = 3, THOUSANDTHS = 1000, MAX_EXPONENT = 1000 };
static const int64_t number_limit = INT64_C(10000000000) * THOUSANDTHS;

enum { X, Y, WIDTH, HEIGHT, RECT_KEYS };
static const char *const rect_keys[RECT_KEYS] = {"x", "y", "width", "height"};

static bool is_digit(char character) {
    return character >= '0' && character <= '9';
}

/* ---- Lines and keys ---- */

static const char *next_line(const char *at) {
    at += strcspn(at, "\n");
    return *at ? at + 1 : at;
}

/* A list item's dash counts as indentation, so that the item's keys line up. */
static size_t indentation(const char *line) {
    return strspn(line, " \t-");
}

/* The first line after `line` that is not nested under it. */
static const char *end_of_block(const char *line) {
    size_t depth = indentation(line);
    const char *at = next_line(line);
    while (*at && (indentation(at) > depth || at[indentation(at)] == '\n')) {
        at = next_line(at);
    }
    return at;
}

/* The value, if `key:` stands here. YAML may quote either, and some writers do quote "y". */
static const char *value_of(const char *at, const char *key) {
    at += *at == '\'' || *at == '"';
    if (strncmp(at, key, strlen(key)) != 0) {
        return NULL;
    }
    at += strlen(key);
    at += *at == '\'' || *at == '"';
    return *at == ':' ? at + 1 + strspn(at + 1, " \t'\"") : NULL;
}

/* The first line from `line` up to `end` that has this key, or NULL. */
static const char *find_line(const char *line, const char *end, const char *key) {
    for (; line < end; line = next_line(line)) {
        if (value_of(line + indentation(line), key)) {
            return line;
        }
    }
    return NULL;
}

/* The first line after `line` that starts another item of its list, or `end`. */
static const char *end_of_item(const char *line, const char *end) {
    size_t depth = indentation(line);
    const char *at = next_line(line);
    while (at < end && !(indentation(at) == depth && memchr(at, '-', depth))) {
        at = next_line(at);
    }
    return at;
}

/* The same whether the mapping is on one line in braces, or has a line for each key. */
static const char *find_value(const char *start, const char *end, const char *key) {
    for (const char *at = start; at < end; at++) {
        const char *found = strchr(" \t{,", *at) ? value_of(at + 1, key) : NULL;
        if (found) {
            return found;
        }
    }
    return NULL;
}

/* ---- Numbers ---- */

static size_t count_digits(const char *at) {
    return strspn(at, "0123456789");
}

/* Moves past a sign, if there is one, and gives 1 or -1. */
static int read_sign(const char **at) {
    int sign = **at == '-' ? -1 : 1;
    if (**at == '-' || **at == '+') {
        ++*at;
    }
    return sign;
}

/* Moves past an exponent such as `e-05`. Gives 0, and stays, if there is none. */
static int read_exponent(const char **at) {
    if (**at != 'e' && **at != 'E') {
        return 0;
    }
    const char *digit = *at + 1;
    int sign = read_sign(&digit);
    int size = 0;
    for (; is_digit(*digit); digit++) {
        size = size < MAX_EXPONENT ? size * 10 + (*digit - '0') : size;
        *at = digit + 1;
    }
    return sign * size;
}

/* A comma before a digit is a decimal comma, and so ends nothing. */
static bool ends_value(const char *at) {
    at += strspn(at, " \t'\"");
    return strchr("\n}#", *at) || (*at == ',' && !is_digit(at[1]));
}

/* Any of YAML's decimal numbers, such as `5`, `-.5` and `1e-05`. Not strtod, which would take the
 * decimal point from the host's locale. */
static bool read_thousandths(const char *at, int64_t *number) {
    int sign = read_sign(&at);
    const char *digit = at;
    size_t whole_digits = count_digits(at);
    at += whole_digits;
    size_t decimals = 0;
    if (*at == '.') {
        decimals = count_digits(at + 1);
        at += 1 + decimals;
    }
    const char *digits_end = at;
    int64_t wanted_digits = (int64_t)whole_digits + read_exponent(&at) + DECIMALS;
    int64_t size = 0;
    for (int64_t i = 0; i < wanted_digits && size < number_limit; i++) {
        if (digit < digits_end && *digit == '.') {
            digit++;
        }
        size = size * 10 + (digit < digits_end ? *digit++ - '0' : 0);
    }
    *number = sign * size;
    return whole_digits + decimals > 0 && size < number_limit && ends_value(at);
}

static int64_t nearest_pixel(int64_t thousandths) {
    return (thousandths + (thousandths < 0 ? -THOUSANDTHS : THOUSANDTHS) / 2) / THOUSANDTHS;
}

/* ---- Pivots and the scale ---- */

/* Some whole lines of a file. */
typedef struct section {
    const char *text; /* of all the file */
    uint32_t file;
    const char *start;
    const char *end;
} section;

static place place_of_line(const section *part, const char *line) {
    return (place){part->file, (uint32_t)(line + indentation(line) - part->text)};
}

/* The line that gives this key a number, or NULL. */
static const char *find_number(const section *part, const char *key, int64_t *thousandths) {
    const char *line = find_line(part->start, part->end, key);
    return line && read_thousandths(value_of(line + indentation(line), key), thousandths) ? line
                                                                                          : NULL;
}

/* Within a thousandth, since Unity may write a half as 0.49999997. */
static bool is_off_centre(const char *pivot, const char *axis) {
    const char *number = find_value(pivot, end_of_block(pivot), axis);
    int64_t share;
    return number && read_thousandths(number, &share) &&
           (share < THOUSANDTHS / 2 - 1 || share > THOUSANDTHS / 2);
}

/* Unity reads the pivot only with a custom alignment, and often leaves it at 0, 0 otherwise. */
static unity_setting read_pivot(const section *part, const char *key) {
    int64_t alignment;
    const char *line = find_number(part, "alignment", &alignment);
    if (!line) {
        return (unity_setting){0};
    }
    if (alignment / THOUSANDTHS != ALIGNMENT_CUSTOM) {
        return (unity_setting){alignment != ALIGNMENT_CENTRE, place_of_line(part, line)};
    }
    line = find_line(part->start, part->end, key);
    if (!line) {
        return (unity_setting){0};
    }
    return (unity_setting){is_off_centre(line, "x") || is_off_centre(line, "y"),
                           place_of_line(part, line)};
}

static unity_setting read_scale(const section *whole) {
    int64_t scale;
    const char *line = find_number(whole, "spritePixelsToUnits", &scale);
    if (!line) {
        return (unity_setting){0};
    }
    return (unity_setting){scale != (int64_t)USUAL_PIXELS_PER_UNIT * THOUSANDTHS,
                           place_of_line(whole, line)};
}

/* ---- Slices ---- */

static bool read_slice(const char *text, const char *line, uint32_t file, unity_slice *slice,
                       diagnostics *log) {
    const char *end = end_of_block(line);
    int64_t rect[RECT_KEYS];
    slice->at = (place){file, (uint32_t)(line + indentation(line) - text)};
    for (int i = 0; i < RECT_KEYS; i++) {
        const char *number = find_value(line, end, rect_keys[i]);
        if (!number || !read_thousandths(number, &rect[i])) {
            place at = number ? (place){file, (uint32_t)(number - text)} : slice->at;
            diagnostic *entry =
                report(log, CODE_BAD_META, at, "this slice has no number for \"%s\"", rect_keys[i]);
            diagnostic_suggest(entry, "slice the image again in Unity, or give it \"frames\"");
            return false;
        }
    }
    slice->left = nearest_pixel(rect[X]);
    slice->bottom = nearest_pixel(rect[Y]);
    slice->right = nearest_pixel(rect[X] + rect[WIDTH]);
    slice->top = nearest_pixel(rect[Y] + rect[HEIGHT]);
    return true;
}

/* `list` is the line of the key `sprites`. */
static bool read_slices(const section *whole, const char *list, unity_meta *meta,
                        diagnostics *log) {
    const char *end = end_of_block(list);
    section item = {whole->text, whole->file, .end = list};
    const char *rect = find_line(list, end, "rect");
    while (rect) {
        unity_slice slice;
        if (!read_slice(whole->text, rect, whole->file, &slice, log)) {
            return false;
        }
        const char *next_rect = find_line(end_of_block(rect), end, "rect");
        item.start = item.end;
        item.end = end_of_item(rect, next_rect ? next_rect : end);
        slice.pivot = read_pivot(&item, "pivot");
        LIST_PUSH(meta->slices, slice);
        rect = next_rect;
    }
    return true;
}

/* ---- The file ---- */

static int read_mode(const section *whole) {
    const char *line = find_line(whole->start, whole->end, "spriteMode");
    return line ? *value_of(line + indentation(line), "spriteMode") : MODE_MULTIPLE;
}

/* An empty file is taken as no file, with a warning. */
static bool check_is_unity(const char *text, uint32_t file, diagnostics *log) {
    if (strstr(text, "fileFormatVersion") || strstr(text, "Importer") || strstr(text, "sprite")) {
        return true;
    }
    bool is_empty = !text[strspn(text, " \t\n")];
    diagnostic *entry =
        report(log, is_empty ? CODE_EMPTY_FILE : CODE_BAD_META, (place){file, 0}, "this file %s",
               is_empty ? "is empty" : "is not one of Unity's .meta files");
    diagnostic_suggest(entry, "restore it, or delete it to cut the image into equal columns");
    return is_empty;
}

/* Unity keeps the settings of the modes that an image is not in, but does not use them. */
bool unity_meta_read(const char *text, uint32_t file, unity_meta *meta, diagnostics *log) {
    section whole = {text, file, text, text + strlen(text)};
    const char *list = find_line(whole.start, whole.end, "sprites");
    int mode = read_mode(&whole);
    if (mode != MODE_NONE) {
        meta->scale = read_scale(&whole);
    }
    if (mode != MODE_NONE && mode != MODE_MULTIPLE) {
        section before_slices = {text, file, text, list ? list : whole.end};
        meta->pivot = read_pivot(&before_slices, "spritePivot");
    }
    return list && mode == MODE_MULTIPLE ? read_slices(&whole, list, meta, log)
                                         : check_is_unity(text, file, log);
}
