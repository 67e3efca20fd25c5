"""moto on 127.0.0.1:5000, with the parts of EKS that it lacks. Usage: aws.py LAB-FOLDER

Add-ons and access entries are only stored and given back, and every cluster's endpoint is the lab's API server.
Each call is appended to LAB-FOLDER/aws-calls under its IAM name, and one to S3 also to s3-calls with its path.
LAB-FOLDER/addon-version, if it exists, is the default version of every add-on.
"""
import base64
import io
import json
import logging
import re
import sys
from pathlib import Path
from urllib.parse import parse_qs, unquote

from moto.ec2.models import EC2Backend
from moto.moto_server.werkzeug_app import DomainDispatcherApplication, create_backend_app
from werkzeug.serving import run_simple
from werkzeug.wrappers import Request, Response

LAB = Path(sys.argv[1])
MOTO = DomainDispatcherApplication(create_backend_app)
# For each collection under a cluster: the name of one in an answer, and the field that identifies it.
COLLECTIONS = {"addons": ("addon", "addonName"), "access-entries": ("accessEntry", "principalArn")}
stored = {}
unkept = {}


def answer(body, status=200, error=None):
    headers = {"X-Amzn-ErrorType": error} if error else {}
    return Response(json.dumps(body), status, headers, content_type="application/json")


def addon_versions(request):
    compatibility = {"clusterVersion": request.args["kubernetesVersion"], "defaultVersion": True}
    moved = LAB / "addon-version"
    default = moved.read_text() if moved.exists() else "v1.0.0-eksbuild.1"
    version = {"addonVersion": default, "compatibilities": [compatibility]}
    return answer({"addons": [{"addonName": request.args["addonName"], "addonVersions": [version]}]})


def collection(request, cluster, kind, name=None, policies=None, policy=None):
    singular, identity = COLLECTIONS[kind]
    body = json.loads(request.get_data() or "{}")
    if name is None:
        name = body[identity]
        stored[cluster, kind, name] = {**body, "clusterName": cluster, "status": "ACTIVE", "policies": []}
    item = stored.get((cluster, kind, name))
    if item is None:
        return answer({"message": name}, 404, "ResourceNotFoundException")
    if policies:
        item["policies"] = [p for p in item["policies"] if p["policyArn"] != policy] + ([body] if body else [])
        return answer({"associatedAccessPolicies": item["policies"]})
    if request.method == "DELETE":
        del stored[cluster, kind, name]
    return answer({singular: item})


def eks(request):
    path = [unquote(part) for part in request.environ["RAW_URI"].split("?")[0].strip("/").split("/")]
    if path == ["addons", "supported-versions"]:
        return addon_versions(request)
    if len(path) > 2 and path[2] in COLLECTIONS:
        return collection(request, *path[1:])
    response = forward(request)
    body = response.get_json(force=True, silent=True) or {}
    if "cluster" in body:
        if request.method == "POST":
            sent = json.loads(request.get_data())
            unkept[sent["name"]] = {"accessConfig": {"authenticationMode": sent["accessConfig"]["authenticationMode"]}}
        authority = base64.b64encode((LAB / "tls.crt").read_bytes()).decode()
        body["cluster"].update(unkept[body["cluster"]["name"]])
        body["cluster"].update(endpoint="https://127.0.0.1:6443", certificateAuthority={"data": authority})
        return answer(body)
    if "nodegroup" in body:
        # moto invents these, where EKS leaves them to the launch template.
        for invented in ("remoteAccess", "diskSize", "instanceTypes"):
            body["nodegroup"].pop(invented, None)
        return answer(body)
    return response


def create_launch_template(backend, name, description, data, tags, create=EC2Backend.create_launch_template):
    # moto copies the template's own tags among those for what it launches, which reads as drift.
    data["TagSpecifications"] = [s for s in data.get("TagSpecifications", []) if s["ResourceType"] != "launch-template"]
    return create(backend, name, description, data, tags)


def forward(request):
    return Response.from_app(MOTO, {**request.environ, "wsgi.input": io.BytesIO(request.get_data())}, buffered=True)


def action(request):
    if "X-Amz-Target" in request.headers:
        return request.headers["X-Amz-Target"].split(".")[-1]
    return parse_qs(request.get_data(as_text=True)).get("Action", [request.method])[0]


@Request.application
def serve(request):
    scope = re.search(r"/([^/]+)/aws4_request", request.headers.get("Authorization", ""))
    if not scope:
        return answer({})
    with open(LAB / "aws-calls", "a") as calls:
        calls.write(f"{scope[1]}:{action(request)}\n")
    if scope[1] == "s3":
        with open(LAB / "s3-calls", "a") as calls:
            calls.write(f"{request.method} {request.path}\n")
    return eks(request) if scope[1] == "eks" else forward(request)


EC2Backend.create_launch_template = create_launch_template
logging.getLogger("werkzeug").setLevel(logging.WARNING)
run_simple("127.0.0.1", 5000, serve, threaded=True)
