-- A pandoc filter: a fence marked `gridglow room` is a figure.
-- Its settings are the metadata gridglow-style, gridglow-command and gridglow-timeout.
local path, system = pandoc.path, pandoc.system

-- A figure holds a light picture and a dark one. A page that has no switch between them is light.
local css = [[<style>.gridglow-figure svg, .gridglow-figure img { max-width: 100%; height: auto }
.gridglow-figure .gg-on-light, [data-bs-theme=dark] .gridglow-figure .gg-on-dark { display: inline }
.gridglow-figure .gg-on-dark, [data-bs-theme=dark] .gridglow-figure .gg-on-light { display: none }
</style>]]
local settings = {}

local function read(name)
  local file = io.open(name, 'rb')
  local text = file and file:read('a') or ''
  return text, file and file:close()
end

local function absolute(name)
  return path.join({system.get_working_directory(), name})
end

local function fail(message)
  io.stderr:write(message, '\n')
  os.exit(1)
end

-- pandoc keeps neither a fence's line nor the rest of its info string, so those come from the pages.
-- Returns the fences, keyed by their text, and the pages with each info string cut to one word.
local function find_fences()
  local fences, lines = {}, {}
  for _, page in ipairs(PANDOC_STATE.input_files) do
    local open, number = nil, 0
    for line in (read(page) .. '\n'):gmatch('(.-)\r?\n') do
      local indent, marks, info = line:match('^([%s>]*)([`~][`~][`~]+)%s*([^`]-)%s*$')
      number = number + 1
      if open and marks and info == '' and marks:find(open.marks, 1, true) then
        local key = open.body:gsub('%s', '')
        fences[key] = fences[key] or {}
        table.insert(fences[key], open.info:find('gridglow') and open or nil)
        open = nil
      elseif open then
        open.body = open.body .. line:sub(#open.indent + 1) .. '\n'
      elseif marks then
        open = {indent = indent, marks = marks, info = info, body = '', page = page, line = number}
        line = info:find('^gridglow ') and indent .. marks .. 'gridglow' or line
      end
      table.insert(lines, line)
    end
  end
  return fences, table.concat(lines, '\n')
end

local function option_in(text, name)
  local value
  for line in text:gmatch('[^\r\n]+') do
    if line:find('^%s*%-%-+%s*$') or line:find('^%s*%-%-+ .* %-%-+%s*$') then break end
    value = (line .. ' '):match('^%s*%-*' .. name .. '[%s:=]+(.-)%s*$') or value
  end
  return value and (value:match('^"(.*)"$') or value)
end

local function run(figure, ...)
  local options = {...}
  return system.with_temporary_directory('gridglow', function(folder)
    local log = path.join({absolute(folder), 'log'})
    local words = {'draw', '-', '--log-file=' .. log, '--timeout=' .. settings.timeout, table.unpack(options)}
    table.insert(words, settings.style and '--style=' .. settings.style)
    local is_done, output = system.with_working_directory(path.directory(figure.page), function()
      return pcall(pandoc.pipe, settings.command, words, figure.text)
    end)
    local said, has_run = read(log)
    local place = figure.page .. ':' .. figure.line
    said = ('\n' .. said):gsub('\ngridglow: <stdin>:(%d+)', function(line)
      return '\n' .. figure.page .. ':' .. figure.line + tonumber(line) - 1
    end):gsub('\ngridglow: <stdin>', '\ngridglow'):gsub('\ngridglow', function() return '\n' .. place end):sub(2, -2)
    if not has_run then
      fail("the command '" .. settings.command .. "' was not found. Install it from gridglow's source with "
        .. "'meson setup build && meson install -C build', or set GRIDGLOW to it")
    elseif not is_done then
      fail(output.error_code > 0 and said or place .. ': the figure took over ' .. settings.timeout
        .. ' s, and was stopped; set a longer gridglow-timeout')
    elseif said ~= '' and pandoc.log then
      pandoc.log.warn(said)
    elseif said ~= '' then
      io.stderr:write('[WARNING] ', said, '\n')
    end
    return output
  end)
end

local function draw(figure, id)
  local text = figure.text
  local alt = option_in(text, 'alt') or option_in(text, 'heading') or option_in(text, 'title') or text:match('[^\n]*')
  local is_web = FORMAT:find('^html') or FORMAT:find('revealjs')
  if FORMAT == 'plain' or FORMAT == 'man' then return pandoc.CodeBlock(run(figure)) end
  if is_web and not option_in(text, 'animate') then
    local label = alt:gsub('[&"<]', {['&'] = '&amp;', ['"'] = '&quot;', ['<'] = '&lt;'})
    local svg = run(figure, '--format=svg'):gsub('^<svg ', '')
    return pandoc.Div(pandoc.RawBlock('html', css .. '<svg aria-label="' .. label .. '" ' .. svg), {id = id, class = 'gridglow-figure'})
  end
  local form = (FORMAT == 'latex' or FORMAT == 'beamer' or FORMAT == 'context') and 'pdf' or 'png'
  local picture = is_web and run(figure, '--format=png') or run(figure, '--format=' .. form, '--no-animate')
  local name = 'gridglow-' .. pandoc.utils.sha1(picture):sub(1, 16) .. '.' .. form
  local output = PANDOC_STATE.output_file or '.'
  pandoc.mediabag.insert(name, nil, picture)
  -- An output that cannot hold the picture gets it as a file beside itself.
  if not (output:find('%.pdf$') or FORMAT:find('^epub') or ('docx odt pptx'):find(FORMAT, 1, true)) then
    assert(io.open(path.join({path.directory(output), name}), 'wb')):write(picture):close()
  end
  local image = pandoc.Plain(pandoc.Image(alt, name))
  return pandoc.Div(is_web and {pandoc.RawBlock('html', css), image} or pandoc.Para(image.content), {id = id, class = 'gridglow-figure'})
end

function Pandoc(document)
  local function setting(name)
    return document.meta['gridglow-' .. name] and pandoc.utils.stringify(document.meta['gridglow-' .. name])
  end
  local command = setting('command') or os.getenv('GRIDGLOW') or 'gridglow'
  settings = {command = command:find('/') and absolute(command) or command, timeout = setting('timeout') or '60',
    style = setting('style') and absolute(setting('style'))}
  -- To pandoc's own Markdown, a fence with two words is no fence. Such pages are read again.
  local fences, pages = find_fences()
  local function count_figures(blocks)
    local count = 0
    pandoc.Div(blocks):walk({CodeBlock = function(block)
      count = count + (block.classes:includes('gridglow') and 1 or 0)
    end})
    return count
  end
  if pages:find('[`~]gridglow\n') then
    local blocks = pandoc.read(pages, 'markdown', PANDOC_READER_OPTIONS).blocks
    document.blocks = count_figures(blocks) > count_figures(document.blocks) and blocks or document.blocks
  end
  return document:walk({CodeBlock = function(block)
    if not block.classes:includes('gridglow') then return nil end
    local figure = table.remove(fences[block.text:gsub('%s', '')] or {}, 1) or
      {info = '', body = block.text .. '\n', page = PANDOC_STATE.input_files[1] or '-', line = 0}
    local words = block.attributes.command or figure.info:match('^gridglow (.*)') or block.classes[2]
    figure.text = (words and 'gridglow ' .. words .. '\n' or '') .. figure.body
    figure.line = figure.line + (words and 0 or 1)
    return draw(figure, block.identifier)
  end})
end
