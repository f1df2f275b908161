"""What both commands take."""

from typing import Annotated

from typer import Argument

LevelName = Annotated[
    str,
    Argument(metavar="LEVEL", help="Such as codebreaker/easy, logik, 4x6 or 6x9/2."),
]
