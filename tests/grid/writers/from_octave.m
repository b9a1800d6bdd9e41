% Octave's writers, for make_fixtures.py.

% The usual header has the date and the names of the user and the host.
save_header_format_string(["# Created by Octave " version ", DATE <USER@HOST>"]);
printf("Octave %s\f", version);
requests = strsplit(fread(stdin, Inf, "*char")', "\n", "collapsedelimiters", false);
for at = 1:4:numel(requests) - 1
  writer = requests{at};
  m = str2num(["[" requests{at + 1} "]"]);
  file = tempname();
  fixed_point_format(strcmp(writer, "display, scale factor"));
  switch writer
    case "disp"
      disp(m);
    case {"display", "display, scale factor"}
      display(m);
    case "save -text"
      save("-text", file, "m");
    case "save -ascii"
      save("-ascii", file, "m");
    case "csvwrite"
      csvwrite(file, m);
    case "dlmwrite, tabs"
      dlmwrite(file, m, "\t");
    case "dlmwrite, semicolons"
      dlmwrite(file, m, ";");
    case "mat2str"
      disp(mat2str(m));
    otherwise
      error("no writer is called %s", writer);
  end
  if exist(file, "file")
    puts(fileread(file));
    delete(file);
  end
  puts("\f");
end
