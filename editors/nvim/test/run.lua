-- The plugin in real Neovim, with urlls on PATH: nvim --headless --clean -l editors/nvim/test/run.lua
local plugin = vim.fs.dirname(vim.fs.dirname(vim.fs.abspath(arg[0])))
local project = vim.fn.tempname() .. '/my project'
vim.fn.mkdir(project .. '/.git', 'p')
vim.fn.chdir(project)
vim.o.swapfile = false
vim.o.report = 1000

vim.opt.runtimepath:append(plugin)
vim.cmd.runtime('plugin/urlls.lua')
vim.lsp.enable('urlls')

local FAULTY = "f('凹😀', fetch(`/find?q=${encodeURI(t)}`));"
local FIXED = "f('凹😀', fetch(`/find?q=${encodeURIComponent(t)}`));"

---@type string[]
local notices = {}
---@param message string
vim.notify = function(message) ---@diagnostic disable-line: duplicate-set-field
  table.insert(notices, message)
end

---@param what string
---@param condition fun(): any
local function wait_for(what, condition)
  assert(vim.wait(60000, condition, 10), 'timed out waiting for ' .. what)
end

---@param got any
---@param want any
local function equal(got, want)
  assert(vim.deep_equal(got, want), ('got %s, want %s'):format(vim.inspect(got), vim.inspect(want)))
end

---@param text string
---@param ... string
local function contains(text, ...)
  for _, part in ipairs({ ... }) do
    assert(text:find(part, 1, true), ('%q is missing from:\n%s'):format(part, text))
  end
end

---@param buffer? integer
---@return string
local function text_of(buffer)
  return table.concat(vim.api.nvim_buf_get_lines(buffer or 0, 0, -1, false), '\n')
end

---@param name string
---@param ... string lines
local function open(name, ...)
  vim.fn.writefile({ ... }, name)
  vim.cmd.edit({ name, bang = true, mods = { silent = true } })
  wait_for('the server', function()
    return vim.lsp.get_clients({ bufnr = 0, name = 'urlls' })[1] ~= nil
  end)
end

---@param keys string
local function press(keys)
  vim.cmd.normal({ vim.keycode(keys), mods = { silent = true } })
end

---@param count integer
---@return vim.Diagnostic[]
local function wait_for_diagnostics(count)
  wait_for(count .. ' diagnostics', function()
    return #vim.diagnostic.get(0) == count
  end)
  return vim.diagnostic.get(0)
end

---@return string
local function hover()
  press('K')
  wait_for('the hover', function()
    return vim.b.lsp_floating_preview ~= nil
  end)
  local window = vim.b.lsp_floating_preview
  local text = text_of(vim.api.nvim_win_get_buf(window))
  vim.api.nvim_win_close(window, true)
  return text
end

local passed, failed = 0, 0

---@param name string
---@param body fun()
local function test(name, body)
  local ok, failure = xpcall(body, debug.traceback)
  io.write(ok and 'ok    ' or 'FAIL  ', name, '\n', ok and '' or failure .. '\n')
  passed, failed = passed + (ok and 1 or 0), failed + (ok and 0 or 1)
end

test('a finding is marked after an emoji, explained and fixed', function()
  open('find.js', FAULTY)
  local found = wait_for_diagnostics(1)[1]
  equal({ found.code, FAULTY:sub(found.col + 1, found.end_col) }, { 'wrong-encoder', 'encodeURI(t)' })
  press(']d')
  contains(hover(), 'urlls rule wrong-encoder')
  vim.lsp.buf.code_action({
    apply = true,
    filter = function(action)
      return action.isPreferred == true
    end,
  })
  wait_for_diagnostics(0)
  equal(text_of(), FIXED)
end)

test('every language is attached to', function()
  local names = 'a.jsx a.tsx a.py a.go a.php a.rb a.java a.cs a.rs a.html a.vue a.svelte a.md a.json a.yaml a.toml a.sh .env'
  for name in vim.gsplit(names, ' ') do
    open(name, '')
  end
end)

test('the hover shows the parts', function()
  open('hover.ts', "const u = 'https://user:pa%24%24@shop.example.co.uk:8443/cart/items?id=42&ref=ad#summary';")
  vim.fn.search('cart')
  contains(hover(), 'scheme', 'userinfo', 'host', 'port', 'path', 'query', 'fragment', 'pa$$', ' example.co.uk')
end)

test('safe fixes are applied on save', function()
  open('save.js', FAULTY, "fetch('https://aotu.io/files/a b%20c.pdf');")
  vim.api.nvim_create_autocmd('BufWritePre', { buffer = 0, command = 'Urlls fix' })
  press('O1;<Esc>O2;<Esc>:silent write<CR>')
  equal(vim.fn.readfile('save.js'), { '2;', '1;', FIXED, "fetch('https://aotu.io/files/a%20b%20c.pdf');" })
end)

test('inlay hints decode escapes', function()
  open('hints.js', "f('😀', 'https://aotu.io/%E5%87%B9%E5%87%B8');")
  vim.lsp.inlay_hint.enable(true, { bufnr = 0 })
  wait_for('a hint', function()
    return #vim.lsp.inlay_hint.get({ bufnr = 0 }) == 1
  end)
  equal(vim.lsp.inlay_hint.get({ bufnr = 0 })[1].inlay_hint.label, '凹凸')
end)

test(':Urlls works at the cursor and on a selection', function()
  open('cursor.js', "f('Crème Brûlée 深入理解网址', '😀 凹 凸');")
  vim.fn.search('Brûlée')
  vim.cmd('Urlls slugify')
  vim.fn.search('凹')
  press('v2l:Urlls encode<CR>')
  equal(text_of(), "f('creme-brulee-shen-ru-li-jie-wang-zhi', '😀 %E5%87%B9%20%E5%87%B8');")
end)

test(':Urlls works on each line of a range or a block', function()
  open('lines.txt', '  One Two ', '', 'Trois Quatre', 'a b|c d', 'é f|g h')
  vim.cmd('1,3Urlls slugify')
  press('4G0<C-v>j2l:Urlls encode<CR>')
  equal(text_of(), '  one-two \n\ntrois-quatre\na%20b|c d\n%C3%A9%20f|g h')
end)

test(':Urlls says why it does nothing', function()
  open('empty.js', "f('🎉');")
  vim.fn.search('🎉')
  vim.cmd('Urlls slugify')
  contains(notices[#notices], 'slug')
  vim.cmd('Urlls slug')
  contains(notices[#notices], 'no subcommand')
  equal(text_of(), "f('🎉');")
  equal(vim.fn.getcompletion('Urlls slug', 'cmdline'), { 'slugify', 'slugify-id' })
end)

test('a change to urlls.toml needs no restart', function()
  open('settings.js', FAULTY)
  wait_for_diagnostics(1)
  vim.fn.writefile({ '[rules]', "wrong-encoder = 'off'" }, 'urlls.toml')
  wait_for_diagnostics(0)
end)

test(':checkhealth passes, and fails without the binary', function()
  vim.cmd('silent checkhealth urlls')
  contains(text_of(), 'OK urlls ', 'OK enabled')
  equal(text_of():match('ERROR') or text_of():match('WARNING'), nil)

  vim.env.PATH = ''
  vim.cmd('silent checkhealth urlls')
  contains(text_of(), 'ERROR `urlls` was not found')
end)

test(':help covers every subcommand', function()
  vim.cmd.help(':Urlls')
  for _, name in ipairs(require('urlls').complete('')) do
    contains(text_of(), '\t' .. name .. '\t')
  end
end)

io.write(('nvim: %d passed, %d failed\n'):format(passed, failed))
vim.cmd.cquit({ count = failed })
