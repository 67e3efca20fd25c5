"""Runs inside a lab's network namespace, which has no way out, and stands in for both directions.

Outwards it is the repo server's HTTP proxy. It forwards nothing: it answers for every host from LAB/www/HOST/PATH, as
a Helm repository, an OCI registry or a git server, so that Applications keep their real URLs.
Inwards it relays the unix socket LAB/relay.sock to the loopback port named by a connection's first two bytes.
"""
import hashlib
import os
import socket
import socketserver
import ssl
import subprocess
import sys
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

LAB = Path(sys.argv[1]).resolve()
WWW = LAB / "www"
ISSUING = threading.Lock()


def tls_for(host: str) -> ssl.SSLContext:
    certificate, key = LAB / "certs" / f"{host}.crt", LAB / "tls.key"
    with ISSUING:
        if not certificate.exists():
            subprocess.run(["openssl", "req", "-x509", "-key", key, "-CA", LAB / "tls.crt", "-CAkey", key,
                            "-subj", "/CN=stand-in", "-addext", f"subjectAltName=DNS:{host}", "-out", certificate],
                           check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    return context


class Web(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_CONNECT(self) -> None:
        self.send_response(200)
        self.end_headers()
        context = tls_for(self.path.rsplit(":", 1)[0])
        with suppress(ssl.SSLEOFError, ConnectionError), context.wrap_socket(self.connection, server_side=True) as tunnel:
            Web(tunnel, self.client_address, self.server)
        self.close_connection = True

    def do_GET(self) -> None:
        url = urlsplit(self.path)
        file = (WWW / self.headers["Host"].split(":")[0] / unquote(url.path).lstrip("/")).resolve()
        if not file.is_relative_to(WWW):
            self.answer(404, {}, b"")
        elif url.path.endswith(("/info/refs", "/git-upload-pack")):
            self.git(file, url.query)
        elif url.path == "/v2/":
            self.answer(200, {}, b"{}")
        elif file.is_file():
            body = file.read_bytes()
            manifest = file.parent.name == "manifests"
            self.answer(200, {
                "Content-Type": "application/vnd.oci.image.manifest.v1+json" if manifest else "application/octet-stream",
                "Docker-Content-Digest": "sha256:" + hashlib.sha256(body).hexdigest()}, body)
        else:
            self.answer(404, {}, b"")

    do_HEAD = do_POST = do_GET

    def git(self, file: Path, query: str) -> None:
        output = subprocess.run(["git", "http-backend"], stdout=subprocess.PIPE, check=False,
                                input=self.rfile.read(int(self.headers.get("Content-Length", 0))), env={
            "PATH": os.environ["PATH"], "GIT_PROJECT_ROOT": str(WWW), "GIT_HTTP_EXPORT_ALL": "1",
            "PATH_INFO": f"/{file.relative_to(WWW)}", "QUERY_STRING": query, "REQUEST_METHOD": self.command,
            "CONTENT_TYPE": self.headers.get("Content-Type", ""),
            "HTTP_CONTENT_ENCODING": self.headers.get("Content-Encoding", "")}).stdout
        head, _, body = output.partition(b"\r\n\r\n")
        headers = dict(line.split(": ", 1) for line in head.decode().splitlines())
        self.answer(int(headers.pop("Status", "200")[:3]), headers, body)

    def answer(self, status: int, headers: dict[str, str], body: bytes) -> None:
        self.send_response(status)
        for name, value in {**headers, "Content-Length": str(len(body))}.items():
            self.send_header(name, value)
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body)


def pump(source: socket.socket, sink: socket.socket) -> None:
    with suppress(OSError):  # A reset is an end like any other: pass it on.
        while data := source.recv(65536):
            sink.sendall(data)
    with suppress(OSError):
        sink.shutdown(socket.SHUT_WR)


class Relay(socketserver.BaseRequestHandler):
    def handle(self) -> None:
        port = int.from_bytes(self.request.recv(2, socket.MSG_WAITALL), "big")
        try:
            target = socket.create_connection(("127.0.0.1", port))
        except ConnectionRefusedError:
            return
        with target:
            target.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            threading.Thread(target=pump, args=(self.request, target), daemon=True).start()
            pump(target, self.request)


socketserver.TCPServer.request_queue_size = 128
relay = socketserver.ThreadingUnixStreamServer(str(LAB / "relay.sock"), Relay)
threading.Thread(target=relay.serve_forever, daemon=True).start()
ThreadingHTTPServer(("127.0.0.1", 3128), Web).serve_forever()
