"""The search turned into teaching: moves compared, judged and explained, and whole games."""
