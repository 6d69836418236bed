"""Static files for serving: named by their content, compressed, and cached for good."""

import hashlib
import shutil
import tempfile
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles import finders
from django.contrib.staticfiles.management.commands import collectstatic
from django.core.management import call_command
from servestatic import ServeStatic
from servestatic.storage import CompressedManifestStaticFilesStorage

# What the libraries ship and no page uses.
_UNUSED = ["ext", "htma*", "htmx-4*", "*.map", "redoc", "oauth2-redirect.*", "swagger-ui-standalone-preset.js"]


class Storage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    # Django's own patterns also chase source maps, which are not shipped.
    patterns = (
        ("*.css", (r"""(?P<matched>url\("(?P<url>[^"]*)"\))""",)),
        ("js/*.js", ((r"""(?P<matched>"(?P<url>\./[\w-]+\.js)";)""", '"%(url)s";'),)),
    )


def configure() -> None:
    """Switch the settings to collected files. Call it before Django is set up."""
    # As a middleware it would add more than a millisecond to every request.
    settings.MIDDLEWARE = [name for name in settings.MIDDLEWARE if not name.startswith("servestatic.")]
    settings.STORAGES = {"staticfiles": {"BACKEND": "tenplus.assets.Storage"}}


def collect() -> None:
    """Collect into the data folder, unless these very files are there already."""
    home = settings.DATA_DIR / "static"
    home.mkdir(exist_ok=True)
    settings.STATIC_ROOT = root = home / _fingerprint()
    if not root.exists():
        # Built aside and then moved, so that a start that is cut short leaves nothing half made.
        draft = Path(tempfile.mkdtemp(dir=settings.DATA_DIR))
        command = collectstatic.Command()
        command.storage = Storage(location=draft)
        call_command(command, interactive=False, verbosity=0, ignore_patterns=_UNUSED)
        for outdated in home.iterdir():
            if outdated != root:
                shutil.rmtree(outdated, ignore_errors=True)
        try:
            draft.rename(root)
        except OSError:  # another server got there first
            shutil.rmtree(draft)


def in_front_of(application: Any) -> Any:
    """Serve the collected files, if there are any, before a WSGI application sees the request."""
    if not settings.STATIC_ROOT:
        return application
    return ServeStatic(
        application,
        root=settings.STATIC_ROOT,
        prefix=settings.STATIC_URL,
        immutable_file_test=r"\.[0-9a-f]{12}\.\w+$",
        add_headers_function=lambda headers, *_: headers.add_header("X-Content-Type-Options", "nosniff"),
    )


def _fingerprint() -> str:
    digest = hashlib.sha256()
    files = {name: storage.path(name) for finder in finders.get_finders() for name, storage in finder.list(_UNUSED)}
    for name, path in sorted(files.items()):
        digest.update(name.encode() + Path(path).read_bytes())
    return digest.hexdigest()[:16]
