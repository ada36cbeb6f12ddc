# Script: writes the bytes of the file INPUT as the C array NAME, in OUTPUT.
#
#     cmake -DINPUT=page.html -DNAME=page -DOUTPUT=page.c -P ThorpBytes.cmake
#
# `NAME_size` is their count. A NUL follows them, so that text is a C string, and they start on a
# multiple of 8 bytes, so that a pack is read in place.
cmake_minimum_required(VERSION 3.21)

file(READ "${INPUT}" hex HEX)
string(LENGTH "${hex}" digits)
math(EXPR size "${digits} / 2")

string(REPEAT "." 64 line)
string(REGEX REPLACE "(${line})" "\\1\n" hex "${hex}")
string(REGEX REPLACE "([0-9a-f][0-9a-f])" "0x\\1," bytes "${hex}")

file(WRITE "${OUTPUT}" "/* Generated. Do not edit. */
#include <stddef.h>

#ifdef __cplusplus
#define ALIGNED alignas(8)
extern \"C\" {
#elif defined(_MSC_VER)
#define ALIGNED __declspec(align(8))
#else
#define ALIGNED __attribute__((aligned(8)))
#endif

ALIGNED extern const unsigned char ${NAME}[];
extern const size_t ${NAME}_size;

const size_t ${NAME}_size = ${size};
ALIGNED const unsigned char ${NAME}[] = {
${bytes}0};

#ifdef __cplusplus
}
#endif
")
