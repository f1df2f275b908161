"""The pages for dailies, shared puzzles and replays."""

from fastapi import HTTPException, Request, Response
from pydantic_core import to_jsonable_python

from hunchless.play import names
from hunchless.play.puzzles.sharing import TryFirstError
from hunchless.rules.catalogue import GAMES
from hunchless.web.caller import Caller, arcade_of
from hunchless.web.links import link_to
from hunchless.web.rendering import render
from hunchless.web.routing import PageRouter, kind_named

SOLO_GAMES = [game for game, kind in GAMES.items() if not kind.is_duel]

router = PageRouter()


@router.page("/daily/{game}")
async def daily(request: Request, player: Caller, game: str) -> Response:
    if not kind_named(game).daily:
        raise HTTPException(404)
    return await puzzle(request, player, arcade_of(request).puzzles.daily_id(game))


@router.page("/puzzles")
async def own_puzzles(request: Request, player: Caller, game: str = SOLO_GAMES[0]) -> Response:
    if game not in SOLO_GAMES:
        raise HTTPException(404)
    context = {
        "game": game,
        "kind": GAMES[game],
        "solo_games": SOLO_GAMES,
        "title_lengths": names.TITLE_LENGTHS,
        "puzzles": await arcade_of(request).puzzles.own(player),
    }
    return render(request, "puzzles/own.html", context)


@router.page("/puzzles/{puzzle_id}")
async def puzzle(request: Request, player: Caller, puzzle_id: str) -> Response:
    results = await arcade_of(request).puzzles.results(player, puzzle_id)
    shown = results.puzzle
    context = {
        "results": results,
        "kind": GAMES[shown.game],
        "name_lengths": names.LENGTHS,
        "link": link_to(request, f"/daily/{shown.game}" if shown.day else f"/puzzles/{shown.id}"),
    }
    return render(request, "puzzles/puzzle.html", context)


@router.page("/puzzles/{puzzle_id}/standings")
async def standings(request: Request, player: Caller, puzzle_id: str) -> Response:
    """The part that a puzzle's page polls."""
    results = await arcade_of(request).puzzles.results(player, puzzle_id)
    return render(request, "puzzles/standings.html", {"results": results})


@router.page("/replays/{replay_id}")
async def replay(request: Request, player: Caller, replay_id: str) -> Response:
    try:
        shown = await arcade_of(request).puzzles.replay(player, replay_id)
    except TryFirstError as refusal:
        return render(request, "puzzles/try_first.html", {"puzzle_id": refusal.puzzle_id})
    kind = GAMES[shown.game]
    context = {
        "replay": shown,
        "kind": kind,
        "view_data": to_jsonable_python(shown.board),
        "link": link_to(request, f"/replays/{shown.id}"),
    }
    return render(request, f"{kind.widget}/replay.html", context)
