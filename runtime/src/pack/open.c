/* Opening and closing a pack. */
#include "src/base/api.h"
#include "src/pack/container.h"
#include "src/pack/verify.h"
#include "src/platform/allocator.h"

static thorp_result take_copy(thorp_pack *pack, size_t size) {
    pack->copy = th_allocate(&pack->allocator, size);
    TRY(th_need(pack->copy != NULL, THORP_ERROR_MEMORY));
    pack->copy_size = size;
    pack->bytes = memcpy(pack->copy, pack->bytes, size);
    th_platform_unmap(&pack->mapping);
    return THORP_OK;
}

static thorp_result read_pack(thorp_pack *pack, size_t size, uint32_t flags) {
    static const container_kind kind = {PACK_MAGIC, PACK_VERSION, PACK_SECTION_COUNT};
    if (size > 0 && ((flags & THORP_PACK_COPY) || (uintptr_t)pack->bytes % 8 != 0)) {
        TRY(take_copy(pack, size));
    }
    bool verify = !(flags & THORP_PACK_TRUSTED);
    section_entry sections[PACK_SECTION_COUNT];
    TRY(th_container_read(pack->bytes, size, &kind, verify, &pack->header, sections));
    pack->asset_section = sections[ASSET_DATA];
    TRY(th_pack_lay_out(pack, sections));
    return verify ? th_pack_verify_arrays(pack) : THORP_OK;
}

static thorp_result create_pack(const file_mapping *source, const thorp_pack_desc *given,
                                thorp_pack **pack) {
    thorp_pack_desc desc;
    thorp_allocator allocator;
    TRY(th_desc_read(given, &desc, sizeof desc, THORP_PACK_TRUSTED | THORP_PACK_COPY));
    TRY(th_allocator_choose(desc.allocator, &allocator));
    *pack = th_allocate(&allocator, sizeof **pack);
    TRY(th_need(*pack != NULL, THORP_ERROR_MEMORY));
    **pack = (thorp_pack){.bytes = source->bytes, .allocator = allocator, .mapping = *source};
    return read_pack(*pack, source->size, desc.flags);
}

/* Takes over the mapping, whatever the result. */
static thorp_result open_mapping(file_mapping source, const thorp_pack_desc *desc,
                                 thorp_pack **out) {
    thorp_pack *pack = NULL;
    thorp_result result = create_pack(&source, desc, &pack);
    if (result == THORP_OK) {
        *out = pack;
    } else if (pack) {
        thorp_pack_close(pack);
    } else {
        th_platform_unmap(&source);
    }
    return result;
}

thorp_result thorp_pack_open_path(const char *path, const thorp_pack_desc *desc,
                                  thorp_pack **pack) {
    TRY(th_need(path && pack, THORP_ERROR_ARGUMENT));
    file_mapping source;
    TRY(th_platform_map_path(path, &source));
    return open_mapping(source, desc, pack);
}

thorp_result thorp_pack_open_descriptor(int32_t descriptor, uint64_t offset, uint64_t length,
                                        const thorp_pack_desc *desc, thorp_pack **pack) {
    TRY(th_need(pack != NULL, THORP_ERROR_ARGUMENT));
    file_mapping source;
    TRY(th_platform_map_descriptor(descriptor, offset, length, &source));
    return open_mapping(source, desc, pack);
}

thorp_result thorp_pack_open_memory(const void *data, size_t size, const thorp_pack_desc *desc,
                                    thorp_pack **pack) {
    TRY(th_need(data && pack, THORP_ERROR_ARGUMENT));
    return open_mapping((file_mapping){.bytes = data, .size = size}, desc, pack);
}

void thorp_pack_close(thorp_pack *pack) {
    if (pack) {
        thorp_allocator allocator = pack->allocator;
        th_platform_unmap(&pack->mapping);
        th_release(&allocator, pack->copy, pack->copy_size);
        th_release(&allocator, pack, sizeof *pack);
    }
}

thorp_result thorp_pack_verify_assets(const thorp_pack *pack) {
    TRY(th_need(pack != NULL, THORP_ERROR_ARGUMENT));
    return th_container_verify_section(pack->bytes, &pack->asset_section);
}
