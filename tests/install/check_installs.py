"""`make test-install`. Not named test_*, because it needs the network and takes a minute."""

import re

import httpx
import pytest

from tests.installs import PROJECT, build_wheel, install
from tests.server import Server


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_hunchless_plays_from_any_folder(source, tmp_path, monkeypatch):
    requirement = build_wheel(tmp_path) if source == "wheel" else f"git+{PROJECT.as_uri()}"
    command = install(requirement, tmp_path / "environment")
    monkeypatch.chdir(tmp_path)

    # With nothing else on PATH, it cannot lean on Node or a compiler.
    server = Server(tmp_path / "games.db", command=[command], PATH=str(command.parent))
    with server, httpx.Client(base_url=server.url, headers={"Accept-Language": "fi"}) as client:
        options = {"game": "codebreaker", "level": "easy", "secret": "123"}
        game = client.post("/api/games", json=options).json()["id"]
        won = client.post(f"/api/games/{game}/moves", json={"n": 0, "move": "123"}).json()
        assert won["result"] == "won"

        page = client.get(f"/games/{game}").text
        assert "Vahvista" in page
        files = set(re.findall(r'"(/static/[^"#]+\.\w+)', page))
        assert {name.rsplit(".")[-1] for name in files} == {"css", "js", "svg"}
        assert {client.get(name).status_code for name in files} == {200}
