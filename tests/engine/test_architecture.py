"""Rules about the code that the type checker can't hold."""

import ast
import re
import sys
from graphlib import TopologicalSorter
from itertools import cycle

import pytest

from referee.catalog.sets import CARDS, CHARACTERS, EVENTS
from referee.engine.hooks import figures, permissions, triggers
from referee.engine.sets import EXPANSIONS, VARIANTS
from tests.support.source import called, modules, nodes

# A layer imports only from those after it. Phrases read names from the catalog.
LAYERS = [
    "__main__", "proofread", "cli", "upkeep", "static_site", "phone", "web", "runtime", "store",
    "clubs", "dispute", "screen", "explain", "history", "record", "reference", "translation",
    "engine", "phrase", "catalog", "paths", "console", "__init__",
]  # fmt: skip
PORTABLE = (
    "catalog",
    "engine",
    "record",
    "history",
    "explain",
    "dispute",
    "screen",
    "phrase",
    "paths",
)
CLOCK_CHANCE_AND_NETWORK = {
    "asyncio", "datetime", "http", "os", "random", "secrets", "socket", "ssl", "subprocess",
    "threading", "time", "urllib", "uuid",
}  # fmt: skip
# Names of cards that the core uses in their everyday sense.
PLAIN_WORDS = {"aim", "map", "saved", "shot", "wanted"}
HELD = "(character|abilities|in_play|marks)"
CORE = {path: tree for path, tree in modules("engine").items() if "/sets/" not in path}


def layer_of(path):
    return re.split(r"[/.]", path)[0]


def imports(tree):
    for node in nodes(tree, ast.Import):
        yield from (alias.name for alias in node.names)
    for node in nodes(tree, ast.ImportFrom):
        assert not node.level, "imports are absolute"
        yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_imports_run_down_the_layers():
    upward = [
        (path, name)
        for path, tree in modules().items()
        for name in imports(tree)
        if name.startswith("referee.")
        and name.split(".")[1] in LAYERS[: LAYERS.index(layer_of(path))]
    ]
    assert upward == []


@pytest.mark.parametrize("layer", PORTABLE)
def test_the_lower_layers_could_run_anywhere(layer):
    allowed = sys.stdlib_module_names - CLOCK_CHANCE_AND_NETWORK
    if layer == "screen":
        allowed |= {"jinja2", "markupsafe"}
    outside = [
        (path, name)
        for path, tree in modules().items()
        if layer_of(path) == layer
        for name in imports(tree)
        if name.split(".")[0] not in allowed
        and not name.startswith(tuple(f"referee.{one}" for one in (*PORTABLE, "reference.pages")))
    ]
    assert outside == []


def test_core_rules_name_no_card_character_or_event():
    ids = {*CARDS, *CHARACTERS, *EVENTS}
    identifiers = {id.replace("-", "") for id in ids} - PLAIN_WORDS
    named = []
    for path, tree in CORE.items():
        named += [(path, one.value) for one in nodes(tree, ast.Constant) if one.value in ids]
        names = [one.id for one in nodes(tree, ast.Name)]
        names += [one.attr for one in nodes(tree, ast.Attribute)]
        named += [(path, name) for name in names if name.lower().replace("_", "") in identifiers]
        named += [
            (path, name) for name in imports(tree) if re.search(r"\.engine\.sets\.[a-z]", name)
        ]
    assert named == []


def flow_names(trees):
    """The functions that may return a flow."""
    names = {
        function.name
        for tree in trees
        for function in nodes(tree, ast.FunctionDef)
        if function.returns and re.match(r"Flow\b|Steps\b", ast.unparse(function.returns))
    }
    return names - {"__iter__"}


def dropped_flows(tree, flows):
    """The lines that call a flow and neither run it nor hand it on."""
    used = set()
    for node in ast.walk(tree):
        if isinstance(node, (ast.YieldFrom, ast.Return)) and node.value:
            used |= set(ast.walk(node.value))
        elif isinstance(node, ast.Lambda):
            used |= set(ast.walk(node.body))
        elif isinstance(node, ast.NamedExpr):
            used.add(node.value)
        elif isinstance(node, ast.Call) and called(node) in ("_start", "_interrupt"):
            used |= set(node.args)
    for function in nodes(tree, ast.FunctionDef):
        if function.returns and ast.unparse(function.returns) == "None":
            # An override that asks nothing extends a base that asks nothing.
            used |= {
                one for one in nodes(function, ast.Call) if "super()." in ast.unparse(one.func)
            }
    return [
        call.lineno for call in nodes(tree, ast.Call) if called(call) in flows and call not in used
    ]


def test_no_yield_from_is_forgotten():
    trees = modules("engine")
    flows = flow_names(trees.values())
    assert {"wound", "resolve", "turn_starts"} <= flows
    dropped = {path: lines for path, tree in trees.items() if (lines := dropped_flows(tree, flows))}
    assert dropped == {}


@pytest.mark.parametrize("line", ["wound(table)", "if wound(table): pass", "yield wound(table)"])
def test_a_forgotten_yield_from_would_be_found(line):
    assert dropped_flows(ast.parse(f"def resolve():\n    {line}"), {"wound"}) == [2]


def test_no_module_of_the_engine_is_part_of_an_import_circle():
    """Imports for the type checker count too."""
    graph = {
        "referee." + path.removesuffix(".py").removesuffix("/__init__").replace("/", "."): tree
        for path, tree in modules("engine").items()
    }

    def module_of(name):
        return name if name in graph else name.rpartition(".")[0]

    edges = {
        name: set(map(module_of, imports(tree))) & graph.keys() for name, tree in graph.items()
    }
    assert len(list(TopologicalSorter(edges).static_order())) == len(graph) > 40


def test_a_piece_that_defines_a_hook_inherits_it():
    """Or the method would never be called."""
    pieces = [one for part in (*EXPANSIONS.values(), *VARIANTS.values()) for one in pieces_of(part)]
    hooks = {
        name: hook
        for module in (figures, permissions, triggers)
        for hook in vars(module).values()
        if isinstance(hook, type) and hook.__module__ == module.__name__
        for name, member in vars(hook).items()
        if callable(member)
    }
    assert {"after_wound", "hand_limit", "hint"} <= hooks.keys()
    strays = [
        (piece, name)
        for piece in pieces
        for name, hook in hooks.items()
        if hasattr(piece, name) and not isinstance(piece, hook)
    ]
    assert strays == []


def pieces_of(part):
    return [*part.cards, *part.characters, *part.events, *part.rules, *part.marks]


@pytest.mark.parametrize(
    ("field", "doors"),
    [
        ("life", {"rules/damage.py", "rules/healing.py"}),
        ("hand", {"rules/cards.py"}),
    ],
)
def test_life_and_hands_change_only_at_their_doors(field, doors):
    changed = {
        path.removeprefix("engine/")
        for path, tree in modules("engine").items()
        for node in nodes(tree, ast.AugAssign)
        if isinstance(node.target, ast.Attribute) and node.target.attr == field
    }
    assert changed == doors


def pieces_given(tree):
    """The lines that add to what a player holds. Emptying it, or keeping a part, doesn't count."""
    lines = []
    for node in nodes(tree, ast.Call):
        if re.search(
            rf"\.{HELD}\.(append|extend|insert|update|setdefault)$", ast.unparse(node.func)
        ):
            lines.append(node.lineno)
    for node in (*nodes(tree, ast.Assign), *nodes(tree, ast.AugAssign)):
        targets = node.targets[0] if isinstance(node, ast.Assign) else node.target
        values = node.value.elts if isinstance(node.value, ast.Tuple) else [node.value]
        for target, value in zip(getattr(targets, "elts", [targets]), cycle(values)):
            held = re.fullmatch(rf"(?!self\.).+\.{HELD}(\[[^]]+\])?", ast.unparse(target))
            kept = isinstance(value, ast.ListComp | ast.DictComp)
            if held and not kept and ast.unparse(value) not in ("[]", "{}"):
                lines.append(node.lineno)
    return lines


def test_only_the_table_gives_a_player_a_piece():
    """It notes the piece's hooks, without which they would never be called."""
    assert {path for path, tree in modules("engine").items() if pieces_given(tree)} == {
        "engine/state/table.py"
    }


@pytest.mark.parametrize(
    "line",
    [
        "holder.marks.append(GHOST)",
        "table.turn.marks += boosts",
        "holder.character, holder.abilities = other, []",
        "act.player.in_play[card] = tokens",
    ],
)
def test_a_piece_given_in_another_way_would_be_found(line):
    assert pieces_given(ast.parse(line)) == [1]
