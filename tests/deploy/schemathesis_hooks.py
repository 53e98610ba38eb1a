"""Narrows Schemathesis's checks where a schema can't say what the server rightly does.

Some requests fit the schema and get a 422, and two values that it leaves out are accepted. Each
such rule is named here. Any other mismatch is still a failure, and the requests here must still
pass every other check.
"""

import re

import schemathesis
from schemathesis.core.failures import AcceptedNegativeData
from schemathesis.openapi.checks import RejectedPositiveData

RULES_BEYOND_THE_SCHEMA = [
    # Rules between fields. Query parameters can't state them, and in a body they would take a
    # `oneOf`, which client generators turn into awkward types.
    r"give `words` or `dictionary`, not both",
    r"`words` is null;",
    r"`case_sensitive` needs `words`",
    r"fix `begin` or `end`, not both",
    r"`letters` is \d+, but the fixed end has",
    r"give `via`, `steps` or both",
    r"`offset` plus `days` must be",
    r"`first_date` is too late",
    r"`anagram` can't be used with `graphemes`",
    r"in `keep`, \S+ comes twice",
    # Rules that depend on the words of the list.
    r"in `keep`, \S+ has no ladder",
    r"no word has the grapheme",
    r"and `graphemes` lacks some of those$|is not made of `graphemes`$|has no sounds in this",
    # A long calendar may take more than one request, each of which goes on from the last.
    r"ask again, and it goes on from there$",
    # Words are trimmed of Unicode white space, on which dialects of `pattern` disagree.
    r"` is blank$",
    # A letter is a grapheme cluster, while `maxLength` counts code points.
    r"\(limits\.word_letters\)",
]
SPAN_MAXIMUM = 2**32 - 1


def breaks_the_span_rule(span: str) -> bool:
    """A `pattern` can't compare numbers: a range must run upwards, and fit in 32 bits."""
    bounds = [float(bound) for bound in span.split("-")]
    return bounds[0] > bounds[-1] or bounds[-1] > SPAN_MAXIMUM


def blames_a_flag_from_a_form(failure, case) -> bool:
    """A flag in a query has more spellings than a boolean."""
    return any(
        parameter.definition["schema"].get("type") == "boolean"
        and f"parameter `{parameter.name}` in query" in failure.message
        and (case.query or {}).get(parameter.name) in ("", "on")
        for parameter in case.operation.query
    )


def blames_null_words(failure, case) -> bool:
    """Null is accepted beside a `dictionary`, but the schema keeps clients from sending it."""
    body = case.body if isinstance(case.body, dict) else {}
    named = re.search(r"\bwords\b", failure.message)
    return bool(named and body.get("words", []) is None and body.get("dictionary"))


@schemathesis.hook
def filter_failure(context, failure, case, response) -> bool:
    """Returns whether the failure counts."""
    if isinstance(failure, AcceptedNegativeData):
        return not (blames_a_flag_from_a_form(failure, case) or blames_null_words(failure, case))
    if not isinstance(failure, RejectedPositiveData) or response.status_code != 422:
        return True
    detail = response.json()["detail"]
    if span := re.match(r"`(steps|letters)`: expected a number from 1", detail):
        return not breaks_the_span_rule(str((case.query or case.body)[span[1]]))
    return not any(re.search(rule, detail) for rule in RULES_BEYOND_THE_SCHEMA)
