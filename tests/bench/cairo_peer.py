"""Draws the shapes that peers.py took from an SVG: cairo_peer.py SHAPES OUTPUT."""

import marshal
import sys

import cairo


def main(shapes: str, output: str) -> None:
    with open(shapes, "rb") as file:
        (left, top, scale), paths = marshal.loads(file.read())
    surface = cairo.ImageSurface(cairo.FORMAT_RGB24, 3840, 2160)
    pen = cairo.Context(surface)
    pen.set_source_rgb(1, 1, 1)
    pen.paint()
    pen.set_line_cap(cairo.LINE_CAP_ROUND)
    for paint, colour, width, steps in paths:
        pen.set_source_rgb(*colour)
        x = y = 0.0
        for name, numbers in steps:
            if name in "MLHV":
                x = x if name == "V" else numbers[0]
                y = y if name == "H" else numbers[-1]
                (pen.move_to if name == "M" else pen.line_to)(x, y)
            elif name == "h" and numbers[0] > 0:  # a run of cells
                pen.rectangle(left + x * scale, top + y * scale, numbers[0] * scale, scale)
        if paint == "stroke":
            pen.set_line_width(float(width))
            pen.stroke()
        else:
            pen.fill()
    surface.write_to_png(output)


if __name__ == "__main__":
    main(*sys.argv[1:])
