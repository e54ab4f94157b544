"""The theme editor."""
