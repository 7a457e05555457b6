"""A loopback server with as much of the Hub's protocol as the real client needs to upload and download."""

import base64
import hashlib
import json
import os
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace
from urllib.parse import unquote, urlsplit

import pytest
import regex

COMMIT = "1" * 40
API = regex.compile(
    r"/api/(?:model|dataset|space)s/(?P<id>[^/]+/[^/]+)(?:/(?P<action>[\w-]+)(?:/[^/]+)?/?(?P<path>.*))?"
)
FILE = regex.compile(r"/(?:datasets/|spaces/)?(?P<id>[^/]+/[^/]+)/resolve/[^/]+/(?P<path>.+)")


class Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def answer(self, content, status=200, **headers):
        body = content if isinstance(content, bytes) else json.dumps(content).encode()
        self.send_response(status)
        for name, value in {"Content-Length": len(body), "X-Repo-Commit": COMMIT, **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body)

    def do_GET(self):
        path, repos = unquote(urlsplit(self.path).path), self.server.repos
        match = API.fullmatch(path) or FILE.fullmatch(path)
        if not match or match["id"] not in repos:
            return self.answer({}, 404, **{"X-Error-Code": "RepoNotFound"})
        repo = repos[match["id"]]
        if match.re is FILE:
            if (content := repo.files.get(match["path"])) is None:
                return self.answer({}, 404, **{"X-Error-Code": "EntryNotFound"})
            return self.answer(content, ETag=hashlib.sha1(content).hexdigest())
        if match["action"] == "tree":
            return self.answer([entry for entry in self.entries(repo) if entry["path"].startswith(match["path"])])
        siblings = [{"rfilename": name} for name in repo.files]
        return self.answer({"id": match["id"], "sha": COMMIT, "private": repo.private, "siblings": siblings})

    do_HEAD = do_GET

    def entries(self, repo):
        files = [
            {"type": "file", "path": name, "size": len(data), "oid": hashlib.sha1(data).hexdigest()}
            for name, data in repo.files.items()
        ]
        return files + [
            {"type": "directory", "path": name, "oid": COMMIT}
            for name in {n.rpartition("/")[0] for n in repo.files} - {""}
        ]

    def do_POST(self):
        body, path = self.rfile.read(int(self.headers["Content-Length"])), unquote(urlsplit(self.path).path)
        address = f"http://{self.headers['Host']}"
        if refusal := self.server.refusals.get(path):
            return self.answer(refusal[1], refusal[0], **{"Content-Type": "application/json"})
        if path == "/api/repos/create":
            asked = json.loads(body)
            name, private = (
                f"{asked['organization']}/{asked['name']}",
                asked.get("private") or asked.get("visibility") == "private",
            )
            self.server.repos.setdefault(name, SimpleNamespace(private=private, files={}))
            prefix = f"{asked['type']}s/" if asked.get("type") in ("dataset", "space") else ""
            return self.answer({"url": f"{address}/{prefix}{name}"})
        if not (match := API.fullmatch(path)):
            return self.answer({})
        repo = self.server.repos[match["id"]]
        if match["action"] == "paths-info":
            return self.answer([entry for entry in self.entries(repo) if entry["path"] in unquote(body.decode())])
        if match["action"] == "preupload":
            return self.answer(
                {
                    "files": [
                        {"path": file["path"], "uploadMode": "regular", "shouldIgnore": False}
                        for file in json.loads(body)["files"]
                    ]
                }
            )
        for line in map(json.loads, body.splitlines()):
            if line["key"] == "file":
                repo.files[line["value"]["path"]] = base64.b64decode(line["value"]["content"])
            elif line["key"] == "deletedFile":
                del repo.files[line["value"]["path"]]
        return self.answer({"commitUrl": f"{address}/{match['id']}/commit/{COMMIT}", "commitOid": COMMIT})


@pytest.fixture
def hub(tmp_path):
    """`repos` by id, `refusals` by path, and `python(...)`, a process whose Hub is this server."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.repos, server.refusals = {}, {}
        threading.Thread(target=server.serve_forever, daemon=True).start()
        environment = {key: value for key, value in os.environ.items() if not key.startswith("HF_")} | {
            "HF_ENDPOINT": f"http://127.0.0.1:{server.server_port}",
            "HF_HOME": str(tmp_path / "home"),
            "HF_HUB_DISABLE_XET": "1",
            "HF_TOKEN": "test",
            "HF_UPDATE_DOWNLOAD_COUNTS": "0",
        }

        def python(*arguments):
            return subprocess.run(
                [sys.executable, *arguments], env=environment, cwd=tmp_path, capture_output=True, text=True, timeout=300
            )

        yield SimpleNamespace(
            repos=server.repos, refusals=server.refusals, url=environment["HF_ENDPOINT"], python=python
        )
        server.shutdown()
