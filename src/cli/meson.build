# Completions are printed by the command itself, from the option table.
foreach shell, place : {
  'bash': ['bash-completion/completions', 'gridglow'],
  'zsh': ['zsh/site-functions', '_gridglow'],
  'fish': ['fish/vendor_completions.d', 'gridglow.fish'],
}
  custom_target(
    shell + '-completions',
    output: place[1],
    command: [gridglow, '--completions', shell],
    capture: true,
    install: true,
    install_dir: get_option('datadir') / place[0],
  )
endforeach
