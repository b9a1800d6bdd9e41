foreach name : ['text_to_png', 'game_loop', 'draw_to_buffer']
  executable(name, name + '.c', dependencies: gridglow_dep)
endforeach
