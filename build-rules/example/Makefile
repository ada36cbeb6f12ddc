# Needs thorp on PATH, and thorp.pc where pkg-config looks.
CFLAGS += $(shell pkg-config --cflags thorp)
LDLIBS += $(shell pkg-config --libs thorp)

game: game.o
game.o: game.c game_ids.h

# Bakes also when the header or the list of inputs has been deleted.
.PHONY: missing
game.pack: $(if $(and $(wildcard game_ids.h),$(wildcard game.pack.d)),,missing)
	thorp bake content -o $@ --header game_ids.h --depfile $@.d

# A bake leaves the header alone unless an ID has changed, so a text edit recompiles nothing.
game_ids.h: game.pack ;

-include game.pack.d
