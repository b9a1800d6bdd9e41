"""Runs each plug-in in its real host. Usage: hosts.py HOST|all COMMAND.

One HOST that is not installed is skipped, with exit code 77. With `all`, it fails.
"""

import importlib.util
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
import warnings
import zipfile
from fractions import Fraction
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parents[2]
PLUGINS = ROOT / "src/plugins"
ROOM = "title A <b> & \"c\"\n--\n+---+\n|C \\|\n+---+\n"
BAD = "title x\n--\n+-+\n|?|\n"  # the fault is in the fourth line
SLOW = "habit plate\nradius 1000\n"
TABS = "view heat\nseparator tab\nheaders none\nvalues\n--\n7\t\t8\n"
WORDS = "alt zebra\ntitle giraffe ] ]> <i> &\nview text\n--\nokapi\n"
ADVICE = "```gridglow\n  gridglow room"
HAS_PDF = "fonts" in os.environ.get("FEATURES", "fonts")
# A figure, and what a host makes of the same fence without the plug-in.
FIGURE = r'(?s)<div\s+class="gridglow-figure">.*?</div>'
CODE = r'(?s)(<div class="[^"]*hi[^"]*">)?<pre[^>]*>(?:(?!</pre>).)*stand-in.*?</pre>(?(1)</div>)'
WHOLE = "gridglow render\nalt stand-in\n\n--\n#.#\n"


def fence(info, body, marks="```"):
    return f"{marks}{info}\n{body}{marks}\n"


def indent(text, prefix="    "):
    return "".join(f"{prefix}{line}\n" for line in text.splitlines())


def page(name):
    return (ROOT / "tests/plugins/pages" / name).read_text()


def write(name, text):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text)


class Host(unittest.TestCase):
    programs = modules = themes = ()
    maxDiff = None

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.addCleanup(os.chdir, ROOT)
        os.chdir(folder.name)
        write("docs/sub/rain.tsv", "1\t\t3\n4\t5\t6\n")
        write("house.style", "fg #123456\n")

    def call(self, *words, fails=False, **more):
        done = subprocess.run(words, capture_output=True, text=True, **more)
        self.assertEqual(done.returncode != 0, fails, done.stderr + done.stdout[:500])
        self.assertNotIn("Traceback", done.stderr if words[2:3] != ("sphinx",) else "")
        return done.stdout + done.stderr

    def assert_same_but_figures(self, drawn, plain, count, code=CODE):
        drawn, found = re.subn(FIGURE, "FIGURE", drawn)
        self.assertEqual(found, count)
        self.assertEqual(*(re.sub(r"\s*FIGURE\s*", " FIGURE ", each)
                           for each in (drawn, re.sub(code, "FIGURE", plain))))


class Pandoc(Host):
    programs = ["pandoc"]
    filter = ["-L", str(PLUGINS / "gridglow.lua")]

    def convert(self, text, *options, **more):
        write("docs/sub/a.md", text)
        return self.call("pandoc", "docs/sub/a.md", *options, *self.filter, **more)

    def test_every_form_of_fence_is_one_figure(self):
        whole = fence("gridglow", "gridglow room\n\n" + ROOM)
        for reader, text in (("markdown", whole), ("gfm", whole), ("commonmark_x", whole),
                             ("markdown", fence("gridglow room", ROOM)),
                             ("markdown-smart", fence("gridglow room", ROOM, "~~~")),
                             ("markdown", indent(fence("gridglow room", ROOM), "> ")),
                             ("markdown", fence("{.gridglow .room}", ROOM)),
                             ("markdown", fence("{.gridglow command=room}", ROOM)),
                             ("gfm", fence("gridglow room", ROOM))):
            with self.subTest(reader=reader, text=text):
                shown = fence("", fence("gridglow room", BAD), "````")
                html = self.convert(f"\ufeff{text}\n{shown}", "-f", reader, "-M",
                                    "gridglow-style=house.style")
                self.assertEqual(html.count("<svg "), 1)
                self.assertIn('aria-label="A &lt;b> &amp; &quot;c&quot;"', html)
                self.assertIn("#123456", html)
        self.assertIn("<svg ", self.call("pandoc", *self.filter, input=whole))
        self.assertIn("<svg ", self.convert(page("deflist.md")))
        for info, body in (("gridglow render", TABS), ("gridglow", "gridglow render\n" + TABS)):
            self.assertIn(">no value<", self.convert(fence(info, body)))

    def test_only_the_fence_changes(self):
        write("cut.lua", "function Div(div) if div.classes[1] == 'cut' then return {} end end")
        text = ("# Top\n\n::: cut\nSecret\n\n" + fence("gridglow snowflake 3", "") + ":::\n\n" +
                "![x](x.png) ``gridglow snowflake 1`` is a command.[^1]\n\n[^1]: Note\n\n" +
                "As in:\n\n" + indent(fence("gridglow room", BAD)) + "\n" +
                f"<!--\n{fence('gridglow snowflake 0', '')}-->\n\n" + page("pandoc-page.md") +
                "\n- item\n\n" + indent(fence("gridglow", WHOLE), "  ") + "\nEnd\n")
        short = r"|<p><code>gridglow snowflake 1</code></p>"
        for options in ([], ["--file-scope"], ["--shift-heading-level-by=1"], ["--strip-comments"],
                        ["-f", "markdown+rebase_relative_paths"]):
            with self.subTest(options=options):
                options = [*options, "--wrap=none", "-L", "cut.lua"]
                drawn = self.convert(text, *options)
                self.assertNotIn("Secret", drawn)
                self.assert_same_but_figures(
                    drawn, self.call("pandoc", "docs/sub/a.md", *options), 2, CODE + short)

    def test_figures_that_look_alike_keep_their_commands_and_folders(self):
        flakes = [fence(f"gridglow snowflake {level}", "") for level in (0, 1, 2)]
        text = f"<!--\n{flakes[0]}-->\n\n{flakes[1]}\n{flakes[2]}"
        self.assertEqual(re.findall('aria-label="gridglow (.*?)"', self.convert(text, "-f", "gfm")),
                         ["snowflake 1", "snowflake 2"])
        write("cut.lua", "function Pandoc(all) all.blocks:remove(2) return all end")
        self.assertIn(ADVICE, self.convert(text, "-f", "gfm", "-L", "cut.lua", fails=True))
        text = fence("gridglow", "gridglow render word.txt\nview text\n")
        for name, words in (("b.md", text), ("word.txt", "outer"), ("docs/sub/word.txt", "inner")):
            write(name, words)
        for options in ([], ["--file-scope"]):
            self.assertRegex(self.convert(text, "b.md", "-t", "plain", *options), r"inner\s+outer")

    def test_a_fence_that_pandoc_misreads_fails_and_shows_the_form(self):
        flake = fence("gridglow snowflake 1", "")
        for text in (fence("gridglow room", "title x\n\n" + ROOM) + "\nText\n\n" + fence("", "x\n"),
                     f"Text\n{flake}", "Text\n" + fence("gridglow snowflake 1", "", "~~~"),
                     f"<div>\n{flake}</div>\n", f"`gridglow snowflake 1`\n\n{flake}"):
            with self.subTest(text=text):
                self.assertIn(ADVICE, self.convert(text, fails=True))
        for reader in ("markdown", "gfm"):
            for body in (ROOM, "--\nC\n"):
                self.assertIn(ADVICE, self.call("pandoc", "-f", reader, *self.filter, fails=True,
                                                input=fence("gridglow room", body)))

    def test_a_page_chooses_no_program_and_no_file_from_outside(self):
        room = fence("gridglow", "gridglow room\n" + ROOM)
        write("program", "#!/bin/sh\ntouch \"$0.ran\"\n")
        os.chmod("program", 0o755)
        self.assertIn("<svg ", self.convert(f"---\ngridglow-command: ./program\n---\n\n{room}"))
        self.assertFalse(Path("program.ran").exists())
        self.assertIn("#123456", self.convert(f"---\ngridglow-style: ./house.style\n---\n\n{room}"))
        write("marker.style", "marker\n")
        write("docs/.hidden.style", "marker\n")
        os.symlink("../marker.style", "docs/link.style")
        for reader in ("markdown", "gfm"):
            for name in ("../marker.style", "sub/../../marker.style", "link.style", ".hidden.style",
                         os.path.abspath("marker.style"), "!!str ../marker.style"):
                said = self.call("pandoc", "-f", reader, *self.filter, cwd="docs", fails=True,
                                 input=f"---\ngridglow-style: {name}\n---\n\n{room}")
                self.assertIn("-M gridglow-style=", said)
                self.assertNotRegex(said, r"marker(?!\.)")
        self.assertIn("#123456", self.call("pandoc", *self.filter, "-M",
                                           "gridglow-style=../house.style", cwd="docs", input=room))

    def test_a_caption_a_name_and_a_width_are_kept(self):
        html = self.convert(page("caption.md"))
        self.assertRegex(html, r'(?s)id="fig:m".*width:50%.*<figcaption>\s*A small map\s*</figcap')
        self.assertNotIn("WARNING", html)
        self.assertRegex(self.convert(page("caption.md").replace("small", "<b> *big*")),
                         r"A &lt;b&gt; <em>big</em> map")
        self.convert(page("caption.md"), "-o", "a.docx")
        self.assertIn(b"A small map", zipfile.ZipFile("a.docx").read("word/document.xml"))
        if HAS_PDF:
            self.assertRegex(self.convert(page("caption.md"), "-t", "latex"),
                             r"(?s)width=0\.5.*caption\{A small map\}\\label\{fig:m\}")

    def test_each_output_gets_its_format(self):
        text = fence("gridglow render rain.tsv", "view heat\n")
        for name in ("a.docx", "a.epub"):
            self.convert(text, "-M", "title=a", "-o", name)
            self.assertTrue(any(n.endswith(".png") for n in zipfile.ZipFile(name).namelist()))
        if HAS_PDF:
            self.convert(text, "-o", "docs/a.tex")
            name = re.search(r"gridglow-\w+\.pdf", Path("docs/a.tex").read_text())[0]
            self.assertTrue(Path("docs", name).read_bytes().startswith(b"%PDF"))
        self.convert(fence("gridglow room", "animate\n" + ROOM), "-o", "a.html")
        self.assertIn(b"acTL", next(Path().glob("gridglow-*.png")).read_bytes())

    def test_failures_name_their_place(self):
        self.assertIn("docs/sub/a.md:7:2: '?'",
                      self.convert("a\n\n" + fence("gridglow room", BAD), fails=True))
        self.assertIn("docs/sub/a.md:8:2: '?'", self.convert(
            "a\n\n" + fence("gridglow", "gridglow room\n" + BAD), fails=True))
        said = self.convert(fence("gridglow room", "key z=z\n" + ROOM))
        self.assertEqual(len(re.findall(r"WARNING.*docs/sub/a.md:\d: note: the legend", said)), 1)
        self.assertIn("a.md:1: the figure took over 1 s", self.convert(
            fence("gridglow crystal", SLOW), "-M", "gridglow-timeout=1", fails=True))
        self.assertIn("Put the bin folder", self.convert(
            fence("gridglow room", ROOM), env={**os.environ, "GRIDGLOW": "absent"}, fails=True))


class Site(Host):
    """What must hold for any theme, and either of Markdown's fence parsers."""

    theme = extensions = ""

    def build(self, text, settings="style: house.style", fails=False):
        write("docs/sub/a.md", text)
        plug_in = f"gridglow.markdown: {{{settings}}}" if settings else ""
        write("mkdocs.yml", f"site_name: a\ntheme: {self.theme}\nmarkdown_extensions: "
              f"[admonition, def_list, footnotes, {self.extensions}, {plug_in}]\n")
        said = self.call(sys.executable, "-m", "mkdocs", "build", "--strict", fails=fails)
        return said if fails else Path("site/sub/a/index.html").read_text()

    def test_fences_are_figures_wherever_they_stand(self):
        inner = fence("gridglow render", TABS)
        html = self.build("\ufeff" + fence("gridglow render rain.tsv", "view heat\n") +
                          f"\n!!! note\n\n{indent(inner)}\n{indent(inner, '> ')}\n" +
                          "- " + indent(inner, "  ")[2:] + f"\nTerm\n\n:   {indent(inner)[4:]}\n" +
                          fence("gridglow", "gridglow render\n" + TABS, "~~~") +
                          fence("{.gridglow .render}", TABS) +
                          fence("gridglow render", "--\nab\n>```\ncd\n"))
        self.assertEqual(html.count('class="gridglow"'), 8)
        self.assertEqual(html.count("no value"), 7 * 2)  # tabs are kept, in both themes
        self.assertIn("#123456", html)

    def test_only_the_fence_changes(self):
        bad, whole = fence("gridglow room", "\n" + BAD), fence("gridglow", WHOLE)
        text = (f"# Top\n\nText[^1]\n{whole}More\n\n{indent(bad)}\nOr:\n\n" +
                fence("", bad + whole.replace("stand-in", "x"), "````") + "\n" +
                "- a\n\n" + indent(fence("c", "int\n")) + "\n" + fence("c", "int\ta;\n") +
                f"\n<div>\n{whole}</div>\n\n[^1]: `gridglow room`\n\n{whole}")
        drawn, plain = (re.search(r'(?s)<h1 id="top".*footnote-backref', html)[0]
                        for html in (self.build(text), self.build(text, "")))
        # Code blocks are numbered for their lines' anchors, and a figure is not one of them.
        drawn, plain = (re.sub(r'"line-\d+', '"line', html) for html in (drawn, plain))
        self.assert_same_but_figures(drawn, plain, 3)

    def test_a_figure_in_a_comment_stays_in_it(self):
        html = self.build("<!--\n" + fence("gridglow room", BAD + "--> x\n") + "-->\n\nText\n")
        self.assertRegex(html, r"(?s)<!--\s+```gridglow room\n.*--&gt; x\n```\s+-->\s+<p>Text<")

    def test_a_caption_and_a_name_are_kept(self):
        html = self.build(fence('{.gridglow #m caption="A <b> map"}', WHOLE) +
                          fence('gridglow room {caption="Rays"}', ROOM))
        self.assertRegex(html, r'(?s)<figure id="m">.*?</svg>\s*</div><figcaption>A &lt;b&gt; map<')
        self.assertIn("<figcaption>Rays<", html)

    def test_the_search_index_holds_only_the_alt_text(self):
        html = self.build("# Top\n\n" + fence("gridglow render", WORDS) +
                          fence("gridglow room", "alt bison\nanimate\n" + ROOM))
        index = json.loads(Path("site/search/search_index.json").read_text())
        words = {word for entry in index["docs"]
                 for word in re.sub(r"</?p>|&gt;|>", " ", entry["text"]).split()}
        self.assertEqual(words - {"Top"}, {"zebra", "bison"})
        shown = ElementTree.fromstring(re.search(FIGURE, html)[0]).itertext()
        self.assertIn("giraffe ] ]> <i> &", list(shown))

    def test_failures_name_their_place(self):
        self.assertIn("docs/sub/a.md:9:2: '?'", self.build(
            "---\ntitle: a\n---\n\n" + fence("gridglow room", BAD), fails=True))
        self.assertIn("docs/sub/a.md:6:2: '?'",
                      self.build(fence("gridglow", "gridglow room\n" + BAD), fails=True))
        self.assertIn("a.md:1: this figure's fence is never closed",
                      self.build("```gridglow room\n", fails=True))


class MkDocs(Site):
    modules = ["mkdocs"]
    theme, extensions = "mkdocs", "codehilite"

    def test_settings_and_notes_reach_their_place(self):
        said = self.build(fence("gridglow room", "key z=z\n" + ROOM), fails=True)
        self.assertEqual(len(re.findall(r"WARNING.*a.md:\d: note: the legend", said)), 1)
        self.assertIn("took over 0.2 s",
                      self.build(fence("gridglow crystal", SLOW), "timeout: 0.2", fails=True))
        self.assertIn("Install gridglow's wheel",
                      self.build(fence("gridglow room", ROOM), "command: absent", fails=True))

    def test_only_a_figure_with_no_theme_follows_the_site(self):
        import markdown
        write("dark.style", "theme: dark\n")
        for lines, style, follows in (("", "", True), ("--theme=mono\n", "", False),
                                      ("", "dark.style", False), ("animate\n", "", True),
                                      ("animate\nno-animate\n", "dark.style", False)):
            html = markdown.markdown(fence("gridglow room", lines + ROOM),
                                     extensions=["gridglow.markdown"],
                                     extension_configs={"gridglow.markdown": {"style": style}})
            self.assertEqual('class="gg-on-dark"' in html, follows, lines)
            self.assertEqual("<img" in html, lines == "animate\n")


class Material(Site):
    modules, themes = ["mkdocs", "pymdownx"], ["material"]
    theme = "{name: material, font: false}"
    extensions = ("pymdownx.superfences: {preserve_tabs: true}, pymdownx.snippets, "
                  "pymdownx.highlight: {line_spans: line}")

    def test_snippets_hold_figures_and_stand_in_them(self):
        write("room.md", fence("gridglow room", ROOM))
        write("room.glow", "gridglow room\n" + ROOM)
        write("room.txt", ROOM)
        text = ('--8<-- "room.md"\n\n' + fence("gridglow room", '--8<-- "room.txt"\n') +
                "\n!!! note\n\n" + indent(fence("gridglow", '--8<-- "room.glow"\n')) + "\n")
        figures = re.findall(FIGURE, self.build(text))
        self.assertEqual(figures, re.findall(FIGURE, self.build(Path("room.md").read_text())) * 3)
        self.assertIn("a.md:17:2: '?'", self.build(text + fence("gridglow room", BAD), fails=True))

    def test_fences_that_only_superfences_knows_hide_no_figure(self):
        example = fence('md title="a"', fence("gridglow room", BAD), "````")
        html = self.build(fence('c title="a"', "int\n") + fence("gridglow room", ROOM) +
                          "\n!!! note\n\n" + indent(example))
        self.assertEqual(html.count('class="gridglow"'), 1)

    def test_the_example_site_builds(self):
        shutil.copytree(ROOT / "samples/site", "example")
        os.chdir("example")
        self.call(sys.executable, "-m", "mkdocs", "build", "--strict")
        html = Path("site/index.html").read_text()
        self.assertEqual(html.count('<div class="gridglow-figure">'),
                         Path("docs/index.md").read_text().count("```") // 2)
        self.assertIn('<img class="gg-on-dark" alt="A player slides', html)


class Book(Host):
    def build(self, text, builder="html", fails=False, plug_in="gridglow.sphinx"):
        extensions = [*self.modules[1:], *filter(None, [plug_in])]
        write("docs/conf.py", f'extensions = {extensions}\ngridglow_style = "../house.style"\n'
              'version = copyright = "1"\nsuppress_warnings = ["epub.unknown_project_files"]\n')
        write("docs/index.rst", "A\n=\n\n.. toctree::\n\n   sub/a\n")
        write("docs/sub/a" + self.suffix, text)
        said = self.call(sys.executable, "-m", "sphinx", "-qEW" if plug_in else "-qE", "-b",
                         builder, "docs", builder, fails=fails)
        return said if fails or builder != "html" else Path("html/sub/a.html").read_text()


class Sphinx(Book):
    modules, suffix = ["sphinx"], ".rst"

    def figure(self, head, body, options=":caption: The *room*\n:alt: Rays"):
        return f"B\n=\n\n.. gridglow:: {head}\n" + indent(f"{options}\n\n{body}", "   ")

    def test_html_and_latex_have_the_figure_and_its_caption(self):
        self.assertRegex(self.build(self.figure("render rain.tsv", "view heat")),
                         r"(?s)<svg aria-label=.Rays.*#123456.*<em>room</em>")
        if HAS_PDF:
            self.build(self.figure("", "gridglow room\n" + ROOM), "latex")
            tex = next(Path("latex").glob("*.tex")).read_text()
            name = re.search(r"(?s)includegraphics\{(gridglow-\w+\.pdf).*caption\{The", tex)[1]
            self.assertTrue(Path("latex", name).read_bytes().startswith(b"%PDF"))

    def test_an_option_works_or_fails_the_build(self):
        self.assertRegex(self.build(self.figure("room", ROOM, ":align: right")),
                         r'(?s)class="[^"]*align-right.*<svg ')
        self.assertIn("a.rst:4: :align: must be",
                      self.build(self.figure("room", ROOM, ":align: up"), fails=True))
        self.assertIn("a.rst:4: there is no option :scale:",
                      self.build(self.figure("room", ROOM, ":scale: 50"), fails=True))

    def test_only_the_directive_changes(self):
        text = ("B\n=\n\nText [#]_\n\n{}\n.. [#] Note\n\n..\n   .. gridglow:: absent\n\n"
                "::\n\n   .. gridglow:: absent\n")
        drawn = self.build(text.format(".. gridglow::\n\n" + indent(WHOLE, "   ")))
        plain = self.build(text.format(".. container::\n\n   stand-in\n"), plug_in="")
        self.assert_same_but_figures(drawn, plain, 1, "<p>stand-in</p>")

    def test_an_epub_is_well_formed(self):
        self.build(self.figure("render", WORDS) + self.figure("room", "animate\n" + ROOM)[4:],
                   "epub")
        tags = [each.tag.split("}")[1] for each in ElementTree.parse("epub/sub/a.xhtml").iter()]
        self.assertEqual([tags.count("svg"), tags.count("img")], [1, 2])

    def test_the_search_index_holds_only_the_alt_text(self):
        self.build(self.figure("render", WORDS, ""))
        self.assertEqual(re.findall("zebra|giraff|okapi|render|prefer",
                                    Path("html/searchindex.js").read_text()), ["zebra"])

    def test_failures_name_their_place(self):
        self.assertIn("sub/a.rst:11:2: '?'", self.build(self.figure("room", BAD), fails=True))
        self.assertRegex(self.build(self.figure("room", "key z=z\n" + ROOM), fails=True),
                         r"a.rst:\d: note: the legend")


class MyST(Book):
    modules, suffix = ["sphinx", "myst_parser"], ".md"

    def test_every_form_of_fence_is_the_same_figure(self):
        body = "alt Rain\nview heat\n--\n1,2\n3,40\n"
        write("docs/sub/part.txt", "Text\n\n" + fence("gridglow render", body))
        html = self.build("\n".join([
            page("myst-alt.md"), page("myst-alt.md")[5:].replace("Rain\n\n", "Rain\n"),
            fence("gridglow", "gridglow render\n" + body), fence("gridglow render", body),
            indent(fence("gridglow render", body), "> "),
            fence("{note}", fence("gridglow render", body), "````"),
            fence("{include} part.txt", ""), fence("{gridglow}", "gridglow render\n" + body)]))
        figures = re.findall(FIGURE, html)
        self.assertEqual(figures, figures[-1:] * 8)
        self.assertIn(">40<", figures[0])  # the end of the heat view's scale

    def test_only_the_fence_changes(self):
        text = ("# B\n\nText[^1]\n\n[^1]: Note\n\n" + fence("gridglow", WHOLE) +
                f"\n<!--\n{fence('gridglow room', BAD)}-->\n\n" +
                fence("text", fence("gridglow room", BAD), "````"))
        drawn = re.sub(r'<div class="docutils container">\n(.*?</div>)</div>', r"\1",
                       self.build(text), flags=re.S)
        self.assert_same_but_figures(drawn, self.build(text, plug_in=""), 1,
                                     r'(?s)<div class="highlight-gridglow.*?</div>\n</div>')

    def test_failures_name_their_place(self):
        for info, head, line in (("{gridglow} room", "", 7), ("{gridglow} room", ":alt: a\n", 8),
                                 ("{gridglow} room", ":alt: a\n:name: b\n\n", 10),
                                 ("gridglow room", "", 7), ("gridglow", "gridglow room\n", 8)):
            self.assertIn(f"sub/a.md:{line}:2: '?'",
                          self.build("# B\n\n" + fence(info, f"{head}{BAD}\n"), fails=True))


class Data(Host):
    def assert_table(self, data, values, columns=None, rows=None):
        import gridglow
        read = json.loads(gridglow.draw("render", data).render("json"))
        self.assertEqual([read["values"], read.get("column_names"), read.get("row_names")],
                         [values, columns, rows])


class Python(Data):
    def test_lists_and_text_are_drawn_and_saved(self):
        import gridglow
        self.assertEqual(str(gridglow.draw("room", ["+--+", "|C |", "+--+"])), "+--+\n|C |\n+--+\n")
        figure = gridglow.draw("render", [[10], [None], [25]], range=(0, 50), legend=False,
                               path=[(0, 0), (0, 2)], label=["0,0=a", "0,2=b"], alt="A café")
        self.assertIn(b"[10],\n    [null],\n    [25]", figure.render("json"))
        figure.save("a.png")
        self.assertEqual((Path("a.png").read_bytes(), {"alt": "A café"}), figure._repr_png_())
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            chance = gridglow.draw("crystal", 20)
        self.assertEqual(chance.render("json"), chance.render("json"))
        with self.assertRaisesRegex(gridglow.Error, "<stdin>:1:2: '.' is not a room"):
            gridglow.draw("room", "|?|")

    def test_dicts_and_records_give_their_values(self):
        import gridglow
        self.assert_table({"a": [1, 2], "b": [3]}, [[1, 3], [2, None]], ["a", "b"])
        self.assert_table({"a": {"x": 1, "y": 2}, "b": {"y": 4, "z": 5}},
                          [[1, None], [2, 4], [None, 5]], ["a", "b"], ["x", "y", "z"])
        self.assert_table({7: 1, 8: 2}, [[1], [2]], None, ["7", "8"])
        self.assert_table([{"a": 1, "b": 2}, {"b": 4, "a": 3}], [[1, 2], [3, 4]], ["a", "b"])
        self.assert_table([[True, False], [Fraction(1, 4), 1.234]], [[1, 0], [0.25, 1.234]])
        self.assert_table([range(3), (n / 2 for n in range(3))], [[0, 1, 2], [0, 0.5, 1]])
        for data in ([[[[1], [2]]]], {"a": [[1, 2]]}, {"a": {0: 1}, "b": [2]}, [{"a": 1}, [2]],
                     [[1], 2], 1.5):
            with self.assertRaises(gridglow.Error, msg=data):
                gridglow.draw("render", data)

    def test_words_make_a_table_and_numbers_heat(self):
        import gridglow
        figure = gridglow.draw("render", [["ann", 1, True], ["007", None, float("nan")]])
        self.assertEqual(json.loads(figure.render("json"))["cells"],
                         [["ann", "1", "True"], ["007", "", ""]])
        self.assert_table([["1.5", "#"], [2, "-"]], [[1.5, None], [2, None]])

    def test_a_list_of_tables_is_panels(self):
        import gridglow
        write("both.txt", "a\n1,2\n\nb\n3,40\n")
        self.assertEqual(
            gridglow.draw("render", [[[1, 2]], [[3, 40]]], title=["a", "b"]).render("png"),
            gridglow.draw("render", Path("both.txt"), view="heat", separator="comma",
                          headers="none", split=True, captions=True).render("png"))
        self.assertRegex(str(gridglow.draw("render", [{"a": [1]}, {"a": ["one"]}])), "1 +one")
        for data, title in (([[[1]], {"a": [1]}], None), ([[[1]], [[2]]], ["a"]),
                            ([[[1]], [[]]], None)):
            with self.assertRaises(gridglow.Error, msg=data):
                gridglow.draw("render", data, title=title)

    def test_an_array_is_a_layer(self):
        import gridglow
        table = [[1, 2], [3, 4]]
        for data, layer, how, text in (
                (table, [[False, False], [False, True]], "tint", "..\n.x\n"),
                (table, [["a", None], ["", ">"]], "letters", "a.\n.>\n"),
                (table, [{"outline": [[0, 1], [2.0, 2]]}], "outline", ".1\n22\n"),
                ([table, table], {"hatch": [[[1, 0], [0, 0]], [[0, 0], [0, 1]]]}, "hatch",
                 "1.\n..\n\n..\n.1\n")):
            write("layer.txt", text)
            figure = gridglow.draw("render", data, layer=layer)
            figure.save("a.svg")
            figure.save("a.svg")
            from_file = gridglow.draw("render", data, layer=f"{how}=layer.txt")
            self.assertEqual(figure.render("png"), from_file.render("png"))
        for layer in ([[10, 1]], [1, 2], {"tint": 1}):
            with self.assertRaisesRegex(gridglow.Error, "layer", msg=layer):
                gridglow.draw("render", table, layer=layer)

    def test_save_replaces_no_file_that_was_read(self):
        import gridglow
        for name, text in (("a.txt", "#.\n"), ("b.txt", ".x\n"), ("s.txt", "fg red\n"),
                           ("f.glow", "gridglow render a.txt\n")):
            write(name, text)
        os.symlink("a.txt", "link.txt")
        figure = gridglow.draw("render", Path("a.txt"), layer="letters=b.txt", style="s.txt")
        stored = gridglow.draw("draw", Path("f.glow"))
        os.chdir("docs")
        for each, name in ((figure, "a.txt"), (figure, "link.txt"), (figure, "b.txt"),
                           (figure, "s.txt"), (stored, "a.txt"), (stored, "f.glow")):
            path = Path("..", name)
            before = path.read_text()
            with self.assertRaisesRegex(gridglow.Error, "would overwrite", msg=name):
                each.save(path)
            self.assertEqual(path.read_text(), before)
        write("a.txt", "another file")
        os.remove("../a.txt")
        stored.save("a.txt")
        self.assertEqual(Path("a.txt").read_text(), "#.\n")

    def test_each_warning_is_given_each_time(self):
        import gridglow
        with warnings.catch_warnings(record=True) as given:
            warnings.simplefilter("default")
            for _ in range(2):
                figure = gridglow.draw("room", ["+-+", "|C|", "+-+"], key="z=z")
                figure._repr_png_()
                figure.save("a.png")
        self.assertEqual([("the legend leaves out" in str(each.message), each.filename)
                          for each in given], [(True, __file__)] * 4)


class Pandas(Data):
    modules = ["pandas"]

    def test_arrays_keep_their_numbers(self):
        import gridglow
        import numpy
        array = numpy.arange(3000).reshape(50, 60) / 7
        self.assert_table(array, array.tolist())
        self.assert_table([list(row) for row in array[:2]], array[:2].tolist())
        truth = numpy.eye(2) > 0
        for data in (truth, list(truth), [list(row) for row in truth]):
            self.assert_table(data, [[1, 0], [0, 1]])
        self.assert_table(numpy.ma.masked_equal([[1, 2]], 2), [[1, None]])
        self.assertEqual(
            gridglow.draw("render", truth, values=truth[0, 0], legend=truth[0, 1],
                          path=[tuple(each) for each in numpy.argwhere(truth)]).text,
            gridglow.draw("render", truth, values=True, legend=False, path=[(0, 0), (1, 1)]).text)

    def test_arrays_and_frames_are_panels_and_layers(self):
        import gridglow
        import numpy
        import pandas
        stack = numpy.arange(12).reshape(2, 2, 3)
        self.assertEqual(gridglow.draw("render", stack, layer=stack > 4).text,
                         gridglow.draw("render", stack.tolist(), layer=(stack > 4).tolist()).text)
        frame = pandas.DataFrame(stack[0], ["north", "south"])
        svg = gridglow.draw("render", [frame, frame + 1]).render("svg")
        self.assertEqual(svg.count(b">north<"), 1)
        for name in ("layer", "overlay"):
            self.assertEqual(gridglow.draw("render", frame, **{name: frame > 2}).text,
                             gridglow.draw("render", frame, **{name: stack[0] > 2}).text)
        self.assertIn("view table", gridglow.draw("render", frame.assign(a=["up", "down"])).text)
        with self.assertRaisesRegex(gridglow.Error, "has 4"):
            gridglow.draw("render", stack[None])

    def test_frames_keep_their_numbers_and_names(self):
        import gridglow
        import pandas
        frame = pandas.DataFrame({"a,b": [True, False], "NA": pandas.array([None, 4], "Int64")},
                                 pandas.Index([7, 8], name="true"))
        values, columns = [[1, None], [0, 4]], ["a,b", "NA"]
        for data in (frame, frame.to_dict(), frame.to_dict("series")):
            self.assert_table(data, values, columns, ["7", "8"])
        for form in ("list", "records"):
            self.assert_table(frame.to_dict(form), values, columns)
        self.assert_table(frame["NA"], [[None], [4]], ["NA"], ["7", "8"])
        self.assertIn(b">true<", gridglow.draw("render", frame).render("svg"))
        with self.assertRaisesRegex(gridglow.Error, "two dimensions"):
            gridglow.draw("render", frame.to_dict("split"))


class Polars(Data):
    modules = ["polars"]

    def test_frames_keep_their_numbers_and_names(self):
        import gridglow
        import polars
        frame = polars.DataFrame({"0": [1, 2, 3], "1": [0.5, None, 2], "c": [True, False, True]})
        for data in (frame, frame.to_dict(), frame.to_dicts()):
            self.assert_table(data, [[1, 0.5, 1], [2, None, 0], [3, 2, 1]], ["0", "1", "c"])
        self.assert_table(frame["c"], [[1], [0], [1]], ["c"])
        with self.assertRaisesRegex(gridglow.Error, "LazyFrame"):
            gridglow.draw("render", frame.lazy())


if __name__ == "__main__":
    hosts = ["Pandoc", "MkDocs", "Material", "Sphinx", "MyST", "Python", "Pandas", "Polars"]
    if sys.argv[1] != "all":
        hosts, host = sys.argv[1:2], globals()[sys.argv[1]]
        missing = [name for name in host.programs if not shutil.which(name)]
        missing += [name for name in host.modules if not importlib.util.find_spec(name)]
        if host.themes and not missing:  # Debian keeps themes where only MkDocs finds them
            from mkdocs.utils import get_theme_names
            missing = [name for name in host.themes if name not in get_theme_names()]
        if missing:
            print(f"skipped, since {missing[0]} is not installed")
            sys.exit(77)
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(PLUGINS))
    os.environ.update(GRIDGLOW=os.path.abspath(sys.argv[2]), PYTHONPATH=str(PLUGINS),
                      PYTHONDONTWRITEBYTECODE="1")
    unittest.main(argv=[sys.argv[0], *hosts])
