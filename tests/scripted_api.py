"""A scripted model behind a loopback server that speaks OpenAI's, Anthropic's and Ollama's APIs."""

import json
import os
import re
import subprocess
import sys
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from molkind.chem.parsing import parse

KEY = "sk-scripted-0123456789"
# Runs the command line, and ends it before it can look up or reach anything but the server.
_GUARDED = """
import os, signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)
allowed = ("127.0.0.1", int(sys.argv.pop(1)))
def guard(event, arguments):
    if event in ("socket.connect", "socket.getaddrinfo"):
        address = arguments[1] if event == "socket.connect" else arguments
        if isinstance(address, tuple) and address[:2] != allowed:
            print("tried to contact", address[:2], file=sys.stderr)
            os._exit(99)
sys.addaudithook(guard)
from molkind.cli import main
main()
"""


@dataclass
class Say:
    text: str | None
    finish: str = "stop"
    counted: bool = True


@dataclass
class Fail:
    """An HTTP error. With status 0, the connection is closed once `until` is set."""

    status: int
    message: str = "scripted fault"
    headers: dict = field(default_factory=dict)
    until: threading.Event | None = None


class Call:
    def __init__(self, path, headers, body):
        self.path, self.headers, self.body = path, headers, body
        texts = [_text(message["content"]) for message in body["messages"]]
        self.user = texts[-1]
        self.system = _text(body["system"]) if "system" in body else texts[0]
        self.model = body["model"]
        self.subject = self.user.split()[1] if self.user.startswith("# ") else ""
        self.class_id, _, version = self.subject.partition("/")
        self.is_review = bool(version)
        self.tokens = (len(self.system) + len(self.user)) // 4

    def answers(self, smarts):
        """The line that a reviewer who knows the right pattern would write."""
        shown = re.findall(r"^(\d+)\. (\S+)", self.user, re.MULTILINE)
        marks = [number + ("y" if parse(smiles).has(smarts) else "n") for number, smiles in shown]
        return " ".join([self.subject, *marks])


class ScriptedApi(ThreadingHTTPServer):
    """`script` maps a `Call` to text, a `Say` or a `Fail`. `billed` counts the tokens of replies."""

    def __init__(self, script):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.script, self.calls, self.billed = script, [], 0
        self.heard = []
        self.lock = threading.Lock()
        self.url = f"http://127.0.0.1:{self.server_port}"

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def start(self, *arguments):
        """A `molkind` process that can reach this server alone."""
        keys = {"OPENAI_API_KEY": KEY, "ANTHROPIC_API_KEY": KEY}
        inherited = {k: v for k, v in os.environ.items() if not k.lower().endswith("_proxy")}
        command = [sys.executable, "-c", _GUARDED, self.server_port, *arguments]
        pipes = dict.fromkeys(("stdout", "stderr"), subprocess.PIPE)
        return subprocess.Popen([*map(str, command)], env=inherited | keys, text=True, **pipes)


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["content-length"])))
        self.server.heard.append((self.path, dict(self.headers), body))
        if "messages" not in body:
            return self._send(200, {})
        call = Call(self.path, self.headers, body)
        with self.server.lock:
            self.server.calls.append(call)
            reply = self.server.script(call)
            reply = Say(reply) if isinstance(reply, str) else reply
            if isinstance(reply, Say):
                self.server.billed += call.tokens + len(reply.text or "") // 4
        if isinstance(reply, Say):
            return self._send(200, _body(call, reply))
        if reply.until:
            reply.until.wait(60)
        if reply.status:
            self._send(reply.status, {"error": {"message": reply.message}}, reply.headers)
        return None

    def _send(self, status, body, headers=None):
        content = json.dumps(body).encode()
        self.send_response(status)
        usual = {"content-type": "application/json", "content-length": len(content)}
        for name, value in (usual | (headers or {})).items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *_):
        pass


def _text(content):
    return content if isinstance(content, str) else "".join(part["text"] for part in content)


def _body(call, say):
    read, written = call.tokens, len(say.text or "") // 4
    message = {"role": "assistant", "content": say.text}
    if call.path.endswith("/messages"):
        return {
            "id": "1",
            "type": "message",
            "role": "assistant",
            "model": call.model,
            "content": [{"type": "text", "text": say.text}],
            "stop_reason": "max_tokens" if say.finish == "length" else "end_turn",
            "usage": {"input_tokens": read, "output_tokens": written},
        }
    if call.path.endswith("/api/chat"):
        counts = {"prompt_eval_count": read, "eval_count": written}
        return {
            "model": call.model,
            "message": message,
            "done": True,
            "done_reason": say.finish,
        } | counts
    usage = {"prompt_tokens": read, "completion_tokens": written, "total_tokens": read + written}
    return {
        "id": "1",
        "object": "chat.completion",
        "created": 0,
        "model": call.model,
        "choices": [{"index": 0, "message": message, "finish_reason": say.finish}],
        **({"usage": usage} if say.counted else {}),
    }


def fenced(source):
    return f"```python\n{source}```"
