"""Whatever we import is declared, with an upper bound."""

import ast
import sys
import tomllib
from importlib.metadata import packages_distributions
from itertools import chain

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.servers import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())
OWN = [*PROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"], "tests"]


def imported():
    for path in (path for package in OWN for path in (ROOT / package).rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Import):
                yield from (alias.name.partition(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield node.module.partition(".")[0]


def test_every_imported_package_is_declared_and_capped():
    lists = [
        PROJECT["project"]["dependencies"],
        *PROJECT["project"]["optional-dependencies"].values(),
    ]
    capped = {
        canonicalize_name(requirement.name)
        for requirement in map(Requirement, chain(*lists))
        if any(bound.operator in ("<", "==") for bound in requirement.specifier)
    }
    providers = packages_distributions()
    outside = set(imported()) - sys.stdlib_module_names - set(OWN)
    assert "django" in outside
    assert {
        name for name in outside if capped.isdisjoint(map(canonicalize_name, providers[name]))
    } == set()
