"""A request to each route whose answer depends on nothing but the built-in lists."""

from harness.client import Request, post

WORDS = ["hot", "dot", "dog", "lot", "log", "cog"]

SAMPLES = [
    Request("/ladder?begin=tears&end=smile"),
    Request("/ladder?begin=cold&end=wxrm"),
    Request("/ladder?begin=gato&end=luna&dictionary=spanish"),
    post("/ladder", begin="hit", end="cog", words=WORDS),
    post("/ladder/batch", pairs=[{"begin": "cat", "end": "dog"}, {"begin": "a", "end": "i"}]),
    Request("/ladders?begin=cold&end=warm"),
    post("/ladders", begin="cat", end="bird", moves=["change", "add_remove", "anagram"]),
    Request("/hint?begin=head&end=tail"),
    post("/hint", begin="hit", end="cog", words=WORDS),
    post("/check", path=["cat", "cot", "dog"]),
    Request("/puzzles?seed=2027-01-01&count=3"),
    Request("/schedule?seed=a&first_date=2027-01-04&days=2"),
    Request("/chains?seed=a&count=2&clues=true"),
    Request("/rate?begin=cold&end=warm"),
    Request("/detours?begin=cold&end=warm&via=wood"),
    post("/layers", begin="hit", words=WORDS),
    Request("/dictionaries/english"),
    Request("/dictionaries/english/words/cold"),
    Request("/dictionaries/english/stats?letters=3"),
]
