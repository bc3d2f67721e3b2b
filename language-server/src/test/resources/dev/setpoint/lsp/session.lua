-- Edits a faulty deployment as a user would. The arguments are the file, and then the command of the server.
local function await(what, condition)
  assert(vim.wait(120000, condition, 20), 'gave up waiting for ' .. what)
end

-- Findings count only if they are for the text as it is now: a half-made edit may be clean by chance.
local checked_version
local function await_findings(what, count)
  await(what, function()
    return checked_version == vim.lsp.util.buf_versions[vim.api.nvim_get_current_buf()] and #vim.diagnostic.get(0) == count
  end)
end

vim.lsp.config('setpoint', {
  cmd = vim.list_slice(arg, 2),
  filetypes = { 'yaml', 'json' },
  root_markers = { '.setpoint.yaml', '.git' },
  handlers = {
    ['textDocument/publishDiagnostics'] = function(err, result, context)
      vim.lsp.diagnostic.on_publish_diagnostics(err, result, context)
      checked_version = result.version
    end,
  },
})
vim.lsp.enable('setpoint')

vim.cmd('filetype on')
vim.cmd.edit(vim.fn.fnameescape(arg[1]))
await_findings('the finding', 1)
local finding = vim.diagnostic.get(0)[1]
print(('%d:%d %s'):format(finding.lnum + 1, finding.col + 1, finding.code))

vim.api.nvim_win_set_cursor(0, { finding.lnum + 1, finding.col })
vim.lsp.buf.code_action({ apply = true })
await_findings('the fix', 0)

-- The half-typed line does not parse.
local row = vim.fn.search('revision:', 'w')
vim.fn.append(row, '          timeo')
await_findings('the syntax error', 1)
local client = vim.lsp.get_clients({ name = 'setpoint' })[1]
local answer = client:request_sync('textDocument/completion', {
  textDocument = vim.lsp.util.make_text_document_params(),
  position = { line = row, character = #vim.fn.getline(row + 1) },
}, 120000, 0)
local item = vim.iter(answer.result.items):find(function(each) return vim.startswith(each.label, 'timeo') end)
vim.lsp.util.apply_text_edits({ item.textEdit }, vim.api.nvim_get_current_buf(), client.offset_encoding)
vim.fn.setline(row + 1, vim.fn.getline(row + 1) .. '5m0s')
await_findings('a clean file', 0)

vim.cmd.write()
client:stop()
await('the server to end', function() return vim.lsp.get_client_by_id(client.id) == nil end)
