"""A writer's session in headless Neovim, set up as the manual says."""
import json
import os
import pathlib
import subprocess

from harness import THORP, ToolTest
from manual import PAGES

VILLAGE = """{
  "project": {"id": "mill", "thorp": "1.1"},
  "destinations": [{"id": "mill", "spawnpoints": ["door"]}],
  "villagers": [{"name": "🍞 Ada", "id": "ada"}] // the miller
}
""".replace("\n", "\r\n")
SCRIPT = """== opportunity chat
villager = ada
spawnpoints = door
ada: Hello.
* bye: Bye.
"""


class Neovim(ToolTest):
    def test_a_session(self):
        village = self.write("my game/content/village.json", VILLAGE)
        script = self.write("my game/content/chat é.thorp", SCRIPT)
        [setup] = PAGES["editor"].blocks("lua")
        (self.dir / "bin").mkdir()
        (self.dir / "bin/thorp").symlink_to(pathlib.Path(THORP).resolve())
        homes = {name: str(self.dir)
                 for name in ("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_STATE_HOME")}
        session = pathlib.Path(__file__).resolve().with_name("session.lua")
        done = subprocess.run(["nvim", "--headless", "-n", "-i", "NONE", "-u", self.write("init.lua", setup.code), "-S",
                               session],
                              env=dict(os.environ, **homes, PATH=f"{self.dir / 'bin'}:{os.environ['PATH']}"),
                              cwd=self.dir / "my game", stdin=subprocess.DEVNULL, capture_output=True, text=True,
                              timeout=120)
        self.assertEqual(done.returncode, 0, done.stderr)
        self.assertEqual(json.loads(done.stdout), {
            "diagnostic": ["unknown-reference", 3, 0, 4], "fixed": "ada: Hello.", "completion": ["door"],
            "hover": "villagers/ada\n🍞 Ada\nDefined in village.json", "references": 3, "symbols": ["chat", "bye"],
            "definition": ["village.json", '"ada"}] // the miller'], "exit": 0})
        self.assertEqual(village.read_bytes().decode(), VILLAGE.replace('"ada"', '"eve", "formerIds": ["ada"]'))
        self.assertEqual(script.read_text(), SCRIPT.replace("ada", "eve"))
        self.assertEqual(self.check("my game/content"), [])
