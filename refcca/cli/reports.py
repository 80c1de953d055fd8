"""Print and draw the report of an experiment."""

import sys
from collections.abc import Callable
from importlib import import_module
from pathlib import Path

import click

from refcca.cli.output import echo_json
from refcca.draw.charts import CHART_FORMATS
from refcca.errors import needs_extra
from refcca.io.files import format_of
from refcca.reproduce.report import Report


def show_report(run: Callable[[], Report], picture: Path | None, as_json: bool) -> None:
    """Run an experiment, print its report and save its chart."""
    if picture:
        # Refuse now what would otherwise fail after minutes of work.
        format_of(picture, CHART_FORMATS)
        with needs_extra("draw"):
            import_module("matplotlib")
    report = run()
    if as_json:
        echo_json(report.to_json())
    else:
        click.echo(report)
    if picture and report.chart:
        report.chart.save(picture)
    sys.exit(0 if report.ok else 1)
