"""Files to import, and someone sending them."""

import json
from pathlib import Path

from django.core.files.uploadedfile import SimpleUploadedFile
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart

from tests.support.table import Character, everything_stored

FILES = Path(__file__).parent / "files"


def fixture(name):
    return json.loads((FILES / f"{name}.json").read_text(encoding="utf-8"))


def roll20(**attributes):
    attribs = [{"name": name, "current": value, "max": ""} for name, value in attributes.items()]
    return {"schema_version": 3, "type": "character", "character": {"name": "Renée", "attribs": attribs}}


def send(person, file, query="", headers=None, **fields):
    content = file if isinstance(file, bytes) else json.dumps(file).encode()
    body = encode_multipart(BOUNDARY, {"file": SimpleUploadedFile("character.json", content), **fields})
    return person.request("POST", f"./characters/import/{query}", body, Content_Type=MULTIPART_CONTENT, **headers or {})


def bring(person, file, **fields):
    """Return the new character, and what was not carried over."""
    response = send(person, file, **fields)
    assert response.status_code == 201, response.content.decode()
    answer = response.json()
    return Character(person, answer["character"], ""), answer["notes"]


def preview(person, file, **fields):
    response = send(person, file, "?dry_run=true", **fields)
    assert response.status_code == 200, response.content.decode()
    return response.json()


def refusal(person, file, status=400, query="", **fields):
    """Return the reason, having checked that nothing at all has changed."""
    before = everything_stored()
    response = send(person, file, query, **fields)
    assert response.status_code == status, response.content.decode()
    assert everything_stored() == before
    return response.json()["detail"]


def exported(character, by=None):
    return (by or character.player).get(f"{character.path}export/")


def sheet_of(character):
    return exported(character)["character"]
