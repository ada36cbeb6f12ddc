/* Packs and saves for the fuzzers, with their checksums put right, so that the structural checks
 * are what is tested. */
#ifndef FUZZ_SEALED_H
#define FUZZ_SEALED_H

#include <stddef.h>
#include <stdint.h>

/* A copy of just that size, so that a read past its end is caught. The caller frees it. */
uint8_t *sealed_copy(const uint8_t *data, size_t size);

/* libFuzzer's own mutation, and ours, which mostly aims it at the inside of one section. */
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t max_size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max_size, unsigned seed);

#endif
