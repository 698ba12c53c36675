generatorName: typescript-fetch
inputSpec: openapi/openapi.json
outputDir: build/clients/typescript
