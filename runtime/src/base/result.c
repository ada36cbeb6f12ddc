#include <thorp.h>

uint32_t thorp_library_version(void) {
    return THORP_VERSION_MAJOR * 10000 + THORP_VERSION_MINOR * 100 + THORP_VERSION_PATCH;
}

const char *thorp_result_text(thorp_result result) {
    switch (result) {
    case THORP_OK: return "done";
    case THORP_NO_EVENT: return "no event is waiting";
    case THORP_ERROR_ARGUMENT: return "an argument is null or out of range";
    case THORP_ERROR_UNKNOWN_ID: return "the pack has no such ID";
    case THORP_ERROR_CAPACITY: return "the buffer is too short";
    case THORP_ERROR_MEMORY: return "out of memory";
    case THORP_ERROR_LIMIT: return "a limit was reached";
    case THORP_ERROR_READ: return "the file cannot be read";
    case THORP_ERROR_WRITE: return "the file cannot be written";
    case THORP_ERROR_WRONG_FILE: return "it is another kind of file";
    case THORP_ERROR_TRUNCATED: return "the file is cut short";
    case THORP_ERROR_DAMAGED: return "the file is damaged";
    case THORP_ERROR_NEWER: return "the file was made by a newer release of Thorp";
    case THORP_ERROR_UNSUPPORTED: return "this platform cannot do that";
    case THORP_ERROR_DATE: return "there is no such date";
    case THORP_ERROR_NO_DAY: return "that day has not come, or is no longer kept";
    case THORP_ERROR_NOT_LIVE: return "the slot or villager is absent, disabled, empty or answered";
    case THORP_ERROR_NOT_OPEN: return "no conversation is open";
    case THORP_ERROR_NOT_OFFERED: return "that choice is not offered now";
    case THORP_ERROR_VILLAGER:
        return "name a villager exactly when the stat or choice is per villager";
    case THORP_ERROR_NO_RUN: return "no scenario is running";
    case THORP_ERROR_NOT_MOBILE: return "that object cannot be moved";
    case THORP_ERROR_ONTO_ITSELF: return "an object cannot be dragged onto itself";
    case THORP_ERROR_OTHER_PROJECT: return "the save belongs to another project";
    case THORP_ERROR_CHAPTER_GONE: return "the save's chapter is gone, and none is a fallback";
    case THORP_ERROR_NO_JOURNAL: return "the journal does not reach there under this pack's rules";
    case THORP_ERROR_DIVERGED: return "playing the journal again gave another game";
    case THORP_ERROR_PHASE: return "today has no such later phase";
    case THORP_ERROR_AWAY: return "the villager is away";
    case THORP_ERROR_NO_TRANSCRIPT: return "the village keeps no transcript";
    case THORP_ERROR_ADD_ON:
        return "an add-on's pack is only linked, and a game's pack is no add-on";
    case THORP_ERROR_REFUSED: return "an add-on cannot be linked";
    case THORP_ERROR_NOT_LINKED: return "nothing has been linked";
    default: return "unknown result";
    }
}
