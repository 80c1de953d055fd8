"""`refcca simulate`."""

from pathlib import Path
from typing import Any, get_args

import click

from refcca import fcm
from refcca.cli import options, values
from refcca.cli.output import echo_json
from refcca.draw.fcm import causal_diagram, trajectory
from refcca.fcm.inference import MAX_STEPS, TOLERANCE
from refcca.fcm.transfer import TRANSFERS
from refcca.io.fcm import read_map
from refcca.io.table import write_table
from refcca.labels import distinct
from refcca.text import aligned, counted


def _assignments(
    context: click.Context, option: click.Parameter, texts: tuple[str, ...]
) -> dict[str, float]:
    pairs = []
    for text in texts:
        node, equals, value = text.rpartition("=")
        try:
            pairs.append((node.strip(), float(value if equals else "")))
        except ValueError:
            raise click.BadParameter(f"{text!r} is not NODE=VALUE, such as rain=0.8") from None
    distinct([node for node, _ in pairs], "node")
    return dict(pairs)


_BY_NODE: dict[str, Any] = {"multiple": True, "metavar": "NODE=VALUE", "callback": _assignments}


@click.command()
@options.file
@click.option("--state", help="A node's initial value. Repeat it for more nodes.", **_BY_NODE)
@click.option("--others", default=0.0, help="The initial value of every other node.")
@click.option("--hold", help="Hold a node fixed, and compare with the baseline.", **_BY_NODE)
@click.option(
    "--rule", type=click.Choice(get_args(fcm.Rule)), default="modified-kosko", help="Update rule."
)
@click.option("--transfer", type=click.Choice(TRANSFERS), default="sigmoid", help="Its function.")
@click.option("--steepness", type=float, help="The λ of sigmoid or tanh; 1 unless given.")
@click.option("--tolerance", default=TOLERANCE, help="A move this small is no move.")
@click.option("--max-steps", default=MAX_STEPS, help="Give up after so many updates.")
@options.output("the trajectory as CSV")
@options.draw
@click.option("--plot", type=values.OUTPUT, help="Save a chart of the trajectory, such as RUN.svg.")
@options.reading
@options.as_json
def command(
    file: Path,
    state: dict[str, float],
    others: float,
    hold: dict[str, float],
    rule: fcm.Rule,
    transfer: str,
    steepness: float | None,
    tolerance: float,
    max_steps: int,
    output: Path | None,
    picture: Path | None,
    plot: Path | None,
    as_json: bool,
    **reading: Any,
) -> None:
    """Run a fuzzy cognitive map until it settles.

    FILE is a CSV matrix of weights from -1 to 1, with causes down the first column and effects
    along the header. --draw saves the map, and --plot the trajectory.
    """
    cognitive_map = read_map(file, **reading)
    start = dict.fromkeys(cognitive_map.nodes, others) | state
    settings: dict[str, Any] = {"rule": rule, "tolerance": tolerance, "max_steps": max_steps}
    settings["transfer"] = fcm.transfer_named(transfer, steepness)

    scenario = fcm.scenario(cognitive_map, start, hold, **settings) if hold else None
    run = scenario.run if scenario else fcm.simulate(cognitive_map, start, **settings)
    if as_json:
        compared = scenario and {"baseline": _data(scenario.baseline), "change": scenario.change}
        echo_json({"nodes": run.nodes, **_data(run), **(compared or {})})
    else:
        click.echo(_comparison(scenario, hold) if scenario else _summary(run))
    if output:
        steps = ([t, *row] for t, row in enumerate(run.states))
        write_table(output, [["step", *run.nodes], *steps])
    if plot:
        trajectory(scenario or run).save(plot)
    if picture:
        causal_diagram(cognitive_map, run, held=hold).save(picture)


def _data(run: fcm.Run) -> dict[str, Any]:
    ending = {"outcome": run.outcome, "period": run.period, "steps": run.steps}
    return {**ending, "final": run.values, "states": run.states}


def _ending(run: fcm.Run) -> str:
    of_period = f" of period {run.period}" if run.outcome == "limit cycle" else ""
    advice = "; it may be chaotic, or need a larger --max-steps" if run.period is None else ""
    return f"{run.outcome}{of_period} after {counted(run.steps, 'step')}{advice}"


def _values(run: fcm.Run, position: int) -> str:
    """Write a node's last value, or its values around the cycle."""
    texts = [f"{state[position]:z.4f}" for state in run.attractor or [run.final]]
    return " -> ".join(texts if len(texts) <= 6 else [*texts[:5], "..."])


def _summary(run: fcm.Run) -> str:
    rows = [(n, f"{run.states[0][i]:z.4f}", _values(run, i)) for i, n in enumerate(run.nodes)]
    return f"{_ending(run)}\n\n{aligned([('node', 'initial', 'final'), *rows])}"


def _comparison(scenario: fcm.Scenario, hold: dict[str, float]) -> str:
    baseline, run, change = scenario.baseline, scenario.run, scenario.change
    rows = [
        (
            node + (" (held)" if node in hold else ""),
            _values(baseline, i),
            _values(run, i),
            f"{change[node]:+z.4f}" if change else "unknown",
        )
        for i, node in enumerate(run.nodes)
    ]
    table = aligned([("node", "baseline", "scenario", "change"), *rows])
    return f"baseline: {_ending(baseline)}\nscenario: {_ending(run)}\n\n{table}"
