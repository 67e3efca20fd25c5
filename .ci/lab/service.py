"""Stands in for kube-proxy: service.py ADDRESS PORT FILE passes each connection to the next loopback port in FILE.

While FILE.stalled exists, a connection whose client has said nothing since then gets nothing: a watch falls behind, and
new requests are answered.
"""

import asyncio
import itertools
import sys
import time
from pathlib import Path

TURNS = itertools.count()


def stalled_since(moment: float) -> bool:
    try:
        return Path(sys.argv[3] + ".stalled").stat().st_mtime > moment
    except FileNotFoundError:
        return False


async def pump(source: asyncio.StreamReader, sink: asyncio.StreamWriter, asked: list[float], answers: bool) -> None:
    try:
        while data := await source.read(65536):
            if not answers:
                asked[0] = time.time()
            while answers and stalled_since(asked[0]):
                await asyncio.sleep(0.05)
            sink.write(data)
            await sink.drain()
    except OSError:
        pass  # The other side sees its connection close.
    finally:
        sink.close()


async def connect(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
    ports = Path(sys.argv[3]).read_text().split()
    if not ports:
        writer.close()
        return
    try:
        answers, questions = await asyncio.open_connection("127.0.0.1", int(ports[next(TURNS) % len(ports)]))
    except OSError:
        writer.close()
        return
    asked = [time.time()]
    await asyncio.gather(pump(reader, questions, asked, False), pump(answers, writer, asked, True))


async def main() -> None:
    server = await asyncio.start_server(connect, sys.argv[1], int(sys.argv[2]))
    print("listening", flush=True)
    await server.serve_forever()


asyncio.run(main())
