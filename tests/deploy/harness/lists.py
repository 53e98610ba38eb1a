"""Word lists of awkward shapes."""

import itertools
import random
import string


def every_word(alphabets: list[str]) -> list[str]:
    return ["".join(letters) for letters in itertools.product(*alphabets)]


def random_words(count: int, letters: int) -> list[str]:
    chance = random.Random(count)
    return ["".join(chance.choices(string.ascii_lowercase, k=letters)) for _ in range(count)]


def snake(length: int, padding: str = "") -> list[str]:
    """A list whose only ladder passes through every word."""
    return [chr(0x4E00 + n // 2) + chr(0x4E00 + (n + 1) // 2) + padding for n in range(length)]
