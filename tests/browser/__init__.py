"""The pages in a real browser. As a package, it closes Playwright before other tests run."""
