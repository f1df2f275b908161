"""Names in any script."""

import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hunchless.play.errors import ConflictError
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


@pytest.mark.parametrize(
    ("latin", "lookalike"),
    [
        ("Ada", "\u0410da"),
        ("Coco", "\u0421\u043e\u0441\u043e"),
        ("ZOE", "\u0396\u039f\u0395"),
        ("Zoë", "Zo\u0451"),
    ],
    ids=ascii,
)
def test_cyrillic_and_greek_letters_do_not_pass_for_latin_ones(latin, lookalike):
    assert Name.parse(lookalike).key == Name.parse(latin).key
    assert Name.parse(lookalike).shown == lookalike


@pytest.mark.parametrize("alphabet", ["CYRILLIC", "GREEK"])
def test_no_two_letters_of_one_alphabet_are_taken_for_each_other(alphabet):
    letters = [chr(point) for point in range(0x370, 0x530) if chr(point).isalpha()]
    names = [Name.parse(each) for each in letters if unicodedata.name(each).startswith(alphabet)]
    assert len({name.key for name in names}) == len({name.folded for name in names}) > 24


async def test_a_lookalike_of_an_accounts_name_is_taken(ada, bo):
    await ada.sign_up("Ada")
    with pytest.raises(ConflictError, match="looks like it"):
        await bo.sign_up("\u0410da")
    assert (await bo.sign_up("Дарья")).name == (await ada.sign_in("ДАРЬЯ")).name == "Дарья"


async def test_lookalikes_that_were_stored_apart_still_sign_in(ada, bo, cy, monkeypatch):
    names = ["Ada", "\u0410da"]
    with monkeypatch.context() as formerly:
        formerly.setattr("hunchless.play.names._AS_LATIN", {})
        for guest, name in zip((ada, bo), names, strict=True):
            await guest.sign_up(name)
    assert [(await cy.sign_in(name)).name for name in names] == names
