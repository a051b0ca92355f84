import json
import os
import shutil

import pytest

webdriver = pytest.importorskip("selenium.webdriver")

FLAGS = (
    "--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync",
    "--disable-background-networking", "--disable-component-update", "--window-size=1400,1000",
)  # fmt: skip


@pytest.fixture(scope="module")
def browser():
    chromium, driver = shutil.which("chromium"), shutil.which("chromedriver")
    if not (chromium and driver):
        pytest.skip("chromium and chromedriver are not installed")
    options = webdriver.ChromeOptions()
    options.binary_location = chromium
    # Chromium refuses to start its sandbox as root.
    as_root = hasattr(os, "geteuid") and os.geteuid() == 0
    for flag in (*FLAGS, *["--no-sandbox"] * as_root):
        options.add_argument(flag)
    with webdriver.Chrome(options, webdriver.ChromeService(driver)) as browser:
        yield browser


class Page:
    def __init__(self, browser):
        self.browser = browser

    def one(self, selector):
        return self.browser.find_element("css selector", selector)

    def texts(self, selector):
        script = "return [...document.querySelectorAll(arguments[0])].map(e => e.textContent)"
        return self.browser.execute_script(script, selector)

    def names(self):
        return self.texts("#matrix tbody th .code")

    def search(self, text):
        self.browser.execute_script("document.getElementById('q').value = ''")
        self.one("#q").send_keys(text)
        return self.names()

    def wait(self, condition):
        from selenium.webdriver.support.wait import WebDriverWait

        WebDriverWait(self.browser, 30, 0.05).until(lambda _: condition())


@pytest.fixture
def open_page(browser, cli, tmp_path):
    def open_(*runs):
        done = cli("report", *runs, "--output", tmp_path / "page.html")
        assert done.returncode == 0, done.stderr
        browser.get((tmp_path / "page.html").as_uri())
        return Page(browser)

    yield open_
    assert browser.get_log("browser") == []
    assert browser.execute_script("return performance.getEntriesByType('resource')") == []


def test_coverage_and_the_evidence_behind_a_cell(open_page, run, save):
    page = open_page(save(run, "a"), save(run, "b"))
    distinct = [result for result in run["results"] if not result["alias_of"]]
    proven = sum(result["status"] == "proven" for result in distinct)
    assert page.texts("#verdict") == ["no mismatch"]
    assert page.texts("#disagreements") == []
    assert page.texts("#coverage .figure") == [f"{proven} of {len(distinct)} proven"]
    share = page.one(".bar .by_device").size["width"] / page.one(".bar").size["width"]
    assert share == pytest.approx(proven / len(distinct), abs=0.02)

    page.search("WriteOnly")
    page.one("#matrix .mark.proven").click()
    [card] = page.texts("#evidence article")
    assert "returned 0x11A1" in card
    assert "2 runs, on a, b" in card
    page.one("#matrix .mark.agreed").click()
    assert "pyopencl" in page.one("#evidence article").text


def test_search_by_name_or_number(open_page, run, save):
    page = open_page(save(run))
    for query in [
        "4512",
        "0x11a0",
        "0X011A0",
        "CL_KERNEL_ARG_ACCESS_READ_ONLY",
        "access read only",
    ]:
        assert page.search(query) == ["ReadOnly"], query
    assert page.search("-1001") == ["PlatformNotFoundKhr"]
    assert page.search("4 DeviceType") == ["Gpu"]
    assert page.search("FULL_PROFILE") == ["Full"]
    assert page.search("InvalidDevice")[0] == "InvalidDevice"
    assert page.search(".*[") == []
    assert page.texts("#end") == ["No variant matches."]

    page.search("readwrite")
    page.browser.refresh()
    assert page.names() == ["ReadWrite"]


def test_64_bit_values_are_exact(open_page, run, save):
    for result, value in zip(run["results"], [2**63 + 1, 2**63 + 2], strict=False):
        result["value"] = value
    assert open_page(save(run)).search(str(2**63 + 2)) == [run["results"][1]["variant"]]


def test_scrolling_reaches_every_row(open_page, run, save):
    page = open_page(save(run))
    assert len(page.names()) < len(run["results"])

    def at_the_end():
        page.browser.execute_script("document.getElementById('scroller').scrollTop = 1e9")
        return len(page.names()) == len(run["results"])

    page.wait(at_the_end)
    assert sorted(page.names()) == sorted(result["variant"] for result in run["results"])


def test_disagreements_come_first_with_their_hosts(open_page, run, save, contradict):
    crash = {"witness": run["drivers"][0]["id"], "kind": "crash", "detail": "SIGSEGV", "probe": "p"}
    page = open_page(
        save(run, "good"),
        save(contradict(run, "NoneType", 7), "odd"),
        save(run | {"failures": [crash], "outcome": "incomplete"}, "crashed"),
    )
    assert page.texts("#verdict") == ["1 mismatch"]
    assert page.one("section").get_attribute("id") == "disagreements"
    mismatch, failure, incomplete = page.texts("#disagreements .findings > li")
    assert all(text in mismatch for text in ["0x11A3", "Qualifier.yaml:", "returned 7", "on odd"])
    assert all(text in failure for text in [run["drivers"][0]["name"], "SIGSEGV", "on crashed"])
    assert "on crashed" in incomplete
    assert page.names()[0] == "NoneType"
    assert page.texts("#matrix tbody tr:first-child .cell")[0] == "✗ 7"
    page.one("#disagreements a").click()
    page.wait(lambda: page.names() == ["NoneType"])


def test_runs_of_different_specs_are_kept_apart(open_page, run, save, cli, edited, tmp_path):
    overlay = edited("opencl/KernelArgAccessQualifier", {"ReadOnly": 9})
    wrong = tmp_path / "wrong.json"
    cli("verify", "KernelArgAccessQualifier", "--specs", overlay, "--format", "json", "-o", wrong)
    page = open_page(save(run), wrong)
    assert "0x11A0 (proven) and as 9 (mismatch)" in page.one("#disagreements").text
    assert page.search("access readonly") == ["ReadOnly", "ReadOnly"]


def test_a_run_with_no_live_driver_is_no_pass(open_page, run, save):
    for result in run["results"]:
        result.update(status="unverified", evidence=[], proven_by=None)
    assert open_page(save(run | {"drivers": []})).texts("#verdict") == ["1 incomplete run"]


def test_many_different_drivers_come_in_pages(open_page, run, save):
    for number in range(30):
        run["drivers"][0]["version"] = f"v{number:02}"
        folder = save(run, f"node{number}").parent
    page = open_page(folder)
    headers = page.texts("#matrix .driver")
    page.one("#driver-page option:last-child").click()
    headers += page.texts("#matrix .driver")
    assert all(sum(f"v{number:02}" in text for text in headers) == 1 for number in range(30))


def test_strings_from_drivers_and_specs_stay_text(open_page, run, contradict, tmp_path):
    markup = '"\'></script><!--<script><img src=x onerror="document.title=1">{{ 7 * 7 }}&amp;'
    run = contradict(run, "ReadOnly", markup)
    run["drivers"][0].update(api=markup, name=markup, version=markup, device=markup)
    for result in run["results"]:
        for key in ["api", "enum", "variant", "c_name", "reason", "path"]:
            result[key] = f"{result[key]}{markup}"
        for item in result["evidence"]:
            item.update(probe=markup, detail=markup)
    run.update(
        host=markup,
        started=markup,
        notes=[markup],
        failures=[{"witness": markup, "kind": "error", "detail": markup, "probe": markup}],
        missing=[dict.fromkeys(["api", "enum", "name", "value", "yaml"], markup)],
    )
    (tmp_path / "run.json").write_text(json.dumps(run))
    page = open_page(tmp_path / "run.json")
    assert (page.browser.title, page.texts("img")) == ("gpuspec report", [])
    assert len(page.texts("script")) == 2
    for part in ["disagreements", "coverage", "matrix", "evidence", "drivers", "missing", "notes"]:
        assert markup in page.texts(f"#{part}")[0], part
