-- Sledlens for Neovim 0.12, beside clangd or rust-analyzer. In init.lua:
--
--   dofile('/path/to/sledlens/editors/neovim.lua')

local this_file = vim.uv.fs_realpath(debug.getinfo(1, 'S').source:sub(2))
local launcher = vim.fs.joinpath(vim.fs.dirname(vim.fs.dirname(this_file)), 'sledlens')

-- Neovim's own inlay hints keep only the first server's answer on screen, and miss a refresh in a hidden buffer.
-- So Sledlens' hints are drawn here, and clangd's stay as the user set them.
local hint_marks = vim.api.nvim_create_namespace('sledlens.hints')

local function draw_hints(err, hints, context)
  local buffer = context.bufnr
  if err or not vim.api.nvim_buf_is_loaded(buffer) or context.version ~= vim.lsp.util.buf_versions[buffer] then
    return
  end
  vim.api.nvim_buf_clear_namespace(buffer, hint_marks, 0, -1)
  for _, hint in ipairs(hints or {}) do
    local label = hint.label
    if type(label) == 'table' then
      label = vim
        .iter(label)
        :map(function(part)
          return part.value
        end)
        :join('')
    end
    local mark = { virt_text = { { label, 'LspInlayHint' } }, strict = false }
    vim.api.nvim_buf_set_extmark(buffer, hint_marks, hint.position.line, 0, mark)
  end
end

local function request_hints(client, buffer)
  client:request('textDocument/inlayHint', {
    textDocument = vim.lsp.util.make_text_document_params(buffer),
    range = {
      start = { line = 0, character = 0 },
      ['end'] = { line = vim.api.nvim_buf_line_count(buffer), character = 0 },
    },
  }, draw_hints, buffer)
end

-- Neovim 0.12 ignores a request to refresh lenses in a buffer that has been edited, but not being turned on again.
local function request_lenses(_, buffer)
  if vim.lsp.codelens.is_enabled({ bufnr = buffer }) then
    vim.lsp.codelens.enable(false, { bufnr = buffer })
    vim.lsp.codelens.enable(true, { bufnr = buffer })
  end
end

local function in_each_buffer(request)
  return function(_, _, context)
    local client = vim.lsp.get_client_by_id(context.client_id)
    for buffer in pairs(client and client.attached_buffers or {}) do
      request(client, buffer)
    end
    return vim.NIL
  end
end

vim.lsp.config('sledlens', {
  cmd = { launcher, 'lsp' },
  filetypes = { 'c', 'cpp', 'objc', 'objcpp', 'cuda', 'rust', 'yaml' },
  root_dir = function(buffer, start_in)
    if vim.bo[buffer].filetype ~= 'yaml' or vim.fs.basename(vim.api.nvim_buf_get_name(buffer)) == '.sledlens.yaml' then
      start_in(vim.fs.root(buffer, { '.sledlens.yaml', '.git' }) or vim.fn.getcwd())
    end
  end,
  handlers = {
    ['textDocument/inlayHint'] = draw_hints,
    ['workspace/inlayHint/refresh'] = in_each_buffer(request_hints),
    ['workspace/codeLens/refresh'] = in_each_buffer(request_lenses),
  },
  on_attach = function(_, buffer)
    vim.lsp.codelens.enable(true, { bufnr = buffer })
  end,
})
vim.lsp.enable('sledlens')

local group = vim.api.nvim_create_augroup('sledlens', {})

vim.api.nvim_create_autocmd('LspNotify', {
  group = group,
  callback = function(event)
    local client = vim.lsp.get_client_by_id(event.data.client_id)
    local new_text = event.data.method == 'textDocument/didOpen' or event.data.method == 'textDocument/didChange'
    if new_text and client and client.name == 'sledlens' then
      request_hints(client, vim.uri_to_bufnr(event.data.params.textDocument.uri))
    end
  end,
})

vim.api.nvim_create_autocmd('LspDetach', {
  group = group,
  callback = function(event)
    local client = vim.lsp.get_client_by_id(event.data.client_id)
    if client and client.name == 'sledlens' then
      vim.api.nvim_buf_clear_namespace(event.buf, hint_marks, 0, -1)
    end
  end,
})

local commands = { 'clearTrace', 'loadTrace', 'reextract', 'selectBinary', 'showChanges', 'status', 'toggleOverlay' }

vim.api.nvim_create_user_command('Sledlens', function(call)
  local client = vim.lsp.get_clients({ name = 'sledlens', bufnr = 0 })[1]
    or vim.lsp.get_clients({ name = 'sledlens' })[1]
  if not client then
    return vim.notify('Sledlens is not running: open a source file first', vim.log.levels.WARN)
  end
  local name, path = unpack(call.fargs)
  name = name or 'status'
  client:exec_cmd({ title = name, command = 'sledlens.' .. name, arguments = path and { vim.fs.abspath(path) } })
end, {
  desc = 'Run a Sledlens command',
  nargs = '*',
  complete = function(typed, line)
    if line:match('^%S+%s+%S+%s') then
      return vim.tbl_map(vim.fn.fnameescape, vim.fn.getcompletion(typed, 'file'))
    end
    return vim.tbl_filter(function(name)
      return vim.startswith(name, typed)
    end, commands)
  end,
})
