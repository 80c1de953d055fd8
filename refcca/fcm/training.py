"""Train FCM-I or FCM-II with the genetic algorithm (section 2.2)."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any, Literal, get_args

from refcca.errors import InputError, LimitError, require_choice
from refcca.fcm.batch import Batch, with_genes
from refcca.fcm.checks import number, whole
from refcca.fcm.classifier import Classifier, Scale
from refcca.fcm.contraction import require_useful_steepness
from refcca.fcm.genetic import Bounds, Genes, Optimum, Search, evolve
from refcca.fcm.inference import MAX_STEPS, TOLERANCE
from refcca.fcm.network import Model, Network
from refcca.fcm.warm_start import first_candidates
from refcca.progress import tracked
from refcca.samples import class_indices, numeric_rows, table_cells

Initial = Literal["linear", "random"]
Schedule = Literal["all", "rows"]

MAX_WEIGHTS = 100_000
"""The most weights that training searches for."""

TRAINING_STEPS = 50
"""In training, a run that has not settled after so many steps is a miss."""

SAMPLE = 1_000
"""The most rows on which a generation is scored."""


@dataclass(frozen=True)
class Training:
    """The settings of `fit_classifier`. The paper gives none of their values.

    Attributes:
        model: `I` or `II`.
        steepness: The λ of Equation 1.
        class_start: The initial value of every class node. With `None`, one constant is learned
            for each class.
        population: How many candidates the genetic algorithm keeps.
        generations: How long it runs: the paper's M.
        restarts: How many more times it may start afresh. The best result is kept.
        initial: `linear` starts it near a logistic fit of the first step; `random` does not.
        schedule: `all` fits all rows at once; `rows` adds them one by one, by steps a to h.
        error_weight: The loss is the share of rows missed, plus this times the model error.
        tolerance: As in `Network`.
        max_steps: As in `Network`.
        hold_attributes: The variant of that name in `Network`.
        steps: The variant of that name in `Network`.
    """

    model: Model = "I"
    steepness: float = 30.0
    class_start: float | None = None
    population: int = 40
    generations: int = 40
    restarts: int = 0
    initial: Initial = "linear"
    schedule: Schedule = "all"
    error_weight: float = 0.1
    tolerance: float = TOLERANCE
    max_steps: int = MAX_STEPS
    hold_attributes: bool = False
    steps: int | None = None

    def __post_init__(self) -> None:
        require_choice("model", self.model, get_args(Model))
        require_choice("initial", self.initial, get_args(Initial))
        require_choice("schedule", self.schedule, get_args(Schedule))
        Search(self.population, self.generations)
        whole("restarts", self.restarts)
        number("error_weight", self.error_weight, 0)
        if self.class_start is not None:
            number("class_start", self.class_start, 0, 1)


DEFAULTS = Training()


def fit_classifier(
    X: Any,
    y: Iterable[Hashable],
    training: Training = DEFAULTS,
    *,
    attributes: Sequence[Hashable] | None = None,
    seed: int = 0,
    progress: bool = False,
) -> Classifier:
    """Learn a classifier from a table of numbers and the class of each row.

    Args:
        X: Rows, an array or a data frame.
        y: The classes, of which there must be at least two.
        training: The model and the settings.
        attributes: The labels of the columns; by default a data frame's, or 0, 1, 2, ...
        seed: Fixes every random choice.
        progress: Whether to show a progress bar on a terminal.

    Raises:
        InputError: On bad data, or a steepness that provably cannot classify.
        LimitError: If the network would have more than `MAX_WEIGHTS` weights.
    """
    return fit_classifier_with(Batch, X, y, training, attributes, seed, progress)


def fit_classifier_with(
    kernel: type[Batch],
    X: Any,
    y: Iterable[Hashable],
    training: Training,
    attributes: Sequence[Hashable] | None,
    seed: int,
    progress: bool,
) -> Classifier:
    """Run `fit_classifier` on either engine's batches."""
    if not isinstance(training, Training):
        raise InputError(f'expected settings such as Training(model="II"), not {training!r}')
    attributes, cells = table_cells(X, attributes)
    classes, targets = class_indices(y, len(cells))
    template = _template(training, len(attributes), len(classes))
    rows = numeric_rows(cells, attributes)
    columns = list(zip(*rows, strict=True))
    scale = Scale(tuple(map(min, columns)), tuple(map(max, columns)))
    batch = kernel([scale(row) for row in rows], targets)
    trainer = Trainer(training, template, Random(whole("seed", seed)), progress)
    best = trainer.all_rows(batch) if training.schedule == "all" else trainer.row_by_row(batch)
    return Classifier(with_genes(template, best.genes), attributes, classes, scale, best.history)


def _template(training: Training, m: int, n: int) -> Network:
    """Return a network of the right shape and settings, without edges."""
    if n < 2:
        raise InputError("there is only one class, and a classifier needs at least 2")
    if m < 1:
        raise InputError("there are no attributes to learn from")
    height, width = (m + n, n) if training.model == "I" else (m, m + n)
    if height * width > MAX_WEIGHTS:
        raise LimitError(
            f"FCM-{training.model} with {m:,} attributes and {n:,} classes has more than "
            f"{MAX_WEIGHTS:,} weights; use fewer attributes, or check the column of classes"
        )
    network = Network(
        training.model,
        ((0.0,) * width,) * height,
        training.steepness,
        tolerance=training.tolerance,
        max_steps=training.max_steps,
        hold_attributes=training.hold_attributes,
        steps=training.steps,
    )
    require_useful_steepness(network)
    return network


class Trainer:
    """The two schedules, and what they share."""

    def __init__(self, training: Training, template: Network, random: Random, show: bool) -> None:
        self.training, self.random, self.show = training, random, show
        self.template = replace(template, max_steps=min(template.max_steps, TRAINING_STEPS))
        self.bounds = _bounds(template, training.class_start)

    def all_rows(self, batch: Batch) -> Optimum:
        """Fit every row at once, and keep the best of the restarts."""
        sample, warm = self._sample(batch), self._warm(batch)
        tries = range(self.training.restarts + 1)
        return min((self._evolve(sample, warm, self.show) for _ in tries), key=_loss)

    def row_by_row(self, batch: Batch) -> Optimum:
        """Follow steps b to h: take one more row, and learn until the rows so far are classified.

        Three repairs: every search has its own count c, the last row is taken too, and when the
        restarts run out the best matrix is kept and its number of misses is forgiven.
        """
        genes: list[Genes] = []
        history: list[float] = []
        forgiven = 0
        for p in tracked(range(1, len(batch.targets) + 1), "rows", self.show):  # Steps c and h.
            seen = batch.subset(range(p))
            if genes and self._misses(seen, genes[0]) <= forgiven:  # Step g.
                continue
            warm, tries = self._warm(seen), []
            for restart in range(self.training.restarts + 1):  # Steps d, e and f.
                tries.append(self._evolve(seen, warm if restart else genes + warm, False))
                if self._misses(seen, tries[-1].genes) <= forgiven:
                    break
            best = min(tries, key=_loss)
            genes, forgiven = [best.genes], self._misses(seen, best.genes)
            history += best.history
        return Optimum(tuple(genes[0]), tuple(history))

    def _misses(self, batch: Batch, genes: Genes) -> int:
        return batch.scores(self.template, [genes])[0].misses

    def _sample(self, batch: Batch) -> Batch:
        rows = len(batch.targets)
        return batch if rows <= SAMPLE else batch.subset(self.random.sample(range(rows), SAMPLE))

    def _warm(self, batch: Batch) -> list[Genes]:
        if self.training.initial == "random":
            return []
        return [*first_candidates(self.template, batch, self.training.class_start)]

    def _evolve(self, batch: Batch, known: list[Genes], show: bool) -> Optimum:
        training, rows = self.training, len(batch.targets)

        def losses(population: Sequence[Genes]) -> list[float]:
            scores = batch.scores(self.template, population)
            return [misses / rows + training.error_weight * error for misses, error in scores]

        start = list(known)
        while training.initial == "linear" and len(start) < training.population:
            spread = 10 ** self.random.uniform(-1.5, 0.5) / self.template.steepness
            start.append([self.random.gauss(x, spread) for x in self.random.choice(known)])
        search = Search(
            training.population, training.generations, self.random.getrandbits(64), show
        )
        return evolve(losses, self.bounds, search, start=start)


def _loss(optimum: Optimum) -> float:
    return optimum.loss


def _bounds(network: Network, start: float | None) -> Bounds:
    """Return the range of each gene. Self-loops are fixed at 0."""
    offset = network.m if network.model == "I" else 0
    weights = [
        (0.0, 0.0) if i == offset + j else (-1.0, 1.0)
        for i, row in enumerate(network.weights)
        for j in range(len(row))
    ]
    return weights + [(0.0, 1.0) if start is None else (start, start)] * network.n
