"""Writes the table of which resource paths are maps or blocks.

    python3 tests/generate_shapes.py PLUGIN_DIR OUTPUT

PLUGIN_DIR is a provider mirror that holds RELEASES, and `tofu` must be on the PATH.
The paths that were kept go to stdout in plain text, so that two runs can be compared.

Method. A path is a resource type and the names below it, joined by dots and without
indexes: `azurerm_linux_web_app.site_config.always_on`. From `tofu providers schema -json`
it keeps maps, list blocks and the other arguments of single blocks, down to MAX_DEPTH.
Sets are not entered, since no index reaches into one. A path is kept only when every
release that has its parent gives it the same shape.

The names alone take over a megabyte, so each path is stored as four big-endian bytes: the
top 30 bits of its FNV-1a hash, then its shape. The entries are sorted. An entry is dropped
when any other path of these schemas has the same 30 bits, so the table is never wrong about
one of them. A name from outside them meets an entry about once in 30,000 look-ups.
"""

import json
import os
import subprocess
import sys
import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterator
from enum import IntEnum
from pathlib import Path
from typing import TypedDict

RELEASES = {
    "hashicorp/aws": ["5.100.0", "6.46.0"],
    "hashicorp/azurerm": ["3.62.1", "4.74.0"],
    "hashicorp/google": ["6.49.2", "7.33.0"],
    "hashicorp/kubernetes": ["3.1.0"],
    "hashicorp/random": ["3.9.0"],
    "kreuzwerker/docker": ["3.0.2", "4.2.0"],
}
MAX_DEPTH = 4


class Shape(IntEnum):
    """The numbers are shared with shapes.rs, which reads the table."""

    MAP = 0
    SINGLE_BLOCK = 1
    REPEATED_BLOCK = 2
    MEMBER = 3


class Attribute(TypedDict, total=False):
    type: str | list[object]
    optional: bool
    required: bool


class Block(TypedDict, total=False):
    attributes: dict[str, Attribute]
    block_types: dict[str, "NestedBlock"]


class NestedBlock(TypedDict, total=False):
    nesting_mode: str
    max_items: int
    block: Block


Paths = dict[str, Shape | None]


def walk(path: str, block: Block, single: bool) -> Iterator[tuple[str, Shape | None]]:
    """Every path below `path`; the shape is None where no rule needs it."""
    other = Shape.MEMBER if single else None
    for name, attribute in block.get("attributes", {}).items():
        if not (attribute.get("optional") or attribute.get("required")):
            yield f"{path}.{name}", None
        elif attribute.get("type", "nested")[0] == "map":
            yield f"{path}.{name}", Shape.MAP
        else:
            yield f"{path}.{name}", other
    for name, nested in block.get("block_types", {}).items():
        if nested["nesting_mode"] != "list":
            yield f"{path}.{name}", other
            continue
        at_most_one = nested.get("max_items") == 1
        yield f"{path}.{name}", Shape.SINGLE_BLOCK if at_most_one else Shape.REPEATED_BLOCK
        yield from walk(f"{path}.{name}", nested["block"], at_most_one)


def read_release(plugin_dir: Path, source: str, version: str) -> Paths:
    requirement = {source.split("/")[1]: {"source": source, "version": version}}
    with tempfile.TemporaryDirectory() as root:
        Path(root, "main.tf.json").write_text(json.dumps({"terraform": {"required_providers": requirement}}))

        def tofu(*arguments: str) -> bytes:
            environment = {**os.environ, "CHECKPOINT_DISABLE": "1"}
            return subprocess.check_output(["tofu", *arguments], cwd=root, env=environment)

        tofu("init", "-backend=false", f"-plugin-dir={plugin_dir}")
        (provider,) = json.loads(tofu("providers", "schema", "-json"))["provider_schemas"].values()
    paths: Paths = {}
    for resource, schema in provider["resource_schemas"].items():
        paths[resource] = None
        paths.update(walk(resource, schema["block"], single=False))
    return paths


def agree(releases: list[Paths]) -> Paths:
    shapes: defaultdict[str, set[Shape | None]] = defaultdict(set)
    for path in set().union(*releases):
        parent = path.rsplit(".", 1)[0]
        shapes[path].update(release.get(path) for release in releases if parent in release)
    return {path: seen.pop() if len(seen) == 1 else None for path, seen in shapes.items()}


def fingerprint(path: str) -> int:
    state = 0x811C9DC5
    for byte in path.encode():
        state = (state ^ byte) * 0x01000193 & 0xFFFFFFFF
    return state & ~3


def main() -> None:
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    plugin_dir, output = Path(sys.argv[1]).resolve(), Path(sys.argv[2])
    paths: Paths = {}
    for source, versions in RELEASES.items():
        paths |= agree([read_release(plugin_dir, source, version) for version in versions])
    uses = Counter(map(fingerprint, paths))
    entries: list[int] = []
    for path, shape in sorted(paths.items()):
        if shape is not None and path.count(".") <= MAX_DEPTH and uses[fingerprint(path)] == 1:
            entries.append(fingerprint(path) | shape)
            print(path, shape.name)
    output.write_bytes(b"".join(entry.to_bytes(4, "big") for entry in sorted(entries)))


if __name__ == "__main__":
    main()
