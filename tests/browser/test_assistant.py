"""The assistant's page, for a game that is played elsewhere."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import SMALL_PHONE

pytestmark = pytest.mark.usefixtures("compiled")


class Assistant:
    def __init__(self, player):
        player.visit("/")
        player.follow(player.page.get_by_role("link", name="Assistant"))
        self.player = player
        self.find = player.page.locator
        self.typed = self.find("#typed")
        self.advice = self.find("#advice")
        self.refusal = self.find("#fault .refusal")

    def ask(self, *lines):
        self.typed.fill("\n".join(lines))
        self.player.press(self.player.button("Ask the coach"))

    def open(self, content):
        file = {"name": "rows.csv", "mimeType": "text/csv", "buffer": content}
        self.find("#file").set_input_files(file)

    def best_guess(self):
        pegs = self.advice.locator("section").first.locator(".peg")
        return pegs.evaluate_all("(pegs) => pegs.map((peg) => peg.dataset.peg).join('')")


@pytest.fixture
def assistant(desktop):
    return Assistant(desktop)


def test_typed_rows_get_a_count_a_guess_and_what_is_certain(player):
    assistant = Assistant(player)
    assistant.ask("Red red YELLOW yellow 0-0", "", "3344 0,0")
    expect(assistant.advice).to_contain_text("16 secrets are still possible.")
    expect(assistant.advice).to_contain_text("orange is not in the secret")
    assert len(assistant.best_guess()) == 4


def test_a_utf_16_file_is_read_and_its_rows_can_then_be_edited(assistant):
    assistant.open("guess;clue\r\n1122;0,0\r\n3345;BWW\r\n".encode("utf-16"))
    expect(assistant.typed).to_have_value("1122=0,0\n3345=1,2\n")
    expect(assistant.advice).to_contain_text("red is not in the secret")


def test_the_suggested_guess_is_added_with_its_clue(assistant):
    assistant.ask("1122 0,0")
    expect(assistant.advice).to_contain_text("256 secrets are still possible.")
    guess = assistant.best_guess()
    assistant.find("[name=exact]").select_option("1")
    assistant.find("[name=misplaced]").select_option("2")
    assistant.player.press(assistant.player.button("Add this row"))
    expect(assistant.typed).to_have_value(f"1122 0,0\n{guess}=1,2\n")
    expect(assistant.find(".example")).to_have_count(2)


def test_an_impossible_clue_for_the_suggestion_costs_nothing(assistant):
    assistant.ask("1122 0,0")
    assistant.find("[name=exact]").select_option("3")
    assistant.find("[name=misplaced]").select_option("4")
    assistant.player.press(assistant.player.button("Add this row"))
    expect(assistant.player.notice).to_contain_text("Line 2")
    expect(assistant.typed).to_have_value("1122 0,0")
    expect(assistant.advice).to_contain_text("256 secrets are still possible.")


def test_a_win_ends_the_advice(assistant):
    assistant.ask("1122 0,0", "3456 4,0")
    expect(assistant.advice.get_by_role("heading")).to_have_text(["Solved"])


def test_the_key_shows_the_levels_colours(assistant):
    key = assistant.find("#colour-key .peg").filter(visible=True)
    expect(key).to_have_count(6)
    assistant.find("#level").select_option("codebreaker-master/extreme")
    expect(key).to_have_count(10)
    assistant.find("#level").select_option(label="Another size")
    assistant.find("#size").fill("3x4")
    expect(key).to_have_count(4)


def test_the_key_types_its_colours_at_the_caret(player):
    assistant = Assistant(player)
    assistant.typed.fill("1122 0,0\n 1,0")
    player.type("Home")
    for name in "3 blue", "6 green", "3 blue", "4 orange":
        player.press(player.button(name))
    expect(assistant.typed).to_have_value("1122 0,0\n3634 1,0")


def test_a_small_phone_shows_a_mistake_together_with_its_rows(new_player):
    assistant = Assistant(new_player(SMALL_PHONE))
    assistant.ask("1234 3,1")
    for part in assistant.refusal, assistant.typed:
        expect(part).to_be_in_viewport(ratio=0.99)


def test_another_size_can_be_typed(assistant):
    assistant.find("#level").select_option(label="Another size")
    assistant.find("#size").fill("3 × 5/1")
    assistant.ask()
    expect(assistant.advice).to_contain_text("60 secrets are still possible.")


@pytest.mark.parametrize(
    ("lines", "refusal"),
    [
        (["1122 0,0", "3456"], "Line 2: the guess has no clue"),
        (["1234 3,1"], "Line 1: no secret can give 3 exact and 1 misplaced."),
        (["1111 1,0", "1111 2,0"], "No secret fits all these rows: correcting one of rows 1"),
    ],
)
def test_a_mistake_is_named_and_can_be_corrected(assistant, lines, refusal):
    assistant.ask(*lines)
    expect(assistant.refusal).to_contain_text(refusal)
    assistant.ask("1122 0,0")
    expect(assistant.advice).to_contain_text("256 secrets are still possible.")
    expect(assistant.refusal).to_have_count(0)


def test_a_label_that_two_languages_share_needs_the_language(assistant):
    assistant.ask("Pu Pu Pu Pu 0,0")
    expect(assistant.refusal).to_contain_text("“Pu” depends on the language")
    assistant.find("[name=language]").select_option("fi")
    assistant.ask("Pu Pu Pu Pu 0,0")
    expect(assistant.advice).to_contain_text("red is not in the secret")


def test_a_file_that_is_not_text_is_refused_and_leaves_the_typed_rows(assistant):
    assistant.typed.fill("1122 0,0")
    assistant.open(b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR")
    expect(assistant.refusal).to_contain_text("This is not text.")
    expect(assistant.typed).to_have_value("1122 0,0")


def test_a_file_that_cannot_be_read_is_said_to_be_so(desktop):
    desktop.page.add_init_script(
        """FileReader.prototype.readAsDataURL = function () {
          this.dispatchEvent(new ProgressEvent("error"));
        };"""
    )
    assistant = Assistant(desktop)
    assistant.open(b"1122 1,0")
    expect(assistant.refusal).to_have_text("The file cannot be read.")
