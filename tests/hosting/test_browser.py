from types import SimpleNamespace

import pytest

from tests import browser

PLAYWRIGHT = SimpleNamespace(chromium=SimpleNamespace(executable_path="playwright-chromium"))


@pytest.fixture
def programs(monkeypatch):
    """The programs on a pretend machine."""
    present = set()
    monkeypatch.delenv(browser.SETTING, raising=False)
    monkeypatch.setattr(browser.shutil, "which", lambda name: name if name in present else None)
    return present


def test_the_setting_wins_and_a_wrong_one_is_not_passed_over(programs, monkeypatch):
    programs |= {"chromium", "mine"}
    assert browser.ensure_browser(PLAYWRIGHT) == "chromium"
    monkeypatch.setenv(browser.SETTING, "mine")
    assert browser.ensure_browser(PLAYWRIGHT) == "mine"
    monkeypatch.setenv(browser.SETTING, "typo")
    with pytest.raises(browser.NoBrowserError, match="typo"):
        browser.ensure_browser(PLAYWRIGHT)


def test_debians_is_installed_where_playwrights_download_fails(programs, monkeypatch):
    programs.add("apt-get")
    tried = []

    def run(command, **_):
        tried.append(command)
        if command[:2] == ["apt-get", "install"]:
            programs.add("chromium")

    monkeypatch.setattr(browser.subprocess, "run", run)
    monkeypatch.setattr(browser.os, "geteuid", lambda: 0, raising=False)
    assert browser.ensure_browser(PLAYWRIGHT) == "chromium"
    assert tried[0] == browser.PLAYWRIGHT_INSTALL


def test_with_no_way_to_get_one_it_gives_the_command(programs, monkeypatch):
    monkeypatch.setattr(browser.subprocess, "run", lambda *_, **__: None)
    with pytest.raises(browser.NoBrowserError, match="playwright install"):
        browser.ensure_browser(PLAYWRIGHT)
