// Which thorp the extension runs. It needs nothing of VS Code, so that a test can ask.
"use strict";
const fs = require("node:fs");
const path = require("node:path");

/**
 * @param {string} setting `thorp.path`: empty, a name on the PATH, or a path
 * @param {string} extensionFolder
 * @param {string} workspaceFolder where a relative path starts
 * @returns {{command: string, args: string[], options?: {env: NodeJS.ProcessEnv}}}
 */
function serverCommand(setting, extensionFolder, workspaceFolder) {
  const bundled = path.join(extensionFolder, "tool", "thorp.js");
  const named = /[\\/]|\.js$/.test(setting) ? path.resolve(workspaceFolder, setting) : setting;
  const program = named || (fs.existsSync(bundled) ? bundled : "thorp");
  if (!program.endsWith(".js")) {
    return { command: program, args: ["lsp"] };
  }
  // The editor's own executable serves as Node.
  return { command: process.execPath, args: [program, "lsp"], options: { env: { ...process.env, ELECTRON_RUN_AS_NODE: "1" } } };
}

module.exports = { serverCommand };
