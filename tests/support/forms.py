"""A drawer's form, as a browser would send it. It follows `controls.js` and `encode.js`."""

import json

from selectolax.lexbor import LexborHTMLParser


class Form:
    def __init__(self, person, url):
        response = person.browser.get(url)
        assert response.status_code == 200, response.text
        self.person, self.node = person, LexborHTMLParser(response.text).css_first("form")

    @classmethod
    def of(cls, person, node):
        form = cls.__new__(cls)
        form.person, form.node = person, node
        return form

    def send(self, **changes):
        [(verb, url)] = ((name[3:], url) for name, url in self.node.attributes.items() if name.startswith("hx-"))
        return self.person.succeed(verb.upper(), url.removeprefix("/api/v1/"), self.body | changes)

    @property
    def body(self):
        for fieldset in self.node.css("fieldset[data-when]"):
            when = fieldset.attributes
            values = [value for name, value in self._values() if name == when["data-when"]]
            wanted = when.get("data-is")
            if not (set(wanted.split("\n")) & set(values) if wanted else when["data-is-not"] not in values):
                fieldset.decompose()
        body = {}
        for name, value in self._values():
            if not name.startswith("-"):
                _put(body, name, value)
        return _with_lists(body)

    def _values(self):
        for control in self.node.css("input[name], select[name], textarea[name]"):
            has = control.attributes
            if control.tag == "select":
                option = control.css_first("option[selected]") or control.css_first("option")
                yield has["name"], option.attributes.get("value", option.text()) or ""
            elif control.tag == "textarea":
                yield has["name"], control.text()
            elif has.get("type") == "checkbox" and "value" not in has:
                yield has["name"], "checked" in has
            elif has.get("type") not in ("checkbox", "radio") or "checked" in has:
                yield has["name"], json.loads(has["value"]) if "data-json" in has else has.get("value") or ""


def _put(body, name, value):
    *path, last = name.removesuffix("[]").split(".")
    for key in path:
        body = body.setdefault(key, {})
    if not name.endswith("[]"):
        body[last] = value
        return
    members = body.setdefault(last, {"[]": []})["[]"]
    if value != "":
        members.append(value)


def _with_lists(value):
    if not isinstance(value, dict):
        return value
    inner = {key: _with_lists(each) for key, each in value.items() if key != "[]"}
    return [*value["[]"], *inner.values()] if "[]" in value else inner
