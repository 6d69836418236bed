"""Getting people to a table without a browser, which would take seconds to click through the same forms."""

from selectolax.lexbor import LexborHTMLParser


class Visitor:
    """Somebody's cookies on a real server. They fill in forms, and call the API as a page does."""

    def __init__(self, server):
        self.client = server.http_client()

    def submit(self, path, **fields):
        inputs = LexborHTMLParser(self.client.get(path).text).css("main form[method=post] input[type=hidden]")
        hidden = {each.attributes["name"]: each.attributes["value"] for each in inputs}
        response = self.client.post(path, data=hidden | fields)
        assert response.is_redirect, response.text

    def call(self, method, path, /, **body):
        [token] = (value for name, value in self.client.cookies.items() if "csrf" in name)
        response = self.client.request(method, f"/api/v1/{path}", json=body or None, headers={"X-CSRFToken": token})
        assert response.is_success, response.text
        return response.json() if response.content else None

    def hand_cookies_to(self, person, url):
        cookies = [{"name": each.name, "value": each.value, "url": url} for each in self.client.cookies.jar]
        person.context.add_cookies(cookies)


def new_character(game, name, playbook=None):
    """What the form sends if only a name is typed, or else a playbook and its first stat line are picked too."""
    stats = [stat["key"] for stat in game["stats"]]
    if not playbook:
        return {"name": name, "stats": dict(zip(stats, game["stat_array"] or [0] * len(stats), strict=True))}
    [book] = (each for each in game["playbooks"] if each["name"] == playbook)
    return {"name": name, "playbook": book["key"], "stats": dict(zip(stats, book["stat_lines"][0], strict=True))}
