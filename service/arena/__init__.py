"""CPU-only matches through the real engine, to measure how strong each way of playing is."""
