-- Edits, asks and renames through Neovim's own client, and prints what it saw for test_neovim.py.
local PATIENCE_MS = 30000

local function wait_for(what, holds)
  assert(vim.wait(PATIENCE_MS, holds, 5), "waited in vain for " .. what)
end

---@param line integer from 1
---@param column integer in bytes, from 0
local function ask(method, line, column, more)
  vim.api.nvim_win_set_cursor(0, { line, column })
  local params = vim.tbl_extend("force", vim.lsp.util.make_position_params(0, "utf-16"), more or {})
  local _, answer = next(assert(vim.lsp.buf_request_sync(0, method, params, PATIENCE_MS)))
  return assert(answer.result, vim.inspect(answer))
end

local function session()
  local seen = {}
  vim.cmd("edit " .. vim.fn.fnameescape("content/chat é.thorp"))
  local script = vim.api.nvim_get_current_buf()
  wait_for("the server", function()
    return (vim.lsp.get_client_by_id(1) or {}).initialized
  end)

  vim.api.nvim_buf_set_text(0, 3, 1, 3, 1, { "d" })
  wait_for("a diagnostic", function()
    return #vim.diagnostic.get(0) > 0
  end)
  local found = vim.diagnostic.get(0)[1]
  seen.diagnostic = { found.code or found.user_data.lsp.code, found.lnum, found.col, found.end_col }

  local start = { line = 3, character = 0 }
  local range = { start = start, ["end"] = start }
  local fixes = ask("textDocument/codeAction", 4, 0, { range = range, context = { diagnostics = {} } })
  vim.lsp.util.apply_workspace_edit(fixes[1].edit, "utf-16")
  wait_for("the diagnostic to go", function()
    return #vim.diagnostic.get(0) == 0
  end)
  seen.fixed = vim.fn.getline(4)

  seen.completion = vim.tbl_map(function(item)
    return item.label
  end, ask("textDocument/completion", 3, 15).items)
  seen.hover = ask("textDocument/hover", 4, 1).contents.value
  seen.references = #ask("textDocument/references", 4, 1, { context = { includeDeclaration = true } })
  local outer = ask("textDocument/documentSymbol", 1, 0)[1]
  seen.symbols = { outer.name, outer.children[1].name }

  vim.api.nvim_win_set_cursor(0, { 4, 1 })
  vim.lsp.buf.definition()
  wait_for("the jump", function()
    return vim.api.nvim_get_current_buf() ~= script
  end)
  seen.definition = { vim.fn.expand("%:t"), vim.fn.getline("."):sub(vim.fn.col(".")) }

  vim.lsp.buf.rename("eve")
  wait_for("the rename", function()
    return vim.api.nvim_buf_get_lines(script, 3, 4, true)[1] == "eve: Hello."
  end)
  vim.cmd("silent wall")

  local config = { name = "thorp", cmd = { "thorp", "lsp" } }
  config.on_init = function(client)
    vim.schedule(function()
      vim.lsp.stop_client(client.id)
    end)
  end
  config.on_exit = function(status, signal)
    seen.exit = status + signal
  end
  vim.lsp.start_client(config)
  wait_for("a second server to start and stop", function()
    return seen.exit ~= nil
  end)
  io.stdout:write(vim.fn.json_encode(seen))
end

vim.schedule(function()
  local is_done, fault = pcall(session)
  io.stderr:write(is_done and "" or fault)
  vim.cmd(is_done and "qall!" or "cquit")
end)
