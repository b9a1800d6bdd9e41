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
