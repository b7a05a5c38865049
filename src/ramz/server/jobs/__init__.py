"""The queues for solver work, which must stay off the event loop."""
