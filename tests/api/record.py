"""Rewrite the file of examples that the schema loads. `make schema` runs this."""

import json
import os

import django
from django.test.utils import setup_databases, setup_test_environment, teardown_databases


def main():
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from campaigns.api.schema import EXAMPLES
    from tests.api.examples import record_examples

    setup_test_environment()
    databases = setup_databases(verbosity=0, interactive=False)
    try:
        examples = record_examples()
    finally:
        teardown_databases(databases, verbosity=0)
    EXAMPLES.write_text(json.dumps(examples, ensure_ascii=False, indent=1) + "\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
