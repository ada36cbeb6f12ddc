/* What a pack tells the compiler of a later add-on, in SOURCE_NOTE. A note is words with a line
 * feed between them, and the first says what it is. One of an unknown kind is passed over. */
#ifndef MODEL_ADD_ON_NOTES_H
#define MODEL_ADD_ON_NOTES_H

/* Then its ID, "text" or "int", and its values. */
#define NOTE_OF_PLACEHOLDER "placeholder"

/* Then the ID of a choice that a patch took out of a list. */
#define NOTE_OF_TAKEN_OUT "taken out"

#endif
