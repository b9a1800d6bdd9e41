#include "catalog/meanings.h"

#include "view/views.h"

#include <string.h>

enum { LONGEST_WORD = 32 };

/* The words come from matplotlib, seaborn, ImageMagick, gnuplot, Graphviz and chafa. */
/* clang-format off */
static const gg_meaning meanings[] = {
    {.words = "cmap colormap colourmap colors colours colorscheme scheme gradient ramp lut clut",
     .option = "palette", .example = "viridis"},
    {.words = "width w", .option = "size", .example = "800"},
    {.words = "height geometry resize figsize dimensions canvas extent resolution res",
     .option = "size", .example = "800x600"},
    {.words = "scale zoom magnify pixelsize cell tilesize", .option = "cell-size", .example = "24"},
    {.words = "density ppi", .option = "dpi", .example = "300"},
    {.words = "pad padding border", .option = "margin", .example = "20"},
    {.words = "ratio aspectratio fontratio", .option = "aspect", .example = "1:2"},
    {.words = "region window viewport xlim ylim xrange yrange",
     .option = "crop", .example = "0,0,40,20"},
    {.words = "origin invertyaxis flipy upsidedown", .option = "flip"},
    {.words = "background bgcolor bgcolour backgroundcolor facecolor",
     .option = "bg", .example = "white"},
    {.words = "transparent transparency alpha nobackground", .option = "bg", .example = "none"},
    {.words = "foreground fgcolor fgcolour fontcolor textcolor stroke c",
     .option = "fg", .example = "red"},
    {.words = "fill fillcolor", .option = "paint", .example = "x=red"},
    {.words = "dark darkmode night invert negate", .option = "theme", .example = "dark"},
    {.words = "light lightmode", .option = "theme", .example = "light"},
    {.words = "mono monochrome bw gray grey grayscale greyscale",
     .option = "theme", .example = "mono"},
    {.words = "nocolour plain", .option = "color", .example = "never"},
    {.words = "vmin vmax min max clim cbrange zrange limits center centre",
     .option = "range", .example = "0,100"},
    {.words = "logscale lognorm norm logarithmic", .option = "log"},
    {.words = "annot annotate annotations numbers showvalues", .option = "values"},
    {.words = "contour levels isolines", .option = "contours", .example = "8"},
    {.words = "xlabel xlab", .option = "x-title", .example = "Hour"},
    {.words = "ylabel ylab", .option = "y-title", .example = "Day"},
    {.words = "caption name t", .option = "title", .example = "Results"},
    {.words = "suptitle", .option = "heading", .example = "Results"},
    {.words = "axis ticks xticks yticks xtics ytics xticklabels yticklabels", .option = "axes"},
    {.words = "noaxis noticks", .option = "no-axes"},
    {.words = "grid linewidths linecolor edgecolor edgecolors borders", .option = "gridlines"},
    {.words = "nogrid", .option = "no-gridlines"},
    {.words = "colorbar colourbar cbar colorbox", .option = "legend"},
    {.words = "nocolorbar nocolourbar nocbar", .option = "no-legend"},
    {.words = "fontname fontfamily family typeface", .option = "font", .example = "serif"},
    {.words = "pointsize fontscale", .option = "font-size", .example = "14"},
    {.words = "highlight box rectangle", .option = "mark", .example = "2,1"},
    {.words = "arrow route", .option = "path", .example = "0,0,4,0"},
    {.words = "delimiter delim sep fieldseparator fs",
     .option = "separator", .example = "semicolon"},
    {.words = "csv", .option = "separator", .example = "comma"},
    {.words = "tsv", .option = "separator", .example = "tab"},
    {.words = "header columnheader columnheaders colnames", .option = "headers", .example = "top"},
    {.words = "index indexcol rownames", .option = "headers", .example = "left"},
    {.words = "noheader", .option = "headers", .example = "none"},
    {.words = "skip skiprows", .option = "lines", .example = "3-"},
    {.words = "file in data i", .option = "input", .example = "data.csv"},
    {.words = "out outfile save savefig export write dest",
     .option = "output", .example = "picture.png"},
    {.words = "svg tsvg", .option = "output", .example = "picture.svg"},
    {.words = "pdf tpdf", .option = "output", .example = "picture.pdf"},
    {.words = "gif tgif", .option = "output", .example = "picture.gif"},
    {.words = "tpng jpg jpeg image picture", .option = "output", .example = "picture.png"},
    {.words = "type term terminal", .option = "format", .example = "svg"},
    {.words = "json", .option = "format", .example = "json"},
    {.words = "ascii txt", .option = "format", .example = "ascii"},
    {.words = "sixel sixels", .option = "format", .example = "sixel"},
    {.words = "kitty", .option = "format", .example = "kitty"},
    {.words = "symbols unicode utf8", .option = "charset", .example = "unicode"},
    {.words = "braille", .option = "charset", .example = "braille"},
    {.words = "display preview open plot", .option = "show"},
    {.words = "heat heatmap", .option = "view", .example = "heat"},
    {.words = "table", .option = "view", .example = "table"},
    {.words = "live follow refresh reload tail stream monitor", .option = "watch"},
    {.words = "animation anim movie video", .option = "animate"},
    {.words = "delay interval speed framerate rate", .option = "fps", .example = "10"},
    {.words = "repeat loops", .option = "loop", .example = "forever"},
    {.words = "subplots tile montage ncols cols", .option = "panels", .example = "2"},
    {.words = "interactive game", .option = "play"},
    {.words = "solution answer", .option = "solve", .example = "all"},
    {.words = "difficulty", .option = "puzzle", .example = "easy"},
    {.words = "depth iterations generations order", .option = "level", .example = "4"},
    {.words = "randomseed randomstate", .option = "seed", .example = "7"},
    {.words = "silent", .option = "quiet"},
    {.words = "jobs j workers", .option = "threads", .example = "2"},
    {.words = "v", .option = "version"},
    {.words = "usage", .option = "help"},

    {.of = "render", .words = "direction", .option = "separator", .example = "semicolon"}, /* -d */
    {.of = "walk", .words = "solve", .option = "to", .example = "9,5"},
    {.of = "view", .words = "heatmap hot imshow matshow matrix pcolormesh colormap density",
     .option = "view", .example = "heat"},
    {.of = "view", .words = "csv spreadsheet sheet", .option = "view", .example = "table"},
    {.of = "view", .words = "values numbers annot", .option = "values"},
    {.of = "view", .words = "contour contours", .option = "contours", .example = "8"},
    {.of = "view", .words = "grid map", .option = "view", .example = "tiles"},
    {.of = "view", .words = "ascii plain", .option = "format", .example = "ascii"},
    {.of = "format", .words = "jpg jpeg webp bmp tif tiff image pngcairo",
     .option = "format", .example = "png"},
    {.of = "format", .words = "eps ps postscript pdfcairo", .option = "format", .example = "pdf"},
    {.of = "format", .words = "html vector", .option = "format", .example = "svg"},
    {.of = "format", .words = "mp4 webm mov video", .option = "format", .example = "gif"},
    {.of = "format", .words = "text txt plain dumb", .option = "format", .example = "ascii"},
    {.of = "format", .words = "ansi symbols terminal term unicode", .option = "show"},
    {.of = "format", .words = "csv tsv data", .option = "format", .example = "json"},
    {.of = "theme", .words = "night black darkmode darkbackground darkgrid",
     .option = "theme", .example = "dark"},
    {.of = "theme", .words = "day white paper default whitegrid",
     .option = "theme", .example = "light"},
    {.of = "theme", .words = "bw gray grey grayscale greyscale monochrome print",
     .option = "theme", .example = "mono"},
    {.of = "theme", .words = "transparent none", .option = "bg", .example = "none"},
    {.of = "color", .words = "on yes true force full 256", .option = "color", .example = "always"},
    {.of = "color", .words = "off no false none", .option = "color", .example = "never"},
    {.of = "palette", .words = "coolwarm rdbu rdbur bwr seismic vlag icefire spectral rdylgn",
     .option = "palette", .example = "diverging"},
    {.of = "palette", .words = "hot fire heat reds oranges ylorrd rocket",
     .option = "palette", .example = "ember"},
    {.of = "palette", .words = "plasma", .option = "palette", .example = "magma"},
    {.of = "palette", .words = "jet turbo rainbow cividis parula mako ylgnbu",
     .option = "palette", .example = "viridis"},
    {.of = "palette", .words = "blues cool", .option = "palette", .example = "white,navy"},
    {.of = "palette", .words = "greens", .option = "palette", .example = "white,darkgreen"},
    {.of = "palette", .words = "greys grays grayscale greyscale binary",
     .option = "palette", .example = "gray"},
    {.of = "separator", .words = ",", .option = "separator", .example = "comma"},
    {.of = "separator", .words = ";", .option = "separator", .example = "semicolon"},
    {.of = "separator", .words = "\\t \t tsv", .option = "separator", .example = "tab"},
    {.of = "headers", .words = "yes true 1 row first", .option = "headers", .example = "top"},
    {.of = "headers", .words = "no false", .option = "headers", .example = "none"},
    {.of = "charset", .words = "utf8", .option = "charset", .example = "unicode"},
};

/* What other programs do to a table before they draw it. */
static const char edits[] = "transpose sort sortby cluster normalize normalise pivot filter fmt precision round";

static const struct {
    const char *words, *arguments;
} commands[] = {
    {.words = "heatmap heat imshow matshow matrix", .arguments = "FILE --view heat"},
    {.words = "table csv sudoku", .arguments = "FILE --view table"},
    {.words = "plot chart graph print cat grid map", .arguments = "FILE"},
    {.words = "show view display open preview", .arguments = "FILE --show"},
    {.words = "convert save export png image", .arguments = "FILE -o picture.png"},
    {.words = "watch live follow tail", .arguments = "FILE --watch"},
    {.words = "animate gif", .arguments = "FILE --split -o frames.gif"},
    {.words = "solve", .arguments = "room FILE --solve all"},
    {.words = "puzzle play game", .arguments = "room --puzzle easy --play"},
    {.words = "light mirror mirrors", .arguments = "room FILE"},
    {.words = "maze path route", .arguments = "walk FILE --to X,Y"},
    {.words = "flake", .arguments = "snowflake 4"},
    {.words = "version", .arguments = "--version"},
};
/* clang-format on */

/* Programs differ in case and in how they join words, so neither counts. */
static bool has_word(const char *words, const char *typed)
{
    char word[LONGEST_WORD + 1] = "";
    size_t length = 0;
    for (; *typed; typed++) {
        if (length == LONGEST_WORD || *typed == ' ')
            return false;
        if (*typed != '-' && *typed != '_')
            word[length++] = (char)(*typed >= 'A' && *typed <= 'Z' ? *typed | 0x20 : *typed);
    }
    return length > 0 && gg_list_has(words, word);
}

const gg_meaning *gg_meaning_at(size_t index)
{
    return index < GG_COUNT(meanings) ? &meanings[index] : NULL;
}

const gg_option *gg_option_meant(const gg_meaning *meaning)
{
    return gg_option_find(meaning->option + (strncmp(meaning->option, "no-", 3) == 0 ? 3 : 0));
}

const gg_meaning *gg_find_meaning(const gg_command *command, const char *of, const char *word)
{
    for (const gg_meaning *row = meanings; row < meanings + GG_COUNT(meanings); row++) {
        if (strcmp(row->of ? row->of : "", of ? of : "") != 0 || !has_word(row->words, word))
            continue;
        bool is_view = gg_option_meant(row) == gg_known(GG_OPTION_VIEW);
        if (!is_view || gg_find_view(command, row->example) >= 0)
            return row;
    }
    return NULL;
}

bool gg_means_an_edit(const char *typed)
{
    return has_word(edits, typed);
}

const char *gg_command_meant(const char *word)
{
    for (size_t i = 0; i < GG_COUNT(commands); i++)
        if (has_word(commands[i].words, word))
            return commands[i].arguments;
    return NULL;
}
