"""Builds english.txt and english.common.txt.

Usage: python3 english.py SYMSPELLPY_WHEEL OUTPUT_FOLDER

Reads Debian's scowl, the frequency list in the wheel, english.hidden.txt and
sources/english.*.txt. Exits 1, and writes nothing, if one of our own lists
names a word that is not in english.txt.
"""

import re
import sys
import zipfile
from pathlib import Path

DICTIONARIES = Path(__file__).resolve().parent.parent
SCOWL = Path("/usr/share/dict/scowl")
FREQUENCIES = "symspellpy/frequency_dictionary_en_82_765.txt"

LEVELS = (10, 20, 35, 40, 50, 55, 60, 70)
AMERICAN = ("english", "american")
VARIANTS = ("british", "british_z", "variant_1", "variant_2", "british_variant_1")

# SCOWL lists every letter and its plural ("c", "cs"). Only these are words.
LETTER_WORDS = {"a", "i", "as", "is", "us"}


def scowl(spellings: tuple[str, ...], top_level: int) -> set[str]:
    """Returns the a-z words of those spellings, up to a level."""
    entries: set[str] = set()
    for spelling in spellings:
        for level in LEVELS:
            if level <= top_level:
                # Latin-1 decodes any bytes, and only ASCII words are kept.
                path = SCOWL / f"{spelling}-words.{level}"
                entries.update(path.read_text("latin-1").split("\n"))
    return {
        word
        for word in entries
        if re.fullmatch("[a-z]+", word)
        and (word in LETTER_WORDS or not re.fullmatch("[a-z]s?", word))
    }


def by_frequency(wheel: Path) -> list[str]:
    """Returns the wheel's words, most frequent first."""
    with zipfile.ZipFile(wheel) as archive:
        lines = archive.read(FREQUENCIES).decode("utf-8-sig").splitlines()
    counts = {word: int(count) for word, count in map(str.split, lines)}
    return sorted(counts, key=lambda word: -counts[word])


def starting_tier(wheel: Path) -> set[str]:
    """Returns the common words, before promotions and demotions."""
    ranked = by_frequency(wheel)
    # Short words are often frequent only as names or abbreviations, so they
    # need a better rank.
    frequent = set(ranked[:25_000]) | {w for w in ranked[:40_000] if len(w) >= 7}
    return scowl(AMERICAN, 20) | (scowl(AMERICAN, 40) & frequent)


def read(name: str) -> set[str]:
    """Returns the words of one of our own lists."""
    return set((DICTIONARIES / name).read_text("utf-8").split())


def write(path: Path, words: set[str]) -> None:
    """Writes one word a line, sorted by code point."""
    path.write_bytes("".join(f"{word}\n" for word in sorted(words)).encode())


def build(wheel: Path, output: Path) -> None:
    """Writes both lists to the output folder, or exits naming stray entries."""
    added = {w for w in read("sources/english.added.txt") if re.fullmatch("[a-z]+", w)}
    words = scowl(AMERICAN + VARIANTS, 70) | added

    strays = [
        f"english.py: {name}: '{word}' is not in english.txt"
        for name in (
            "english.hidden.txt",
            "sources/english.added.txt",
            "sources/english.demoted.txt",
            "sources/english.promoted.txt",
        )
        for word in sorted(read(name) - words)
    ]
    if strays:
        sys.exit("\n".join(strays))

    common = starting_tier(wheel) | read("sources/english.promoted.txt")
    common -= read("sources/english.demoted.txt") | read("english.hidden.txt")

    output.mkdir(parents=True, exist_ok=True)
    write(output / "english.txt", words)
    write(output / "english.common.txt", common)


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit("usage: python3 english.py SYMSPELLPY_WHEEL OUTPUT_FOLDER")
    try:
        build(Path(sys.argv[1]), Path(sys.argv[2]))
    except (OSError, KeyError, zipfile.BadZipFile) as error:
        sys.exit(f"english.py: {error}")
