add_test(NAME conformance_inputs
         COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/inputs.py $<TARGET_FILE:thorp>)
add_test(NAME conformance_transcripts
         COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/conform.py $<TARGET_FILE:thorp> --saves)
