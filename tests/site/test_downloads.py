"""When web/start/downloads.js gives up on a module. It runs under Node, on a made-up clock."""

import json

import pytest

from applejack.site import vendor
from applejack.site.project import WEB, read

# A module of 100 bytes, whose second copy gets a byte a second until `lineDiesAt`.
PAGE = """
const build = { base: "./", sizes: { "big.mjs": 100 } };
const location = { href: "https://example.org/" };
const timers = new Set();
let now = 0, requests = 0, stalledAt = null;
function setTimeout(run, delay) {
  const timer = { run, at: now + delay / 1000 };
  timers.add(timer);
  return timer;
}
const clearTimeout = (timer) => timers.delete(timer);
const window = {
  async fetch(_address, { signal }) {
    requests++;
    let sent = 0;
    const read = () => new Promise((resolve) => {
      if (sent++ === 100) return resolve({ done: true });
      setTimeout(() => now > lineDiesAt || signal.aborted || resolve({ value: [0] }), 1000);
    });
    return { ok: true, body: { getReader: () => ({ read }) } };
  },
};
"""
RUN = """
const count = watchProgress(() => {}, () => (stalledAt ??= now));
while (++now < 300) {
  if (now === importedAt) count("big.mjs", 100);
  for (const timer of [...timers]) if (timer.at <= now && timers.delete(timer)) timer.run();
  await new Promise(setImmediate);
}
console.log(JSON.stringify([stalledAt, requests]));
"""
NEVER = 999


@pytest.mark.slow
@pytest.mark.parametrize(
    ("imported", "line_dies", "single_file", "stalled", "requests"),
    [
        pytest.param(5, NEVER, False, None, 0, id="a quick line loads nothing twice"),
        pytest.param(100, NEVER, False, None, 1, id="a slow line is waited for"),
        pytest.param(NEVER, 0, False, 30, 1, id="a dead line"),
        pytest.param(NEVER, 50, False, 80, 1, id="a line that dies"),
        pytest.param(NEVER, NEVER, False, 145, 1, id="one request hangs"),
        pytest.param(20, NEVER, True, None, 0, id="the single file asks for nothing"),
    ],
)
def test_only_real_silence_is_a_stall(imported, line_dies, single_file, stalled, requests):
    given = {"importedAt": imported, "lineDiesAt": line_dies, "singleFile": single_file}
    constants = "".join(f"const {name} = {json.dumps(value)};" for name, value in given.items())
    script = constants + PAGE + read(WEB / "start/downloads.js") + RUN
    printed = vendor.run("run the script", [vendor.node(), "--input-type=module", "-e", script])
    assert json.loads(printed) == [stalled, requests]
