"""Server-sent events."""


def frame(data: str, *, seq: int | None = None, event: str = "") -> bytes:
    # Every kind of line break ends a field, so each line of the data needs its own prefix.
    data = data.replace("\r\n", "\n").replace("\r", "\n").replace("\n", "\ndata: ")
    fields = {"id": seq, "event": event or None, "data": data}
    return ("".join(f"{name}: {value}\n" for name, value in fields.items() if value is not None) + "\n").encode()
