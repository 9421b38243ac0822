/**
 * A build step for Drizzle's `entity.js`, whose type check reads the global `Object` thousands of
 * times per query. In Next's local edge sandbox each such read passes an interceptor and a proxy.
 * Binding the same constructor once changes no behaviour.
 * @param {string} source
 */
module.exports = (source) => `const Object = {}.constructor;${source}`;
