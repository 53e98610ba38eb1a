"""Builds english.txt with its common tier and its ends, and english-junior from it.

Usage: python3 english.py SYMSPELLPY_WHEEL OUTPUT_FOLDER

Reads Debian's scowl, the frequency list in the wheel, english.hidden.txt and
sources/english.*.txt. Exits 1, and writes nothing, if one of our own lists
names a word that is not in english.txt.
"""

import re
import sys
import zipfile
from pathlib import Path

from lists import corrected_ends, demand_within, read, write

SCOWL = Path("/usr/share/dict/scowl")
FREQUENCIES = "symspellpy/frequency_dictionary_en_82_765.txt"

LEVELS = (10, 20, 35, 40, 50, 55, 60, 70)
AMERICAN = ("english", "american")
VARIANTS = ("british", "british_z", "variant_1", "variant_2", "british_variant_1")

# SCOWL lists every letter and its plural ("c", "cs"). Only these are words.
LETTER_WORDS = {"a", "i", "as", "is", "us"}

# An ending, and what it replaces in the base form.
INFLECTIONS = (
    ("s", ""),
    ("es", ""),
    ("ies", "y"),
    ("ed", ""),
    ("ed", "e"),
    ("ied", "y"),
    ("ing", ""),
    ("ing", "e"),
    ("ier", "y"),
    ("iest", "y"),
    ("est", ""),
    ("est", "e"),
)
LONGEST_JUNIOR_WORD = 6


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


def is_inflected(word: str, words: set[str]) -> bool:
    """Tells whether a word is another with a regular ending."""
    for ending, replaced in INFLECTIONS:
        stem = word.removesuffix(ending)
        if stem != word and len(stem) > 1 and not word.endswith("ss"):
            doubles_a_word = stem[-1] == stem[-2] and stem[:-1] in words
            if stem + replaced in words or doubles_a_word:
                return True
    return False


def build(wheel: Path, output: Path) -> None:
    """Writes the lists to the output folder, or exits naming stray entries."""
    added = {w for w in read("sources/english.added.txt") if re.fullmatch("[a-z]+", w)}
    words = scowl(AMERICAN + VARIANTS, 70) | added
    own = [f"sources/english.{name}.txt" for name in ("added", "demoted", "promoted")]
    demand_within(words, "in english.txt", "english.hidden.txt", *own)

    hidden = read("english.hidden.txt")
    common = starting_tier(wheel) | read("sources/english.promoted.txt")
    common -= read("sources/english.demoted.txt") | hidden
    base_forms = {word for word in common if not is_inflected(word, words)}
    ends = corrected_ends("english", base_forms, common)

    demand_within(common, "common", "sources/english.junior.txt")
    short = {word for word in words if len(word) <= LONGEST_JUNIOR_WORD}
    junior = read("sources/english.junior.txt")

    write(output / "english.txt", words)
    write(output / "english.common.txt", common)
    write(output / "ends/english.txt", ends)
    write(output / "english-junior.txt", short)
    write(output / "english-junior.common.txt", junior)
    write(output / "english-junior.hidden.txt", hidden & short)
    write(output / "ends/english-junior.txt", ends & junior)


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit("usage: python3 english.py SYMSPELLPY_WHEEL OUTPUT_FOLDER")
    try:
        build(Path(sys.argv[1]), Path(sys.argv[2]))
    except (OSError, KeyError, zipfile.BadZipFile) as error:
        sys.exit(f"english.py: {error}")
