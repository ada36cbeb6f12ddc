/* The process and files on Windows, which speaks UTF-16 where the compiler speaks UTF-8. */
#include "platform/platform.h"

#include "base/memory.h"
#include "src/platform/platform.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <shellapi.h>
#include <string.h>
#include <wchar.h>

enum {
    DEFAULT_WIDTH = 80,
    READ_STEP = 64 << 10,
    LARGEST_TRANSFER = 16 << 20,
    SHARE_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
    LONGEST_PLAIN_PATH = MAX_PATH - 13 /* a folder must leave room for an 8.3 name */
};

/* ---- Text and errors ---- */

/* Bytes that are not UTF-8 become U+FFFD, and so name no file. */
static wchar_t *widen(const char *text) {
    int length = MultiByteToWideChar(CP_UTF8, 0, text, -1, NULL, 0);
    wchar_t *wide = memory_allocate_zeroed((size_t)length + 1, sizeof *wide);
    MultiByteToWideChar(CP_UTF8, 0, text, -1, wide, length);
    return wide;
}

static char *narrow(const wchar_t *wide, arena *pool) {
    int size = WideCharToMultiByte(CP_UTF8, 0, wide, -1, NULL, 0, NULL, NULL);
    char *text = ARENA_NEW(pool, char, (size_t)size + 1);
    WideCharToMultiByte(CP_UTF8, 0, wide, -1, text, size, NULL, NULL);
    return text;
}

static wchar_t *full_path(const char *path) {
    wchar_t *given = widen(path);
    DWORD length = GetFullPathNameW(given, 0, NULL, NULL);
    wchar_t *full = memory_allocate_zeroed((size_t)length + 1, sizeof *full);
    GetFullPathNameW(given, length, full, NULL);
    free(given);
    return full;
}

/* A long path works only in its full form behind a prefix. */
static wchar_t *system_path(const char *path) {
    wchar_t *full = full_path(path);
    size_t length = wcslen(full);
    if (length <= LONGEST_PLAIN_PATH || full[2] == L'?') {
        return full;
    }
    bool on_network = full[0] == L'\\';
    const wchar_t *prefix = on_network ? L"\\\\?\\UNC" : L"\\\\?\\";
    wchar_t *prefixed = memory_allocate(wcslen(prefix) + length + 1, sizeof *prefixed);
    wcscat(wcscpy(prefixed, prefix), on_network ? full + 1 : full);
    free(full);
    return prefixed;
}

static int errno_of(DWORD error) {
    switch (error) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_DRIVE:
    case ERROR_BAD_NETPATH:
    case ERROR_INVALID_NAME: return ENOENT;
    case ERROR_ACCESS_DENIED:
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
    case ERROR_USER_MAPPED_FILE: return EACCES;
    case ERROR_ALREADY_EXISTS:
    case ERROR_FILE_EXISTS: return EEXIST;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL: return ENOSPC;
    case ERROR_DIRECTORY: return ENOTDIR;
    case ERROR_WRITE_PROTECT: return EROFS;
    case ERROR_FILENAME_EXCED_RANGE: return ENAMETOOLONG;
    case ERROR_NOT_ENOUGH_MEMORY: return ENOMEM;
    default: return EIO;
    }
}

/* Passes on the outcome of a system call, having set errno if it failed. */
static bool checked(bool succeeded) {
    if (!succeeded) {
        errno = errno_of(GetLastError());
    }
    return succeeded;
}

/* ---- The process ---- */

static UINT former_input_page;
static UINT former_output_page;

/* The console outlives the process, so it gets its code pages back. */
static void restore_console(void) {
    fflush(NULL);
    SetConsoleCP(former_input_page);
    SetConsoleOutputCP(former_output_page);
}

static BOOL WINAPI restore_console_on_interrupt(DWORD signal) {
    (void)signal;
    restore_console();
    return FALSE;
}

static HANDLE handle_of(FILE *stream) {
    return (HANDLE)_get_osfhandle(_fileno(stream)); /* NOLINT(performance-no-int-to-ptr) */
}

static void prepare_output(FILE *stream) {
    _setmode(_fileno(stream), _O_BINARY);
    DWORD mode = 0;
    if (GetConsoleMode(handle_of(stream), &mode)) {
        SetConsoleMode(handle_of(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
}

void platform_start(int *argc, char ***argv) {
    static arena arguments;
    wchar_t **wide = CommandLineToArgvW(GetCommandLineW(), argc);
    if (!wide) {
        memory_exhausted();
    }
    *argv = ARENA_NEW(&arguments, char *, (size_t)*argc + 1);
    for (int i = 0; i < *argc; i++) {
        (*argv)[i] = narrow(wide[i], &arguments);
    }
    LocalFree(wide);

    former_input_page = GetConsoleCP();
    former_output_page = GetConsoleOutputCP();
    SetConsoleCP(CP_UTF8);
    SetConsoleOutputCP(CP_UTF8);
    atexit(restore_console);
    SetConsoleCtrlHandler(restore_console_on_interrupt, TRUE);

    prepare_output(stdout);
    prepare_output(stderr);
    if (!platform_is_terminal(stdin)) { /* at a keyboard, text mode makes Ctrl-Z end the input */
        _setmode(_fileno(stdin), _O_BINARY);
    }
}

void platform_keep_heap_lean(void) {
}

void *platform_huge_pages(size_t size) {
    (void)size;
    return NULL;
}

bool platform_is_terminal(FILE *stream) {
    DWORD mode = 0;
    return GetConsoleMode(handle_of(stream), &mode) != 0;
}

unsigned platform_terminal_width(FILE *stream) {
    CONSOLE_SCREEN_BUFFER_INFO screen;
    if (!GetConsoleScreenBufferInfo(handle_of(stream), &screen)) {
        return DEFAULT_WIDTH;
    }
    return (unsigned)(screen.srWindow.Right - screen.srWindow.Left + 1);
}

uint64_t platform_milliseconds(void) {
    return GetTickCount64();
}

void platform_sleep(unsigned milliseconds) {
    Sleep(milliseconds);
}

/* A pipe cannot be waited on. Anything else, and a pipe that has ended, counts as ready. */
bool platform_wait_for_input(unsigned milliseconds) {
    enum { STEP_MS = 5 };
    DWORD ready = 0;
    for (unsigned waited = 0;
         PeekNamedPipe(GetStdHandle(STD_INPUT_HANDLE), NULL, 0, NULL, &ready, NULL) && !ready;
         waited += STEP_MS) {
        if (waited >= milliseconds) {
            return false;
        }
        Sleep(STEP_MS);
    }
    return true;
}

size_t platform_read_input(char *bytes, size_t most) {
    DWORD count = 0;
    DWORD wanted = most < LARGEST_TRANSFER ? (DWORD)most : LARGEST_TRANSFER;
    return ReadFile(GetStdHandle(STD_INPUT_HANDLE), bytes, wanted, &count, NULL) ? count : 0;
}

/* ---- Files ---- */

/* NULL on failure. Editors may go on saving a file while it is open here. */
static HANDLE open_handle(const char *path, DWORD access, DWORD disposition, DWORD flags) {
    wchar_t *wide = system_path(path);
    HANDLE file = CreateFileW(wide, access, SHARE_ALL, NULL, disposition, flags, NULL);
    bool opened = checked(file != INVALID_HANDLE_VALUE); /* NOLINT(performance-no-int-to-ptr) */
    free(wide);
    return opened ? file : NULL;
}

static bool close_after(HANDLE file, bool succeeded) {
    BOOL closed = CloseHandle(file);
    return succeeded && checked(closed);
}

static uint64_t joined(DWORD high, DWORD low) {
    return (uint64_t)high << 32 | low;
}

/* Cloud drives' files are reparse points too, but only links and junctions stand for a name. */
static bool is_link(const char *path) {
    DWORD flags = FILE_FLAG_BACKUP_SEMANTICS | FILE_FLAG_OPEN_REPARSE_POINT;
    HANDLE file = open_handle(path, FILE_READ_ATTRIBUTES, OPEN_EXISTING, flags);
    FILE_ATTRIBUTE_TAG_INFO tag = {0};
    if (file) {
        GetFileInformationByHandleEx(file, FileAttributeTagInfo, &tag, sizeof tag);
        CloseHandle(file);
    }
    return (tag.FileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) &&
           IsReparseTagNameSurrogate(tag.ReparseTag);
}

bool platform_stat(const char *path, file_status *status) {
    HANDLE file =
        open_handle(path, FILE_READ_ATTRIBUTES, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
    if (!file) {
        return false;
    }
    DWORD type = GetFileType(file);
    if (type != FILE_TYPE_DISK) {
        *status = (file_status){.kind = FILE_OTHER, .is_pipe = type == FILE_TYPE_PIPE};
        return close_after(file, true);
    }
    BY_HANDLE_FILE_INFORMATION found;
    FILE_BASIC_INFO times = {0};
    GetFileInformationByHandleEx(file, FileBasicInfo, &times, sizeof times);
    if (!close_after(file, checked(GetFileInformationByHandle(file, &found)))) {
        return false;
    }
    *status = (file_status){
        .kind = found.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? FILE_FOLDER : FILE_REGULAR,
        .size = joined(found.nFileSizeHigh, found.nFileSizeLow),
        /* The change time also catches tools that put the old modification time back. */
        .modified =
            joined(found.ftLastWriteTime.dwHighDateTime, found.ftLastWriteTime.dwLowDateTime) +
            3 * (uint64_t)times.ChangeTime.QuadPart,
        .device = found.dwVolumeSerialNumber,
        .node = joined(found.nFileIndexHigh, found.nFileIndexLow),
        .is_link = is_link(path),
    };
    return true;
}

bool platform_list_folder(const char *path, arena *pool, name_list *names) {
    buffer pattern = {0};
    buffer_printf(&pattern, "%s/*", path);
    wchar_t *wide = system_path(buffer_text(&pattern));
    buffer_free(&pattern);

    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(wide, &entry);
    DWORD error = GetLastError();
    free(wide);
    if (search != INVALID_HANDLE_VALUE) { /* NOLINT(performance-no-int-to-ptr) */
        do {
            if (wcscmp(entry.cFileName, L".") != 0 && wcscmp(entry.cFileName, L"..") != 0) {
                LIST_PUSH(*names, narrow(entry.cFileName, pool));
            }
        } while (FindNextFileW(search, &entry));
        error = GetLastError();
        FindClose(search);
    }
    errno = errno_of(error);
    /* The second is an empty drive, which lacks even the dots. */
    return error == ERROR_NO_MORE_FILES || error == ERROR_FILE_NOT_FOUND;
}

bool platform_make_folder(const char *path) {
    wchar_t *wide = system_path(path);
    bool made = checked(CreateDirectoryW(wide, NULL));
    free(wide);
    return made;
}

bool platform_absolute_path(const char *path, buffer *out) {
    arena pool = {0};
    wchar_t *full = full_path(path);
    bool found = checked(full[0] != 0);
    for (const char *next = narrow(full, &pool); *next; next++) {
        buffer_add(out, *next == '\\' ? "/" : next, 1);
    }
    free(full);
    arena_free(&pool);
    return found;
}

FILE *platform_open(const char *path, const char *mode) {
    wchar_t *wide_path = system_path(path);
    wchar_t *wide_mode = widen(mode);
    FILE *file = _wfopen(wide_path, wide_mode);
    int cause = errno;
    free(wide_mode);
    free(wide_path);
    errno = cause;
    return file;
}

static DWORD transfer_size(uint64_t wanted) {
    return wanted < LARGEST_TRANSFER ? (DWORD)wanted : LARGEST_TRANSFER;
}

static bool read_all(HANDLE file, size_t limit, buffer *out) {
    /* The size is only a first guess: a pipe has none, and a file may grow. */
    LARGE_INTEGER size = {0};
    uint64_t expected = GetFileSizeEx(file, &size) ? (uint64_t)size.QuadPart : 0;
    for (uint64_t taken = 0; expected <= limit && taken <= limit;) {
        size_t before = out->size;
        DWORD room = taken <= expected ? transfer_size(expected - taken + 1) : READ_STEP;
        DWORD got = 0;
        BOOL read = ReadFile(file, buffer_extend(out, room), room, &got, NULL);
        buffer_truncate(out, before + got);
        if (got == 0) {
            return checked(read || GetLastError() == ERROR_BROKEN_PIPE);
        }
        taken += got;
    }
    errno = EFBIG;
    return false;
}

bool platform_read_file(const char *path, size_t limit, buffer *out) {
    HANDLE file = open_handle(path, GENERIC_READ, OPEN_EXISTING, FILE_FLAG_SEQUENTIAL_SCAN);
    return file && close_after(file, read_all(file, limit, out));
}

static bool write_all(HANDLE file, const char *bytes, size_t size) {
    DWORD wrote = 0;
    for (size_t done = 0; done < size; done += wrote) {
        if (!checked(WriteFile(file, bytes + done, transfer_size(size - done), &wrote, NULL))) {
            return false;
        }
    }
    return true;
}

/* The rename dates the folder, and a build must not find that newer than its output. */
static void touch(const char *path) {
    HANDLE file = open_handle(path, FILE_WRITE_ATTRIBUTES, OPEN_EXISTING, 0);
    if (file) {
        FILETIME now;
        GetSystemTimeAsFileTime(&now);
        SetFileTime(file, NULL, NULL, &now);
        CloseHandle(file);
    }
}

static bool replace_file(const char *path, const void *bytes, size_t size) {
    if (!checked(th_platform_write_file(path, bytes, size, WRITE_QUICKLY) == THORP_OK)) {
        return false;
    }
    touch(path);
    return true;
}

bool platform_names_standard_output(const char *path) {
    (void)path;
    return false;
}

bool platform_write_file(const char *path, const void *bytes, size_t size) {
    file_status old = {0};
    if (!platform_stat(path, &old) || old.kind == FILE_REGULAR) {
        return replace_file(path, bytes, size);
    }
    if (old.kind == FILE_FOLDER) {
        errno = EISDIR;
        return false;
    }
    /* A device or a pipe, such as NUL, is written to and never replaced. */
    HANDLE file = open_handle(path, GENERIC_WRITE, OPEN_EXISTING, 0);
    return file && close_after(file, write_all(file, bytes, size));
}
