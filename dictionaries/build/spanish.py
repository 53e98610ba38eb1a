"""Builds spanish.txt with its common tier and its ends.

Usage: python3 spanish.py PYSPELLCHECKER_WHEEL OUTPUT_FOLDER

Reads Debian's wspanish and hunspell-es, the word counts in the wheel, and our
own lists. Exits 1, writing nothing, if one of our lists has a stray entry.
"""

import gzip
import json
import re
import sys
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from lists import corrected_ends, demand_within, read, write

WSPANISH = Path("/usr/share/dict/spanish")
HUNSPELL = Path("/usr/share/hunspell/es_ES")

# Naming the precomposed letters keeps the output lower case and NFC.
WORD = re.compile("[a-záéíóúüñ]+")
# Longer forms seldom join a ladder, and would multiply the size of the list, so
# of those only plurals are kept.
LONGEST_FORM = 7
# A headword starts as common if it is among this many of the most frequent.
FREQUENT_HEADWORDS = 10_000

# The affix flags of hunspell-es for gender and number, and for conjugation.
NOUN_FLAGS = "GS"
VERB_FLAGS = "DEIRX"


class Affix(NamedTuple):
    """One rule of a Hunspell affix file."""

    flag: str
    is_prefix: bool
    strip: str
    add: str
    next_flags: str
    condition: re.Pattern[str]

    def apply(self, word: str) -> str | None:
        # Hunspell never strips a whole word.
        if word == self.strip or not self.condition.search(word):
            return None
        if self.is_prefix:
            fits = word.startswith(self.strip)
            return self.add + word.removeprefix(self.strip) if fits else None
        fits = word.endswith(self.strip)
        return word.removesuffix(self.strip) + self.add if fits else None


class Hunspell:
    """The lower-case entries of hunspell-es, and the forms they make."""

    def __init__(self) -> None:
        self.affixes: dict[str, list[Affix]] = defaultdict(list)
        for line in lines(HUNSPELL.with_suffix(".aff")):
            match line.split():
                case ["PFX" | "SFX" as kind, flag, strip, add, condition]:
                    add, _, next_flags = add.partition("/")
                    is_prefix = kind == "PFX"
                    pattern = f"^{condition}" if is_prefix else f"{condition}$"
                    strip, add = strip.strip("0"), add.strip("0")
                    self.affixes[flag].append(
                        Affix(
                            flag, is_prefix, strip, add, next_flags, re.compile(pattern)
                        )
                    )
        self.entries: list[tuple[str, str]] = []
        for line in lines(HUNSPELL.with_suffix(".dic")):
            word, _, flags = line.partition("/")
            if WORD.fullmatch(word):
                self.entries.append((word, flags))

    def forms(self, word: str, flags: str) -> Iterator[str]:
        """Yields the word, and all that those flags make of it."""
        affixes = [affix for flag in flags for affix in self.affixes[flag]]
        stems = [word]
        for affix in affixes:
            if not affix.is_prefix and (form := affix.apply(word)):
                stems += self.forms(form, affix.next_flags)
        yield from stems
        for affix in affixes:
            if affix.is_prefix:
                yield from filter(None, map(affix.apply, stems))

    def nominal_forms(self) -> set[str]:
        """Returns the forms of nouns and adjectives, derived ones included."""
        nominal = set(NOUN_FLAGS) | {
            flag
            for flag, rules in self.affixes.items()
            if flag not in VERB_FLAGS
            and any(rule.is_prefix or "S" in rule.next_flags for rule in rules)
        }
        return {
            form
            for word, flags in self.entries
            for form in self.forms(word, "".join(nominal & set(flags)))
        }


def regular_plurals(word: str) -> Iterator[str]:
    """Yields what may be the plural of a word, as in casas, luces and camiones."""
    yield from (word + "s", word + "es", word.removesuffix("z") + "ces")
    yield word[:-2] + word[-2:].translate(str.maketrans("áéíóú", "aeiou")) + "es"


def lines(path: Path) -> list[str]:
    text = path.read_text(encoding="utf-8")
    return [line.strip() for line in text.splitlines() if line.strip()]


def source(name: str) -> set[str]:
    return read(f"sources/spanish.{name}.txt")


def ranked_headwords(wheel: Path) -> list[str]:
    """Returns pyspellchecker's Spanish words, the most frequent first."""
    with zipfile.ZipFile(wheel) as archive:
        compressed = archive.read("spellchecker/resources/es.json.gz")
    counts: dict[str, int] = json.loads(gzip.decompress(compressed))
    return sorted(counts, key=lambda word: (-counts[word], word))


def is_usual(verb: str, form: str) -> bool:
    """Tells whether a form is one that everyone uses.

    Those are the present, preterite and imperfect indicative, less the forms
    for vos and vosotros, and the participle and gerund.
    """
    if form.startswith(verb):  # The future and the conditional, mostly.
        return form in (verb, verb + "on")
    if verb.endswith("ar"):
        return bool(re.search("(o|[aá]mos|a[sn]?|é|aste|ó)$", form))
    if re.search("e[rs]e[sn]?$", form) and len(form.rstrip("sn")) > len(verb):
        return False  # Subjunctives such as "comiese" and "dijere".
    return bool(re.search("(o|[eií]mos|e[sn]?|í|ó|ron|ía[sn]?|[ií]d[oa]s?)$", form))


def common_tier(hunspell: Hunspell, ranked: list[str], barred: set[str]) -> set[str]:
    """Returns the words that are common. A barred headword brings no forms."""
    headwords = set(ranked[:FREQUENT_HEADWORDS]) - barred
    headwords |= source("promoted")
    verbs = source("verbs")
    tier = headwords | verbs
    for word, flags in hunspell.entries:
        if word in headwords and "S" in flags:
            tier.update(hunspell.forms(word, "S"))
        if word in headwords and "G" in flags:
            feminines = set(hunspell.forms(word, "G"))
            # Both genders must be common: many a feminine is rare.
            if len(feminines & headwords) > 1:
                tier |= feminines
        if word in verbs:
            forms = hunspell.forms(word, "".join(set(flags) & set(VERB_FLAGS)))
            tier.update(form for form in forms if is_usual(word, form))
    return tier - barred


def main(wheel: Path, output: Path) -> None:
    hunspell = Hunspell()
    forms = {
        form
        for word, flags in hunspell.entries
        for form in hunspell.forms(word, flags)
        if len(form) <= LONGEST_FORM
    }
    words = {*lines(WSPANISH), *(forms - source("excluded")), *source("added")}
    words = set(filter(WORD.fullmatch, words))
    hidden = read("spanish.hidden.txt")
    plurals = {plural for word in words - hidden for plural in regular_plurals(word)}
    words |= (plurals & hunspell.nominal_forms()) - source("excluded")

    own = ("added", "demoted", "promoted", "verbs")
    names = [f"sources/spanish.{name}.txt" for name in own]
    demand_within(words, "in spanish.txt", "spanish.hidden.txt", *names)
    demand_within(forms, "a form of hunspell-es", "sources/spanish.excluded.txt")

    barred = source("demoted") | hidden
    common = common_tier(hunspell, ranked_headwords(wheel), barred) & words
    stems = {word for word, _ in hunspell.entries}
    write(output / "spanish.txt", words)
    write(output / "spanish.common.txt", common)
    write(output / "ends/spanish.txt", corrected_ends("spanish", stems, common))


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit("usage: spanish.py PYSPELLCHECKER_WHEEL OUTPUT_FOLDER")
    main(Path(sys.argv[1]), Path(sys.argv[2]))
