"""The loading screen, the ways in which a start can fail, and what the shell offers the page."""

import gzip
import json
from itertools import pairwise, product

import pytest
from playwright.sync_api import expect

from applejack.site import catalogues, folder
from applejack.site.sentences import SENTENCES
from e2e.looking import DESKTOP, Look, hold_back_python
from e2e.versions import with_main
from tools.browser import open_game, wait_until_ready

SAID = catalogues.page_sentences(catalogues.compile_all())


def test_a_first_visit_downloads_under_6_megabytes_and_nothing_twice(browser, site):
    page, missing = browser.new_page(service_workers="block", locale="cs"), []
    page.on("response", lambda response: response.ok or missing.append(response.url))
    open_game(page, site.url)
    page.evaluate("document.fonts.ready.then(() => {})")
    assert missing == [], "PyScript loads a chunk that applejack/site/runtime.py does not ship"
    assert len(site.sent) == len(set(site.sent))
    assert sum(len(gzip.compress(site.files[name], 6)) for name in site.sent) < 6_000_000


def test_micropip_installs_the_game_and_nothing_is_compiled_from_source(started):
    page = started()
    python = page.evaluate_handle("applejackShell.pyodide")
    installer, sources = json.loads(
        python.evaluate(
            "(python, code) => python.runPython(code)",
            """
import importlib.metadata, json, sys
specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
json.dumps([
    importlib.metadata.distribution("applejack").read_text("INSTALLER"),
    [spec.origin for spec in specs if spec and str(spec.origin).endswith(".py")],
])
""",
        )
    )
    assert installer == "micropip"
    assert sources == []
    assert python.evaluate("python => python.runPython('import gc; gc.isenabled()')")
    expect(page.locator("#shell, #shell-waiting, [data-error]")).to_have_count(0)


def test_the_pruned_library_has_what_rare_paths_import_late(started):
    page = started()
    code = """
import json, traceback
assert json.loads('"č"'.encode("utf-16")) == json.loads('"č"'.encode("utf-8-sig")) == "č"
try:
    json.lods
except AttributeError:
    text = traceback.format_exc()
text
"""
    assert "Did you mean: 'loads'" in page.evaluate(
        "code => applejackShell.pyodide.runPython(code)", code
    )


def test_a_link_shows_title_art_and_progress_before_python(page, site, axe):
    hold_back_python(page, "**/*.wasm")
    page.goto(f"{site.url}#go=daily", wait_until="domcontentloaded")
    page.wait_for_function("document.querySelector('progress').value > 0.1")
    for size, scheme in product([{"width": 320, "height": 480}, DESKTOP], ["light", "dark"]):
        Look(size, scheme).apply(page)
        expect(page.get_by_role("heading", name="Applejack")).to_be_in_viewport()
        expect(page.get_by_text("Uwe Rosenberg")).to_be_in_viewport()
        assert page.locator(".shell-art use").bounding_box()["width"] > 100
        assert page.evaluate("shell.scrollWidth <= shell.clientWidth")
        assert axe(page) == []
    assert page.get_by_role("progressbar").evaluate("bar => bar.value") < 0.5
    assert page.get_attribute("html", "data-state") == "loading"


def test_an_interrupted_download_offers_a_retry(page, site, faults):
    files = ["pyodide.asm.wasm", "pyodide.asm.mjs", ".zip.gzip", ".whl.gzip", "core.js", "main.py"]
    site.break_off = files[0]
    page.goto(site.url)
    for file, following in pairwise([*files, None]):
        expect(page.locator("[data-error]")).to_have_text(SENTENCES["interrupted"])
        assert file in page.text_content("#shell pre")
        assert page.get_attribute("html", "data-state") == "error"
        site.break_off = following
        with page.expect_navigation():
            page.get_by_role("button", name="Try again").click()
    faults.clear()  # The runtime has complained in its own ways too.
    wait_until_ready(page)


def test_a_download_that_stalls_offers_a_retry(page, site):
    page.clock.install()
    hold_back_python(page, "**/*.wasm")
    page.goto(site.url, wait_until="domcontentloaded")
    while not page.locator("[data-error]").count():
        page.clock.fast_forward(31_000)
        assert page.evaluate("performance.now()") < 3_000_000
    expect(page.locator("[data-error]")).to_have_text(SENTENCES["interrupted"])


def test_an_error_in_python_is_explained(page, site, built, faults, axe):
    site.publish(with_main(built, "raise ValueError('<b>no bees</b>')"))
    page.goto(site.url)
    expect(page.locator("[data-error]")).to_have_text(SENTENCES["crashed"])
    page.get_by_text("Technical details").click()
    expect(page.locator("#shell pre")).to_contain_text("ValueError: <b>no bees</b>")
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        assert axe(page) == []
    assert all("no bees" in fault for fault in faults)
    faults.clear()


def test_a_browser_without_webassembly_is_told_so(page, site):
    page.add_init_script("delete window.WebAssembly")
    page.goto(site.url)
    expect(page.locator("[data-error]")).to_have_text(SENTENCES["unsupported"])


def test_the_folder_opened_from_disk_says_what_to_do(page, built, tmp_path):
    folder.write(tmp_path, built)
    page.goto((tmp_path / "index.html").as_uri())
    expect(page.locator("[data-error]")).to_have_text(SENTENCES["unserved"])


@pytest.mark.parametrize(
    ("locale", "saved", "address", "language"),
    [
        ("cs-CZ", None, "", "cs"),
        ("de-CH", None, "", "de"),
        ("fr", None, "", "en"),
        ("cs", '{"language": "en"}', "", "en"),
        ("en", '{"language": "en"}', "#lang=cs", "cs"),
        ("en", None, "?lang=cs", "cs"),
        ("cs", "{damaged", "#lang=constructor", "cs"),
    ],
)
def test_the_loading_screen_speaks_the_language(browser, site, locale, saved, address, language):
    page = browser.new_page(locale=locale)
    if saved:
        page.add_init_script(f"localStorage['applejack:settings'] = {json.dumps(saved)}")
    hold_back_python(page)
    page.goto(site.url + address, wait_until="domcontentloaded")
    assert page.get_attribute("html", "lang") == language
    expect(page.get_by_role("status")).to_have_text(SAID[language]["downloading"])


def test_a_chosen_theme_applies_before_python(page, site):
    page.add_init_script("""localStorage['applejack:settings'] = '{"theme": "dark"}'""")
    hold_back_python(page)
    page.goto(site.url, wait_until="domcontentloaded")
    assert page.get_attribute("html", "data-theme") == "dark"


def test_patching_leaves_alone_what_the_reader_is_doing(page, site):
    def patch(label, value):
        html = f"""<details id="d"><summary>{label}</summary>more</details>
            <input id="i" value="{value}"><button id="b">{label}</button><dialog id="g"></dialog>"""
        page.evaluate("html => applejackShell.patch('app', html)", html)

    hold_back_python(page)
    page.goto(site.url, wait_until="domcontentloaded")
    patch("one", "old")
    page.evaluate("d.open = true; g.show()")
    page.fill("#i", "typed")
    patch("two", "new")
    expect(page.locator("#i")).to_be_focused()
    expect(page.locator("#i")).to_have_value("typed")
    assert page.evaluate("d.open && g.open")

    page.focus("#b")
    patch("three", "newer")
    expect(page.get_by_role("button", name="three")).to_be_focused()
    expect(page.locator("#i")).to_have_value("newer")
