# The calls that library.ts declares.
exports = []
foreach name : [
  'gg_job_error',
  'gg_job_free',
  'gg_job_input',
  'gg_job_new',
  'gg_job_note',
  'gg_job_set',
  'gg_job_set_opener',
  'gg_job_write',
  'gg_message_column',
  'gg_message_excerpt',
  'gg_message_line',
  'gg_message_text',
  'gg_option_choice',
  'gg_option_file_in',
  'gg_option_find',
  'gg_option_reads_file',
  'fmemopen',
  'free',
  'malloc',
]
  exports += '_' + name
endforeach

executable(
  'gridglow',
  objects: core.extract_all_objects(recursive: false),
  dependencies: libraries,
  link_args: [
    # Meson passes no -O to the link, and that is where Emscripten optimises the whole.
    '-O2',
    '--no-entry',
    '-sMODULARIZE',
    '-sEXPORT_ES6',
    # draw.ts hands over the compiled code, so the loader needs no path and nothing of Node's.
    '-sUSE_ES6_IMPORT_META=0',
    '-sENVIRONMENT=web',
    '-sASSERTIONS=0',
    '-sWASM_ASYNC_COMPILATION=0',
    '-sFILESYSTEM=0',
    '-sALLOW_MEMORY_GROWTH',
    '-sALLOW_TABLE_GROWTH',
    '-sEXPORTED_RUNTIME_METHODS=addFunction,UTF8ToString',
    '-sEXPORTED_FUNCTIONS=' + ','.join(exports),
  ],
)
