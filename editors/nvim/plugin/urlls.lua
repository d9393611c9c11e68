vim.api.nvim_create_user_command('Urlls', function(command)
  require('urlls').run(command)
end, {
  desc = 'Encode, decode, slugify or fix URLs',
  nargs = 1,
  range = true,
  bar = true,
  complete = function(typed)
    return require('urlls').complete(typed)
  end,
})
