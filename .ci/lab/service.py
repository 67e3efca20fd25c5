"""Stands in for kube-proxy: service.py ADDRESS PORT FILE passes each connection to the next loopback port in FILE."""

import asyncio
import itertools
import sys
from pathlib import Path

TURNS = itertools.count()


async def pump(source: asyncio.StreamReader, sink: asyncio.StreamWriter) -> None:
    try:
        while data := await source.read(65536):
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
    await asyncio.gather(pump(reader, questions), pump(answers, writer))


async def main() -> None:
    server = await asyncio.start_server(connect, sys.argv[1], int(sys.argv[2]))
    print("listening", flush=True)
    await server.serve_forever()


asyncio.run(main())
