"""Evaluators for the `pycon` and `console` blocks of the docs. `...` matches any text."""

import doctest
import re
import shlex

from click.testing import CliRunner

from refcca.cli import main

FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def run_pycon(example):
    test = doctest.DocTestParser().get_doctest(example.parsed, {}, "example", example.path, 0)
    assert test.examples, "the block has no >>> line"
    test.globs = example.namespace
    complaints = []
    doctest.DocTestRunner(optionflags=FLAGS, verbose=False).run(
        test, out=complaints.append, clear_globs=False
    )
    return "".join(complaints) or None


def run_console(example):
    _, *commands = re.split(r"^\$ ", example.parsed, flags=re.MULTILINE)
    assert commands, "the block has no $ line"
    for command in commands:
        line, _, expected = command.partition("\n")
        program, *arguments = shlex.split(line)
        assert program == "refcca"
        output = CliRunner().invoke(main, arguments, catch_exceptions=False).output
        if not doctest.OutputChecker().check_output(expected, output, FLAGS):
            return f"$ {line}\nprinted:\n{output}"
    return None
