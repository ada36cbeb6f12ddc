/* The host on Windows. A function that fails leaves the cause in GetLastError. */
#ifndef _CRT_RAND_S
#define _CRT_RAND_S /* NOLINT(bugprone-reserved-identifier): asks the C library for rand_s */
#endif

#include "src/platform/platform.h"

#ifdef _WIN32

#ifndef WIN32_LEAN_AND_MEAN
#define WIN32_LEAN_AND_MEAN
#endif
#include <windows.h>

#include "src/base/hash.h"

#include <io.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

enum {
    WIDE_PATH_SIZE = 2048,
    PATH_SPARE = 40, /* for the prefix, and the name of a file that is written aside */
    LARGEST_WRITE = 16 << 20,
    RENAME_ATTEMPTS = 20,
    RENAME_PAUSE = 25 /* milliseconds */
};

void *th_platform_reallocate(void *user, void *block, size_t old_size, size_t new_size) {
    (void)user;
    (void)old_size;
    if (new_size == 0) {
        free(block);
        return NULL;
    }
    return realloc(block, new_size);
}

/* rand_s is the system's own generator, and needs no further library at the link. */
thorp_result th_platform_entropy(uint8_t bytes[ENTROPY_BYTES]) {
    unsigned word = 0;
    for (size_t done = 0; done < ENTROPY_BYTES; done += sizeof word) {
        if (rand_s(&word) != 0) {
            return THORP_ERROR_UNSUPPORTED;
        }
        memcpy(bytes + done, &word, sizeof word);
    }
    return THORP_OK;
}

/* A UTF-8 path in full, behind the prefix that lifts the limit of 260 characters. */
static bool widen_path(const char *path, wchar_t wide[WIDE_PATH_SIZE]) {
    wchar_t full[WIDE_PATH_SIZE];
    if (!MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, wide, WIDE_PATH_SIZE)) {
        return false;
    }
    DWORD length = GetFullPathNameW(wide, WIDE_PATH_SIZE, full, NULL);
    if (length == 0) {
        return false;
    }
    if (length >= WIDE_PATH_SIZE - PATH_SPARE) {
        SetLastError(ERROR_FILENAME_EXCED_RANGE);
        return false;
    }
    if (full[0] != L'\\') {
        wcscat(wcscpy(wide, L"\\\\?\\"), full);
    } else if (full[2] != L'?' && full[2] != L'.') {
        wcscat(wcscpy(wide, L"\\\\?\\UNC"), full + 1);
    } else {
        wcscpy(wide, full);
    }
    return true;
}

static bool is_open(HANDLE file) {
    return file != INVALID_HANDLE_VALUE; /* NOLINT(performance-no-int-to-ptr) */
}

static void close_keeping_error(HANDLE handle) {
    DWORD cause = GetLastError();
    CloseHandle(handle);
    SetLastError(cause);
}

static thorp_result map_handle(HANDLE file, uint64_t offset, uint64_t length,
                               file_mapping *mapping) {
    *mapping = (file_mapping){0};
    LARGE_INTEGER end;
    if (!is_open(file) || GetFileType(file) != FILE_TYPE_DISK) {
        SetLastError(ERROR_INVALID_HANDLE);
        return THORP_ERROR_READ;
    }
    if (!GetFileSizeEx(file, &end)) {
        return THORP_ERROR_READ;
    }
    uint64_t rest = offset < (uint64_t)end.QuadPart ? (uint64_t)end.QuadPart - offset : 0;
    uint64_t size = length && length < rest ? length : rest;
    if (size == 0) {
        return THORP_OK;
    }
    SYSTEM_INFO system;
    GetSystemInfo(&system);
    uint64_t lead = offset % system.dwAllocationGranularity;
    uint64_t start = offset - lead;
    size_t view_size = (size_t)(lead + size);
    if (view_size != lead + size) {
        SetLastError(ERROR_FILE_TOO_LARGE);
        return THORP_ERROR_READ;
    }
    HANDLE section = CreateFileMappingW(file, NULL, PAGE_READONLY, 0, 0, NULL);
    if (!section) {
        return THORP_ERROR_READ;
    }
    uint8_t *view =
        MapViewOfFile(section, FILE_MAP_READ, (DWORD)(start >> 32), (DWORD)start, view_size);
    close_keeping_error(section);
    if (!view) {
        return THORP_ERROR_READ;
    }
    *mapping = (file_mapping){view + lead, (size_t)size, view, view_size};
    return THORP_OK;
}

thorp_result th_platform_map_descriptor(int32_t descriptor, uint64_t offset, uint64_t length,
                                        file_mapping *mapping) {
    intptr_t file = descriptor < 0 ? -1 : _get_osfhandle(descriptor);
    /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
    return map_handle((HANDLE)file, offset, length, mapping);
}

thorp_result th_platform_map_path(const char *path, file_mapping *mapping) {
    wchar_t wide[WIDE_PATH_SIZE];
    if (!widen_path(path, wide)) {
        return THORP_ERROR_READ;
    }
    /* Sharing deletion lets a bake move the pack aside while the game has it mapped. */
    HANDLE file = CreateFileW(wide, GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_DELETE, NULL,
                              OPEN_EXISTING, FILE_ATTRIBUTE_NORMAL, NULL);
    if (!is_open(file)) {
        return THORP_ERROR_READ;
    }
    thorp_result result = map_handle(file, 0, 0, mapping);
    close_keeping_error(file);
    return result;
}

void th_platform_unmap(file_mapping *mapping) {
    if (mapping->base) {
        UnmapViewOfFile(mapping->base);
    }
    *mapping = (file_mapping){0};
}

/* ---- Writing aside ---- */

enum {
    ANY_SHARING = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
    KEPT_ATTRIBUTES =
        FILE_ATTRIBUTE_HIDDEN | FILE_ATTRIBUTE_SYSTEM | FILE_ATTRIBUTE_NOT_CONTENT_INDEXED
};

/* 0 if there is no such file. */
static DWORD attributes_of(const wchar_t *path) {
    DWORD attributes = GetFileAttributesW(path);
    return attributes == INVALID_FILE_ATTRIBUTES ? 0 : attributes;
}

/* Only an open file tells where a link leads, so one that is not there yet is made for a moment. */
static bool follow_link(wchar_t path[WIDE_PATH_SIZE]) {
    if (!(attributes_of(path) & FILE_ATTRIBUTE_REPARSE_POINT)) {
        return true;
    }
    HANDLE file = CreateFileW(path, 0, ANY_SHARING, NULL, OPEN_EXISTING, 0, NULL);
    if (!is_open(file) && GetLastError() == ERROR_FILE_NOT_FOUND) {
        file = CreateFileW(path, DELETE, ANY_SHARING, NULL, OPEN_ALWAYS, 0, NULL);
        if (is_open(file) && GetLastError() != ERROR_ALREADY_EXISTS) {
            FILE_DISPOSITION_INFO doomed = {TRUE};
            SetFileInformationByHandle(file, FileDispositionInfo, &doomed, sizeof doomed);
        }
    }
    if (!is_open(file)) {
        return false;
    }
    DWORD length = GetFinalPathNameByHandleW(file, path, WIDE_PATH_SIZE - PATH_SPARE, 0);
    close_keeping_error(file);
    if (length >= WIDE_PATH_SIZE - PATH_SPARE) {
        SetLastError(ERROR_FILENAME_EXCED_RANGE);
        return false;
    }
    return length > 0;
}

static wchar_t *name_aside(const wchar_t *target, unsigned number, wchar_t aside[WIDE_PATH_SIZE]) {
    wchar_t *name = wcsrchr(wcscpy(aside, target), L'\\') + 1;
    DWORD hash = (DWORD)th_hash(name, wcslen(name) * sizeof *name);
    wcscpy(name, L".thorp-");
    wcscat(_ultow(hash, name + wcslen(name), 16), L"-");
    wcscat(_ultow(number, name + wcslen(name), 10), L".tmp");
    return aside;
}

/* A writer keeps its file open until it is renamed, and an open that shares nothing then fails. */
static void clear_if_abandoned(const wchar_t *aside) {
    HANDLE file = CreateFileW(aside, DELETE, 0, NULL, OPEN_EXISTING,
                              FILE_FLAG_DELETE_ON_CLOSE | FILE_FLAG_OPEN_REPARSE_POINT, NULL);
    if (is_open(file)) {
        CloseHandle(file);
    }
}

/* A name whose file is just being deleted gives one of these too. */
static bool is_held(DWORD cause) {
    return cause == ERROR_ACCESS_DENIED || cause == ERROR_SHARING_VIOLATION;
}

static HANDLE create_aside(const wchar_t *target, DWORD attributes, wchar_t aside[WIDE_PATH_SIZE]) {
    for (unsigned number = 0; number < ASIDE_NUMBERS_CLEARED; number++) {
        clear_if_abandoned(name_aside(target, number, aside));
    }
    for (unsigned number = 0;; number++) {
        HANDLE file = CreateFileW(name_aside(target, number, aside), GENERIC_WRITE, ANY_SHARING,
                                  NULL, CREATE_NEW, attributes, NULL);
        bool is_taken = GetLastError() == ERROR_FILE_EXISTS || is_held(GetLastError());
        if (is_open(file) || !is_taken || number == MAX_ASIDE_NUMBERS) {
            return file;
        }
    }
}

static bool write_whole(HANDLE file, const uint8_t *bytes, size_t size) {
    DWORD written = 0;
    for (size_t done = 0; done < size; done += written) {
        DWORD step = size - done < LARGEST_WRITE ? (DWORD)(size - done) : LARGEST_WRITE;
        if (!WriteFile(file, bytes + done, step, &written, NULL)) {
            return false;
        }
    }
    return true;
}

/* Trades the handle for one that only reads, which does not keep a game from opening the file. */
static bool hold_for_reading(HANDLE *file, const wchar_t *path) {
    HANDLE reading = CreateFileW(path, GENERIC_READ, ANY_SHARING, NULL, OPEN_EXISTING, 0, NULL);
    if (is_open(reading)) {
        CloseHandle(*file);
        *file = reading;
    }
    return is_open(reading);
}

/* Windows will not replace a pack that a game has mapped, but will rename it. One that cannot yet
 * be deleted stays aside, and a later write clears it. */
static bool move_past_mapped(const wchar_t *fresh, const wchar_t *target) {
    wchar_t old[WIDE_PATH_SIZE];
    unsigned number = 0;
    while (!MoveFileExW(target, name_aside(target, number, old), 0)) {
        if (GetLastError() != ERROR_ALREADY_EXISTS || ++number == MAX_ASIDE_NUMBERS) {
            return false;
        }
    }
    if (!MoveFileExW(fresh, target, MOVEFILE_REPLACE_EXISTING)) {
        MoveFileExW(old, target, 0);
        return false;
    }
    clear_if_abandoned(old);
    return true;
}

/* Tries a few times, since virus scanners and cloud drives hold new files for a moment. */
static bool rename_over(const wchar_t *fresh, const wchar_t *target, write_manner manner) {
    DWORD flush = manner == WRITE_DURABLY ? MOVEFILE_WRITE_THROUGH : 0;
    for (unsigned attempt = 1; !MoveFileExW(fresh, target, MOVEFILE_REPLACE_EXISTING | flush);
         attempt++) {
        DWORD cause = GetLastError();
        if (!(is_held(cause) || cause == ERROR_USER_MAPPED_FILE) || attempt == RENAME_ATTEMPTS) {
            return false;
        }
        if (manner == WRITE_QUICKLY && move_past_mapped(fresh, target)) {
            return true;
        }
        Sleep(RENAME_PAUSE);
    }
    return true;
}

thorp_result th_platform_write_file(const char *path, const void *bytes, size_t size,
                                    write_manner manner) {
    wchar_t target[WIDE_PATH_SIZE];
    wchar_t aside[WIDE_PATH_SIZE];
    if (!widen_path(path, target) || !follow_link(target)) {
        return THORP_ERROR_WRITE;
    }
    DWORD attributes = attributes_of(target);
    if (attributes & (FILE_ATTRIBUTE_DIRECTORY | FILE_ATTRIBUTE_READONLY)) {
        SetLastError(ERROR_ACCESS_DENIED);
        return THORP_ERROR_WRITE;
    }
    HANDLE file = create_aside(target, attributes & KEPT_ATTRIBUTES, aside);
    if (!is_open(file)) {
        return THORP_ERROR_WRITE;
    }
    bool replaced = write_whole(file, bytes, size) &&
                    (manner != WRITE_DURABLY || FlushFileBuffers(file)) &&
                    hold_for_reading(&file, aside) && rename_over(aside, target, manner);
    DWORD cause = GetLastError();
    if (!replaced) {
        DeleteFileW(aside);
    }
    CloseHandle(file);
    SetLastError(cause);
    return replaced ? THORP_OK : THORP_ERROR_WRITE;
}

#endif
