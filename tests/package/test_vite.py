"""The npm package in a TypeScript game: under tsc, and in Chromium from each Vite's dev server and build."""
import contextlib
import http.server
import json
import os
import queue
import re
import shutil
import signal
import subprocess
import threading

from harness import ROOT, SCHOOL
from packages import NodeToolTest
from test_ids import AWKWARD

TOOLS = ROOT / "tests/package/npm"
PAGE = '<!doctype html><script type="module" src="/game.ts"></script>'

GAME = """import { loadThorp } from "thorp";
import { GameIds } from "./game-ids.js";

async function play() {
  const pack = (await loadThorp()).openPack(await (await fetch("game.pack")).arrayBuffer());
  const village = pack.createVillage({ seed: "pear" });
  village.generateDay();
  village.startRun(GameIds.scenarios_ID.volcano);
  return { info: village.info(), objects: village.objects(), events: [...village.events()] };
}

export const played = play().then((result) => JSON.stringify(result), String);
void played.then((body) => fetch("REPORT", { method: "POST", mode: "no-cors", body }));
"""

# Plays the same game under Node, where the module reads thorp.wasm as a file.
IN_NODE = """import fs from "node:fs";
globalThis.fetch = async (file, report) => new Response(report ? "" : fs.readFileSync(file));
process.chdir("public");
console.log(await (await import("./game.js")).played);
"""

TYPES = """import { GameIds, type GameId } from "./odd-ids.js";

export const known: GameId["choices"][] = [GameIds.choices_ID.class, GameIds.choices_ID._1, "a b"];
export const own: GameId["1"] = "a";
// @ts-expect-error
export const gone = GameIds.choices_ID.gone;
// @ts-expect-error
export const misspelt: GameId["choices"] = "clas";
// @ts-expect-error
export const ofAnotherDatabase: GameId["choices"] = GameIds._1_ID.a;
console.log(JSON.stringify(Object.values(GameIds.choices_ID)));
"""


def setUpModule():
    subprocess.run(["npm", "ci", "--silent", "--no-audit"], cwd=TOOLS, check=True)


class Game(NodeToolTest):
    def setUp(self):
        super().setUp()
        self.install_npm_package()
        self.call("npm", "pkg", "set", "type=module")

    def compile(self, *files):
        self.call("node", TOOLS / "node_modules/typescript/bin/tsc", "--strict", "--noUnusedLocals",
                  "--skipDefaultLibCheck", "--module", "nodenext", "--target", "es2022", *files)

    def test_the_type_checker_holds_the_ids(self):
        ids = [*AWKWARD, "1", "__proto__"]
        self.write("odd/village.json", {"choices": ids, "databases": {"1": {}}, "1": ["a"]})
        self.call("npx", "thorp", "bake", "odd", "-o", "odd.pack", "--typescript", "odd-ids.ts")
        self.write("types.ts", TYPES)
        self.compile("types.ts")
        self.assertCountEqual(json.loads(self.call("node", "types.js")), ids)

    def listen(self):
        """Returns the address to which the page posts its game, and a queue of what arrives."""
        reports = queue.Queue()

        class Handler(http.server.BaseHTTPRequestHandler):
            def do_POST(self):
                reports.put(self.rfile.read(int(self.headers["Content-Length"])).decode())
                self.send_response_only(204)
                self.end_headers()

        server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        self.addCleanup(server.server_close)
        self.addCleanup(server.shutdown)
        return f"http://127.0.0.1:{server.server_port}/", reports

    @contextlib.contextmanager
    def running(self, *words, **options):
        with subprocess.Popen(words, cwd=self.dir, stdin=subprocess.PIPE, start_new_session=True, **options) as process:
            try:
                yield process
            finally:
                os.killpg(process.pid, signal.SIGKILL)

    def report_from(self, vite, command, reports):
        with self.running(*vite, command, "--host", "127.0.0.1", stdout=subprocess.PIPE, encoding="utf-8",
                          env=dict(os.environ, NO_COLOR="1")) as server:
            address = next(found[0] for line in server.stdout if (found := re.search(r"http://127\S+", line)))
            browser = os.environ.get("CHROMIUM", "chromium")
            with self.running(browser, "--headless", "--no-sandbox", "--disable-gpu", "--disable-background-networking",
                              "--disable-component-update", "--remote-debugging-port=0",
                              f"--user-data-dir={self.dir}/node_modules/.profile", address,
                              stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL):
                report = reports.get(timeout=180)
        shutil.rmtree(self.dir / "node_modules/.profile", ignore_errors=True)
        return report

    def test_vite_needs_no_setting(self):
        if tuple(map(int, self.call("node", "-p", "process.versions.node").split("."))) < (20, 19):
            self.skipTest("Vite needs Node 20.19")
        address, reports = self.listen()
        (self.dir / "public").mkdir()
        self.call("npx", "thorp", "bake", SCHOOL, "-o", "public/game.pack", "--typescript", "game-ids.ts")
        self.write("index.html", PAGE)
        self.write("game.ts", GAME.replace("REPORT", address))
        self.write("node.js", IN_NODE)
        self.compile("game.ts")
        expected = self.call("node", "node.js").strip()
        self.assertEqual(json.loads(expected)["objects"]["tray"], "bare")
        for name in "game.js", "game-ids.js":
            (self.dir / name).unlink()

        for version in "vite7", "vite8":
            vite = "node", TOOLS / "node_modules" / version / "bin/vite.js"
            shutil.rmtree(self.dir / "node_modules/.vite", ignore_errors=True)
            with self.subTest(f"{version} dev"):
                self.assertEqual(self.report_from(vite, "dev", reports), expected)
            with self.subTest(f"{version} build"):
                self.call(*vite, "build")
                self.assertEqual(self.report_from(vite, "preview", reports), expected)
                wasm, = (self.dir / "dist").rglob("*.wasm")
                script, = (self.dir / "dist").rglob("*.js")
                self.assertLess(script.stat().st_size, wasm.stat().st_size, "it has a second copy of thorp.wasm")
