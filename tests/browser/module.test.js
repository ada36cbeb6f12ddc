// The JavaScript module as a web game imports it, outside the player.
import assert from "node:assert/strict";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import test from "node:test";
import { bake, manualExamples, PACKAGE, SAMPLE, writeContent } from "../js/support.js";
import { browser } from "./support.js";

const TYPES = { ".js": "text/javascript", ".html": "text/html" };

test("the manual's example runs in a browser", async (t) => {
  const site = writeContent({
    "index.html": "<!DOCTYPE html>",
    "game.js": `${manualExamples()[1]}\nexport const day = village.generateDay().number;`,
    "game.pack": fs.readFileSync(bake(SAMPLE)),
  });
  fs.cpSync(PACKAGE, path.join(site, "thorp"), { recursive: true });
  const server = http.createServer(({ url }, response) => fs.readFile(path.join(site, url), (error, bytes) => {
    response.writeHead(error ? 404 : 200, { "content-type": TYPES[path.extname(url)] ?? "application/octet-stream" });
    response.end(bytes);
  }));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const page = await browser.newPage();
  t.after(() => page.close().then(() => server.close()));

  await page.goto(`http://127.0.0.1:${server.address().port}/index.html`);
  assert.equal(await page.evaluate(async () => (await import("./game.js")).day), 1);
});
