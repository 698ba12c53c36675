"""The shapes of requests and answers, from which the OpenAPI spec is made."""
