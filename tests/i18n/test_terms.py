"""The words that the rules fix: colours, peg labels, games and levels."""

import pytest

from hunchless.i18n import LANGUAGES, translator
from hunchless.i18n.colours import colours
from hunchless.rules.catalogue import GAMES, LEVEL_TITLES

NAMES = {
    "en": "red yellow blue orange purple green brown black grey pink",
    "fi": "punainen keltainen sininen oranssi violetti vihreä ruskea musta harmaa pinkki",
    "th": "แดง เหลือง น้ำเงิน ส้ม ม่วง เขียว น้ำตาล ดำ เทา ชมพู",
}
LABELS = {
    "en": "Re Ye Bl Or Pu Gr Br Bk Gy Pi",
    "fi": "Pu Ke Si Or Vi Vh Ru Mu Ha Pi",
    "th": "แด เห นง สม มว เข นต ดำ เท ชม",
}
TERMS = {
    "fi": {
        "codebreaker": "Code Breaker",
        "codebreaker-master": "Codebreaker Master",
        "minesweeper": "Miinaharava",
        "logik": "Logiikka",
        "easy": "Helppo",
        "medium": "Keskitaso",
        "hard": "Vaikea",
        "extreme": "Äärimmäinen",
        "beginner": "Aloittelija",
        "intermediate": "Keskitaso",
        "expert": "Asiantuntija",
        "marathon": "Maraton",
    },
    "th": {
        "codebreaker": "Code Breaker",
        "easy": "ง่าย",
        "medium": "ระดับกลาง",
        "hard": "ยาก",
        "extreme": "สุดโหด",
    },
}


@pytest.mark.parametrize("language", LANGUAGES)
def test_colours_have_their_names_and_labels(language):
    named = zip(NAMES[language].split(), LABELS[language].split(), strict=True)
    assert colours(language) == dict(zip("1234567890", named, strict=True))


@pytest.mark.parametrize("language", LANGUAGES)
def test_labels_are_two_letters_and_unique(language):
    labels = {colour.label for colour in colours(language).values()}
    assert [len(label) for label in labels] == [2] * 10


@pytest.mark.parametrize("language", TERMS)
def test_games_and_levels_have_their_names(language):
    titles = LEVEL_TITLES | {game: kind.title for game, kind in GAMES.items()}
    gettext = translator(language).messages.gettext
    assert {name: gettext(titles[name]) for name in TERMS[language]} == TERMS[language]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_no_two_levels_of_a_game_share_a_name(language, game):
    gettext, levels = translator(language).messages.gettext, GAMES[game].levels
    assert len({gettext(LEVEL_TITLES[level]) for level in levels}) == len(levels)
