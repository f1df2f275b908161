"""A player's statistics, and the history of their games."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from hunchless.web import charts
from hunchless.web.caller import Caller, arcade_of
from hunchless.web.rendering import render

router = APIRouter(include_in_schema=False)
page = partial(router.api_route, methods=["GET", "HEAD"])

Before = Annotated[str | None, Query(pattern=r"^[0-9]{1,15}\.[A-Za-z0-9]{1,64}$")]


@page("/statistics")
async def statistics(request: Request, player: Caller) -> Response:
    report = await arcade_of(request).statistics(player)
    return render(request, "statistics/levels.html", {"levels": report.levels, "charts": charts})


@page("/statistics/history")
async def history(request: Request, player: Caller, before: Before = None) -> Response:
    at, _, game_id = (before or "").partition(".")
    past = await arcade_of(request).history(player, (int(at), game_id) if before else None)
    return render(request, "statistics/history.html", {"history": past, "first": not before})
