-- :checkhealth urlls
local M = {}

---@param program string
local function check_binary(program)
  if vim.fn.executable(program) == 0 then
    return vim.health.error(('`%s` was not found'):format(program), {
      'Put the binary from a release archive on PATH, or run `go install ./cmd/urlls` in a clone.',
      "Or name it: vim.lsp.config('urlls', { cmd = { '/path/to/urlls', 'serve' } })",
    })
  end
  local result = vim.system({ program, '--version' }, { text = true }):wait()
  if result.code == 0 then
    vim.health.ok(('%s (%s)'):format(result.stdout:match('[^\n]*'), vim.fn.exepath(program)))
  else
    vim.health.error(('`%s --version` failed: %s'):format(program, result.stderr))
  end
end

function M.check()
  vim.health.start('urlls')
  if vim.fn.has('nvim-0.12') == 0 then
    return vim.health.error('Neovim 0.12 or later is needed')
  end

  local cmd = vim.lsp.config.urlls.cmd
  if type(cmd) == 'table' then
    check_binary(cmd[1])
  end

  if vim.lsp.is_enabled('urlls') then
    vim.health.ok('enabled')
  else
    vim.health.warn('not enabled', "Add vim.lsp.enable('urlls') to your configuration.")
  end
  for _, client in ipairs(vim.lsp.get_clients({ name = 'urlls' })) do
    vim.health.info('running in ' .. (client.root_dir or 'no project'))
  end
end

return M
