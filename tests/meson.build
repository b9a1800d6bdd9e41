cmocka = dependency('cmocka', required: get_option('tests'))
test_headers = [public_headers, private_headers, include_directories('.')]

if get_option('fuzzers')
  executable(
    'fuzz-gridglow',
    'fuzz/entry.c',
    'fuzz/targets.c',
    include_directories: test_headers,
    link_with: core,
    link_args: '-fsanitize=fuzzer',
    dependencies: libraries,
  )
endif

if not cmocka.found()
  subdir_done()
endif

test_arguments = ['-DSOURCE_ROOT="@0@"'.format(meson.project_source_root())]
features = has_fonts ? ['fonts'] : []
features += giflib.found() ? ['gif'] : []
features += has_isal ? ['isal'] : []
features += ncurses.found() ? ['play'] : []
surroundings = environment({
  'GRIDGLOW_MODULES': meson.project_build_root() / 'src',
  'FEATURES': ' '.join(features),
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'support/leaks.txt',
})
support = static_library(
  'support',
  'fuzz/targets.c',
  '../src/cli/cores.c',
  'support/jobs.c',
  'support/pictures.c',
  'support/strict_png.c',
  c_args: test_arguments,
  include_directories: test_headers,
  dependencies: [libraries, cmocka],
)

# Each suite, and what it needs of the linker.
suites = {
  'base/test_base': [],
  'cli/test_cores': [],
  'grid/test_patterns': [],
  'grid/test_reader': [],
  'grid/test_table': [],
  'grid/test_terminal_output': [],
  'solve/test_crystal': [],
  'solve/test_optics': [],
  'solve/test_room': [],
  'solve/test_search': [],
  'solve/test_slide': [],
  'solve/test_snowflake': [],
  'command/test_crystal_text': [],
  'command/test_examples': [],
  'command/test_layouts': [],
  'command/test_moves': [],
  'command/test_solving': [],
  'command/test_room_text': [],
  'scene/test_scene': [],
  'figure/test_fonts': [],
  'figure/test_boards': [],
  'figure/test_hexagons': [],
  'figure/test_layers': [],
  'figure/test_links': [],
  'figure/test_axes': [],
  'figure/test_layout': [],
  'figure/test_motion': [],
  'figure/test_pointers': [],
  'figure/test_print': [],
  'figure/test_scenes': [],
  'figure/test_words': [],
  'view/test_backlit': [],
  'view/test_glass': [],
  'view/test_shapes': [],
  'job/test_tween': [],
  'view/test_light': [],
  'view/test_numbers': [],
  'view/test_outline': [],
  'view/test_signs': [],
  'view/test_snow': [],
  'view/test_tables': [],
  'view/test_tiles': [],
  'view/test_views': [],
  'raster/test_raster': [],
  'format/test_inline_svg': [],
  'format/test_png': [],
  'format/test_terminal': [],
  'format/test_text_formats': [],
  'document/test_reading': [],
  'document/test_saving': [],
  'document/test_strangers': [],
  'document/test_styles': [],
  'edit/test_gestures': [],
  'edit/test_questions': [],
  'job/test_advice': [],
  'job/test_failures': ['-Wl,--wrap=calloc', '-Wl,--wrap=malloc', '-Wl,--wrap=realloc'],
  'job/test_leaks': [],
  'job/test_limits': [],
  'job/test_options': [],
  'job/test_pairs': [],
  'job/test_panels': [],
  'job/test_live': [],
  'job/test_play': [],
  'job/test_threads': ['-Wl,--wrap=pthread_create'],
  'fuzz/test_corpus': [],
}
foreach suite, link_arguments : suites
  if link_arguments.length() == 0 or compiler.has_multi_link_arguments(link_arguments)
    program = executable(
      suite.split('/')[1],
      suite + '.c',
      c_args: test_arguments,
      include_directories: test_headers,
      link_with: [support, core],
      link_args: link_arguments,
      dependencies: [libraries, cmocka],
    )
    test(suite, program, env: surroundings, depends: modules, timeout: 900)
  endif
endforeach

foreach script : ['arguments', 'compression', 'figures', 'files', 'first_try', 'limits', 'lines', 'manual', 'play', 'readers', 'terminal', 'watch']
  test(
    'cli/' + script,
    find_program('cli' / script + '.sh'),
    args: [gridglow, meson.project_source_root()],
    env: surroundings,
    depends: modules,
    timeout: 300,
  )
endforeach

test(
  'docs/options',
  find_program('../docs/make-options'),
  args: ['--check', meson.project_build_root()],
  depends: option_lister,
)

# Debian's pandas is for Debian's own Python, which need not be the first on the path.
python = find_program('/usr/bin/python3', 'python3', required: false)
if python.found()
  test('grid/round_trip', python, args: [files('grid/round_trip.py'), gridglow], timeout: 600)
  # Debian has no polars, which plugins/current-hosts tests.
  foreach host : ['Pandoc', 'MkDocs', 'Material', 'Sphinx', 'MyST', 'Python', 'Pandas']
    test(
      'plugins/' + host.to_lower(),
      python,
      args: [files('plugins/hosts.py'), host, gridglow],
      env: surroundings,
      depends: modules,
      timeout: 300,
    )
  endforeach
endif

subdir('promise')
