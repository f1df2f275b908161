"""Speed and memory. docs/benchmarks.md gives the methods and the figures."""
