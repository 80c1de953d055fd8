"""Charts, drawn by matplotlib."""

from __future__ import annotations

import io
import warnings
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Protocol

from refcca.errors import InputError, needs_extra
from refcca.io.files import FilePath, format_of, write_file
from refcca.text import printable

if TYPE_CHECKING:
    from matplotlib.axes import Axes

CHART_FORMATS = ("svg", "png", "pdf")

# matplotlib's own font has no Chinese, and it warns of each font named but not installed.
_CHINESE_FONTS = {
    "Heiti TC",
    "Microsoft YaHei",
    "Noto Sans CJK JP",
    "Noto Sans CJK SC",
    "PingFang SC",
    "SimHei",
    "WenQuanYi Zen Hei",
}


class Panel(Protocol):
    """One plot of a chart."""

    def plot(self, axes: Axes) -> None:
        """Draw on the axes."""


@dataclass(frozen=True)
class Lines:
    """A panel of named series over common x values."""

    title: str
    x_label: str
    y_label: str
    x: Sequence[float]
    series: Mapping[str, Sequence[float]]

    def plot(self, axes: Axes) -> None:
        """Draw on the axes."""
        marker = "o" if len(self.x) <= 30 else None
        lines = [axes.plot(self.x, y, marker=marker, markersize=4)[0] for y in self.series.values()]
        axes.set(title=self.title, xlabel=self.x_label, ylabel=self.y_label)
        axes.locator_params("x", integer=all(isinstance(x, int) for x in self.x))
        axes.update_datalim([(0, 0)], updatex=False)
        axes.autoscale_view()
        axes.legend(lines, list(self.series))


@dataclass(frozen=True)
class Chart:
    """Panels, two to a row. It shows itself in a notebook, and needs the `draw` extra."""

    panels: Sequence[Panel]

    def to_svg(self) -> str:
        """Return the chart as an `<svg>` element."""
        document = self._render("svg").decode()
        return document[document.index("<svg") :]

    def save(self, path: FilePath) -> None:
        """Write an `.svg`, `.png` or `.pdf` file."""
        write_file(path, self._render(format_of(path, CHART_FORMATS)))

    def _render(self, kind: str) -> bytes:
        with needs_extra("draw"):
            from matplotlib import rc_context
            from matplotlib.figure import Figure
            from matplotlib.font_manager import get_font_names
            from matplotlib.text import Text
        if not self.panels:
            raise InputError("a chart needs at least one panel")
        columns = min(2, len(self.panels))
        rows = -(-len(self.panels) // columns)
        out = io.BytesIO()
        # Labels stay text, `$` included, and the same chart gives the same SVG.
        settings: dict[Any, Any] = {
            "text.parse_math": False,
            "text.usetex": False,
            "svg.fonttype": "none",
            "svg.hashsalt": "refcca",
            "font.family": ["sans-serif", *sorted(_CHINESE_FONTS & {*get_font_names()})],
        }
        with rc_context(settings), warnings.catch_warnings():
            if kind == "svg":  # Its viewer supplies the fonts.
                warnings.filterwarnings("ignore", "Glyph .* missing")
            figure = Figure(figsize=(4.8 * columns, 3.4 * rows), layout="constrained")
            for place, panel in enumerate(self.panels, start=1):
                panel.plot(figure.add_subplot(rows, columns, place))
            for text in figure.findobj(Text):
                text.set_text("\n".join(map(printable, text.get_text().split("\n"))))
            figure.savefig(out, format=kind, metadata={"Date": None} if kind == "svg" else None)
        return out.getvalue()

    def _repr_svg_(self) -> str:
        return self.to_svg()
