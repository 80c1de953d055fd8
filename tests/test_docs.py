"""What the docs' own `pycon` and `console` tests cannot see."""

import inspect
import pkgutil
import re
from pathlib import Path

import pytest

from refcca import claims
from refcca.cli import main

ROOT = Path(__file__).parents[1]
PAGES = {
    path.relative_to(ROOT).as_posix(): path.read_text("utf-8")
    for path in [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
}
FENCE = re.compile(r"^```(.*)\n((?s:.*?))^```$", re.MULTILINE)
SCRIPTS = {
    f"{page}:{text.count(chr(10), 0, block.start()) + 1}": block[2]
    for page, text in PAGES.items()
    for block in FENCE.finditer(text)
    if block[1].startswith("python")
}
GLOSSARY = sorted({*re.findall(r"\| `([\w.]+)(?:\((.*)\))?` \|\n", PAGES["docs/glossary.md"])})


@pytest.mark.parametrize("place", SCRIPTS)
def test_python_blocks_run(place, docs_folder, monkeypatch):
    # Zensical does not fail when a block that makes a picture or a table raises.
    monkeypatch.syspath_prepend("docs/data")
    exec(compile(SCRIPTS[place], place, "exec"), {})


@pytest.mark.parametrize("page", PAGES)
def test_no_example_hides_in_a_block_that_is_not_run(page):
    for kind, body in FENCE.findall(PAGES[page]):
        if kind not in ("pycon", "console"):
            assert not re.search(r"^(>>>|\$) ", body, re.MULTILINE), body


@pytest.mark.parametrize("page", PAGES)
def test_quoted_commands_and_their_options_exist(page):
    text = PAGES[page]
    shell = "".join(body for kind, body in FENCE.findall(text) if kind == "sh")
    prose = FENCE.sub("", text)
    for line in re.findall(r"`refcca ([a-z][^`]*)`", prose) + re.findall(r"refcca (.*)", shell):
        command, words = main, line.split()
        while hasattr(command, "get_command") and words and words[0].islower():
            command = command.get_command(None, words.pop(0))
            assert command, line
        options = {"--help", *(o for p in command.params for o in p.opts + p.secondary_opts)}
        assert {word for word in words if word.startswith("--")} <= options, line


def test_the_overview_has_every_command():
    listed = re.findall(r"^\| \[`(\w+)`\]", PAGES["docs/commands.md"], re.MULTILINE)
    assert sorted(listed) == main.list_commands(None)


def test_the_glossary_names_exist():
    assert len(GLOSSARY) > 100
    for name, arguments in GLOSSARY:
        path, _, last = f"refcca.{name}".rpartition(".")
        owner = pkgutil.resolve_name(path)
        fields = [
            f for base in getattr(owner, "__mro__", ()) for f in inspect.get_annotations(base)
        ]
        assert last in fields or hasattr(owner, last), name
        for argument in re.findall(r"(\w+)=", arguments):
            assert argument in inspect.signature(getattr(owner, last)).parameters, name


def test_a_numbered_statement_has_its_source_and_an_example_at_its_link():
    for claim in claims.catalogue():
        if re.fullmatch(r".*/(definition|equation|property|theorem|algorithm)-\d+", claim.id):
            paper, anchor = claim.id.split("/")
            section = PAGES[f"docs/papers/{paper}.md"].split(f"{{#{anchor}}}\n")[1].split("\n#")[0]
            for part in (f"@code {claim.id}\n", "```pycon", f"@verdict {claim.id}\n"):
                assert part in section, (claim.id, part)
