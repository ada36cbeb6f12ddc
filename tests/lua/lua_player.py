"""Plays commands through player.lua."""
import json
import shlex
import unicodedata

from harness import ROOT
from transcripts import lines_of

PLAYER = ROOT / "tests/lua/player.lua"


class Record(dict):
    """A Lua table cannot hold a null, so an absent key is one."""

    def get(self, key, default=None):
        return super().get(key)


def play_in_lua(test, options, commands, **settings):
    words = "".join("\t".join(shlex.split(command)) + "\n" for command in commands)
    words = unicodedata.normalize("NFC", words)  # as the tool does, and the binding cannot
    output = test.call("luajit", PLAYER, "game.pack", *options, stdin=words, **settings)
    return [json.loads(line, object_hook=Record) for line in lines_of(output)]
