"""A Markdown extension that fills pages from the catalogue of claims and typesets mathematics.

A line `@code ID` becomes a claim's source, `@verdict ID` its verdict and evidence,
`@status PAPER` a table of verdicts, and `@errata all` the list of errata.
"""

import html
import inspect
import re
from collections.abc import Callable
from functools import cache
from pathlib import Path
from textwrap import dedent, indent
from typing import Any

import griffe
from markdown import Extension, Markdown
from markdown.postprocessors import Postprocessor
from markdown.preprocessors import Preprocessor
from math_core import LatexToMathML

from refcca import claims

_STYLES = {"holds": "success", "corrected": "warning", "refuted": "failure"}
_CHINESE = {
    "algorithm": "算法",
    "definition": "定义",
    "equation": "式",
    "example": "例",
    "figure": "图",
    "property": "性质",
    "table": "表",
    "theorem": "定理",
}
_FORMULA = re.compile(r'<(span|div) class="arithmatex">\\[(\[](.*?)\\[)\]]</\1>([,.:;]?)', re.S)


@cache
def _page(paper: str) -> str:
    return (Path(__file__).parent / "papers" / f"{paper}.md").read_text("utf-8")


def _link(claim: claims.Claim, page: str = "") -> str:
    """Link to a claim's section by the start of its heading, such as "Definition 7"."""
    paper, anchor = claim.id.split("/")
    (heading,) = re.findall(rf"^#+ (.*) {{#{anchor}}}$", _page(paper), re.MULTILINE)
    name = re.sub(r" \([^)]*[一-鿿][^)]*\)", "", heading.partition(":")[0])
    return f"[{name}]({page}#{anchor})"


def _as_printed(claim: claims.Claim) -> str:
    """Give a numbered item's name as the papers print it, so that a search finds it."""
    match = re.fullmatch(rf".*/({'|'.join(_CHINESE)})-(\d+)", claim.id)
    return f" ({_CHINESE[match[1]]}{match[2]})" if match else ""


def _code(claim_id: str) -> str:
    (claim,) = claims.catalogue(claim_id)
    names = ", ".join(f"`{function.__qualname__}`" for function in claim.code)
    source = "\n\n".join(dedent(inspect.getsource(function)) for function in claim.code)
    return f'??? abstract "Code: {names}"\n\n' + indent(f"```python\n{source}```", "    ")


def _verdict(claim_id: str) -> str:
    (claim,) = claims.catalogue(claim_id)
    evidence = "\n".join(
        f"- *{e.strength.capitalize()}*{' (with `--thorough`)' if e.thorough else ''}: {e.summary}."
        for e in claim.evidence
    )
    heading = f'!!! {_STYLES.get(claim.verdict, "info")} "Verdict: {claim.verdict}"'
    statement = f"**Claim** `{claim.id}`{_as_printed(claim)}: {claim.statement}"
    return "\n\n".join([heading, *(indent(p, "    ") for p in (statement, claim.note, evidence))])


def _status(paper: str) -> str:
    rows = [
        "| {} | {} | {} |".format(_link(claim), claim.statement.replace("|", r"\|"), claim.verdict)
        for claim in claims.catalogue(paper)
    ]
    return "\n".join(["| Item | Statement | Verdict |", "|---|---|---|", *rows])


def _errata(_: str) -> str:
    sections = []
    for paper in claims.paper_names():
        errata = [c for c in claims.catalogue(paper) if c.verdict in ("corrected", "refuted")]
        sections += [f"#{_page(paper).splitlines()[0]} {{#{paper}}}"] if errata else []
        for claim in errata:
            link = _link(claim, f"papers/{paper}.md")
            sections.append(f"**{link}**, {claim.verdict}. *{claim.statement}* {claim.note}")
    return "\n\n".join(sections)


_DIRECTIVES: dict[str, Callable[[str], str]] = {
    "@code": _code,
    "@verdict": _verdict,
    "@status": _status,
    "@errata": _errata,
}


class _Directives(Preprocessor):
    def run(self, lines: list[str]) -> list[str]:
        expanded = []
        for line in lines:
            name, _, argument = line.partition(" ")
            expanded += _DIRECTIVES[name](argument).split("\n") if name in _DIRECTIVES else [line]
        return expanded


class _Mathematics(Postprocessor):
    def run(self, text: str) -> str:
        def typeset(match: re.Match[str]) -> str:
            tag, latex = match[1], html.unescape(match[2])
            # Chromium raises a superscript prime twice: the glyph is high already.
            latex = latex.replace("''", r"\text{″}").replace("'", r"\text{′}")
            mathml = LatexToMathML().convert_with_local_state(latex, displaystyle=tag == "div")
            # Punctuation goes inside, so that it never starts a line.
            return f'<{tag} class="formula">{mathml}{match[3]}</{tag}>'

        return _FORMULA.sub(typeset, text)


class _Refcca(Extension):
    def extendMarkdown(self, md: Markdown) -> None:
        # Before whitespace is normalised and fences are read; after raw HTML is put back.
        md.preprocessors.register(_Directives(md), "refcca-directives", 40)
        md.postprocessors.register(_Mathematics(md), "refcca-mathematics", 5)


def makeExtension(**options: Any) -> Extension:
    """Return the extension. Markdown looks for this name."""
    return _Refcca(**options)


class TupleFields(griffe.Extension):
    """List the fields of a named tuple, for which the API pages show no signature."""

    def on_class_members(self, *, cls: griffe.Class, **_: Any) -> None:
        """Add them to the class's docstring, unless it describes them."""
        text = cls.docstring
        if text and "NamedTuple" in map(str, cls.bases) and "Attributes:" not in text.value:
            fields = (
                m for m in cls.members.values() if m.is_attribute and "property" not in m.labels
            )
            text.value += "\n\nFields: " + ", ".join(f"`{m.name}`" for m in fields) + "."
