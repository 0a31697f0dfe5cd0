"""Fixtures for tests that use the page in Chromium: `app` is the running program, `page` a tab on it."""

import os
import shutil
import socket
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

ROOT = Path(__file__).parent.parent


class App:
    """The real program, in a process of its own."""

    def __init__(self, home, pack, **settings):
        # What the tests have compiled so far saves the program doing it again.
        shutil.copytree(pack.cache, home / "cache", ignore=shutil.ignore_patterns("tmp*"))
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.home = home
        self.address = f"http://127.0.0.1:{self.port}"
        self._settings = {
            f"BIANZHENG_{name.upper()}": str(value) for name, value in settings.items()
        }

    def start(self):
        inherited = {
            name: value for name, value in os.environ.items() if not name.startswith("BIANZHENG_")
        }
        self._process = subprocess.Popen(
            [
                sys.executable,
                str(ROOT / "app.py"),
                "serve",
                "--no-browser",
                "--port",
                str(self.port),
            ],
            env=inherited | {"BIANZHENG_HOME": str(self.home)} | self._settings,
            stdout=subprocess.PIPE,
            text=True,
        )
        assert str(self.port) in self._process.stdout.readline()
        return self

    def stop(self):
        self._process.kill()
        self._process.communicate()


@pytest.fixture(scope="session")
def browser():
    path = next(
        filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
    )
    if path is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not on the PATH.")
    expect.set_options(timeout=20_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture(scope="session")
def app(browser, pack, tmp_path_factory):
    running = App(tmp_path_factory.mktemp("app"), pack).start()
    yield running
    running.stop()


@pytest.fixture
def page(browser, app):
    """A clinic's screen. A request to any other host is stopped, and fails the test."""
    context = browser.new_context(
        viewport={"width": 1366, "height": 768}, permissions=["clipboard-read", "clipboard-write"]
    )
    outside = []

    def refuse(route):
        outside.append(route.request.url)
        route.abort()

    context.route(lambda url: not url.startswith("http://127.0.0.1:"), refuse)
    tab = context.new_page()
    tab.goto(f"{app.address}/?visit=new")
    expect(tab.locator("#record .examples")).to_be_visible()
    yield tab
    context.close()
    assert not outside


def send(page, text):
    """Type a message, and wait for its reply."""
    replies = page.locator("#chat [data-testid=bot]")
    before = replies.count()
    page.locator("#message textarea").fill(text)
    page.locator("#message textarea").press("Enter")
    expect(replies).to_have_count(before + 1)
    return replies.last
