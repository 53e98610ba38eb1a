"""The built-in lists fill their calendars, and those of a past release can be pinned."""

import json
import re
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]


@pytest.mark.parametrize("dictionary", ["english", "spanish"])
@pytest.mark.parametrize(
    ("letters", "days", "variety"),
    [(4, 3653, False), (5, 1096, False), (4, 1096, True), (5, 365, True)],
)
def test_the_weekly_calendar_is_filled(start_server, dictionary, letters, days, variety):
    query = (
        "seed=daily&first_date=2027-01-04&levels=easy,easy,medium,medium,medium,hard,hard"
        f"&dictionary={dictionary}&letters={letters}&variety={str(variety).lower()}"
    )
    server = start_server(limits_search_timeout="60s")
    answer = json.loads(server.get(f"/schedule?{query}&offset={days - 1}&days=1").body)
    assert not answer["exhausted"], answer["detail"]


def test_the_manual_pins_the_lists_of_3a5b9af(start_server, tmp_path):
    if subprocess.run(["git", "cat-file", "-e", "3a5b9af"], cwd=ROOT, check=False).returncode:
        pytest.skip("the checkout has no history")
    manual = (ROOT / "CHANGELOG.md").read_text()
    step = re.search(r"^git archive 3a5b9af:.*?-C pinned$", manual, re.MULTILINE | re.DOTALL)[0]
    subprocess.run(step.replace("pinned", str(tmp_path)), shell=True, cwd=ROOT, check=True)

    server = start_server(dictionaries=tmp_path)
    listed = json.loads(server.get("/dictionaries").body)["dictionaries"]
    fingerprints = {one["name"]: one["fingerprint"][:16] for one in listed}
    assert fingerprints["english"] == "9ffa002bf25d08eb"
    assert fingerprints["spanish"] == "3f81a63d55b5176e"
