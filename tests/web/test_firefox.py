"""A visit to every page in a second engine. Playwright cannot drive the system's own Firefox."""

import shutil

import pytest
from marionette_driver import By, Wait
from marionette_driver.keys import Keys
from marionette_driver.marionette import Marionette

from molkind.web import editor


@pytest.fixture(scope="module")
def firefox(needed, tmp_path_factory):
    folder = tmp_path_factory.mktemp("firefox")
    path = needed(shutil.which("firefox-esr") or shutil.which("firefox"), "firefox on the PATH")
    saving = {"browser.download.folderList": 2, "browser.download.dir": str(folder)}
    browser = Marionette(
        port=0, app="fxdesktop", bin=path, headless=True, gecko_log=str(folder), prefs=saving
    )
    browser.start_session()
    browser.downloads = folder
    yield browser
    browser.cleanup()


def shown(firefox, selector, text=""):
    """The first such element that holds the text, once there is one."""
    script = """
        const [selector, text] = arguments;
        return [...document.querySelectorAll(selector)].find(
            (one) => one.checkVisibility() && !one.closest("[inert]") && one.textContent.includes(text));
    """
    wait = Wait(firefox, timeout=60, interval=0.3)
    return wait.until(
        lambda _: firefox.execute_script(script, [selector, text]), message=f"{selector} {text}"
    )


def upload(firefox, path, text):
    path.write_text(text)
    shown(firefox, "input[type=file]").send_keys(str(path))


def test_a_name_is_suggested_explained_and_gone_back_to(firefox, address):
    firefox.navigate(address)
    box = shown(firefox, "textarea")
    box.send_keys("caff")
    shown(firefox, "[role=option]", "caffeine")
    box.send_keys(Keys.DOWN, Keys.ENTER)
    link = shown(firefox, ".headline a", "CHEBI:27732")
    assert link.get_attribute("href") == "https://www.ebi.ac.uk/chebi/CHEBI:27732"
    shown(firefox, ".examples button", "cholesterol").click()
    shown(firefox, ".levels", "steroids")
    firefox.go_back()
    shown(firefox, ".headline", "CHEBI:27732")
    shown(firefox, ".telling button").click()
    assert shown(firefox, "img[alt^=Atoms]").get_property("naturalWidth") > 0
    shown(firefox, "a", "Program and scores").click()
    shown(firefox, "dt", "Members found")
    shown(firefox, "nav a", "Drug classes").click()
    shown(firefox, ".codes", "N nervous system")


def test_a_structure_is_drawn(firefox, address, needed):
    needed(editor.script_path().is_file(), "the editor: molkind serve --fetch-editor")
    firefox.navigate(f"{address}/#molecule")
    shown(firefox, "button", "Draw").click()
    use = shown(firefox, "button", "Use this structure")
    firefox.find_element(By.CSS_SELECTOR, ".sheet").click()
    use.click()
    shown(firefox, ".headline", "ethane")


def test_a_batch_is_charted_and_its_figure_saved(firefox, address, tmp_path):
    firefox.navigate(f"{address}/#batch")
    upload(firefox, tmp_path / "names.txt", "glycine\nalanine\ncholesterol\n")
    assert shown(firefox, ".sunburst .total").text == "3"
    shown(firefox, ".level-list button", "steroids").click()
    shown(firefox, "[role=status]", "1 record")
    shown(firefox, "button", "PNG").click()
    saved = firefox.downloads / "molkind-sunburst.png"
    Wait(firefox, timeout=60).until(lambda _: saved.exists() and saved.stat().st_size > 50_000)


def test_ranked_papers_outlast_a_reload(firefox, address, tmp_path):
    firefox.navigate(f"{address}/#papers")
    upload(firefox, tmp_path / "papers.tsv", "pmid\ttitle\n7\tPotent kinase inhibitors\n")
    shown(firefox, ".papers")
    firefox.refresh()
    link = shown(firefox, ".papers a", "PubMed 7")
    assert link.get_attribute("href") == "https://pubmed.ncbi.nlm.nih.gov/7/"
