"""The result of an experiment."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from refcca.draw import Chart
from refcca.text import aligned


@dataclass(frozen=True)
class ResultTable:
    """A titled table of plain values. `None` is a figure that is not available."""

    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[str | float | None]]

    def __str__(self) -> str:
        cells = [["–" if cell is None else cell for cell in row] for row in self.rows]
        return f"{self.title}\n{aligned([self.columns, *cells])}"


@dataclass(frozen=True)
class Report:
    """What an experiment measured. Print it to read it.

    Attributes:
        paper: The paper's name in refcca.
        settings: Everything needed to repeat the run.
        tables: Our figures, beside the paper's where it has any.
        notes: What a reader needs in order to compare them.
        chart: A picture of the tables, if there is one.
        ok: Whether the run's own cross-checks passed. Matching the paper is not one of them.
    """

    paper: str
    settings: Mapping[str, object]
    tables: Sequence[ResultTable]
    notes: Sequence[str] = ()
    chart: Chart | None = None
    ok: bool = True

    def to_json(self) -> dict[str, Any]:
        """Return the report as plain data."""
        tables = [
            {"title": t.title, "rows": [dict(zip(t.columns, row, strict=True)) for row in t.rows]}
            for t in self.tables
        ]
        return {
            "paper": self.paper,
            "settings": dict(self.settings),
            "tables": tables,
            "notes": list(self.notes),
            "ok": self.ok,
        }

    def __str__(self) -> str:
        settings = ", ".join(f"{name} {value}" for name, value in self.settings.items())
        return "\n\n".join([f"{self.paper}: {settings}", *map(str, self.tables), *self.notes])
