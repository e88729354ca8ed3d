"""Compression and 304s, which every route gets."""

import gzip

import pytest

from tests.support.api_client import ApiGame


@pytest.mark.parametrize(
    "url", ["/en/games/{id}/log", "/api/v1/games/{id}", "/static/css/base.css"]
)
def test_an_answer_is_compressed_on_request_and_not_sent_twice(client, url):
    url = url.format(id=ApiGame(client).id)
    plain = client.get(url, headers={"Accept-Encoding": "gzip;q=0"})
    packed = client.get(url, headers={"Accept-Encoding": "br, gzip"})
    assert (plain.content_encoding, packed.content_encoding) == (None, "gzip")
    assert len(gzip.decompress(packed.data)) == len(plain.data)
    assert "Accept-Encoding" in plain.vary
    again = client.get(url, headers={"If-None-Match": packed.headers["ETag"]})
    assert (again.status_code, again.data) == (304, b"")


def test_another_sites_query_learns_nothing_from_compression(client):
    headers = {"Accept-Encoding": "gzip", "Sec-Fetch-Site": "cross-site"}
    assert client.get("/en/games/new?guess=a", headers=headers).content_encoding is None
