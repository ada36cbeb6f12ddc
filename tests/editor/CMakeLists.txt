# The language server under a real editor, and the VS Code extension's choice of a program.
add_python_test(editor_neovim test_neovim.py)
add_test(NAME editor_extension COMMAND node "${CMAKE_CURRENT_SOURCE_DIR}/program.test.mjs")
