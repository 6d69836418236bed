"""Playing any game at all through the API and its pages, to see that nothing fails. A refusal is no failure."""

import random

from campaigns.models import Campaign
from tests.support.table import Character

PAGES = ("", "cast/", "prep/", "settings/", "rulebook/", "history/", "tv/", "moves/", "characters/new/")
DRAWERS = ("characters/new/blank/", "npcs/new/", "moves/new/", "playbooks/new/", "battles/", "threats/new/")
OF_A_SHEET = ("print/", "details/", "request/", "moves/learn/", "gear/new/", "new-block/", "improve/", "up-to-date/")


class AnyGame:
    def __init__(self, table, seed=1):
        self.table, self.mc, self.browser = table, table.mc, table.mc.browser
        self.random = random.Random(seed)
        self.pick = self.random.choice
        self.foe = self.mc.add_npc("Them")
        self.characters = list(table.characters)

    @property
    def game(self):
        return Campaign.objects.get(pk=self.table.id).game

    def attempt(self, path, /, method="POST", **body):
        response = self.mc.request(method, path, body)
        assert response.status_code < 500, (path, body)
        return response.json() if response.status_code < 300 and response.content else None

    def look(self, *paths):
        for path in paths:
            assert self.browser.get(path).status_code < 500, path

    def look_at_everything(self):
        self.look(*(f"/campaigns/{self.table.id}/{page}" for page in (*PAGES, *DRAWERS)))
        self.look_at(self.characters[0])
        for route in ("characters", "prompts", "moves", "playbooks", "open-rolls", "battles", "npcs", "custom-moves"):
            self.attempt(f"./{route}/", "GET")
        for session in self.mc.get("./sessions/")[-2:]:
            self.look(f"/sessions/{session['id']}/")
            assert self.mc.request("GET", f"sessions/{session['id']}/log.csv").status_code == 200

    def look_at(self, character):
        self.look(f"/campaigns/{self.table.id}/?sheet={character.id}&as={character.id}")
        self.look(*(f"/characters/{character.id}/{page}" for page in OF_A_SHEET))
        self.attempt(f"{character.path}export/", "GET")

    def roll(self, key, character=None, dice=None):
        game, character = self.game, character or self.characters[0]
        move, other = game.move(key), next(each for each in self.characters[::-1] if each.id != character.id)
        body = {"move": key, "subject": "It", "number": self.pick([0, 1, 2]), "amount": 2}
        body |= self.pick([{"target": other.id}, {"target": other.id}, {"target": self.foe}, {"target_name": "Ik"}, {}])
        if move and move.rolls == "any-stat" and game.stats:
            body["stat"] = self.pick(game.stat_keys)
        if move and move.severity:
            body["severity"] = "major"
        if not move or move.rolls != "nothing":
            body["dice"] = [max(1, round(sides * (dice or self.random.random()))) for sides in game.dice]
        return self.attempt(f"{character.path}rolls/", **body)

    def make_move(self, key):
        """Learn it, look at it, and roll it low, middling and high, settling whatever follows."""
        character = self.characters[0]
        self.attempt(f"{character.path}known-moves/", move=key)
        self.look(f"/characters/{character.id}/roll/{key}/", f"/campaigns/{self.table.id}/moves/new/?copy={key}")
        for height in (0.1, 0.65, 1):
            if (roll := self.roll(key, dice=height)) and height == 1:
                self.attempt(f"rolls/{roll['id']}/revise/", modifier=self.pick([-4, 1]))
            self.settle(rounds=1)
        self.look(f"/campaigns/{self.table.id}/?sheet={character.id}&as={character.id}")

    def settle(self, rounds=2, most=4):
        for character in self.characters[:2]:
            sheet = self.mc.get(character.path)
            for hold in sheet["holds"][:2]:
                self.attempt(
                    f"holds/{hold['id']}/spend/", text="So", choice=self.pick(hold["options"] or [{}]).get("key")
                )
        for _ in range(rounds):
            for prompt in self.mc.get("./prompts/")[-most:]:
                keys = [each["key"] for each in prompt["options"]]
                choices = self.random.sample(keys, min(len(keys), self.random.randint(prompt["min"], prompt["max"])))
                if not self.attempt(f"prompts/{prompt['id']}/answer/", choices=choices, text="So"):
                    self.attempt(f"prompts/{prompt['id']}/dismiss/")

    def build(self, key):
        """A character of a playbook, with an improvement to take."""
        playbook = self.game.playbook(key)
        self.look(f"/campaigns/{self.table.id}/characters/new/?playbook={key}")
        moves = [each for each in playbook.moves if each not in playbook.given][: playbook.picks]
        made = self.attempt("./characters/", name="Newcomer", playbook=key, moves=moves, override=True)
        if made:
            character = Character(self.mc, made["id"], "Newcomer")
            self.characters.insert(0, character)
            self.attempt(f"{character.path}experience/", amount=5)
            self.look(f"/characters/{character.id}/hx-round/")
            self.look_at(character)

    def own(self, key):
        character = self.characters[0]
        self.attempt(f"{character.path}blocks/", block=key)
        self.look(f"/characters/{character.id}/blocks/{key}/")
        self.fill_in()

    def fill_in(self):
        game, character = self.game, self.characters[0]
        fields = {each.key: each for each in game.fields}
        fields |= {f"{block.key}-{each.key}": each for block in game.blocks for each in block.fields}
        for key in fields.keys() & self.mc.get(character.path)["values"].keys():
            field, option = fields[key], self.pick([each.key for each in fields[key].options] or ["Own"])
            values = {"tick": True, "ticks": [option], "choice": option, "text": "Words"}
            self.attempt(character.path, "PATCH", values={key: values.get(field.type, field.max)})
        self.look_at(character)

    def next_session(self):
        if session := self.mc.get("./")["session"]:
            self.attempt(f"sessions/{session}/end/")
        self.attempt("./sessions/")

    def suffer(self):
        one, other = self.characters[:2]
        self.attempt(f"{one.path}harm/", amount=2, by=other.id)
        self.attempt(f"{one.path}injuries/", severity="minor")
        self.attempt(f"{other.path}experience/", amount=5)
        self.attempt(f"{other.path}roll-requests/", move="stat-roll")

    def fight(self, key):
        """Starts it, and rolls for the first round."""
        fight = self.game.fight(key)
        car = {"car": {"speed": 1}} if fight.driving else {}
        ours, theirs = ({"side": side} if fight.sides else {} for side in "ab")
        combatants = [
            {"key": "hero", "character": self.characters[0].id, "weapon": 1, **ours, **car},
            {"key": "foe", "name": "Foe", "weapon": 1, **theirs, **car},
        ]
        self.attempt("./", "PATCH", blind_battles=True)
        if battle := self.attempt("./battles/", kind=key, combatants=combatants):
            self.attempt(f"battles/{battle['id']}/open/")
            self.attempt(f"battles/{battle['id']}/spenders/hero/roll/")
            self.look(f"/battles/{battle['id']}/")
        return battle

    def export_and_import(self):
        file = self.mc.request("GET", "./export/").content
        response = self.mc.send_file("campaigns/import/", file)
        assert response.status_code == 201, response.content.decode()
        return response.json()
