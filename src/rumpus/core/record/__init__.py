"""The game record: one plain text format for exports, rules questions and tests."""
