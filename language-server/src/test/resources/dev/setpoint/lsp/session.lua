-- Edits a faulty deployment as a user would. The arguments are the file, and then the command of the server.
local function await(what, condition)
  assert(vim.wait(120000, condition, 20), 'gave up waiting for ' .. what)
end

local function findings()
  return vim.diagnostic.get(0)
end

vim.lsp.config('setpoint', {
  cmd = vim.list_slice(arg, 2),
  filetypes = { 'yaml', 'json' },
  root_markers = { '.setpoint.yaml', '.git' },
})
vim.lsp.enable('setpoint')

vim.cmd('filetype on')
vim.cmd.edit(vim.fn.fnameescape(arg[1]))
await('the finding', function() return #findings() > 0 end)
local finding = findings()[1]
print(('%d:%d %s'):format(finding.lnum + 1, finding.col + 1, finding.code))

vim.api.nvim_win_set_cursor(0, { finding.lnum + 1, finding.col })
vim.lsp.buf.code_action({ apply = true })
await('the fix', function() return #findings() == 0 end)

-- The half-typed line does not parse.
local row = vim.fn.search('revision:', 'w')
vim.fn.append(row, '          timeo')
await('the syntax error', function() return #findings() > 0 end)
local client = vim.lsp.get_clients({ name = 'setpoint' })[1]
local answer = client:request_sync('textDocument/completion', {
  textDocument = vim.lsp.util.make_text_document_params(),
  position = { line = row, character = #vim.fn.getline(row + 1) },
}, 120000, 0)
local item = vim.iter(answer.result.items):find(function(each) return vim.startswith(each.label, 'timeo') end)
vim.lsp.util.apply_text_edits({ item.textEdit }, vim.api.nvim_get_current_buf(), client.offset_encoding)
vim.fn.setline(row + 1, vim.fn.getline(row + 1) .. '5m')
await('a clean file', function() return #findings() == 0 end)

vim.cmd.write()
client:stop()
await('the server to end', function() return vim.lsp.get_client_by_id(client.id) == nil end)
