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

#include <io.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

enum {
    WIDE_PATH_SIZE = 2048,
    ASIDE_ENDING_SIZE = 16, /* of ".1234abcd.tmp" */
    LARGEST_WRITE = 16 << 20,
    RENAME_ATTEMPTS = 10,
    RENAME_PAUSE = 20 /* milliseconds */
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

/* A UTF-8 path in full, behind the prefix that lifts the limit of 260 characters. Leaves room for
 * the ending of a file that is written aside. */
static bool widen_path(const char *path, wchar_t wide[WIDE_PATH_SIZE]) {
    wchar_t full[WIDE_PATH_SIZE];
    if (!MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, wide, WIDE_PATH_SIZE)) {
        return false;
    }
    DWORD length = GetFullPathNameW(wide, WIDE_PATH_SIZE, full, NULL);
    if (length == 0) {
        return false;
    }
    if (length >= WIDE_PATH_SIZE - 2 * ASIDE_ENDING_SIZE) {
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

static bool write_and_flush(HANDLE file, const uint8_t *bytes, size_t size) {
    DWORD written = 0;
    for (size_t done = 0; done < size; done += written) {
        DWORD step = size - done < LARGEST_WRITE ? (DWORD)(size - done) : LARGEST_WRITE;
        if (!WriteFile(file, bytes + done, step, &written, NULL)) {
            return false;
        }
    }
    return FlushFileBuffers(file);
}

/* Opens a new file beside `path`, under a name that no other writer has. */
static HANDLE create_beside(const wchar_t *path, wchar_t name[WIDE_PATH_SIZE]) {
    wchar_t *ending = wcscat(wcscpy(name, path), L".") + wcslen(path) + 1;
    for (DWORD number = GetCurrentProcessId();; number++) {
        wcscat(_ultow(number, ending, 16), L".tmp");
        HANDLE file =
            CreateFileW(name, GENERIC_WRITE, 0, NULL, CREATE_NEW, FILE_ATTRIBUTE_NORMAL, NULL);
        if (is_open(file) || GetLastError() != ERROR_FILE_EXISTS) {
            return file;
        }
    }
}

/* Tries a few times, since virus scanners and cloud drives hold new files for a moment. */
static bool rename_over(const wchar_t *from, const wchar_t *to) {
    for (unsigned attempt = 1;; attempt++) {
        if (MoveFileExW(from, to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)) {
            return true;
        }
        DWORD cause = GetLastError();
        bool held = cause == ERROR_ACCESS_DENIED || cause == ERROR_SHARING_VIOLATION;
        if (!held || attempt == RENAME_ATTEMPTS) {
            return false;
        }
        Sleep(RENAME_PAUSE);
    }
}

thorp_result th_platform_write_file(const char *path, const void *bytes, size_t size) {
    wchar_t target[WIDE_PATH_SIZE];
    wchar_t aside[WIDE_PATH_SIZE];
    if (!widen_path(path, target)) {
        return THORP_ERROR_WRITE;
    }
    HANDLE file = create_beside(target, aside);
    if (!is_open(file)) {
        return THORP_ERROR_WRITE;
    }
    bool written = write_and_flush(file, bytes, size);
    close_keeping_error(file);
    if (!written || !rename_over(aside, target)) {
        DWORD cause = GetLastError();
        DeleteFileW(aside);
        SetLastError(cause);
        return THORP_ERROR_WRITE;
    }
    return THORP_OK;
}

#endif
