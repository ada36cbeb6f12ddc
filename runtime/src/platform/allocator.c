#include "src/platform/allocator.h"

#include "src/base/result.h"
#include "src/platform/platform.h"

thorp_result th_allocator_choose(const thorp_allocator *given, thorp_allocator *chosen) {
    *chosen = given ? *given : (thorp_allocator){th_platform_reallocate, NULL};
    return th_need(chosen->reallocate != NULL, THORP_ERROR_ARGUMENT);
}
