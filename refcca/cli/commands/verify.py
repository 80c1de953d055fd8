"""`refcca verify`."""

import sys
from collections import defaultdict
from textwrap import fill
from typing import get_args

import click

from refcca import claims
from refcca.cli import options
from refcca.cli.output import echo_json
from refcca.cli.scratch import use_scratch_folder
from refcca.text import aligned, counted


@click.command()
@click.argument("selection", metavar="[PAPER]", required=False)
@click.option("--thorough", is_flag=True, help="Also run the slow evidence.")
@options.as_json
def command(selection: str | None, thorough: bool, as_json: bool) -> None:
    """Run the evidence for the papers' claims.

    PAPER is a name such as multilevel, or one claim such as multilevel/property-2, which is then
    shown in full. "ok" means that the evidence bears out the verdict.
    """
    use_scratch_folder()
    results = claims.verify(selection, thorough=thorough, progress=True)
    if as_json:
        echo_json([result.to_json() for result in results])
    else:
        _print(results)
    sys.exit(0 if all(result.ok for result in results) else 1)


def _print(results: list[claims.Verification]) -> None:
    table = aligned(
        ["ok" if result.ok else "FAIL", result.claim.id, result.claim.verdict, _strengths(result)]
        for result in results
    )
    in_full = len(results) == 1
    for result, line in zip(results, table.split("\n"), strict=True):
        details = [result.claim.statement, result.claim.note] if in_full else []
        for outcome in result.outcomes:
            if in_full or outcome.status == "failed":
                why = f" ({outcome.detail})" if outcome.detail else ""
                evidence = outcome.evidence
                details.append(f"{outcome.status}, {evidence.strength}: {evidence.summary}{why}")
        click.echo(line)
        for text in filter(None, details):
            click.echo(fill(text, 100, initial_indent=" " * 4, subsequent_indent=" " * 6))
    passed = sum(result.ok for result in results)
    if not in_full:
        _print_left_out(results)
    click.echo(f"The evidence passed for {passed} of {counted(len(results), 'claim')}.")


def _print_left_out(results: list[claims.Verification]) -> None:
    """Name the claims whose evidence did not all run, under each reason."""
    left: defaultdict[str, list[str]] = defaultdict(list)
    for result in results:
        for outcome in result.outcomes:
            if outcome.status == "not run":
                left[outcome.detail].append(result.claim.id)
    for reason, ids in left.items():
        text = f"{counted(len(ids), 'check')} not run ({reason}): {', '.join(dict.fromkeys(ids))}"
        click.echo(fill(text, 100, subsequent_indent=" " * 4, break_on_hyphens=False))


def _strengths(result: claims.Verification) -> str:
    passed = {o.evidence.strength for o in result.outcomes if o.status == "passed"}
    return ", ".join(strength for strength in get_args(claims.Strength) if strength in passed)
