"""Make the manual's pictures. It needs Playwright, and Chromium on the PATH."""

import shutil
import threading
from io import BytesIO
from pathlib import Path

import click
from PIL import Image
from playwright.sync_api import Page, sync_playwright

from benchmarks.accuracy_plot import plot
from lingrules import explain
from lingrules.play.panels import Panels
from lingrules.play.server import Server

FOLDER = Path(__file__).parents[1] / "docs" / "pictures"


def playground(page: Page) -> bytes:
    with Server(0, Panels()) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        page.goto(server.url)
        page.fill("#text", "I am not a patient person.")
        page.locator("#text").blur()
        page.locator("[aria-busy=true]").first.wait_for(state="detached", timeout=0)
        server.shutdown()
    return page.screenshot()


def flow(page: Page) -> bytes:
    page.goto(Path(__file__).resolve().with_name("flow.html").as_uri())
    return page.locator("main").screenshot()


def explanation(page: Page) -> bytes:
    text = "I could be wrong about this, so I'd like to hear other views."
    page.set_viewport_size({"width": 900, "height": 620})
    page.set_content(explain(text, "humility").to_html())
    return page.screenshot()


def accuracy(_page: Page) -> bytes:
    return plot()


PICTURES = (playground, flow, explanation, accuracy)  # each draws in a fresh page, and names its file


@click.command(help=__doc__)
def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    with sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=shutil.which("chromium"))
        for draw in PICTURES:
            picture = Image.open(BytesIO(draw(browser.new_page(viewport={"width": 1280, "height": 720}))))
            picture.convert("RGB").quantize(128).save(FOLDER / f"{draw.__name__}.png", optimize=True)
