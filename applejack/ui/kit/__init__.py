"""Pictures and controls that are drawn from their own data, and know nothing of the page."""
