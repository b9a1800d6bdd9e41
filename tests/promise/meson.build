# What 1.0 promised. Nothing here needs the history, so it runs from a tarball too.
test(
  'promise/results',
  find_program('python3'),
  args: [files('check.py'), gridglow],
  env: surroundings,
  depends: modules,
  timeout: 300,
)
test(
  'promise/interface',
  find_program('interface.sh'),
  args: [meson.project_source_root(), compiler.cmd_array()],
)
foreach release, headers : {'1.0': include_directories('headers-1.0'), 'today': public_headers}
  client = executable(
    'client-' + release,
    'client.c',
    include_directories: headers,
    link_with: libgridglow,
  )
  test('promise/client-' + release, client)
endforeach
