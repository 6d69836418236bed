"""What people's games need of every app: a preview of the sheet, and moving a campaign to another version."""
