-- A pandoc filter: a fence marked `gridglow` is a figure, and nothing else in the page changes.
-- Its settings are the metadata gridglow-style and gridglow-timeout.
local path, system = pandoc.path, pandoc.system

-- A figure holds a light picture and a dark one. A page that has no switch between them is light.
local css = [[<style>.gridglow-figure svg, .gridglow-figure img { max-width: 100%; height: auto }
.gridglow-figure .gg-on-light, [data-bs-theme=dark] .gridglow-figure .gg-on-dark { display: inline }
.gridglow-figure .gg-on-dark, [data-bs-theme=dark] .gridglow-figure .gg-on-light { display: none }
</style>]]
local advice = 'mark the fence just `gridglow`, and make the command the first line inside it:\n'
  .. '  ```gridglow\n  gridglow room\n  ...\n  ```'
-- Quarto hands pandoc a copy of the page, in a folder that has none of its files.
local pages = quarto and {quarto.doc.input_file} or PANDOC_STATE.input_files
local first_page = pages[1] or '-'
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

local function escape(text)
  return (text:gsub('[&"<]', {['&'] = '&amp;', ['"'] = '&quot;', ['<'] = '&lt;'}))
end

local function squeeze(text)
  return (text:gsub('%s', ''))
end

---- Running the command. A figure is its `text`, its `page`, and its first `line` if that is known.

local function place_of(figure, line)
  return figure.line and figure.page .. ':' .. figure.line + (line or 1) - 1
    or figure.page .. ': in a figure' .. (line and ', at ' .. line or '')
end

-- Starts each of the command's messages with its place in the page.
local function locate(messages, figure)
  return ('\n' .. messages):gsub('\ngridglow: ([^\n]*)', function(message)
    local line, rest = message:match('^<stdin>:?(%d*)(.*)')
    return '\n' .. place_of(figure, tonumber(line or '')) .. (rest or ': ' .. message)
  end):sub(2, -2)
end

-- Returns the command's output and its notes.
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
      fail("the command '" .. settings.command .. "' was not found. Put the bin folder that it was installed in "
        .. 'on the path, or give its path in $GRIDGLOW')
    elseif not is_done and output.error_code > 0 then
      fail(said .. (figure.hint and '\n' .. figure.hint or ''))
    elseif not is_done then
      fail(place_of(figure) .. ': the figure took over ' .. settings.timeout
        .. ' s, and was stopped; set a longer gridglow-timeout')
    end
    return output, said
  end)
end

local function render(figure, ...)
  local output, said = run(figure, ...)
  if said ~= '' then warn(said) end
  return output
end

-- Only the command reads figures, so a figure's alt text, and whether it moves, come from its PNG.
local function describe(png)
  local texts, is_animated, at = {}, false, 9
  while at < #png do
    local size, kind, start = string.unpack('>I4c4', png, at)
    if kind == 'iTXt' then
      local keyword, text = png:sub(start, start + size - 1):match('^(%a+)\0\0\0\0\0(.*)')
      texts[keyword or ''] = text
    end
    is_animated, at = is_animated or kind == 'acTL', start + size + 4
  end
  local name = (texts.Comment or 'gridglow'):gsub(' %-%-.*', ''):gsub(' FILE$', '')
  return texts.Description or texts.Title or name, is_animated
end

local function read_settings(meta)
  local command, style = os.getenv('GRIDGLOW') or '', meta['gridglow-style']
  settings.command = command == '' and 'gridglow' or command:find('/') and absolute(command) or command
  settings.timeout = pandoc.utils.stringify(meta['gridglow-timeout'] or '60')
  if not settings.timeout:find('^[1-9]%d*$') then fail('gridglow-timeout must be a whole number of seconds') end
  if meta['gridglow-command'] then warn('gridglow-command is ignored; name the program in $GRIDGLOW') end
  if not style then return end
  local name = path.normalize(pandoc.utils.stringify(style))
  -- Only -M gives a plain string. Any other style may come from the page, so it must be a file that
  -- a figure could name from here. The command knows that rule, and can follow links.
  if type(style) ~= 'string' then
    name = name:gsub('%c', ' ')
    run({page = 'gridglow-style', line = 1, text = 'gridglow render\nview text\ninput "' .. name .. '"\n',
      hint = 'give any other style with -M gridglow-style=FILE'}, '--format=glow')
  end
  settings.style = absolute(name)
end

---- Drawing

local function image_of(picture, form, alt, attributes)
  local name = 'gridglow-' .. pandoc.utils.sha1(picture):sub(1, 16) .. '.' .. form
  local output = PANDOC_STATE.output_file or '.'
  pandoc.mediabag.insert(name, nil, picture)
  -- An output that cannot hold the picture gets it as a file beside itself. Quarto does that itself.
  if not (quarto or output:find('%.pdf$') or FORMAT:find('^epub') or ('docx odt pptx'):find(FORMAT, 1, true)) then
    assert(io.open(path.join({path.directory(output), name}), 'wb')):write(picture):close()
  end
  return pandoc.Image(alt, name, '', {width = attributes.width, height = attributes.height})
end

-- Returns one block, or an Image.
local function picture_of(figure, attributes, is_web)
  if FORMAT == 'plain' or FORMAT == 'man' then return pandoc.CodeBlock(render(figure)) end
  local alt, is_animated = describe((run(figure, '--format=png', '--no-size', not is_web and '--no-animate' or nil)))
  if is_web and is_animated then return image_of(render(figure, '--format=png'), 'png', alt, attributes) end
  if not is_web then
    local form = (FORMAT == 'latex' or FORMAT == 'beamer' or FORMAT == 'context') and 'pdf' or 'png'
    return image_of(render(figure, '--format=' .. form, '--no-animate'), form, alt, attributes)
  end
  local style = ''
  for _, side in ipairs({'width', 'height'}) do
    local length = attributes[side]
    style = style .. (length and side .. ':' .. length .. (tonumber(length) and 'px;' or ';') or '')
  end
  style = style ~= '' and 'style="' .. escape(style) .. '" ' or ''
  local svg = render(figure, '--format=svg'):gsub('^<svg ', ''):gsub('<metadata>.-</metadata>\n', '')
  return pandoc.RawBlock('html', css .. '<svg aria-label="' .. escape(alt) .. '" ' .. style .. svg)
end

local function draw(figure, block)
  local is_web = FORMAT:find('^html') or FORMAT:find('revealjs')
  local picture = picture_of(figure, block.attributes, is_web)
  local is_image, caption = picture.t == 'Image', block.attributes.caption
  local attr = pandoc.Attr(block.identifier, {'gridglow-figure'})
  local content = {is_image and (caption and pandoc.Plain or pandoc.Para)(picture) or picture}
  if not caption then return pandoc.Div(content, attr) end
  caption = pandoc.utils.blocks_to_inlines(pandoc.read(caption, 'markdown-raw_html-raw_tex-raw_attribute'
    .. '-native_spans-native_divs').blocks)
  if pandoc.Figure then return pandoc.Figure(content, {long = {pandoc.Plain(caption)}}, attr) end
  -- Before pandoc 3, only an image can be a figure, and this title makes it one.
  if is_image then
    picture.caption, picture.title, picture.identifier = caption, 'fig:', block.identifier
    return pandoc.Para(picture)
  elseif is_web then
    return pandoc.Div({pandoc.RawBlock('html', '<figure>'), picture, pandoc.RawBlock('html', '<figcaption>'),
      pandoc.Plain(caption), pandoc.RawBlock('html', '</figcaption></figure>')}, attr)
  end
  return pandoc.Div({picture, pandoc.Para(caption)}, attr)
end

---- Finding figures. The document lacks a fence's line, its tabs, and the words after `gridglow`,
---- so those are looked up in the page's file. That file never adds a figure to the document.

local function expand_tabs(text)
  return (text:gsub('([^\t\n]*)\t', function(before)
    local stop = PANDOC_READER_OPTIONS.tab_stop
    return before .. (' '):rep(stop - utf8.len(before) % stop)
  end))
end

-- To pandoc's own Markdown, ```gridglow room is no fence, but inline code, a table or worse. This
-- gives the blocks that it makes of such a fence, or nil if the page has another reader.
local function misread(source)
  local form = 'markdown_strict'
  for _, extension in ipairs(PANDOC_READER_OPTIONS.extensions) do form = form .. '+' .. extension end
  if not form:find('+%a+_code_blocks') then return nil end
  local is_read, document = pcall(pandoc.read, expand_tabs(source), form, PANDOC_READER_OPTIONS)
  return is_read and document.blocks[1] and document.blocks or nil
end

-- Adds a page's figures to `fences`, as pandoc's CommonMark reader finds them. A fence's `key` is
-- what shows of it in the document.
local function find_fences(page, source, fences)
  local lines = {}
  for line in (source .. '\n'):gmatch('(.-)\n') do table.insert(lines, line) end
  local form = 'commonmark+sourcepos+attributes+definition_lists+fenced_divs+footnotes'
  pandoc.read(source, form):walk({CodeBlock = function(block)
    local line = tonumber((block.attributes['data-pos'] or ''):match('(%d+):%d+%-'))
    if not (line and block.classes:includes('gridglow')) then return end
    local marks, info = lines[line]:match('([`~][`~][`~]+)(.*)')
    if not marks then return end
    local fence = {page = page, line = line, body = block.text, key = squeeze(block.text),
      command = info:match('^%s*gridglow%s+([^%s{].-)%s*$')}
    local body = block.text == '' and '' or block.text .. '\n'
    fence.blocks = fence.command and misread(marks .. info .. '\n' .. body .. marks .. '\n')
    if fence.blocks and fence.blocks[1].t == 'CodeBlock' then fence.blocks = nil end
    if fence.blocks then fence.key = squeeze(tostring(fence.blocks)) end
    fences:insert(fence)
  end})
end

local function starts_at(blocks, at, wanted)
  for index, block in ipairs(wanted) do
    local found = blocks[at + index - 1]
    -- A paragraph in a tight list is a Plain.
    if not found or (found.t == 'Plain' and pandoc.Para(found.content) or found) ~= block then return false end
  end
  return true
end

-- Makes a code block of each run of blocks that is exactly a misread fence.
local function mend(document, fences)
  local broken = fences:filter(function(fence) return fence.blocks end)
  return #broken == 0 and document or document:walk({Blocks = function(blocks)
    local mended, at = pandoc.List(), 1
    while at <= #blocks do
      local fence = broken:find_if(function(each) return starts_at(blocks, at, each.blocks) end)
      mended:insert(fence and pandoc.CodeBlock(fence.key, {class = 'gridglow'}) or blocks[at])
      at = at + (fence and #fence.blocks or 1)
    end
    return mended
  end})
end

-- Fails if a misread fence is left, as one is when it has run into the text around it.
local function refuse_leftovers(document, sources)
  local function bare(text) return (text:gsub('[%s>]', '')) end
  local source, message = bare(sources), first_page .. ': pandoc read a figure as text; ' .. advice
  document:walk({
    Inlines = function(inlines)
      local text = pandoc.utils.stringify(inlines:map(function(each)
        local stand_in = ({SoftBreak = '\n', LineBreak = '\n', Code = 'code'})[each.t]
        return stand_in and pandoc.Str(stand_in) or each
      end))
      if ('\n' .. text .. ' '):find('\n[`~]+ ?gridglow%s') then fail(message) end
      -- With no file to look in, a short figure cannot be told from a command that is quoted.
      local code = source == '' and #inlines == 1 and inlines[1].t == 'Code' and inlines[1].text or ''
      if code:find('^gridglow %a') then (code:find(' -- ', 1, true) and fail or warn)(message) end
    end,
    -- This is such a fence if the file has it between three backticks, and never between fewer.
    Code = function(code)
      local text = bare(code.text)
      local is_fence = code.text:find('^gridglow %a') and source:find('```' .. text .. '```', 1, true)
      if is_fence and not (' ' .. source):find('[^`]``?' .. text:gsub('%p', '%%%0') .. '`') then fail(message) end
    end})
end

local function figure_of(block, fence)
  local command = block.attributes.command or fence and fence.command
    or block.classes:find_if(function(class) return class ~= 'gridglow' end)
  -- The document's text is the one to draw, unless pandoc has misread it or expanded its tabs.
  local body = fence and (fence.blocks or fence.body:find('\t')) and fence.body or block.text
  return {text = (command and 'gridglow ' .. command .. '\n' or '') .. body .. '\n',
    page = fence and fence.page or first_page, line = fence and fence.line + (command and 0 or 1),
    hint = not (command or fence) and 'If words follow `gridglow` on the fence, pandoc has dropped them; ' .. advice}
end

-- Gives the code blocks that look alike their fences, in order. If another filter has taken some
-- away, that order tells nothing, and it is only safe when the fences are all the same.
local function match(count, alike)
  if count == #alike then return alike end
  local matched = {}
  local is_same = count < #alike and not alike:find_if(function(fence)
    return fence.command ~= alike[1].command or fence.body ~= alike[1].body
      or path.directory(fence.page) ~= path.directory(alike[1].page)
  end)
  for index = 1, is_same and count or 0 do matched[index] = alike[index] end
  -- Without its fence, a block has no words after `gridglow`, and is taken to be in the first page.
  local needy = not is_same and alike:find_if(function(fence)
    return fence.command or path.directory(fence.page) ~= path.directory(first_page)
  end)
  if needy then fail(place_of(needy) .. ': this figure cannot be told from others like it; ' .. advice) end
  return matched
end

function Pandoc(document)
  read_settings(document.meta)
  local fences, sources = pandoc.List(), ''
  for _, page in ipairs(pages) do
    local source = page == '-' and '' or read(page):gsub('^\u{FEFF}', ''):gsub('\r', '')
    if source:find('gridglow', 1, true) and utf8.len(source) then find_fences(page, source, fences) end
    sources = sources .. source
  end
  document = mend(document, fences)
  refuse_leftovers(document, sources)
  local counts, waiting = {}, {}
  document:walk({CodeBlock = function(block)
    local key = block.classes:includes('gridglow') and squeeze(block.text)
    if key then counts[key] = (counts[key] or 0) + 1 end
  end})
  for key, count in pairs(counts) do
    waiting[key] = match(count, fences:filter(function(fence) return fence.key == key end))
  end
  return document:walk({CodeBlock = function(block)
    if not block.classes:includes('gridglow') then return nil end
    local figure = figure_of(block, table.remove(waiting[squeeze(block.text)], 1))
    for name in pairs(block.attributes) do
      if not pandoc.List({'command', 'caption', 'width', 'height', 'data-pos'}):includes(name) then
        warn(place_of(figure) .. ": the attribute '" .. name .. "' is not used; options go in the fence's body")
      end
    end
    return draw(figure, block)
  end})
end
