project(
  'gridglow',
  'c',
  version: '2.0.0',
  meson_version: '>=0.61.0',
  default_options: ['c_std=c11', 'warning_level=3', 'buildtype=release', 'default_library=both'],
)

compiler = meson.get_compiler('c')
add_project_arguments(
  compiler.get_supported_arguments(
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wmissing-prototypes',
    '-Wvla',
    # Fused multiplication would make pixels differ between processors.
    '-ffp-contract=off',
    '-fno-math-errno',
    '-fno-trapping-math',
  ),
  '-D_FILE_OFFSET_BITS=64',
  language: 'c',
)
# In strict C11, Linux's C libraries hide POSIX unless it is asked for. The BSDs and macOS show all
# that they have, and asking would hide dladdr and SIGWINCH.
if host_machine.system() not in ['darwin', 'dragonfly', 'freebsd', 'netbsd', 'openbsd']
  add_project_arguments('-D_XOPEN_SOURCE=700', language: 'c')
endif

libraries = [
  dependency('libpng', version: '>=1.6'),
  dependency('zlib', version: '>=1.2.9'),
  dependency('libutf8proc', version: '>=2.2'),
  dependency('iconv'),
  compiler.find_library('dl', required: false),
  compiler.find_library('m', required: false),
]
# WebAssembly with threads runs only on pages that send special headers.
is_web = host_machine.system() == 'emscripten'
if not is_web
  libraries += dependency('threads')
endif
giflib = compiler.find_library('gif', has_headers: 'gif_lib.h', required: get_option('gif'))
ncurses = dependency('ncursesw', 'ncurses', required: get_option('play'))
libraries += giflib
# ISA-L is loaded when it is needed, so the build uses only its header.
has_isal = compiler.has_header('isa-l/igzip_lib.h', required: get_option('isal'))
add_project_arguments(
  '-DGG_HAS_GIFLIB=@0@'.format(giflib.found().to_int()),
  '-DGG_HAS_NCURSES=@0@'.format(ncurses.found().to_int()),
  '-DGG_HAS_ISAL=@0@'.format(has_isal.to_int()),
  language: 'c',
)
public_headers = include_directories('include')
private_headers = include_directories('src')

subdir('src')
if is_web or get_option('wheel')
  subdir_done()
endif
subdir('docs')
if not meson.is_subproject()
  subdir('samples/programs')
  subdir('tests')
endif
