"""The only code that touches the page: events in, canvas and storage out."""
