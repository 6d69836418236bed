"""Every failure, in the one shape that the API promises."""

import json
from collections.abc import Iterator, Mapping
from itertools import islice
from typing import IO, Any

from django.core.exceptions import RequestDataTooBig
from rest_framework import exceptions, parsers, serializers
from rest_framework.response import Response

from campaigns.api.fields import MOST_ERRORS, texts
from common.errors import Code, Refusal, TooMany, error_body
from common.lengths import LINE_LENGTH, NAME_LENGTH
from common.words import shortened

_CODES = {
    400: Code.MALFORMED,
    401: Code.UNAUTHENTICATED,
    403: Code.FORBIDDEN,
    404: Code.NOT_FOUND,
    405: Code.METHOD_NOT_ALLOWED,
    415: Code.UNSUPPORTED_MEDIA_TYPE,
}


class ErrorSerializer(serializers.Serializer[Any]):
    code = serializers.ChoiceField([code.value for code in Code])
    detail = serializers.CharField()
    errors = serializers.DictField(child=texts())  # type: ignore[assignment]


class JSONParser(parsers.JSONParser):
    def parse(
        self, stream: IO[Any], media_type: str | None = None, parser_context: Mapping[str, Any] | None = None
    ) -> Any:
        try:
            body = json.loads(stream.read())
            # Half a surrogate pair is legal JSON, but can be neither stored nor sent back.
            json.dumps(body, ensure_ascii=False, allow_nan=False).encode()
        except RecursionError as error:
            raise exceptions.ParseError("The body is nested too deeply.") from error
        except ValueError as error:
            raise exceptions.ParseError(f"The body is not valid JSON: {error}") from error
        if not isinstance(body, dict):
            raise exceptions.ParseError("The body must be a JSON object.")
        return body


def handle(error: Exception, context: dict[str, Any]) -> Response | None:
    if isinstance(error, Refusal):
        headers = {"Retry-After": str(error.wait)} if isinstance(error, TooMany) else {}
        return Response(
            error_body(error.code, error.detail, _by_top_field(error.errors)), error.status, headers=headers
        )
    if isinstance(error, RequestDataTooBig):
        return Response(error_body(Code.TOO_LARGE, "The body is larger than this server accepts."), 413)
    if isinstance(error, exceptions.ValidationError):
        errors: dict[str, list[str]] = {}
        faults = _flatten(error.detail)
        for path, message in islice(faults, MOST_ERRORS):
            # Either may quote the input.
            errors.setdefault(shortened(path, NAME_LENGTH), []).append(shortened(message, LINE_LENGTH))
        detail = " ".join(f"{path}: {' '.join(messages)}" for path, messages in errors.items())
        if next(faults, None):
            detail += f" These are the first {MOST_ERRORS} faults."
        return Response(error_body(Code.INVALID, detail, _by_top_field(errors)), 400)
    if isinstance(error, exceptions.APIException) and error.status_code in _CODES:
        headers = {"WWW-Authenticate": "Bearer"} if error.status_code == 401 else {}
        return Response(error_body(_CODES[error.status_code], str(error.detail)), error.status_code, headers=headers)
    return None


def _flatten(detail: Any, path: str = "") -> Iterator[tuple[str, str]]:
    if isinstance(detail, dict):
        for key, inner in detail.items():
            is_field = isinstance(key, str) and key != "non_field_errors"
            yield from _flatten(inner, f"{path}.{key}".lstrip(".") if is_field else path)
    elif isinstance(detail, list):
        for inner in detail:
            yield from _flatten(inner, path)
    else:
        yield path or "body", str(detail)


def _by_top_field(errors: dict[str, list[str]]) -> dict[str, list[str]]:
    """Key each message by a field of the body, moving the rest of its path into the message."""
    grouped: dict[str, list[str]] = {}
    for path, messages in errors.items():
        field, _, rest = path.partition(".")
        grouped.setdefault(field, []).extend(f"{rest}: {message}" if rest else message for message in messages)
    return grouped
