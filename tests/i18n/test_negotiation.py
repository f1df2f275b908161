"""Choosing a language from Accept-Language."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hunchless.i18n import LANGUAGES, negotiate


@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("fi", "fi"),
        ("TH-th", "th"),
        ("th-Thai-TH-u-nu-thai", "th"),
        ("fi_FI", "fi"),
        ("fi-FI,fi;q=0.9,en-US;q=0.8,en;q=0.7", "fi"),
        ("sv-FI,sv;q=0.9,fi;q=0.8,en;q=0.7", "fi"),
        ("en;q=0.5, th", "th"),
        ("th, fi", "th"),
        ("fi;q=0.5,th;q=0.5", "fi"),
        (" en ; q=0.1 , fi ; Q=1.000 ", "fi"),
        ("fi;q=0, th;q=0.001", "th"),
    ],
)
def test_the_highest_ranked_language_on_offer_wins(header, language):
    assert negotiate(header) == language


@pytest.mark.parametrize("header", ["", "*", "de, sv;q=0.5", "fil-PH", "sv-FI", "fi;q=0.0"])
def test_english_serves_when_no_other_is_wanted(header):
    assert negotiate(header) == "en"


@pytest.mark.parametrize(
    "part",
    [",", ";", ";q=1", "fi;q=", "fi;q=x", "fi;q=nan", "fi;q=-1", "fi;q=7", "fi;;", "fi fi", "ไทย"],
)
def test_a_malformed_part_is_skipped_and_the_rest_still_counts(part):
    assert negotiate(part) == "en"
    assert negotiate(f"{part},th;q=0.1") == "th"


@given(st.text() | st.text("fithen-*,;q=.019 "))
def test_any_header_gives_a_language_on_offer(header):
    assert negotiate(header) in LANGUAGES
