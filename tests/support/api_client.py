"""A game played through the API on Flask's test client."""

from tests.support.servers import HEADER


class ApiGame:
    def __init__(self, client, record=HEADER):
        self.client = client
        created = client.post("/api/v1/games", json={"record": record}).json
        self.id, self.key, self.version = created["id"], created["key"], created["version"]
        self.url = f"/api/v1/games/{self.id}"
        self.with_key = {"Authorization": f"Bearer {self.key}"}

    def add(self, *lines, headers=None, **fields):
        reply = self.client.post(
            f"{self.url}/lines",
            json={"version": self.version, "lines": lines, **fields},
            headers=self.with_key if headers is None else headers,
        )
        if reply.status_code == 200:
            self.version = reply.json["version"]
        return reply

    def get(self, part="", headers=None):
        return self.client.get(self.url + part, headers=headers)
