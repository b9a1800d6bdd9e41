# What each release promised. Nothing here needs the history, so it runs from a tarball too.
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

# Each release, and how many functions it has. It needs a headers-RELEASE folder, and a
# client-RELEASE.c that calls the functions it added.
foreach release, functions : {'1.0': '65', '1.1': '79', '1.2': '90'}
  test(
    'promise/interface-' + release,
    find_program('interface.sh'),
    args: [meson.project_source_root(), release, functions, compiler.cmd_array()],
  )
  both_headers = {'then': include_directories('headers-' + release), 'today': public_headers}
  foreach age, headers : both_headers
    name = 'client-@0@-@1@'.format(release, age)
    client = executable(
      name,
      'client-@0@.c'.format(release),
      include_directories: headers,
      link_with: libgridglow,
    )
    test('promise/' + name, client)
  endforeach
endforeach
