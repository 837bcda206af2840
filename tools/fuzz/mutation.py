"""Ways to damage sound data: by its structure, by its words, and by its bytes."""

import io
import json
from collections.abc import Iterator, Sequence
from copy import deepcopy
from random import Random
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import yaml

NUMBERS = (0, 1, -1, 2, 3, 7, 100, 1000, 10**6, 2**31, 2**63, -(2**63) - 1, 10**30, 10**400)
FRACTIONS = (0.5, -0.5, 1e-9, 1e-320, 1e18, 1e308, -1e308, float("inf"), float("nan"))
WORDS = (
    *("", " ", "\n", "\0", "\x1b[2J", "\ud800", "é", "İ", "ß", "🐉", "²", "٣", "½", "x" * 5000),
    *("0", "-1", "1.5", "1e999", "nan", "inf", "9" * 30, "9" * 5000, "true", "null", "1,2", "1,"),
    *("d0", "0d6", "d6-9", "20d100", "a0", "a1", "z99", "zz1", "a" + "9" * 5000, "a1-a1", "a1:"),
    *(".", "a/b", "%", "%s", "{0}", "{", "[/]", "<b>", "'", '"', "\\", ",", "-", "+", "*", ":"),
)
SHAPES = (None, True, False, [], {}, [[]], [None], [0, 0], [""], {"": None}, {"a": {}})
_DEEP = b"[" * 600 + b"]" * 600
"""Shallow enough to parse, and too deep to copy."""
_BYTES = (
    *(b"\0", b"\xff", b"\xef\xbb\xbf", b"\xff\xfe", b"\r", b"\t", b"\n---\n", b"\xed\xa0\x80"),
    *(b"&a ", b"*a ", b"<<: ", b"!!binary ", b"? ", b"\\ud800", b"NaN", b"1e999", b"9" * 5000),
    *(b"[" * 2000, b'{"a":' * 2000, b'"', b"'", b":", b",", b"#", b"|", b"}"),
)


def slots(data: Any) -> Iterator[tuple[Any, Any]]:
    """Every container within the data, with each of its keys."""
    if isinstance(data, dict | list):
        for key in list(data) if isinstance(data, dict) else range(len(data)):
            yield data, key
            yield from slots(data[key])


def texts(data: Any) -> list[str]:
    return [holder[key] for holder, key in slots(data) if isinstance(holder[key], str)]


def mutated(rng: Random, data: Any, donors: Any = None) -> Any:
    """A copy with a change or two. Parts of `donors` are grafted in, to be nearly right."""
    top = [json.loads(json.dumps(data))]
    spare = list(slots([data, donors]))
    for _ in range(rng.choice((1, 1, 1, 2))):
        holder, key = rng.choice(list(slots(top)))
        value, way = holder[key], rng.random()
        if way < 0.1 and holder is not top:
            del holder[key]
        elif way < 0.15 and isinstance(holder, dict):
            holder[rng.choice([*WORDS, *texts(data)])] = holder.pop(key)
        elif way < 0.3:
            holder[key] = deepcopy(rng.choice(rng.choice((NUMBERS, FRACTIONS, WORDS, SHAPES))))
        elif way < 0.5:
            namesakes = [it[at] for it, at in spare if at == key] or [None]
            holder[key] = json.loads(json.dumps(rng.choice(namesakes)))
        else:
            holder[key] = _of_its_kind(rng, value, spare)
    return top[0]


def _of_its_kind(rng: Random, value: Any, spare: Sequence[tuple[Any, Any]]) -> Any:
    if isinstance(value, bool):
        return not value
    if isinstance(value, int | float):
        return rng.choice((*NUMBERS, *FRACTIONS, -value, value + 1, value - 1, value * 10))
    if isinstance(value, str):
        others = [it[at] for it, at in spare if isinstance(it[at], str)] or [value]
        return rng.choice((rng.choice(WORDS), rng.choice(others), mistyped(rng, value)))
    if isinstance(value, list):
        return deepcopy(rng.choice(([], value[:1], value[::-1], value * 2, value[:1] * 60)))
    if isinstance(value, dict):
        kin = [it for it, _ in spare if isinstance(it, dict) and it.keys() & value.keys()]
        extra = list(rng.choice(kin).items()) if kin else [("", 0)]
        return value | json.loads(json.dumps(dict([rng.choice(extra)])))
    return deepcopy(rng.choice(SHAPES))


def mistyped(rng: Random, text: str) -> str:
    words = text.split(" ")
    at, cut = rng.randrange(len(words)), rng.randint(0, len(text))
    return rng.choice(
        (
            " ".join([*words[:at], rng.choice(WORDS), *words[at + 1 :]]),
            " ".join([*words[:at], *words[at + 1 :]]),
            " ".join([*words, words[at]]),
            text[:cut] + rng.choice(WORDS) + text[cut:],
            text[:cut] + text[cut + 1 :],
            text[:cut],
            text.swapcase(),
        )
    )


def corrupted(rng: Random, data: bytes) -> bytes:
    for _ in range(rng.choice((1, 1, 2, 4))):
        at = rng.randint(0, len(data))
        end = at + rng.choice((1, 1, 4, 40))
        data = rng.choice(
            (
                data[:at] + rng.randbytes(1) + data[at + 1 :],
                data[:at] + rng.choice(_BYTES) + data[at:],
                data[:at] + data[end:],
                data[:end] + data[at:],
                data[: max(at, len(data) - 40)],
            )
        )
    return data


def as_json(rng: Random, data: Any, donors: Any = None) -> bytes:
    """A damaged JSON file."""
    if rng.random() < 0.2:
        return corrupted(rng, json.dumps(data).encode())
    return json.dumps(mutated(rng, data, donors)).encode().replace(b"[[]]", _DEEP)


def as_yaml(rng: Random, data: Any, donors: Any = None) -> bytes:
    """A damaged YAML file."""
    if rng.random() < 0.2:
        return corrupted(rng, written(data))
    return written(mutated(rng, data, donors))


def written(data: Any) -> bytes:
    return yaml.safe_dump(data, sort_keys=False, default_flow_style=None, width=999).encode()


def zipped(members: dict[str, bytes]) -> bytes:
    out = io.BytesIO()
    with ZipFile(out, "w") as archive:
        for name, data in members.items():
            archive.writestr(ZipInfo(name), data, ZIP_DEFLATED)
    return out.getvalue()


def torn(rng: Random, archive: bytes) -> bytes:
    """A zip damaged anywhere, or in one byte of the directory at its end."""
    if rng.random() < 0.5:
        return corrupted(rng, archive)
    at = rng.randrange(archive.index(b"PK\1\2"), len(archive))
    return archive[:at] + rng.randbytes(1) + archive[at + 1 :]
