"""A browser without scripts, and games for it to visit."""

import html
import re

HEADER = """\
hands: uncounted
player Ann: Willy the Kid, sheriff
player Bob: El Gringo
player Cy: Lucky Duke
player Di: Suzy Lafayette
"""

# Bob falls first, yet wins with Di.
OUTLAWS_WIN = f"""{HEADER}\
Bob loses 3 to Ann
Bob dies as outlaw
Ann ends turn
Ann loses 2 to Cy
Cy ends turn
Ann loses 3 to Di
Ann dies
Cy reveals renegade
"""


class Visitor:
    def __init__(self, app):
        self.client = app.test_client()

    def get(self, url, **options):
        return self.client.get(url, **options)

    def text(self, url):
        """What a page says, without its markup."""
        reply = self.get(url)
        assert reply.status_code == 200
        return words(reply)

    def post(self, url, fields=None):
        token = hidden_fields(self.get("/en/games/import"))["csrf_token"]
        return self.client.post(url, data={**(fields or {}), "csrf_token": token})

    def confirm(self, preview):
        action = re.search(r'class="action-bar" method="post" action="(.*?)"', preview.text)[1]
        return self.post(action, {**hidden_fields(preview), "confirm": ""})

    def start(self, record):
        """Import a record, and give the address of its table."""
        reply = self.post("/en/games/import", {"text": record})
        assert reply.status_code == 303, words(reply)
        return reply.location

    def record(self, game):
        return self.get(f"{game}/export").text

    def version(self, game):
        return self.get(game.replace("/en/", "/api/v1/")).json["version"]


def hidden_fields(reply):
    found = re.findall(r'<input type="hidden" name="(.*?)" value="(.*?)">', reply.text, re.S)
    return {name: html.unescape(value) for name, value in found}


def words(reply):
    main = reply.text.partition("<main")[2].partition("</main>")[0]
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", main)).split())
