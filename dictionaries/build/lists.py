"""Reads our own lists, and writes the built ones."""

import sys
from pathlib import Path

DICTIONARIES = Path(__file__).resolve().parent.parent


def read(name: str) -> set[str]:
    """Returns the words of one of our own lists."""
    return set((DICTIONARIES / name).read_text("utf-8").split())


def write(path: Path, words: set[str]) -> None:
    """Writes one word a line, sorted by code point."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes("".join(f"{word}\n" for word in sorted(words)).encode())


def demand_within(words: set[str], what: str, *names: str) -> None:
    """Exits 1 if one of our own lists has an entry that is not among the words."""
    strays = [
        f"{name}: '{word}' is not {what}"
        for name in names
        for word in sorted(read(name) - words)
    ]
    if strays:
        sys.exit("\n".join(strays))


def corrected_ends(language: str, base_forms: set[str], common: set[str]) -> set[str]:
    """Returns the common base forms, as corrected by reading them."""
    ends, rungs = f"sources/{language}.ends.txt", f"sources/{language}.rungs.txt"
    demand_within(common, "common", ends, rungs)
    return ((base_forms & common) | read(ends)) - read(rungs)
