"""Attribute hierarchies as TOML files."""

import tomllib
from typing import get_args

from refcca.errors import InputError
from refcca.io.files import FilePath, naming, read_text
from refcca.multilevel import Hierarchy, Rule


def read_hierarchy(path: FilePath, *, encoding: str = "utf-8") -> Hierarchy[str]:
    """Read lines such as `talent = ["singing", "sport"]` from a TOML file.

    Lines under the heading `[all]` follow the rule `all`. Lines under `[any]`, or under no
    heading, follow `any`.
    """
    with naming(path):
        text = read_text(path, encoding)
        try:
            document = tomllib.loads(text)
        except (ValueError, RecursionError) as error:
            raise InputError(
                f'{error}; write each line as "coarse" = ["part", "part"], with the quotes'
            ) from None
        sections: list[tuple[Rule, dict[str, object]]] = [
            (rule, document.pop(rule))
            for rule in get_args(Rule)
            if isinstance(document.get(rule), dict)
        ]
        parts: dict[str, list[str]] = {}
        rules: dict[str, Rule] = {}
        for rule, section in [("any", document), *sections]:
            for coarse, group in section.items():
                if not isinstance(group, list) or not all(isinstance(m, str) for m in group):
                    raise InputError(
                        f"{coarse!r} must be a list of quoted names; "
                        "the only headings are [any] and [all]"
                    )
                if coarse in parts:
                    raise InputError(f"{coarse!r} is defined twice")
                parts[coarse], rules[coarse] = group, rule
        if not parts:
            raise InputError("the file defines no coarse attribute")
        return Hierarchy(parts, rule=rules)
