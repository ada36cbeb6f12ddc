/* Prints a line for each locale on standard input, with the plural category of each argument. */
#include <stdio.h>
#include <string.h>
#include <thorp.h>

int main(int argc, char **argv) {
    const char *text =
        "{n, plural, zero {zero} one {one} two {two} few {few} many {many} other {other}}";
    for (char locale[32]; fgets(locale, sizeof locale, stdin); putchar('\n')) {
        locale[strcspn(locale, "\n")] = '\0';
        for (int i = 1; i < argc; i++) {
            thorp_placeholder number = {.name = "n", .text = argv[i]};
            char category[8];
            if (thorp_text_format(NULL, text, locale, &number, 1, category, sizeof category,
                                  &(size_t){0}) != THORP_OK) {
                return 1;
            }
            printf("%s ", category);
        }
    }
    return 0;
}
