"""What a beginner is told: remarks during a guided game, and two sentences after it."""
