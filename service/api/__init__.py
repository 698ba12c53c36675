"""HTTP: routes, schemas, problems, tokens and limits."""
