// The default validator would send the spec's address to another site.
SwaggerUIBundle({ url: "openapi.json", dom_id: "#explorer", validatorUrl: null, tryItOutEnabled: true });
