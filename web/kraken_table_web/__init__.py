"""The app: screens that turn views into HTML, and thin browser adapters."""
