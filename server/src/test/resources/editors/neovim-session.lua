-- A user's session in a copy of the demo, run by NeovimIT as: nvim -l neovim-session.lua SET-UP
-- It drives a second Neovim and writes what that one has on its screen at each step to STEP.screen.

local nvim = vim.fn.jobstart({ vim.v.progpath, '--clean', '-n', '--embed', '--headless' }, { rpc = true })

local function lua(code, ...)
  return vim.rpcrequest(nvim, 'nvim_exec_lua', code, { ... })
end

local function type_keys(keys)
  vim.rpcrequest(nvim, 'nvim_input', keys)
end

local function screen()
  if vim.rpcrequest(nvim, 'nvim_get_mode').blocking then
    type_keys('<CR>')
  end
  return lua([[
    vim.cmd.redraw()
    local rows = {}
    for row = 1, vim.o.lines do
      local cells = {}
      for column = 1, vim.o.columns do
        cells[column] = vim.fn.screenstring(row, column)
      end
      rows[row] = vim.trim(table.concat(cells))
    end
    return table.concat(rows, '\n')
  ]])
end

--- Waits until the screen has each of the patterns, and saves it.
local function capture(step, ...)
  local patterns = { ... }
  for _ = 1, 300 do
    local text = screen()
    if vim.iter(patterns):all(function(pattern)
      return text:find(pattern)
    end) then
      return vim.fn.writefile(vim.split(text, '\n'), step .. '.screen')
    end
    vim.wait(200)
  end
  local messages = lua('return vim.fn.execute("messages")')
  error(('%s: no %s on\n%s\n%s'):format(step, vim.inspect(patterns), screen(), messages))
end

lua([[vim.o.lines, vim.o.columns, vim.o.cmdheight = 130, 160, 20; dofile(...)]], arg[1])
type_keys(':edit demo.cpp<CR>')
capture('opened', 'XRay #', ';%s+tail\n')

type_keys('/^void submit<CR>wK')
capture('hover', '0x%x+')

type_keys('0grx')
capture('click', 'LSP%[sledlens%].*0x%x+')

type_keys(':edit book.h<CR>/void add<CR>')
capture('header', 'XRay ×')
type_keys('grx')
capture('instances', '_ZN4Book')

type_keys(":edit demo.cpp<CR>:lua vim.lsp.buf.workspace_symbol('#2')<CR>")
capture('symbols', 'Quickfix')
type_keys(':cclose<CR>')

-- The edit matters: after one, Neovim on its own no longer refreshes lenses.
type_keys(':edit demo.cpp<CR>/^int fill_count<CR>O[[clang::xray_always_instrument]]<Esc>:write<CR>')
capture('edited', 'stale')

local build = vim.system({ 'bash', '-e', 'build.sh' }):wait()
assert(build.code == 0, build.stderr)
capture('rebuilt', 'always%-instrument\nint fill_count', 'fills%.size;%s+exit')

lua([[
  vim.lsp.config('clangd', { cmd = { 'clangd-22', '--background-index=false' }, filetypes = { 'cpp' } })
  vim.lsp.enable('clangd')
  vim.lsp.inlay_hint.enable()
]])
capture('both', 'match%(sell: ?order%);%s+tail\n')
type_keys('/^void submit<CR>wK')
capture('both-hovers', '# clangd', '# sledlens')
type_keys('/match(order)<CR><C-]>')
capture('definition', '%s33,5%s')

type_keys(':Sledlens toggleOverlay<CR>')
capture('off', ']]\nint fill_count', 'fills%.size;\n', 'sell:')

type_keys(':qall!<CR>')
vim.fn.jobwait({ nvim }, 10000)
