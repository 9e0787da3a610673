"""Pictures as plain data: scenes, colours, buttons, and the marks that many scenes share."""
