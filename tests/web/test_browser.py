import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

ETHOXZOLAMIDE = "CCOc1ccc2nc(sc2c1)S(N)(=O)=O"
MARKUP = "<img src=x onerror=alert(1)>"
expect.set_options(timeout=60_000)


@pytest.fixture(scope="module")
def browser():
    executable = shutil.which("chromium") or shutil.which("google-chrome")
    if not executable and not os.environ.get("CI"):
        pytest.skip("needs chromium on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=executable)


@pytest.fixture
def page(browser, address):
    """Fails the test on a script error, or on a request to any other host."""
    faults = []
    opened = browser.new_page(base_url=address)
    opened.on("pageerror", lambda error: faults.append(error))
    opened.on("dialog", lambda dialog: faults.append(dialog.message))
    local = (address, "data:", "blob:")
    opened.on("request", lambda sent: sent.url.startswith(local) or faults.append(sent.url))
    yield opened
    opened.close()
    assert faults == []


def upload(page, name, text):
    file = {"name": name, "mimeType": "text/plain", "buffer": text.encode()}
    page.locator("input[type=file]").set_input_files(file)


def test_by_keyboard_from_a_structure_to_a_reason_and_a_shared_address(page):
    page.goto("/")
    expect(page.get_by_label("SMILES")).to_be_focused()
    page.keyboard.type(ETHOXZOLAMIDE)
    page.locator(".graph").get_by_role("button", name="sulfonamide", exact=True).press("Enter")
    expect(page.get_by_role("heading", name="sulfonamide")).to_be_visible()
    expect(page.get_by_alt_text("Atoms concerned in sulfonamide")).to_be_visible()
    page.reload()
    page.get_by_text("Program and scores").press("Enter")
    expect(page.locator("pre")).to_contain_text("CHEBI:35358")
    page.get_by_role("button", name="Right").press("Enter")
    expect(page.get_by_text("Saved as right")).to_be_visible()
    page.get_by_label("Why not").fill("primary alcohol")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Not primary alcohol")).to_be_visible()


def test_a_bad_structure_says_why(page):
    page.goto("/#molecule?q=C1CC")
    expect(page.get_by_role("alert")).to_contain_text("unclosed ring")


def test_it_fits_a_phone(page):
    page.set_viewport_size({"width": 375, "height": 700})
    page.goto(f"/#molecule?q={ETHOXZOLAMIDE}")
    expect(page.locator(".node.direct").first).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") <= 375


def test_a_batch_is_browsed_by_class_and_its_names_stay_text(page):
    page.goto("/#batch")
    upload(page, f"{MARKUP}.csv", f"name,smiles\n{MARKUP},{ETHOXZOLAMIDE}\nethanol,CCO\nbad,C1\n")
    expect(page.locator(".grid .card")).to_have_count(3)
    expect(page.locator(".grid .card").first).to_contain_text(MARKUP)
    in_tile = int(page.locator(".tile b").last.inner_text())
    page.locator(".tile").last.click()
    expect(page.locator(".grid .card")).to_have_count(in_tile)
    page.get_by_label("Class").select_option("CHEBI:15734")
    expect(page.locator(".grid .card")).to_contain_text(["ethanol"])
    with page.expect_download() as download:
        page.get_by_role("link", name="tsv").click()
    assert len(download.value.path().read_text().splitlines()) == 4


def test_the_registry_is_searched(page):
    page.goto("/#registry")
    page.get_by_label("Search").fill("aromatic ETHER")
    page.get_by_role("button", name="aromatic ether", exact=True).click()
    expect(page.get_by_text("Written by")).to_be_visible()


def test_drug_classes_and_papers_have_pages(page):
    page.goto("/#drugs?q=CC(C)NCC(O)COc1ccc(CC)cc1")
    expect(page.get_by_text("C07 beta blocking agents")).to_be_visible()
    page.get_by_role("link", name="Papers").click()
    upload(page, "papers.tsv", f"title\n{MARKUP}\nSynthesis of potent kinase inhibitors\n")
    expect(page.locator(".papers b")).to_have_text(
        ["Synthesis of potent kinase inhibitors", MARKUP]
    )


def test_the_openapi_page_needs_no_internet(page):
    page.goto("/docs")
    expect(page.get_by_text("/api/explain").first).to_be_visible()
