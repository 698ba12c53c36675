extends:
  - recommended-strict
telemetry: "off"
rules:
  info-license: "off"
  operation-4xx-response: "off" # the options and the health checks refuse nothing
  operation-description: error
  parameter-description: error
  no-invalid-media-type-examples: error
  no-invalid-parameter-examples: error
