import pytest


@pytest.mark.slow
def test_a_request_is_read_as_utf_8_whatever_charset_it_names(server):
    with server.start().client("mara") as api:
        for charset in ("ISO-8859-1", "hex", "idna", "undefined"):
            body = '{"name": "Café", "game": "apocalypse-world"}'.encode()
            headers = {"Content-Type": f"application/json; charset={charset}"}
            response = api.post("campaigns/?q=%FF", content=body, headers=headers)
            assert (response.status_code, response.json()["name"]) == (201, "Café")
