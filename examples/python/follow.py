"""Prints a session's events as JSON lines: BATON_TOKEN=... python follow.py WS_URL SESSION_ID"""

import asyncio
import os
import random
import sys
from collections.abc import AsyncIterator

from websockets.exceptions import ConnectionClosed, InvalidHandshake

from baton_client import Client, LogEvent


async def follow_session(client: Client, session_id: str) -> AsyncIterator[LogEvent]:
    """Yields each event once and in order, from the beginning, through server restarts."""
    after: str | None = None
    while True:
        try:
            async for result in client.events(session_id=session_id, after=after):
                for event in result.session_events.events:
                    yield event
                after = result.session_events.cursor
        except ConnectionClosed as closed:
            # Codes from 4000 refuse the token or the request, so a retry would fail too.
            if closed.rcvd and closed.rcvd.code >= 4000:
                raise
        except (OSError, InvalidHandshake) as error:
            print(f"cannot connect: {error}", file=sys.stderr)
        # Chance keeps clients from all returning at once.
        await asyncio.sleep(0.5 + random.random())


async def main(url: str, session_id: str) -> None:
    # Baton reads a socket's token from its first message, and not from `ws_headers`.
    payload = {"authorization": f"Bearer {os.environ['BATON_TOKEN']}"}
    async with Client(ws_url=url, ws_connection_init_payload=payload) as client:
        async for event in follow_session(client, session_id):
            print(event.model_dump_json(by_alias=True), flush=True)


if __name__ == "__main__":
    if len(sys.argv) != 3 or "BATON_TOKEN" not in os.environ:
        sys.exit(__doc__)
    asyncio.run(main(sys.argv[1], sys.argv[2]))
