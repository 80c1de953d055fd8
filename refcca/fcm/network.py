"""The two classification models, FCM-I and FCM-II, and their inference by Equations 2 to 4."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, get_args

from refcca.errors import InputError, require_choice
from refcca.fcm.checks import number, positive, whole
from refcca.fcm.inference import MAX_STEPS, TOLERANCE, distance, inflow
from refcca.fcm.maps import Matrix, State
from refcca.fcm.transfer import Sigmoid
from refcca.labels import listed

Model = Literal["I", "II"]

TIE = 20
"""Class nodes within this many tolerances of the largest are tied with it.

A run that contracts by 0.9 a step stops up to 9 tolerances short of its limit, at each of two
nodes. A smaller lead may be a leftover of the start, and would change with the tolerance.
"""


@dataclass(frozen=True)
class Network:
    """The weights and settings of a classifier with m attributes and n classes.

    Attributes:
        model: `I` or `II`.
        weights: From -1 to 1, with attributes before classes and no self-loops. FCM-I has
            (m + n) × n, the edges into the classes. FCM-II has m × (m + n), the edges out of
            the attributes.
        steepness: The λ of Equation 1.
        start: The initial value of each class node, the same for every row. By default all are 0.
        tolerance: A run has settled when a step moves no node by more than this.
        max_steps: When to give a run up as unsettled.
        hold_attributes: A variant, not the paper's: attributes keep their values and act at
            every step.
        steps: A variant, not the paper's: stop after exactly so many steps.
    """

    model: Model
    weights: Matrix
    steepness: float
    start: State = ()
    tolerance: float = TOLERANCE
    max_steps: int = MAX_STEPS
    hold_attributes: bool = False
    steps: int | None = None

    def __post_init__(self) -> None:
        require_choice("model", self.model, get_args(Model))
        require_choice("hold_attributes", self.hold_attributes, (False, True))
        self._set(weights=_matrix(self.weights))
        if self.m < 1 or self.n < 1:
            shape = "(m + n) × n" if self.model == "I" else "m × (m + n)"
            raise InputError(
                f"FCM-{self.model} needs an {shape} matrix, with m and n at least 1, "
                f"not {len(self.weights)} × {len(self.weights[0])}"
            )
        for i, row in enumerate(self.recurrent):
            if row[i]:
                kind = "class" if self.model == "I" else "attribute"
                raise InputError(f"the weight from {kind} {i} to itself must be 0, not {row[i]}")
        start = listed("start", listed("start", self.start) or [0] * self.n, self.n)
        self._set(
            start=tuple(number("the start of a class node", s, 0, 1) for s in start),
            steepness=positive("steepness", self.steepness),
            tolerance=number("tolerance", self.tolerance, 0, 0.01),
            max_steps=whole("max_steps", self.max_steps, 2),
            hold_attributes=bool(self.hold_attributes),
            steps=None if self.steps is None else whole("steps", self.steps, 1),
        )

    def _set(self, **fields: object) -> None:
        for name, value in fields.items():
            object.__setattr__(self, name, value)

    @property
    def m(self) -> int:
        """The number of attributes."""
        return len(self.weights) - (len(self.weights[0]) if self.model == "I" else 0)

    @property
    def n(self) -> int:
        """The number of classes."""
        return len(self.weights[0]) - (len(self.weights) if self.model == "II" else 0)

    @property
    def recurrent(self) -> Matrix:
        """The block that feeds itself: class to class in FCM-I, or attribute to attribute."""
        if self.model == "I":
            return self.weights[self.m :]
        return tuple(row[: self.m] for row in self.weights)


def _matrix(weights: Matrix) -> Matrix:
    rows = [listed("a row of weights", row) for row in listed("the weights", weights)]
    if not rows:
        raise InputError("the weights have no rows")
    return tuple(
        tuple(
            number(f"the weight in row {i}, column {j}", w, -1, 1)
            for j, w in enumerate(listed(f"row {i} of the weights", row, len(rows[0])))
        )
        for i, row in enumerate(rows)
    )


def step_i(network: Network, F: State, C: State, t: int) -> tuple[State, State]:
    """Update FCM-I's attributes F and classes C at time t.

    Equation 2, at t = 0, sums over all nodes. Equation 3, later, sums over the classes alone.
    """
    f = Sigmoid(network.steepness)
    A, W = (F + C, network.weights) if t == 0 or network.hold_attributes else (C, network.recurrent)
    return F, tuple(f(C[j] + inflow(A, W, j)) for j in range(network.n))


def step_ii(network: Network, F: State, C: State) -> tuple[State, State]:
    """Update FCM-II by Equation 4: every node, attributes included, sums over the attributes."""
    f = Sigmoid(network.steepness)
    A = tuple(f(a + inflow(F, network.weights, j)) for j, a in enumerate(F + C))
    return F if network.hold_attributes else A[: network.m], A[network.m :]


@dataclass(frozen=True)
class Inference:
    """The run of a network on one row.

    Attributes:
        states: The class nodes at every step, from their start.
        settled: Whether all nodes came to rest. A run of a set number of steps counts as settled.
    """

    states: tuple[State, ...]
    settled: bool

    @property
    def final(self) -> State:
        """The class nodes at the end."""
        return self.states[-1]


def infer(network: Network, inputs: Iterable[float]) -> Inference:
    """Run a network from attribute values between 0 and 1 until it reaches a fixed point.

    Examples:
        >>> W = ((1, -1), (-1, 1), (0, -1), (-1, 0))
        >>> [round(a, 4) for a in infer(Network("I", W, 5), [0.9, 0.1]).final]
        [0.9928, 0.0072]
    """
    F = tuple(number("an input", x, 0, 1) for x in listed("the inputs", inputs, network.m))
    states = [network.start]
    for t in range(network.steps or network.max_steps):
        before = F + states[-1]
        if network.model == "I":
            F, C = step_i(network, F, states[-1], t)
        else:
            F, C = step_ii(network, F, states[-1])
        states.append(C)
        # Standing still under Equation 2 does not make a fixed point of Equation 3.
        if not network.steps and t > 0 and distance(before, F + C) <= network.tolerance:
            return Inference(tuple(states), settled=True)
    return Inference(tuple(states), settled=bool(network.steps))


def leaders(values: State, tolerance: float) -> tuple[int, ...]:
    """Return the position of the largest class node, with those of any that are tied with it."""
    least = max(values) - TIE * tolerance
    return tuple(j for j, value in enumerate(values) if value >= least)
