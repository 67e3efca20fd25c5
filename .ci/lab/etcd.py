"""Puts a lab's cluster back to an earlier state, so that the next test class need not wait for an API server to start.

  etcd.py save PREFIX FILE       notes every object under PREFIX
  etcd.py restore PREFIX FILE    removes the objects that came later, and undoes changes to the others

Writing to etcd passes by finalizers and webhooks, so nothing that a test leaves behind can hold up the restore.
"""
import json
import sys
from base64 import b64decode, b64encode
from http.client import HTTPConnection
from pathlib import Path

COMMAND, PREFIX, FILE = sys.argv[1], sys.argv[2].encode(), Path(sys.argv[3])
ETCD = HTTPConnection("127.0.0.1", 2379)


def call(method: str, **request: str) -> dict:
    ETCD.request("POST", f"/v3/kv/{method}", json.dumps(request))
    response = ETCD.getresponse()
    body = response.read()
    if response.status != 200:
        sys.exit(f"etcd refused {method}: {body.decode()}")
    return json.loads(body)


def stored() -> dict[str, str]:
    """Newest first, so that a custom resource goes before its CRD. The API server keeps renewing its own lease."""
    entries = call("range", key=b64encode(PREFIX + b"/").decode(), range_end=b64encode(PREFIX + b"0").decode())["kvs"]
    entries.sort(key=lambda entry: -int(entry["create_revision"]))
    return {entry["key"]: entry["value"] for entry in entries if b"/leases/kube-system/" not in b64decode(entry["key"])}


if COMMAND == "save":
    FILE.write_text(json.dumps(stored()))
else:
    saved, present = json.loads(FILE.read_text()), stored()
    for key in present:
        if key not in saved:
            call("deleterange", key=key)
    for key, value in saved.items():
        if present.get(key) != value:
            call("put", key=key, value=value)
