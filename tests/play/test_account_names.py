"""Names in any script."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hunchless.play.names import Name
from hunchless.rules import IllegalError

FAMILY = "👩\u200d👩\u200d👧"
WALES = "🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f"
NEWER_EMOJI = "\U0001fae8"


@pytest.mark.parametrize(
    "name",
    [
        *["น้ำผึ้ง", "Väinö Äijälä", "مريم", "نیک\u200cنژند", "李", "क्षितिज", "x" * 30],
        *[FAMILY, WALES, NEWER_EMOJI, "❤\ufe0f", "<b>&'\"%s"],
    ],
)
def test_a_name_is_shown_as_it_was_written(name):
    assert Name.parse(name).shown == name


def test_spaces_and_accents_are_tidied():
    assert Name.parse("  Va\u0308ino\u0308 \u00a0 K ").shown == "Väinö K"


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Väinö", "VA\u0308INO\u0308"),
        ("Straße", "STRASSE"),
        ("ada", "\uff21\uff24\uff21"),
        ("ada", "a\u200dda\ufe0f"),
        ("a b", "a \u200d b"),
        ("น้ำ", "น้\u0e4d\u0e32"),
    ],
)
def test_two_spellings_are_one_name(one, other):
    assert Name.parse(one).key == Name.parse(other).key


@pytest.mark.parametrize(("one", "other"), [("Väinö", "Vaino"), ("ป่า", "ป้า"), ("👍", "👎")])
def test_a_mark_makes_another_name(one, other):
    assert Name.parse(one).key != Name.parse(other).key


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        *[(name, "1 to 30") for name in ("", "   ", "x" * 31)],
        *[(f"a{c}b", f"{ord(c):04X}") for c in "\0\x1b\u202e\u2066\u200b\ud800\ue000\u3164\u2800"],
        *[(name, "needs a letter") for name in ("\u200d", "\u0e49", "\ufe0f \u200c")],
        ("x" + "\u0301" * 5, "at most 4 marks"),
    ],
    ids=ascii,
)
def test_a_refusal_names_the_cause(name, cause):
    with pytest.raises(IllegalError, match=cause):
        Name.parse(name)


@given(st.text(st.characters(), max_size=6))
def test_a_name_as_shown_is_the_same_name(text):
    try:
        name = Name.parse(text)
    except IllegalError:
        return
    assert name.key
    assert Name.parse(name.shown) == name
