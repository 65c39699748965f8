import re
import shutil
from contextlib import contextmanager
from urllib.parse import quote

import pytest
from playwright.sync_api import expect, sync_playwright
from rdkit import Chem

from molkind.web import editor

ETHOXZOLAMIDE = "CCOc1ccc2nc(sc2c1)S(N)(=O)=O"
MARKUP = "<img src=x onerror=alert(1)>"
TABLE = f"name,smiles\n{MARKUP},{ETHOXZOLAMIDE}\nbad,C1\nglycine,NCC(=O)O\nalanine,CC(N)C(=O)O\n"
PAPERS = f"pmid\ttitle\n1\t{MARKUP}\n2\tSynthesis of potent kinase inhibitors\n"
DESKTOP, PHONE = {"width": 1280, "height": 800}, {"width": 375, "height": 700}
expect.set_options(timeout=60_000)


@pytest.fixture(scope="module")
def browser(needed):
    path = needed(shutil.which("chromium") or shutil.which("google-chrome"), "chromium on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def page(browser, address):
    """Fails the test on a script error, or on a request to any other host."""
    faults = []
    opened = browser.new_page(base_url=address, viewport=DESKTOP)
    opened.set_default_timeout(60_000)
    opened.on("pageerror", lambda error: faults.append(error))
    opened.on("dialog", lambda dialog: faults.append(dialog.message))
    local = (address, "data:", "blob:")
    opened.on("request", lambda sent: sent.url.startswith(local) or faults.append(sent.url))
    yield opened
    opened.close()
    assert faults == []


def box(page):
    return page.get_by_role("combobox", name="SMILES")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def open_tab(page, name):
    page.get_by_role("navigation").get_by_role("link", name=name).click()


def upload(page, name, text):
    file = {"name": name, "mimeType": "text/plain", "buffer": text.encode()}
    page.locator("input[type=file]").set_input_files(file)


def expect_entry(page, name):
    expect(page.locator(".headline b")).to_have_text(name)


def ask_why(page, name):
    page.get_by_label("Why not").fill(name)
    page.get_by_label("Why not").press("Enter")


@contextmanager
def holding(page, pattern):
    """Requests that fit the pattern wait until the block ends."""
    held = []
    page.route(pattern, lambda route: held.append(route))
    yield
    for route in held:
        route.continue_()
    page.unroute(pattern)


def test_by_keyboard_from_a_name_to_a_reason_and_a_shared_address(page):
    page.goto("/")
    expect(box(page)).to_be_focused()
    page.keyboard.type("acetazol")
    expect(page.get_by_role("option", name="acetazolamide").first).to_be_visible()
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page.get_by_label("Levels")).to_contain_text("heterocycles")
    page.locator(".telling button", has_text="sulfonamide").press("Enter")
    expect(page.get_by_alt_text("Atoms concerned in sulfonamide")).to_be_visible()
    page.reload()
    links = page.get_by_role("link", name=re.compile(r"^CHEBI:\d+$"))
    expect(links).to_have_text(["CHEBI:27690", "CHEBI:35358"])
    for link in links.all():
        expect(link).to_have_attribute("href", f"https://www.ebi.ac.uk/chebi/{link.inner_text()}")
    page.get_by_role("link", name="Program and scores").press("Enter")
    expect(page.locator("pre").first).to_contain_text("CHEBI:35358")


def test_back_and_tabs_keep_the_users_place(page):
    page.goto("/")
    for name in ("caffeine", "cholesterol"):
        box(page).fill(name)
        expect_entry(page, name)
    page.go_back()
    expect_entry(page, "caffeine")
    ask_why(page, "steroid")
    expect(page.get_by_role("heading", name="Not steroid")).to_be_visible()
    page.get_by_label("Question").select_option("neural")
    expect(page.get_by_text("the class also has a program")).to_be_visible()
    open_tab(page, "Drug classes")
    expect(page.get_by_text("N nervous system")).to_be_visible()
    open_tab(page, "Registry")
    for text, name in (("β-lactam", "beta-lactam"), ("amino acids", "amino acid")):
        page.get_by_label("Search").fill(text)
        page.locator(".results").get_by_role("button", name=name, exact=True).click()
        expect(page.get_by_role("heading", name=name)).to_be_visible()
    page.go_back()
    expect(page.get_by_role("heading", name="beta-lactam")).to_be_visible()
    expect(page.get_by_text("those that the program finds")).to_be_visible()
    open_tab(page, "Molecule")
    expect(page.get_by_role("heading", name="Not steroid")).to_be_visible()
    box(page).fill("half a na")
    open_tab(page, "Papers")
    open_tab(page, "Molecule")
    expect(box(page)).to_have_value("half a na")


def test_a_structure_is_drawn_in_the_editor(page, needed):
    needed(editor.script_path().is_file(), "the editor: molkind serve --fetch-editor")
    page.goto("/")
    button(page, "Draw").click()
    expect(button(page, "Use this structure")).to_be_visible()
    page.locator("dialog canvas").last.click()
    button(page, "Use this structure").click()
    expect_entry(page, "ethane")
    box(page).fill("cholesterol")
    expect_entry(page, "cholesterol")
    button(page, "Draw").click()
    button(page, "Use this structure").click()
    expect(box(page)).to_have_value(re.compile("@"))
    expect(page.locator("[inert]")).to_have_count(0)
    expect_entry(page, "cholesterol")


def test_the_page_works_without_the_editor(page):
    page.route("**/openchemlib.js", lambda route: route.fulfill(status=404))
    page.goto("/#molecule?q=CCO")
    button(page, "Draw").click()
    expect(page.get_by_text("editor is not installed")).to_be_visible()
    button(page, "Cancel").click()
    expect_entry(page, "ethanol")


def test_input_that_cannot_be_used_says_why_and_offers_a_way_on(page):
    page.goto("/#molecule?q=C1CC")
    expect(page.get_by_role("alert")).to_contain_text("unclosed ring")
    box(page).fill("tocopherol")
    button(page, "Classify").click()
    page.get_by_role("button", name="gamma-tocopherol").click()
    expect_entry(page, "gamma-tocopherol")
    box(page).fill("CC(O)=N lot7")
    expect(page.locator(".notice")).to_contain_text("amide")
    expect(page.get_by_text("“lot7” was taken for")).to_be_visible()
    box(page).fill(3 * f"{Chem.MolToMolBlock(Chem.MolFromSmiles('CCO'))}$$$$\n")
    button(page, "Classify as a batch").click()
    expect(page.locator("tbody tr")).to_have_count(3)


def test_an_old_answer_goes_while_a_large_molecule_is_awaited(page):
    page.goto("/#molecule?q=CCO&class=CHEBI:15734")
    expect(button(page, "Wrong")).to_be_visible()
    with holding(page, "**/api/classify"):
        box(page).fill("NCC(=O)" * 101 + "O")
        expect(page.get_by_text("A very large molecule")).to_be_visible()
        expect(page.get_by_text("Wrong")).to_be_hidden()
    expect(page.get_by_text("Too large to draw")).to_be_visible()


@pytest.mark.parametrize("size", [DESKTOP, PHONE])
def test_the_drawing_and_the_answer_stay_in_sight(page, size):
    page.set_viewport_size(size)
    page.goto("/#molecule?q=ATP")
    page.get_by_text("Show all").click()
    for act in (page.locator("button.node").last.click, lambda: ask_why(page, "steroid")):
        act()
        expect(page.locator(".reason")).to_be_in_viewport(ratio=0.9)
        expect(page.locator(".drawing")).to_be_in_viewport(ratio=0.9)


def test_a_mark_is_seen_again_and_withdrawn(page):
    page.goto("/#molecule?q=CCCCCCCO&class=CHEBI:15734")
    button(page, "Wrong").click()
    expect(page.get_by_text("You marked this wrong")).to_be_visible()
    open_tab(page, "Marks")
    page.get_by_role("listitem").filter(has_text="CCCCCCCO is not in").get_by_role("link").click()
    expect(page.get_by_text("You said that it is not in primary alcohol")).to_be_visible()
    button(page, "Withdraw").click()
    expect(button(page, "Wrong")).to_be_visible()
    assert "CCCCCCCO" not in page.request.get("/api/feedback").text()


def test_a_batch_is_charted_sorted_and_filtered_and_its_names_stay_text(page):
    page.goto("/#batch")
    page.get_by_label("Question").select_option("programs")
    upload(page, f"{MARKUP}.csv", TABLE)
    rows = page.locator("tbody tr")
    expect(rows).to_contain_text(["amino acid", "amino acid", MARKUP, "row 3"])
    expect(page.get_by_text("Question: “Programs only”")).to_be_visible()
    expect(page.locator(".sunburst .total")).to_have_text("3")
    expect(page.locator(".level-list b")).to_have_text(["2", "1"])
    page.locator(".sunburst text", has_text="and peptides").first.click()
    expect(rows).to_have_count(2)
    page.get_by_role("button", name="Name").click()
    expect(page.locator("th[aria-sort=ascending]")).to_have_text("Name")
    page.get_by_role("button", name="Name").click()
    expect(rows).to_contain_text(["glycine", "alanine"])
    page.get_by_role("link", name="alanine").click()
    expect_entry(page, "alanine")
    open_tab(page, "Batch")
    expect(rows).to_contain_text(["glycine", "alanine"])
    button(page, "Show all").click()
    page.get_by_label("Search").fill("sulfonamide")
    expect(rows).to_have_count(1)


def test_results_and_figures_are_saved(page):
    page.goto("/#batch")
    upload(page, "mine.csv", TABLE)
    starts = {"CSV for Excel": b"\xef\xbb\xbfname,", "SVG": b"<svg", "PNG": b"\x89PNG"}
    for name, start in starts.items():
        with page.expect_download() as download:
            page.get_by_text(name, exact=True).first.click()
        assert download.value.path().read_bytes().startswith(start)


def test_a_running_batch_is_found_again_and_outlasts_a_failed_request(page):
    page.goto("/#batch")
    upload(page, "large.smi", "".join(f"[{mass}CH3]CCCO\n" for mass in range(1, 900)) * 100)
    expect(page.get_by_label("Progress")).to_be_visible()
    open_tab(page, "Molecule")
    open_tab(page, "Batch")
    expect(page.get_by_label("Progress")).to_be_visible()
    page.route("**/api/batches/*", lambda route: route.abort())
    expect(page.get_by_text("keeps trying")).to_be_visible()
    page.unroute("**/api/batches/*")
    expect(page.get_by_text("keeps trying")).to_be_hidden()
    page.get_by_role("link", name="All batches").click()
    expect(page.locator(".listing")).to_contain_text("large.smi")
    button(page, "Cancel").click()
    expect(page.get_by_text("large.smi")).to_be_hidden()


def test_a_refused_file_says_why_or_asks_for_the_column(page):
    page.goto("/#batch")
    upload(page, "empty.csv", "")
    expect(page.get_by_role("alert")).to_have_text("empty.csv is empty.")
    upload(page, "two.csv", "a_smiles,b_smiles\nCCO,CCN\n")
    button(page, "b_smiles").click()
    expect(page.locator("tbody tr")).to_contain_text("ethylamine")


def test_papers_are_linked_kept_and_filtered_by_the_latest_keyword(page):
    page.goto("/#papers")
    with holding(page, "**/api/rankings?*"):
        upload(page, "papers.tsv", PAPERS)
        page.get_by_label("Only papers").fill("kinase")
    heading = page.locator("h2")
    expect(heading).to_have_text("1 of 1 paper is likely to report bioactivity data")
    page.reload()
    link = page.get_by_role("link", name="PubMed 2")
    expect(link).to_have_attribute("href", "https://pubmed.ncbi.nlm.nih.gov/2/")
    page.get_by_label("Only papers").fill("")
    expect(page.locator(".papers b")).to_have_text([re.compile("^Synthesis"), MARKUP])
    with page.expect_download() as download:
        page.get_by_role("link", name="TSV").click()
    assert len(download.value.path().read_text().splitlines()) == 3


def test_every_page_fits_a_phone(page):
    page.set_viewport_size(PHONE)
    visits = [
        (f"molecule?all=yes&q={quote(ETHOXZOLAMIDE)}", None, ".node.direct"),
        ("registry?class=CHEBI:35358", None, "pre"),
        ("drugs?q=atenolol", None, ".codes"),
        ("batch", TABLE, ".records"),
        ("papers", PAPERS, ".papers"),
    ]
    for fragment, text, shown in visits:
        page.goto(f"/#{fragment}")
        if text:
            upload(page, "upload.txt", text)
        expect(page.locator(shown).first).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"], fragment


def test_the_openapi_page_needs_no_internet(page):
    page.goto("/docs")
    expect(page.get_by_text("/api/explain").first).to_be_visible()
