"""The static files, as a browser asks for them."""

import pytest
from starlette.applications import Starlette
from starlette.routing import Mount
from starlette.testclient import TestClient

from skirmish.web.assets import STATIC, Assets

client = TestClient(Starlette(routes=[Mount("/static", Assets())]))


def test_every_style_sheet_comes_in_one_answer_in_order_of_name():
    answer = client.get("/static/css/all.css")
    assert answer.headers["content-type"].startswith("text/css")
    places = [answer.content.index(it.read_bytes()) for it in sorted(STATIC.glob("css/*.css"))]
    assert len(places) > 1 and places == sorted(places)


def test_a_script_is_sent_whole_and_not_again_while_it_is_unchanged():
    first = client.get("/static/js/home/main.js")
    assert first.content == (STATIC / "js/home/main.js").read_bytes()
    again = client.get(first.url, headers={"If-None-Match": first.headers["etag"]})
    assert (again.status_code, again.content) == (304, b"")


@pytest.mark.parametrize("path", ["js", "js/missing.js", "%2e%2e/assets.py", "a%00b", "x" * 300])
def test_what_is_no_static_file_is_not_found(path):
    assert client.get(f"/static/{path}").status_code == 404
