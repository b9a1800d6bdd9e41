"""Runs each plug-in in its real host. Usage: hosts.py HOST COMMAND. Exits with 77 to skip."""

import importlib.util
import os
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
import warnings
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PLUGINS = ROOT / "src/plugins"
ROOM = "title A <b> & \"c\"\n--\n+---+\n|C \\|\n+---+\n"
BAD = "title x\n--\n+-+\n|?|\n"  # the fault is in the fence's fifth line
SLOW = "habit plate\nradius 1000\n"


def fence(info, body):
    return f"```{info}\n{body}```\n"


def write(name, text):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text)


class Host(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.addCleanup(os.chdir, ROOT)
        os.chdir(folder.name)
        write("docs/sub/rain.tsv", "1\t\t3\n4\t5\t6\n")
        write("house.style", "fg #123456\n")

    def call(self, *words, fails=False):
        done = subprocess.run(words, capture_output=True, text=True)
        self.assertEqual(done.returncode != 0, fails, done.stderr)
        return done.stdout + done.stderr


class Pandoc(Host):
    needs = "pandoc"

    def convert(self, page, *options, fails=False):
        write("docs/sub/a.md", page)
        return self.call("pandoc", "-L", str(PLUGINS / "gridglow.lua"), "docs/sub/a.md", *options,
                         fails=fails)

    def test_every_form_of_fence_is_one_figure(self):
        for reader, page in (("markdown", fence("gridglow room", "\n" + ROOM)),
                             ("markdown", fence("{.gridglow .room}", ROOM)),
                             ("markdown", fence("{.gridglow command=room}", ROOM)),
                             ("gfm", fence("gridglow room", ROOM)),
                             ("gfm", fence("gridglow", "gridglow room\n" + ROOM))):
            shown = "````\n" + fence("gridglow room", BAD) + "````\n"
            html = self.convert(f"Before\n\n{page}\n{shown}", "-f", reader, "-M",
                                "gridglow-style=house.style")
            self.assertEqual(html.count("<svg "), 1, page)
            self.assertIn('aria-label="A &lt;b> &amp; &quot;c&quot;"', html)
            self.assertIn("#123456", html)

    def test_the_rest_of_the_page_is_left_alone(self):
        example = "".join(f"    {line}\n" for line in fence("gridglow room", BAD).splitlines())
        for reader, raw in (("markdown-raw_html", "&lt;b&gt;x"), ("gfm", "<b>x")):
            html = self.convert(f"<b>x</b>\n\n{example}\n- ```c\n  int\n  ```\n\n" +
                                fence("gridglow room", ROOM), "-f", reader)
            self.assertEqual(html.count("<svg "), 1)
            self.assertIn(raw, html)
            self.assertIn("```gridglow room", html)
        html = self.convert(f"<!--\n{fence('gridglow snowflake 0', '')}-->\n\n" +
                            fence("gridglow snowflake 2", ""), "-f", "gfm")
        self.assertIn('aria-label="gridglow snowflake 2"', html)

    def test_each_output_gets_its_format(self):
        page = fence("gridglow render rain.tsv", "view heat\n")
        self.convert(page, "-o", "a.docx")
        self.assertTrue(any(n.endswith(".png") for n in zipfile.ZipFile("a.docx").namelist()))
        if "fonts" in os.environ.get("FEATURES", "fonts"):
            self.convert(page, "-o", "docs/a.tex")
            name = re.search(r"gridglow-\w+\.pdf", Path("docs/a.tex").read_text())[0]
            self.assertTrue(Path("docs", name).read_bytes().startswith(b"%PDF"))
        self.convert(fence("gridglow room", "animate\n" + ROOM), "-o", "a.html")
        self.assertIn(b"acTL", next(Path().glob("gridglow-*.png")).read_bytes())

    def test_failures_name_their_place(self):
        self.assertIn("docs/sub/a.md:7:2: '?'",
                      self.convert("a\n\n" + fence("gridglow room", BAD), fails=True))
        self.assertRegex(self.convert(fence("gridglow room", "key z=z\n" + ROOM)),
                         r"WARNING.*docs/sub/a.md:1: note: the legend")
        self.assertIn("a.md:1: the figure took over 1 s", self.convert(
            fence("gridglow crystal", SLOW), "-M", "gridglow-timeout=1", fails=True))
        self.assertIn("meson install", self.convert(
            fence("gridglow room", ROOM), "-M", "gridglow-command=absent", fails=True))


class MkDocs(Host):
    needs = "mkdocs"

    def build(self, page, settings="style: house.style", fails=False):
        write("docs/sub/a.md", page)
        write("mkdocs.yml", "site_name: a\nmarkdown_extensions:\n"
              f"  - admonition\n  - gridglow.markdown: {{{settings}}}\n")
        return self.call("mkdocs", "build", "--strict", fails=fails)

    def test_fences_are_figures_wherever_they_stand(self):
        inner = fence("gridglow render", "view heat\nvalues\n--\n7\t\t8\n")
        self.build(fence("gridglow render rain.tsv", "view heat\n") + "\n!!! note\n\n" +
                   "".join(f"    {line}\n" for line in inner.splitlines()) +
                   "\n````\n" + fence("gridglow room", BAD) + "````\n")
        html = Path("site/sub/a/index.html").read_text()
        self.assertEqual(html.count('class="gridglow"'), 2)
        self.assertEqual(html.count(">no value<"), 4)  # tabs are kept, in both themes
        self.assertIn("#123456", html)

    def test_examples_and_comments_are_not_drawn(self):
        bad = fence("gridglow room", BAD)
        self.build("Text\n\n" + "".join(f"    {line}\n" for line in bad.splitlines()) +
                   f"\n<!--\n{bad}-->\n\n- ```c\n  int\n  ```\n\n" +
                   fence("gridglow render", "--\nab\n>```\ncd\n"))
        self.assertEqual(Path("site/sub/a/index.html").read_text().count('class="gridglow"'), 1)
        self.assertNotIn("gridglow-figure", Path("site/search/search_index.json").read_text())
        self.assertIn("a.md:1: this figure's fence is never closed",
                      self.build("```gridglow room\n", fails=True))

    def test_failures_name_their_place(self):
        said = self.build("---\ntitle: a\n---\n\n" + fence("gridglow room", BAD), fails=True)
        self.assertIn("docs/sub/a.md:9:2: '?'", said)
        self.assertNotIn("Traceback", said)
        self.assertRegex(self.build(fence("gridglow room", "key z=z\n" + ROOM), fails=True),
                         r"WARNING.*a.md:1: note: the legend")
        self.assertIn("took over 0.2 s",
                      self.build(fence("gridglow crystal", SLOW), "timeout: 0.2", fails=True))
        self.assertIn("meson install",
                      self.build(fence("gridglow room", ROOM), "command: absent", fails=True))

    def test_the_example_site_builds(self):
        if "material" not in self.call("mkdocs", "build", "--help"):
            self.skipTest("MkDocs Material is not installed")
        shutil.copytree(ROOT / "samples/site", "example")
        os.chdir("example")
        self.call("mkdocs", "build", "--strict")
        html = Path("site/index.html").read_text()
        self.assertEqual(html.count('<div class="gridglow-figure">'),
                         Path("docs/index.md").read_text().count("```gridglow"))
        self.assertIn('<img class="gg-on-dark" alt="A player slides', html)


class Sphinx(Host):
    needs = "sphinx-build"

    def build(self, builder, head, body, fails=False):
        write("docs/conf.py", 'extensions = ["gridglow.sphinx"]\ngridglow_style = "../house.style"')
        write("docs/index.rst", "A\n=\n\n.. toctree::\n\n   sub/a\n")
        write("docs/sub/a.rst", f"B\n=\n\n.. gridglow:: {head}\n   :caption: The *room*\n"
              "   :alt: Rays\n\n" +
              "".join(f"   {line}\n" for line in body.splitlines()))
        return self.call("sphinx-build", "-qW", "-b", builder, "docs", builder, fails=fails)

    def test_html_and_latex_have_the_figure_and_its_caption(self):
        self.build("html", "render rain.tsv", "view heat")
        self.assertRegex(Path("html/sub/a.html").read_text(),
                         r"(?s)<svg aria-label=.Rays.*#123456.*<em>room</em>")
        if "fonts" in os.environ.get("FEATURES", "fonts"):
            self.build("latex", "room", ROOM)
            tex = next(Path("latex").glob("*.tex")).read_text()
            name = re.search(r"(?s)includegraphics\{(gridglow-\w+\.pdf).*caption\{The", tex)[1]
            self.assertTrue(Path("latex", name).read_bytes().startswith(b"%PDF"))

    def test_failures_name_their_place(self):
        self.assertIn("sub/a.rst:11:2: '?'", self.build("html", "room", BAD, fails=True))
        self.assertIn("a.rst:4: note: the legend",
                      self.build("html", "room", "key z=z\n" + ROOM, fails=True))


class Python(Host):
    needs = sys.executable

    def test_lists_and_text_are_drawn_and_saved(self):
        import gridglow
        self.assertEqual(str(gridglow.draw("room", ["+--+", "|C |", "+--+"])), "+--+\n|C |\n+--+\n")
        figure = gridglow.draw("render", [[10], [None], [25]], range=(0, 50), legend=False,
                               path=[(0, 0), (0, 2)], label=["0,0=a", "0,2=b"])
        self.assertIn(b"[10],\n    [null],\n    [25]", figure.render("json"))
        self.assertIn(b'["a", "b"]', gridglow.draw("render", {"a": [1], "b": [2]}).render("json"))
        figure.save("a.png")
        self.assertEqual(Path("a.png").read_bytes(), figure._repr_png_()[0])
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            chance = gridglow.draw("crystal", 20)
        self.assertEqual(chance.render("json"), chance.render("json"))
        with self.assertRaisesRegex(gridglow.Error, "<stdin>:1:2: '.' is not a room"):
            gridglow.draw("room", "|?|")
        with self.assertWarnsRegex(UserWarning, "the legend leaves out"):
            gridglow.draw("room", "C", key="z=z")

    @unittest.skipUnless(importlib.util.find_spec("pandas"), "pandas is not installed")
    def test_arrays_and_frames_keep_their_numbers_and_names(self):
        import json
        import gridglow
        import numpy
        import pandas
        array = numpy.arange(3000).reshape(50, 60) / 7
        self.assertEqual(json.loads(gridglow.draw("render", array).render("json"))["values"],
                         array.tolist())
        frame = pandas.DataFrame([[1, numpy.nan], [3, 4]], pandas.Index([7, 8], name="true"),
                                 ["a,b", "NA"])
        figure = gridglow.draw("render", frame)
        read = json.loads(figure.render("json"))
        self.assertEqual([read["values"], read["row_names"], read["column_names"]],
                         [[[1, None], [3, 4]], ["7", "8"], ["a,b", "NA"]])
        self.assertIn(b">true<", figure.render("svg"))


if __name__ == "__main__":
    host = globals()[sys.argv[1]]
    if not shutil.which(host.needs):
        print(f"skipped, since {host.needs} is not installed")
        sys.exit(77)
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(PLUGINS))
    os.environ.update(GRIDGLOW=os.path.abspath(sys.argv[2]), PYTHONPATH=str(PLUGINS),
                      PYTHONDONTWRITEBYTECODE="1")
    unittest.main(argv=sys.argv[:2])
