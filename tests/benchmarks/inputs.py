"""Inputs and calls that the benchmarks of classical concepts share. All start from plain rows."""

from itertools import compress

import fim

from refcca import Context, read_context
from tests.benchmarks.harness import data_file


def contranominal(size):
    return [[i != j for j in range(size)] for i in range(size)]


def public_rows(name):
    return read_context(data_file(f"contexts/{name}")).to_matrix()


def names(rows):
    return [f"g{i}" for i in range(len(rows))], [f"m{j}" for j in range(len(rows[0]))]


def ours(function, rows):
    return function(Context.from_matrix(rows))


def pyfim(rows):
    transactions = [list(compress(range(len(row)), row)) for row in rows]
    return fim.fpgrowth(transactions, target="c", supp=-1, zmin=0)


def same_intents(concepts, itemsets):
    """Compare with pyfim, which may leave out the top and the bottom."""
    intents = [intent for _, intent in concepts]
    return {frozenset(items) for items, _ in itemsets} | {intents[0], intents[-1]} == {*intents}
