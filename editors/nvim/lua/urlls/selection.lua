-- What a command's range means, in the protocol's terms.
local M = {}

---@alias urlls.Encoding 'utf-8'|'utf-16'|'utf-32'

---@param row integer from 1
---@param byte integer from 0
---@param encoding urlls.Encoding
---@return lsp.Position
local function position(row, byte, encoding)
  local line = vim.fn.getline(row)
  return { line = row - 1, character = vim.str_utfindex(line, encoding, math.min(byte, #line)) }
end

--- A command is given only lines, so a range over the lines of the last selection is taken to be it.
---@param command vim.api.keyset.create_user_command.command_args
---@return boolean
local function is_selection(command)
  return command.range == 2
    and vim.fn.visualmode() ~= 'V'
    and command.line1 == vim.fn.line("'<")
    and command.line2 == vim.fn.line("'>")
end

---@param encoding urlls.Encoding
---@return lsp.Range[] ranges one for each line of a block, or else one in all
local function selected_ranges(encoding)
  local mode = vim.fn.visualmode()
  local ranges = vim.tbl_map(function(ends)
    local row, first, last = ends[1][2], ends[1][3], ends[2][3]
    return { start = position(row, math.max(first - 1, 0), encoding), ['end'] = position(row, last, encoding) }
  end, vim.fn.getregionpos(vim.fn.getpos("'<"), vim.fn.getpos("'>"), { type = mode }))
  if mode == 'v' then
    return { { start = ranges[1].start, ['end'] = ranges[#ranges]['end'] } }
  end
  return vim.tbl_filter(function(range)
    return range.start.character < range['end'].character
  end, ranges)
end

---@param first integer
---@param last integer
---@param encoding urlls.Encoding
---@return lsp.Range[] ranges the text of each line, without the blanks around it
local function line_ranges(first, last, encoding)
  local ranges = {}
  for row = first, last do
    local from, to = vim.fn.getline(row):find('%S.*%f[%s%z]')
    if from and to then
      table.insert(ranges, { start = position(row, from - 1, encoding), ['end'] = position(row, to, encoding) })
    end
  end
  return ranges
end

---@param command vim.api.keyset.create_user_command.command_args
---@param encoding urlls.Encoding
---@return lsp.Range[] ranges in the order of the buffer
function M.ranges(command, encoding)
  if command.range == 0 then
    return { vim.lsp.util.make_range_params(0, encoding).range }
  elseif is_selection(command) then
    return selected_ranges(encoding)
  end
  return line_ranges(command.line1, command.line2, encoding)
end

return M
