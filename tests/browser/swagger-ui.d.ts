export {};

declare global {
  /** Defined by swagger-ui-bundle.js, which the explorer loads first. */
  function SwaggerUIBundle(options: object): void;
}
