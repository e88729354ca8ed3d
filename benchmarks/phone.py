"""The engine in a phone: Chromium, late in a long game, on a slow network."""

import shutil
import statistics
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from benchmarks.figure import Bench, Figure
from benchmarks.script import SETUP, script
from referee.record.writer import write_record
from referee.runtime import fetch
from tests.support.network import Network
from tests.support.servers import Server

_LINES = 400
_MORE_LINES = 120
_SLOWDOWN = 4
_LATENCY_SECONDS = 0.4
_UNDO_EVERY = 10
_BETWEEN_TAPS_MS = 400
_OPENINGS = 5
_PATIENCE_MS = 180_000

# Chromium can slow only a page's own thread, so the worker's time is noted, to be multiplied.
_NOTE_WORKER_TIME = """
window.workerMs = 0;
window.Worker = class extends Worker {
  constructor(...parts) {
    super(...parts);
    this.addEventListener("message", ({ data }) => (window.workerMs += data.ms ?? 0));
  }
};
"""
_TAP = """async (value) => {
  const drawn = new Promise((resolve) => {
    const afterFrame = () => requestAnimationFrame(() => setTimeout(resolve));
    document.addEventListener("board-shown", afterFrame, { once: true });
  });
  const [began, worker] = [performance.now(), workerMs];
  document.querySelector(`#board button[value="${value}"]`).click();
  await drawn;
  return [performance.now() - began, workerMs - worker];
}"""
_TIME_OF = """async (selector) => {
  while (!document.querySelector(selector)) await new Promise((go) => setTimeout(go, 10));
  return performance.now();
}"""
_HAS_COMPILED = """async () => {
  const { inStore, result } = await import("/static/js/phone/database.js");
  return inStore("referee /", "compiled", "readonly", (store) => result(store.count()));
}"""


def taps_and_opening(bench: Bench) -> Iterator[Figure]:
    if not (shutil.which("chromium") and fetch.is_present()):
        yield Figure("the engine in a phone", "not measured: it needs Chromium and Pyodide")
        return
    taps = list(script(_LINES + _MORE_LINES))
    played = len(list(script(_LINES)))
    record = write_record(SETUP, [line for tap in taps[:played] for line in tap.entry])
    paths = []
    for number, tap in enumerate(taps[played:], 1):
        paths += ["/".join(tap.path[: depth + 1]) for depth in range(len(tap.path))]
        paths += ["undo", "redo"] * (number % _UNDO_EVERY == 0)

    with Server(bench.scratch / "games") as server, Network(server.port) as network:
        address = f"http://localhost:{network.port}"
        with _browser(bench.scratch) as page:
            yield from _first_visit(page, address, record, network)
            network.latency = _LATENCY_SECONDS
            yield from _taps(page, paths)
        network.state = "hanging"
        yield from _openings(bench.scratch, address)


@contextmanager
def _browser(scratch: Path) -> Iterator:
    from playwright.sync_api import sync_playwright  # here, as the other benchmarks do without

    with sync_playwright() as playwright:
        context = playwright.chromium.launch_persistent_context(
            scratch / "profile",
            executable_path=shutil.which("chromium"),
            args=["--no-proxy-server"],
            viewport={"width": 360, "height": 640},
            is_mobile=True,
            has_touch=True,
        )
        context.set_default_timeout(_PATIENCE_MS)
        context.add_init_script(_NOTE_WORKER_TIME)
        yield context.pages[0]
        context.close()


def _first_visit(page, address: str, record: str, network: Network) -> Iterator[Figure]:
    page.goto(f"{address}/en/rules/distance", wait_until="networkidle")
    size = sum(size for _, size in network.delivered)
    yield Figure("a rule page, first visit", f"{size / 1000:.0f} KB", "under 100 KB", size < 1e5)
    page.goto(f"{address}/en/games/import")
    page.fill("textarea", record)
    page.click("main .primary")
    page.wait_for_selector("#board")
    ready = page.evaluate(_TIME_OF, "[data-judge=phone]") / 1000
    page.wait_for_timeout(1000)
    while not page.evaluate(_HAS_COMPILED):
        page.wait_for_timeout(500)
    size = sum(size for path, size in network.delivered if path.startswith("/runtime/"))
    measured = f"{size / 1e6:.1f} MB, {ready:.1f} s"
    yield Figure("the runtime's first load, while the server takes the taps", measured)


def _taps(page, paths: list[str]) -> Iterator[Figure]:
    tools = page.context.new_cdp_session(page)
    tools.send("Emulation.setCPUThrottlingRate", {"rate": _SLOWDOWN})
    times = []
    for path in paths:
        page.wait_for_timeout(_BETWEEN_TAPS_MS)
        times.append(page.evaluate(_TAP, path))
    for what, factor in (("page", 0), ("page and worker", _SLOWDOWN - 1)):
        all_ms = [whole + factor * worker for whole, worker in times]
        p95 = statistics.quantiles(all_ms, n=20)[-1]
        yield Figure(
            f"tap to drawn screen in a phone, {what} slowed {_SLOWDOWN}×, {len(times)} taps",
            f"median {statistics.median(all_ms):.0f} ms, 95th percentile {p95:.0f} ms",
            "under 100 ms",
            p95 < 100,
        )


def _openings(scratch: Path, address: str) -> Iterator[Figure]:
    times = []
    for _ in range(_OPENINGS):
        with _browser(scratch) as page:
            page.goto(f"{address}/en/resume", wait_until="commit")
            times.append([page.evaluate(_TIME_OF, one) for one in ("#board", "[data-judge=phone]")])
    shown, ready = (statistics.median(column) / 1000 for column in zip(*times, strict=True))
    yield Figure("an installed app shows the last position", f"{shown:.2f} s")
    yield Figure("an installed app is ready for a tap", f"{ready:.1f} s", "within 5 s", ready <= 5)
