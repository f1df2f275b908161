"""What differs between kinds of database."""

from collections.abc import Callable
from typing import Protocol, TypeVar

from sqlalchemy import Engine

from hunchless.store.transaction import Transaction

T = TypeVar("T")


class Backend(Protocol):
    """It is migrated when it is made, and tells its `Changes` of what any process commits."""

    engine: Engine

    async def read(self, work: Callable[[Transaction], T], *, long: bool) -> T: ...

    async def look_up(self, work: Callable[[Transaction], T]) -> T: ...

    async def write(self, work: Callable[[Transaction], T]) -> T:
        """Once begun, it is finished and announced even if its caller is cancelled."""

    async def listen(self) -> None:
        """Hear of other processes' changes, for as long as the server runs."""

    def close(self) -> None: ...
