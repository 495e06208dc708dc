"""The dialogs that can be opened over any screen."""
