import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { test } from "node:test";
import { serverCommand } from "../../compiler/editor/program.js";

test("the setting comes before a bundled thorp.js, and that before the PATH", (t) => {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "thorp-"));
  t.after(() => fs.rmSync(folder, { recursive: true }));
  assert.deepEqual(serverCommand("", folder, "/game"), { command: "thorp", args: ["lsp"] });

  fs.mkdirSync(path.join(folder, "tool"));
  fs.writeFileSync(path.join(folder, "tool/thorp.js"), "console.log(process.argv.slice(2).join())");
  const { command, args, options } = serverCommand("", folder, "/game");
  assert.equal(execFileSync(command, args, options).toString(), "lsp\n");

  assert.equal(serverCommand("thorp-next", folder, "/game").command, "thorp-next");
  assert.equal(serverCommand("tools/thorp", folder, "/game").command, "/game/tools/thorp");
  assert.deepEqual(serverCommand("/opt/thorp.js", folder, "/game").args, ["/opt/thorp.js", "lsp"]);
});
