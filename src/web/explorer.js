// Starts Swagger UI, the API explorer.

import { urlOf } from "./shared/api.js";

const spec = urlOf("openapi.json");

SwaggerUIBundle({
  url: spec,
  dom_id: "#explorer",
  tryItOutEnabled: true,
  // The default validator would send the spec's address to another site.
  validatorUrl: null,
  requestInterceptor: keepPathPrefix,
});

/**
 * Swagger UI sends each call to the root of the host, which is not ours behind a path prefix.
 * @param {{ url: string }} request
 */
function keepPathPrefix(request) {
  if (request.url !== spec) {
    const { pathname, search } = new URL(request.url);
    request.url = urlOf(`.${pathname}${search}`);
  }
  return request;
}
