"""Real HTTP against real servers on loopback. docs/performance.md has the method."""
