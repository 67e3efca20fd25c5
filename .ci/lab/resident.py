"""resident.py SOCKET ARG...: has the JVM that listens at SOCKET run `swell ARG...`. See ResidentSwell.java."""
import json
import os
import socket
import sys

with socket.socket(socket.AF_UNIX) as connection:
    connection.connect(sys.argv[1])
    request = {"folder": os.getcwd(), "environment": dict(os.environ), "arguments": sys.argv[2:]}
    connection.sendall(json.dumps(request).encode())
    connection.shutdown(socket.SHUT_WR)
    answer = json.load(connection.makefile("rb"))
sys.stdout.buffer.write(answer["out"].encode())
sys.stderr.buffer.write(answer["err"].encode())
sys.exit(answer["exit"])
