-- A pandoc filter: a fence marked `gridglow room` is a figure.
-- Its settings are the metadata gridglow-style, gridglow-command and gridglow-timeout.
local path, system = pandoc.path, pandoc.system

-- A figure holds a light picture and a dark one. A page that has no switch between them is light.
local css = [[<style>.gridglow-figure svg, .gridglow-figure img { max-width: 100%; height: auto }
.gridglow-figure .gg-on-light, [data-bs-theme=dark] .gridglow-figure .gg-on-dark { display: inline }
.gridglow-figure .gg-on-dark, [data-bs-theme=dark] .gridglow-figure .gg-on-light { display: none }
</style>]]
local braces = 'on standard input, write the fence as {.gridglow command="room"}'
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

local function warn(message)
  if pandoc.log then pandoc.log.warn(message) else io.stderr:write('[WARNING] ', message, '\n') end
end

-- pandoc keeps neither a fence's line nor the rest of its info string, so those come from the page.
-- Adds its figures to `fences`. Returns the page, with a number for each info string of two words.
local function find_fences(page, fences)
  local lines, open, is_comment = {}, nil, false
  for line in (read(page) .. '\n'):gmatch('(.-)\r?\n') do
    local indent, marks, info = line:match('^([%s>%d.)*+-]*)([`~][`~][`~]+)%s*([^`]-)%s*$')
    if open and marks and info == '' and marks:find(open.marks, 1, true)
        and indent:gsub('%s', '') == open.indent:gsub('[^>]', '') then
      open = nil
    elseif open then
      open.body = open.body .. line:sub(#open.indent + 1) .. '\n'
    elseif is_comment or line:find('^%s*<!%-%-') then
      is_comment = not line:find('-->', 1, true)
    elseif marks then
      open = {indent = indent, marks = marks, info = info, body = '', page = page, line = #lines + 1}
      table.insert(fences, info:find('gridglow') and open or nil)
      line = info:find('^gridglow ') and indent .. marks .. '{.gridglow fence=' .. #fences .. '}' or line
    end
    table.insert(lines, line)
  end
  return table.concat(lines, '\n')
end

-- To pandoc's own Markdown, a fence with two words is no fence, so such pages are read again.
local function read_again(pages)
  local form = 'markdown_strict-raw_html-shortcut_reference_links-spaced_reference_links'
  for _, extension in ipairs(PANDOC_READER_OPTIONS.extensions) do form = form .. '+' .. extension end
  return pandoc.read(pages, form, PANDOC_READER_OPTIONS).blocks
end

local function is_pandoc_markdown()
  return pandoc.List({table.unpack(PANDOC_READER_OPTIONS.extensions)}):includes('blank_before_header')
end

local function fence_of(block, fences)
  if block.attributes.fence then return fences[tonumber(block.attributes.fence)] end
  for _, fence in ipairs(fences) do
    if not fence.is_drawn and fence.body:gsub('%s', '') == block.text:gsub('%s', '') then return fence end
  end
  return {info = '', body = block.text .. '\n', page = PANDOC_STATE.input_files[1] or '-', line = 0}
end

local function option_in(text, name)
  local value
  for line in text:gmatch('[^\r\n]+') do
    if line:find('^%s*%-%-+%s*$') or line:find('^%s*%-%-+ .* %-%-+%s*$') then break end
    value = (line .. ' '):match('^%s*%-*' .. name .. '[%s:=]+(.-)%s*$') or value
  end
  return value and (value:match('^"(.*)"$') or value)
end

local function place_of(figure, line)
  return figure.page .. ':' .. figure.line + (line or 1) - 1
end

-- Starts each of the command's messages with its place in the page.
local function locate(messages, figure)
  return ('\n' .. messages):gsub('\ngridglow: ([^\n]*)', function(message)
    local line, rest = message:match('^<stdin>:?(%d*)(.*)')
    return '\n' .. place_of(figure, tonumber(line or '')) .. (rest or ': ' .. message)
  end):sub(2, -2)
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
    local said, has_log = read(log)
    said = locate(said, figure)
    if not has_log then
      fail("the command '" .. settings.command .. "' was not found. Install it from gridglow's source with "
        .. "'meson setup build && meson install -C build', or give its path in gridglow-command")
    elseif not is_done then
      fail(output.error_code > 0 and said or place_of(figure) .. ': the figure took over ' .. settings.timeout
        .. ' s, and was stopped; set a longer gridglow-timeout')
    elseif said ~= '' then
      warn(said)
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
  if not settings.timeout:find('^[1-9]%d*$') then fail('gridglow-timeout must be a whole number of seconds') end
  local fences, pages = {}, {}
  for index, page in ipairs(PANDOC_STATE.input_files) do pages[index] = find_fences(page, fences) end
  pages = table.concat(pages, '\n\n')
  if pages:find('{.gridglow fence=', 1, true) and is_pandoc_markdown() then document.blocks = read_again(pages) end
  return document:walk({
    Para = function(paragraph)
      local first = paragraph.content[1]
      if #fences == 0 and first and first.text and (first.text:find('^```+gridglow') or
          first.t == 'Code' and #paragraph.content == 1 and first.text:find('^gridglow %a+ .*%-%- ')) then
        warn('a figure was read as text; ' .. braces)
      end
    end,
    CodeBlock = function(block)
      if not block.classes:includes('gridglow') then -- it may show a fence as an example
        block.text = block.text:gsub('{%.gridglow fence=(%d+)}', function(at) return fences[tonumber(at)].info end)
        return block
      end
      local figure = fence_of(block, fences)
      local words = block.attributes.command or figure.info:match('^gridglow (.*)') or block.classes[2]
      figure.text = (words and 'gridglow ' .. words .. '\n' or '') .. figure.body
      figure.line, figure.is_drawn = figure.line + (words and 0 or 1), true
      if not words and not figure.text:find('gridglow') then
        fail(place_of(figure) .. ': this fence names no command; ' .. (figure.info == '' and braces or "write 'gridglow room'"))
      end
      for name in pairs(block.attributes) do
        if name ~= 'command' and name ~= 'fence' then
          warn(place_of(figure) .. ": the attribute '" .. name .. "' is not used; options go in the fence's body")
        end
      end
      return draw(figure, block.identifier)
    end})
end
