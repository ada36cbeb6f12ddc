// Starts `thorp lsp`, which does all the work, and starts it again when the settings change.
"use strict";
const vscode = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");
const { serverCommand } = require("./program.js");

// All that a rename may edit, so that the server knows their unsaved text.
const documentSelector = [
  ...["thorp", "json", "jsonc"].map((language) => ({ scheme: "file", language })),
  { scheme: "file", pattern: "**/*.{csv,tsv,po,play}" },
];

/** @type {LanguageClient | undefined} */
let client;

/** @param {vscode.ExtensionContext} context @param {vscode.OutputChannel} outputChannel */
async function start(context, outputChannel) {
  const settings = vscode.workspace.getConfiguration("thorp");
  const workspaceFolder = vscode.workspace.workspaceFolders?.[0].uri.fsPath ?? "";
  const server = serverCommand(settings.get("path", ""), context.extensionPath, workspaceFolder);
  const initializationOptions = { folders: settings.get("folders", []) };
  client = new LanguageClient("thorp", "Thorp", server, { documentSelector, initializationOptions, outputChannel });
  try {
    await client.start();
  } catch {
    const advice = `Thorp cannot run "${server.command}". Install it, or name it in the setting thorp.path.`;
    void vscode.window.showErrorMessage(advice, "Open settings")
      .then((chosen) => chosen && vscode.commands.executeCommand("workbench.action.openSettings", "thorp.path"));
  }
}

async function deactivate() {
  if (client?.isRunning()) {
    await client.stop();
  }
}

/** @param {vscode.ExtensionContext} context */
function activate(context) {
  const outputChannel = vscode.window.createOutputChannel("Thorp");
  let started = start(context, outputChannel);
  const restart = () => {
    started = started.then(deactivate).catch(() => {}).then(() => start(context, outputChannel));
  };
  context.subscriptions.push(
    outputChannel,
    vscode.workspace.onDidChangeConfiguration((change) => change.affectsConfiguration("thorp") && restart()),
    vscode.workspace.onDidChangeWorkspaceFolders(restart),
  );
}

module.exports = { activate, deactivate };
