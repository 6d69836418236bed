from selectolax.lexbor import LexborHTMLParser

from editor.models import GameDraft
from tests.support.forms import Form


class Draft:
    def __init__(self, maker, **start):
        self.maker = maker
        self.id = maker.post("game-drafts/", **start)["id"]
        self.path = f"game-drafts/{self.id}/"

    @property
    def game(self):
        return GameDraft.objects.get(pk=self.id).game

    def add(self, parts, /, **body):
        return self.maker.post(f"{self.path}{parts}/", **body)["key"]

    def change(self, part="", /, **body):
        return self.maker.patch(self.path + (part and f"{part}/"), **body)

    def remove(self, part):
        return self.maker.delete(f"{self.path}{part}/")["says"]

    def switch_on(self, module):
        return self.maker.succeed("PUT", f"{self.path}modules/{module}/")["says"]

    def refuses(self, status, method, part="", /, **body):
        return self.maker.is_refused(status, self.path + (part and f"{part}/"), method=method, **body)

    def publish(self, **body):
        return self.maker.post(f"{self.path}publish/", **body)

    def play(self, **sheet):
        """Publish it, and give its maker a character in a campaign of it."""
        self.maker.campaign = self.maker.post("campaigns/", name="Mud", game=self.publish()["key"])["id"]
        self.maker.post("./sessions/")
        character = self.maker.create("Wren", **sheet)
        for prompt in self.maker.get("./prompts/"):
            self.maker.post(f"prompts/{prompt['id']}/dismiss/")
        return character

    def page(self, part=""):
        response = self.maker.browser.get(f"/{self.path}{part and f'{part}/'}")
        assert response.status_code == 200, response.text
        return LexborHTMLParser(response.text)

    def send_back(self, part):
        """Every form of a page, whole and untouched."""
        for node in self.page(part).css("#pane form[data-saves-to]"):
            form = Form.of(self.maker, node)
            self.maker.patch(node.attributes["data-saves-to"].removeprefix("/api/v1/"), **form.body)
