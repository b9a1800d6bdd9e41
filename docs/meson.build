scdoc = find_program('scdoc', native: true, required: get_option('man'))
if scdoc.found()
  custom_target(
    'man-page',
    input: 'gridglow.1.scd',
    output: 'gridglow.1',
    command: scdoc,
    feed: true,
    capture: true,
    install: true,
    install_dir: get_option('mandir') / 'man1',
  )
endif

# For make-options. What it prints is committed, so that a cross build needs to run nothing.
option_lister = executable(
  'options',
  'options.c',
  include_directories: public_headers,
  link_with: core,
  build_by_default: not meson.is_subproject(),
)
