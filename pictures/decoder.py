"""Decoding other people's files in a process of its own, since a damaged HEIC can crash its decoder.

That also bounds the time that one takes, and gives its memory back. The file goes in on standard input.
"""

import base64
import io
import json
import os
import subprocess
import sys

from common.errors import Invalid
from pictures.rules import encoding, limits
from pictures.rules.encoding import Encoded


def read_picture(content: bytes, megapixels: int = limits.UPLOAD_MEGAPIXELS) -> Encoded:
    command = [sys.executable, "-P", "-m", __name__, str(megapixels)]
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)}
    try:
        child = subprocess.run(command, input=content, stdout=subprocess.PIPE, env=environment, timeout=limits.SECONDS)
    except subprocess.TimeoutExpired:
        raise Invalid("file", f"That picture takes over {limits.SECONDS} seconds to read. Try a smaller one.") from None
    if child.returncode:
        raise Invalid("file", encoding.DAMAGED)
    answer = json.loads(child.stdout)
    if "refusal" in answer:
        raise Invalid("file", answer["refusal"])
    files = {size: base64.b64decode(text) for size, text in answer["files"].items()}
    return Encoded(answer["width"], answer["height"], files)


def _answer(content: bytes, megapixels: int) -> dict[str, object]:
    # Here, so that the server's own process never loads it.
    import pi_heif

    pi_heif.register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)
    try:
        encoded = encoding.encode(io.BytesIO(content), megapixels)
    except Invalid as refusal:
        return {"refusal": refusal.message}
    files = {size: base64.b64encode(file).decode() for size, file in encoded.files.items()}
    return {"width": encoded.width, "height": encoded.height, "files": files}


if __name__ == "__main__":
    json.dump(_answer(sys.stdin.buffer.read(), int(sys.argv[1])), sys.stdout)
