"""Reads the YAML into entries of text fields that remember their lines."""

import ast
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path

import yaml


class SpecError(Exception):
    def __init__(self, line: int, cause: str) -> None:
        super().__init__(cause)
        self.line = line


@dataclass(frozen=True)
class Field:
    routine: str
    key: str
    text: str
    line: int

    def error(self, cause: str) -> SpecError:
        return SpecError(self.line, f"{self.routine}: {self.key}: {cause}")

    def choice(self, word: str, allowed: Collection[str]) -> str:
        if word not in allowed:
            raise self.error(f"'{word}' is not one of: {', '.join(allowed) or '(nothing)'}")
        return word

    def words(self) -> list[str]:
        words = self.text.split()
        for word in words:
            if words.count(word) > 1:
                raise self.error(f"'{word}' stands twice")
        return words

    def statements(self, text: str) -> list[ast.stmt]:
        try:
            return ast.parse(text).body
        except (SyntaxError, ValueError) as error:
            raise self.error(f"cannot read '{text}': {error.args[0]}") from None


@dataclass(frozen=True)
class Entry:
    """One routine's fields. Each is taken once, so that those left over are known to be stray."""

    name: str
    line: int
    fields: dict[str, Field]

    def take(self, key: str, default: str | None = None) -> Field:
        if key in self.fields:
            return self.fields.pop(key)
        if default is None:
            raise SpecError(self.line, f"{self.name}: the field '{key}' is missing")
        return Field(self.name, key, default, self.line)


def _line(node: yaml.Node) -> int:
    return int(node.start_mark.line) + 1


def _items(
    node: yaml.Node, what: str, outer: tuple[yaml.Node, ...] = ()
) -> Iterator[tuple[str, int, yaml.Node]]:
    """A mapping's keys, lines and values, with merged ones first so that its own prevail."""
    if not isinstance(node, yaml.MappingNode):
        raise SpecError(_line(node), f"{what} must be a mapping of `key: value` lines")
    own: dict[str, tuple[int, yaml.Node]] = {}
    for key, value in node.value:
        if not isinstance(key, yaml.ScalarNode):
            raise SpecError(_line(key), f"a key in {what} must be a plain word")
        if key.value in own:
            raise SpecError(_line(key), f"'{key.value}' stands twice in {what}")
        own[key.value] = (_line(key), value)
    if "<<" in own:
        line, base = own.pop("<<")
        if base in (*outer, node):
            raise SpecError(line, f"{what} is merged into itself")
        yield from _items(base, f"what {what} merges", (*outer, node))
    for name, (line, value) in own.items():
        yield name, line, value


def read(path: Path) -> list[Entry]:
    data = path.read_bytes()
    try:
        root = yaml.compose(data, yaml.SafeLoader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise SpecError(line, ", ".join(filter(None, [error.context, error.problem]))) from None
    except yaml.reader.ReaderError as error:
        line = data.count(b"\n", 0, error.position) + 1
        raise SpecError(line, f"not UTF-8 text: {error.reason}") from None
    if root is None:
        raise SpecError(1, "the spec is empty")

    entries = []
    for name, line, node in _items(root, "the spec"):
        fields = {}
        for key, key_line, value in _items(node, name):
            if not isinstance(value, yaml.ScalarNode) or not value.value.strip():
                raise SpecError(key_line, f"{name}: {key}: expected text")
            fields[key] = Field(name, key, " ".join(value.value.split()), key_line)
        entries.append(Entry(name, line, fields))
    return entries
