"""The Python names on offer: those that the manual, the tests and the benchmarks import.

With them come the classes that they take and return, and so on through those classes' members.
"""

import ast
import inspect
import pkgutil
import re
import sys
from functools import cached_property
from importlib import import_module

import adjudicator

# Reached only through a template's `game.present`, or through a module's attribute.
_ALSO = [
    "adjudicator.games.fish_race.presenting:RacePresenter",
    "adjudicator.games.fish_fiche.presenting:FichePresenter",
]
_POSITIONAL = (inspect.Parameter.POSITIONAL_ONLY, inspect.Parameter.POSITIONAL_OR_KEYWORD)


def modules():
    found = pkgutil.walk_packages(adjudicator.__path__, "adjudicator.")
    return sorted(each.name for each in found if not each.name.endswith("__main__"))


def offered(root):
    """What each name is, by `module:name`."""
    waiting, found = [*_imported(root), *_documented(root), *_ALSO], {}
    while waiting:
        if (name := waiting.pop()) not in found:
            value = resolve(name)
            found[name] = described(value)
            if inspect.ismodule(value):
                waiting += [f"{value.__name__}:{each}" for each in _own_names(value)]
            waiting += [f"{each.__module__}:{each.__name__}" for each in _classes_in(value)]
    return dict(sorted(found.items()))


def resolve(name):
    module, _, attribute = name.partition(":")
    return getattr(__import__(module, fromlist=[attribute]), attribute)


def described(value):
    if inspect.isclass(value) and _is_ours(value):
        members = {name: _call(inspect.getattr_static(value, name, None)) for name in _members(value)}
        return {"call": _call(value), "members": members}
    return {"call": _call(value)}


def _call(value):
    """The parameters that can be given by position, in order; `=` ends one that can be left out."""
    value = getattr(value, "__func__", value)
    if not (inspect.isfunction(inspect.unwrap(value)) or inspect.isclass(value)) or not _is_ours(value):
        return None
    if hasattr(value, "model_rebuild"):
        value.model_rebuild()  # a model has no signature until it is first used
    parameters = inspect.signature(value).parameters.values()
    return " ".join(
        f"{'' if each.kind in _POSITIONAL else '*'}{each.name}{'' if each.default is each.empty else '='}"
        for each in parameters
        if each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD)
    )


def _is_ours(value):
    return getattr(value, "__module__", "").startswith("adjudicator")


def _members(kind):
    names = set()
    for base in filter(_is_ours, kind.__mro__):
        names |= {*vars(base), *inspect.get_annotations(base)}
        for name, member in vars(base).items():
            if name == "__init__" and inspect.isfunction(member) and member.__code__.co_filename[0] != "<":
                tree = ast.parse(inspect.cleandoc("\n" + inspect.getsource(member)))
                stored = (n for n in ast.walk(tree) if isinstance(getattr(n, "ctx", None), ast.Store))
                names |= {each.attr for each in stored if isinstance(each, ast.Attribute)}
    return sorted(name for name in names if not name.startswith(("_", "model_")))


def _own_names(module):
    return re.findall(r"(?m)^(?:def |class |(?=[A-Z_]+ =))([^\W_]\w*)", inspect.getsource(module))


def _classes_in(value):
    """Ours that its annotations name."""
    holders = [value]
    if inspect.isclass(value):
        holders = list(filter(_is_ours, value.__mro__))
        holders += [each for base in holders for name, each in vars(base).items() if name[0] != "_"]
        holders.append(value.__init__)
    for holder in holders:
        if isinstance(holder, property | cached_property):
            holder = holder.fget if isinstance(holder, property) else holder.func
        holder = getattr(holder, "__func__", holder)
        if (inspect.isfunction(holder) or inspect.isclass(holder)) and _is_ours(holder):
            for word in re.findall(r"[\w.]+", str(inspect.get_annotations(holder).values())):
                module, _, name = word.rpartition(".")
                kind = getattr(sys.modules.get(module or holder.__module__), name, None)
                if inspect.isclass(kind) and _is_ours(kind):
                    yield kind


def _imported(root):
    for path in (*root.glob("tests/**/*.py"), *root.glob("benchmarks/*.py")):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.ImportFrom) and node.module.startswith("adjudicator"):
                yield from (f"{node.module}:{each.name}" for each in node.names)


def _documented(root):
    """The table of public names, where `a.b` is `b` of the submodule `a`."""
    text = (root / "docs" / "architecture.md").read_text("utf-8")
    for module, names in re.findall(r"(?m)^\| `(adjudicator[\w.]*)` \| (.*)", text):
        for name in re.findall(r"`([\w.]+)`", names):
            inner, _, attribute = f"{module}.{name}".rpartition(".")
            yield f"{import_module(inner).__name__}:{attribute}"
