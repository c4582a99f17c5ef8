"""Runs the examples in the README and the manual, each page in a folder of its own, from top to bottom.

A block with title="NAME" is written to that file. A `python` block is run, and a `pycon` block is a doctest.
In a `console` block each `$` line is run, and must print the lines below it; `...` stands for anything.
"""

import contextlib
import doctest
import io
import re
import shlex
from pathlib import Path

import pytest

from cardrules.cli.main import main

ROOT = Path(__file__).parents[1]
BLOCK = re.compile(r'^```(\w*)(?: title="([^"]+)")?\n(.*?)^```$', re.MULTILINE | re.DOTALL)


def examples(page):
    blocks = BLOCK.findall(page.read_text(encoding="utf-8"))
    return [block for block in blocks if block[1] or block[0] in ("python", "pycon", "console")]


PAGES = [page for page in (ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))) if examples(page)]


def output_of(command):
    program, *words = shlex.split(command)
    if program == "cat":
        return Path(*words).read_text(encoding="utf-8")
    assert program == "cardrules"
    said = io.StringIO()
    with contextlib.redirect_stdout(said), contextlib.redirect_stderr(said):
        main(words)
    return said.getvalue()


def check_console(text):
    for exchange in re.split(r"^\$ ", text, flags=re.MULTILINE)[1:]:
        command, _, wanted = exchange.partition("\n")
        said = " ".join(output_of(command).split())
        agrees = doctest.OutputChecker().check_output(" ".join(wanted.split()), said, doctest.ELLIPSIS)
        assert agrees, (command, said)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_examples(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {"__name__": "example"}
    for language, title, text in examples(page):
        if title:
            Path(title).parent.mkdir(parents=True, exist_ok=True)
            Path(title).write_text(text, encoding="utf-8")
        elif language == "python":
            exec(compile(text, page.name, "exec"), names)
        elif language == "pycon":
            test = doctest.DocTestParser().get_doctest(text, names, page.name, page.name, 0)
            runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE)
            assert runner.run(test, clear_globs=False).failed == 0
            names = test.globs
        else:
            check_console(text)


def test_the_readme_links_to_pages_that_exist():
    links = re.findall(r"\]\((docs/[^)#]+)", (ROOT / "README.md").read_text(encoding="utf-8"))
    assert links
    assert [link for link in links if not (ROOT / link).exists()] == []
