---@type vim.lsp.Config
return {
  cmd = { 'urlls', 'serve' },
  root_markers = { '.git', 'urlls.toml' },
  -- stylua: ignore
  filetypes = {
    'javascript', 'javascriptreact', 'typescript', 'typescriptreact',
    'python', 'go', 'php', 'ruby', 'java', 'cs', 'rust',
    'html', 'htmldjango', 'vue', 'svelte', 'markdown',
    'json', 'jsonc', 'yaml', 'toml', 'env', 'sh', 'bash', 'zsh',
    'text',
  },
}
