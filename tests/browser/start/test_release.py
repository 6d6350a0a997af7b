"""What a release offers, as somebody who downloads it finds it."""

from http import HTTPStatus
from zipfile import ZipFile

import pytest

from tests.browser.harness import BUILT_SITE, SUBPATH, open_app, wait_for_cache
from tests.browser.phones import from_home, wait_for
from tooling.release import SITE_ZIP, pack_release


def to_the_folder(handler):
    """As Cloudflare Pages answers for index.html."""
    handler.send_response(HTTPStatus.PERMANENT_REDIRECT)
    handler.send_header("Location", SUBPATH)
    handler.send_header("Content-Length", "0")
    handler.end_headers()


@pytest.mark.long
def test_the_unzipped_site_plays_offline_from_a_folder_and_is_the_wheels(phone, site, tmp_path):
    release = tmp_path / "release"
    release.mkdir()
    (release / "kraken_table-0.0.1-py3-none-any.whl").touch()
    pack_release(BUILT_SITE, None, release)
    [wheel] = release.glob("*.whl")
    with ZipFile(release / SITE_ZIP) as archive, ZipFile(wheel) as installed:
        # The service worker lists the hash of every other file.
        assert archive.read("sw.js") == installed.read("kraken_table_cli/site/sw.js")
        archive.extractall(tmp_path / "unzipped")
    site.folder, site.faults["index.html"] = tmp_path / "unzipped", to_the_folder
    open_app(phone, site)
    wait_for_cache(phone)
    assert site.requests["index.html"]
    site.stop()
    open_app(phone, site)
    from_home(phone, "play-kraken-wind")
    wait_for(phone, "crew")
