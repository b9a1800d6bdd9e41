# What the releases promised. Nothing here needs the history, so it runs from a tarball too.
test(
  'promise/results',
  find_program('python3'),
  args: [files('check.py'), gridglow],
  env: surroundings,
  depends: modules,
  timeout: 300,
)

test(
  'promise/pictures',
  find_program('pictures.sh'),
  args: gridglow,
  env: surroundings,
  depends: modules,
)

# The C API of the last release. To release, copy include/gridglow into headers/, and make client.c
# call any new functions.
test(
  'promise/interface',
  find_program('interface.sh'),
  args: [meson.project_source_root(), compiler.cmd_array()],
)
foreach age, headers : {'released': include_directories('headers'), 'today': public_headers}
  client = executable(
    'client-' + age,
    'client.c',
    include_directories: headers,
    link_with: libgridglow,
  )
  test('promise/client-' + age, client)
endforeach
