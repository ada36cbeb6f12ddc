# The script behind thorp_embed: writes OUTPUT, which defines the array NAME as the bytes of INPUT.
cmake_minimum_required(VERSION 3.21)

file(SIZE "${INPUT}" size)

if(FORMAT STREQUAL "ELF")
  # The assembler takes a large pack in a moment, where a list of numbers takes minutes. The hash
  # shows compiler caches that the bytes have changed.
  file(SHA1 "${INPUT}" hash)
  string(REGEX REPLACE "([\\\\\"])" "\\\\\\\\\\\\\\1" path "${INPUT}")
  set(definition "__asm__(\".pushsection .rodata\\n\"
        \".balign 8\\n\"
        \".globl ${NAME}\\n\"
        \".type ${NAME}, %object\\n\"
        \"${NAME}: .incbin \\\"${path}\\\" /* ${hash} */\\n\"
        \".byte 0\\n\"
        \".size ${NAME}, . - ${NAME}\\n\"
        \".popsection\\n\");")
else()
  file(READ "${INPUT}" hex HEX)
  string(REPEAT "." 64 line)
  string(REGEX REPLACE "(${line})" "\\1\n" hex "${hex}")
  string(REGEX REPLACE "([0-9a-f][0-9a-f])" "0x\\1," bytes "${hex}")
  set(definition "#ifdef _MSC_VER
__declspec(align(8))
#else
__attribute__((aligned(8)))
#endif
const unsigned char ${NAME}[] = {
${bytes}0};")
endif()

file(WRITE "${OUTPUT}" "/* Generated. Do not edit. */
#include \"${NAME}.h\"

const size_t ${NAME}_size = ${size};
${definition}
")
