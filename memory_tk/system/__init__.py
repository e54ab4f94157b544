"""What the operating system provides. The game plays on without any of it."""
