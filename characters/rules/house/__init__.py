"""House rules: a table's wording and playbooks, and the limits and checks on the moves that it writes."""
