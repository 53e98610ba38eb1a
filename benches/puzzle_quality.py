"""Measures the built-in words and the effort model against outside yardsticks.

Usage: python3 benches/puzzle_quality.py target/release/word-ladder

It needs the PyPI package wordfreq.
"""

import json
import math
import random
import statistics
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from typing import Any

from wordfreq import top_n_list, zipf_frequency

DICTIONARIES = Path(__file__).resolve().parent.parent / "dictionaries"
LANGUAGES = {"english": "en", "spanish": "es"}
LEVELS = ("easy", "medium", "hard")
RARE_ZIPF = 2.5
GAMES = 15
MAX_TRIES = 1000

Puzzle = dict[str, Any]
Graph = dict[str, list[str]]


def words_of(name: str) -> set[str]:
    return set((DICTIONARIES / name).read_text("utf-8").split())


def puzzles(flags: str) -> list[Puzzle]:
    command = [sys.argv[1], "puzzles", "--json", "--seed", "quality", *flags.split()]
    answer = subprocess.run(command, capture_output=True, check=False).stdout
    found: list[Puzzle] = json.loads(answer)["puzzles"]
    return found


def rare_words(dictionary: str, letters: int) -> None:
    language = LANGUAGES[dictionary]
    for rule in ("--steps 4", "--steps 4-8", *(f"--level {level}" for level in LEVELS)):
        found = puzzles(
            f"--dictionary {dictionary} --letters {letters} --count 1000 {rule}"
        )
        rare = sum(
            any(zipf_frequency(word, language) < RARE_ZIPF for word in puzzle["path"])
            for puzzle in found
        )
        print(
            f"{dictionary}, {letters} letters, {rule}: rare in {rare / len(found):.1%}"
        )


def spanish_coverage() -> None:
    everyday = [w for w in top_n_list("es", 10_000) if 3 <= len(w) <= 6 and w.isalpha()]
    listed = words_of("spanish.txt")
    share = sum(word in listed for word in everyday) / len(everyday)
    print(
        f"spanish lists {share:.1%} of {len(everyday)} frequent tokens, names included"
    )


def common_graph(letters: int) -> Graph:
    common = words_of("english.common.txt") - words_of("english.hidden.txt")
    buckets = defaultdict(list)
    for word in sorted(word for word in common if len(word) == letters):
        for position in range(letters):
            buckets[word[:position], word[position + 1 :]].append(word)
    graph: Graph = defaultdict(list)
    for bucket in buckets.values():
        for word in bucket:
            graph[word] += [other for other in bucket if other != word]
    return graph


def play(graph: Graph, begin: str, end: str, chance: random.Random) -> int:
    """Counts the words that a player tries who is unlike the service's model.

    This one keeps a single ladder. They extend it with a new word, likelier if that shares
    more letters with the goal, and rub out a word at a dead end or when the ladder is long.
    """
    ladder, tried = [begin], {begin}
    for tries in range(1, MAX_TRIES):
        while ladder:
            options = [word for word in graph[ladder[-1]] if word not in tried]
            if end in options or options and len(ladder) < 15:
                break
            ladder.pop()
        if not ladder:
            ladder, tried = [begin], {begin}
            continue
        if end in options:
            return tries
        weights = [math.exp(2.5 * sum(map(str.__eq__, word, end))) for word in options]
        ladder += chance.choices(options, weights)
        tried.add(ladder[-1])
    return MAX_TRIES


def ranks(values: list[float]) -> list[float]:
    """Equal values share the middle of their ranks."""
    ordered = sorted(values)
    return [ordered.index(value) + ordered.count(value) / 2 for value in values]


def effort_against_player(letters: int) -> None:
    graph, chance = common_graph(letters), random.Random(letters)

    def tries(puzzle: Puzzle) -> float:
        games = (
            play(graph, puzzle["begin"], puzzle["end"], chance) for _ in range(GAMES)
        )
        return statistics.geometric_mean(games)

    for steps in range(4, 9):
        found = puzzles(f"--letters {letters} --steps {steps} --count 400")
        efforts = [puzzle["effort"] for puzzle in found]
        rank = statistics.correlation(ranks(efforts), ranks(list(map(tries, found))))
        print(f"{letters} letters, par {steps}: rank correlation {rank:.2f}")
    for level in LEVELS:
        found = puzzles(f"--letters {letters} --level {level} --count 400")
        median = statistics.median(map(tries, found))
        print(f"{letters} letters, {level}: the player tries {median:.1f} words")


def main() -> None:
    for letters in (4, 5):
        for dictionary in LANGUAGES:
            rare_words(dictionary, letters)
        effort_against_player(letters)
    spanish_coverage()


if __name__ == "__main__":
    main()
