"""From the bytes of a sheet configuration to its tables."""

import re
import tomllib
from typing import Any

from common.decoding import decode, refusal
from common.documents import TOO_DEEP, check_storable
from common.lengths import MEGABYTE

_LONGEST = MEGABYTE // 2
_SCRIPT = re.compile(
    r"pbta\.sheetConfig|pbtaSheetConfig|^[ \t]*+(export|const|let|var|function)\s|Hooks\.on", re.MULTILINE
)
_OWN_KEY = re.compile(
    r"""^[ \t\u00a0\ufeff]*+(?:["']?rollFormula["']?[ \t]*+=|\[[ \t]*+(?:rollResults|character)[.\]]"""
    r"|game\.pbta\.sheetConfig|Hooks\.on)",
    re.MULTILINE | re.IGNORECASE,
)
# The parser takes quadratic time over one key with thousands of parts.
_ENDLESS_KEY = re.compile(r"""^[ \t\[]*+(?:(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+')[ \t]*+\.[ \t]*+){32}""", re.MULTILINE)
# As it is copied from a page of documentation, or from a chat.
_FENCE = re.compile(r"^[ \t]*```\w*[ \t]*$", re.MULTILINE)

WHERE_TO_FIND_IT = "In Foundry, copy the TOML from the sheet configuration in the PbtA system’s settings."
IS_SCRIPT = (
    "This configuration is JavaScript, which Tenplus doesn’t run. It needs the sheet configuration as TOML. "
    f"{WHERE_TO_FIND_IT} If the module has locked that, its page may offer the TOML."
)


def is_config(text: str) -> bool:
    """Whether it is meant as one, even if it is broken or is JavaScript. A Tenplus game has none of these keys."""
    return bool(_OWN_KEY.search(text.replace("\r", "\n")))


def is_script(text: str) -> bool:
    return bool(_SCRIPT.search(text))


def read_config(content: bytes, path: str = "That file") -> dict[str, Any]:
    if len(content) > _LONGEST:
        raise refusal(f"{path} is over the limit of {_LONGEST // 1000} KB for a sheet configuration.")
    text = _FENCE.sub("", re.sub(r"\r\n?", "\n", decode(content, "TOML").text.lstrip("\ufeff")))
    # Text that is pasted from a web page can be indented with spaces that don't break.
    text = text.replace("\u00a0", " ")
    if not text.strip():
        raise refusal(f"{path} is empty.")
    if _ENDLESS_KEY.search(text):
        raise refusal(TOO_DEEP)
    try:
        config = tomllib.loads(text)
    except RecursionError:
        raise refusal(TOO_DEEP) from None
    except tomllib.TOMLDecodeError as error:
        raise refusal(IS_SCRIPT if is_script(text) else f"{path} is not valid TOML: {error}.") from None
    except ValueError:
        raise refusal(f"{path} holds a number with thousands of digits.") from None
    check_storable(config, "file")
    return config
