-- The :Urlls command. Each subcommand asks the server for one kind of code action and applies it.
local selection = require('urlls.selection')

local M = {}

local TIMEOUT_MS = 5000

---@type table<string, string> the kind of code action behind each subcommand
local kinds = { fix = 'source.fixAll.urlls' }
for id in vim.gsplit('encode encode-strict encode-form decode punycode unicode sort slugify slugify-id id', ' ') do
  kinds[id] = 'refactor.rewrite.urlls.' .. id
end

---@param message string
---@param level? integer a value of vim.log.levels
local function say(message, level)
  vim.notify('urlls: ' .. message, level)
end

--- Waits for the answer, so that :Urlls works in macros, :global and BufWritePre.
---@param client vim.lsp.Client
---@param kind string
---@param range lsp.Range
---@return lsp.CodeAction? action
---@return string? failure
local function request_action(client, kind, range)
  -- Given 0 for the buffer, Neovim would not send its latest edits first.
  local buffer = vim.api.nvim_get_current_buf()
  local response, failure = client:request_sync('textDocument/codeAction', {
    textDocument = vim.lsp.util.make_text_document_params(),
    range = range,
    context = { diagnostics = {}, only = { kind } },
  }, TIMEOUT_MS, buffer)
  if not response or response.err then
    return nil, response and response.err.message or failure
  end
  return response.result[1]
end

--- Goes from the last range to the first, so that no edit moves a range that is still to come.
---@param client vim.lsp.Client
---@param kind string
---@param ranges lsp.Range[]
---@return boolean changed
---@return string? refusal
local function apply(client, kind, ranges)
  local changed, refusal = false, nil
  for range in vim.iter(ranges):rev() do
    local action, failure = request_action(client, kind, range)
    if failure then
      return changed, failure
    elseif action and action.disabled then
      refusal = action.disabled.reason
    elseif action then
      vim.lsp.util.apply_workspace_edit(action.edit, client.offset_encoding)
      changed = true
    end
  end
  return changed, refusal
end

---@param command vim.api.keyset.create_user_command.command_args
function M.run(command)
  local name = vim.trim(command.args)
  if not kinds[name] then
    return say(('no subcommand %q; try %s'):format(name, table.concat(M.complete(''), ', ')), vim.log.levels.ERROR)
  end
  -- "fix" runs on every save, so having nothing to do is not news.
  local quiet = name == 'fix'
  local client = vim.lsp.get_clients({ bufnr = 0, name = 'urlls' })[1]
  if not client then
    return quiet or say('not attached to this buffer; see :checkhealth urlls', vim.log.levels.WARN)
  end
  local changed, refusal = apply(client, kinds[name], selection.ranges(command, client.offset_encoding))
  if refusal then
    say(refusal, vim.log.levels.WARN)
  elseif not changed and not quiet then
    say('nothing to change here')
  end
end

---@param typed string
---@return string[] subcommands
function M.complete(typed)
  local names = vim.tbl_filter(function(name)
    return vim.startswith(name, typed)
  end, vim.tbl_keys(kinds))
  table.sort(names)
  return names
end

return M
