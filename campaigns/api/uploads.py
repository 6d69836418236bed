"""Routes that take a file: as the multipart field `file`, or as the whole of a JSON body."""

import shutil
from collections.abc import Callable, Mapping, Sequence
from typing import IO, Any

from django.core.files.uploadedfile import TemporaryUploadedFile
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema_field
from rest_framework import parsers, serializers
from rest_framework.request import Request
from rest_framework.views import APIView

from campaigns.api.fields import Body, Flag, Query
from common.errors import TooLarge
from common.lengths import MEGABYTE

# Room for a form's other fields and boundaries.
ENVELOPE = 20_000


class WholeBodyParser(parsers.BaseParser):
    media_type = "application/json"

    def parse(
        self, stream: IO[Any], media_type: str | None = None, parser_context: Mapping[str, Any] | None = None
    ) -> Any:
        file = TemporaryUploadedFile("body.json", self.media_type, 0, None)
        shutil.copyfileobj(stream, file)
        file.size = file.tell()
        file.seek(0)
        return {"file": file}


@extend_schema_field(OpenApiTypes.BINARY)
class File(serializers.FileField):
    default_error_messages = {"empty": "That file is empty.", "required": "Choose a file."}


class UploadBody(Body):
    file = File()


class UploadView(APIView):
    parser_classes: Sequence[type[parsers.BaseParser]] = (parsers.MultiPartParser, WholeBodyParser)
    megabytes: int
    # Describes the file, for when it is the whole body.
    file_schema: dict[str, Any]

    def initial(self, request: Request, *args: Any, **route: Any) -> None:
        # Before authentication, whose CSRF check reads the body.
        length = request.META.get("CONTENT_LENGTH", "")
        if length.isdecimal() and int(length) > self.megabytes * MEGABYTE + ENVELOPE:
            raise TooLarge(f"That file is over the limit of {self.megabytes} MB.")
        super().initial(request, *args, **route)


class ImportQuery(Query):
    dry_run = Flag(help_text="Store nothing, and answer 200 with a preview.")


class PreviewedUploadView(UploadView):
    # A dry run is an operation of its own: it has another status and answer, and leaves no receipt.
    preview: Callable[..., Any]
    post: Callable[..., Any]

    def initial(self, request: Request, *args: Any, **route: Any) -> None:
        super().initial(request, *args, **route)
        query = ImportQuery(data=request.query_params.dict())
        if query.is_valid() and query.validated_data.get("dry_run"):
            self.post = self.preview
