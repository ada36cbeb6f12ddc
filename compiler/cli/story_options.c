#include "cli/story_options.h"

#include "platform/platform.h"
#include "tools/simulate/plan.h"

#include <errno.h>
#include <string.h>

exit_status read_start_option(const invocation *call, const catalog *index, thorp_date *start) {
    const char *typed = option_text(call, "start");
    if (!typed) {
        return EXIT_DONE;
    }
    if (!parse_start(index, typed, start)) {
        return fail_usage(call, "--start takes a date such as %s, not \"%s\"",
                          index->calendar.has_own_months ? "0001-01-01, whose month may be an ID"
                                                         : "2026-09-01",
                          typed);
    }
    thorp_date_info info;
    return thorp_date_describe(index->pack, start, &info) == THORP_OK
               ? EXIT_DONE
               : fail_usage(call, "--start %s: there is no such day", typed);
}

exit_status mark_endings(catalog *index, const char *typed) {
    const char *unknown = catalog_mark_ending(index, typed);
    return unknown ? fail("--ending names \"%s\", but there is no such choice", unknown)
                   : EXIT_DONE;
}

exit_status make_scripts_folder(const char *folder) {
    file_status existing;
    return platform_stat(folder, &existing) || platform_make_folder(folder)
               ? EXIT_DONE
               : fail("cannot make %s: %s", folder, strerror(errno));
}
