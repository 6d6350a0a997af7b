"""The two ways to install `kraken-table`, each into a bare environment outside the checkout."""

import re
import shutil
import subprocess
import sys
import venv
from contextlib import contextmanager
from urllib.request import urlopen

import pytest

from tests.browser.harness import BUILT_SITE, PHONE, wait_for_cache, wait_until_ready
from tooling.project import CONSTRAINTS, ROOT, files_in, run

PIP = sys.executable, "-m", "pip"
ONLY_ITSELF = {"PATH": ""}  # so no Node


def install(what, folder):
    venv.create(folder / "venv")
    python = folder / "venv" / "bin" / "python"
    run(*PIP, "--python", python, "install", "--no-compile", "-c", CONSTRAINTS, what, cwd=folder)
    return python.with_name("kraken-table")


@contextmanager
def serving(command, folder):
    arguments = [command, "serve", "--port", "0"]
    with subprocess.Popen(arguments, cwd=folder, env=ONLY_ITSELF, stdout=subprocess.PIPE) as server:
        try:
            yield re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline().decode())[0]
        finally:
            server.terminate()


def assert_exports_the_built_site(command, folder):
    subprocess.run([command, "export", "site"], cwd=folder, env=ONLY_ITSELF, check=True)
    # The service worker lists the hash of every other file.
    site = folder / "site"
    assert len(files_in(site)) == len(files_in(BUILT_SITE))
    assert (site / "sw.js").read_bytes() == (BUILT_SITE / "sw.js").read_bytes()


@pytest.mark.long
def test_a_built_wheel_serves_and_exports_the_app_without_node(browser, tmp_path):
    run(*PIP, "wheel", "--no-deps", "--no-build-isolation", "--wheel-dir", tmp_path, ROOT)
    command = install(*tmp_path.glob("*.whl"), tmp_path)
    assert_exports_the_built_site(command, tmp_path)
    with serving(command, tmp_path) as url, browser.new_context(**PHONE) as context:
        page = context.new_page()
        page.goto(url)
        wait_until_ready(page)
        wait_for_cache(page)


@pytest.mark.long
def test_an_install_from_git_builds_the_same_app(tmp_path):
    # A repository of the files as they are now, committed or not.
    source = tmp_path / "source"
    for name in run("git", "ls-files", "--cached", "--others", "--exclude-standard").splitlines():
        if (ROOT / name).is_file():
            (source / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, source / name)
    author = "-c", "user.name=Test", "-c", "user.email=test@example.org"
    for step in ["init"], ["add", "."], [*author, "commit", "--no-gpg-sign", "-m", "Everything"]:
        run("git", *step, cwd=source)

    command = install(f"git+{source.as_uri()}", tmp_path)
    shutil.rmtree(source)
    assert_exports_the_built_site(command, tmp_path)
    with serving(command, tmp_path) as url, urlopen(url) as page:
        assert page.read() == (BUILT_SITE / "index.html").read_bytes()
