"""The browser's side of online play, and its modules. The page is one that starts no Python."""

import json

import pytest

from e2e import conftest
from tools.relay import LocalRelay

SECRET, OTHER = "11" * 32, "22" * 32
DRAFT = json.dumps({"kind": 4619, "created_at": 5, "tags": [["expiration", "9"]]})
RUBBISH = ["", "zz", "00" * 32, "ff" * 32, "11" * 31, "11" * 64, "#", "é" * 200, "A" * 100_000]


@pytest.fixture
def devices(page, site, built):
    (name,) = (name for name in built if name.endswith("/nostr.js"))
    page.goto(f"{site.url}nothing")
    return page.evaluate_handle("address => import(address)", site.url + name)


def damaged(text):
    middle = len(text) // 2
    changed = text[:middle] + ("0" if text[middle] != "0" else "1") + text[middle + 1 :]
    return [changed, text[:-4], text + "0000", *RUBBISH]


def test_the_cipher_takes_its_own_work_and_nothing_else(devices):
    def call(method, *given):
        # As JSON, which carries a lone surrogate whole.
        script = "({cipher}, [method, given]) => cipher[method](...JSON.parse(given))"
        return devices.evaluate(script, [method, json.dumps(given)])

    text = "Jiří 🍎"
    public, signature = call("public_key", SECRET), call("sign", SECRET, text)
    assert call("verify", public, text, signature) is True
    assert call("verify", public, text + " ", signature) is False
    assert not any(call("verify", public, text, wrong) for wrong in damaged(signature))
    strangers = [call("public_key", OTHER), *damaged(public)]
    assert not any(call("verify", wrong, text, signature) for wrong in strangers)

    event = json.loads(call("seal", SECRET, text, DRAFT))
    assert event.items() >= (json.loads(DRAFT) | {"pubkey": public}).items()
    assert call("unseal", SECRET, event["content"]) == text
    assert {call("unseal", SECRET, wrong) for wrong in damaged(event["content"])} == {None}
    assert {call("unseal", wrong, event["content"]) for wrong in [OTHER, *RUBBISH]} == {None}

    for wrong in RUBBISH:
        assert call("public_key", wrong) is None
        assert call("sign", wrong, text) == ""
        assert json.loads(call("seal", wrong, text, DRAFT)) == {"id": ""}

    signature = call("sign", SECRET, "a\ud800")
    assert call("verify", public, "a\ud800", signature) is True
    assert call("verify", public, "a\ud801", signature) is False
    event = json.loads(call("seal", SECRET, "a\ud800", DRAFT))
    assert call("unseal", SECRET, event["content"]) == "a\ufffd"


def test_sockets_pass_on_only_short_text_and_report_a_refusal_later(page, devices):
    heard = devices.evaluate(
        """async ({sockets}) => {
          const heard = [], made = [];
          window.WebSocket = class {
            constructor(address) {
              if (address === "refused") throw new DOMException("No", "SecurityError");
              made.push(this);
            }
            close() {}
          };
          const note = (news) => (...given) => heard.push([news, ...given].join(" "));
          const line = sockets(5, note("opened"), note("closed"), note("frame"));
          for (const address of ["refused", "kept", "dropped"]) line.open(address);
          line.send("refused", "a");
          line.close("dropped");
          for (const socket of made) {
            socket.onopen();
            for (const data of ["short", "longer", new Blob()]) socket.onmessage({data});
            socket.onclose();
          }
          await new Promise((resolve) => setTimeout(resolve));
          return heard;
        }"""
    )
    assert heard == ["opened kept", "frame kept short", "closed kept", "closed refused"]


def test_the_guard_notices_a_socket_to_another_host(page, site, faults, monkeypatch):
    page.goto(f"{site.url}nothing")
    monkeypatch.setattr(conftest, "LOOPBACK", ())
    with LocalRelay() as relay, page.expect_websocket():
        page.evaluate("address => void new WebSocket(address)", relay.address)
    assert f"request to {relay.address}/" in faults
    faults.clear()
