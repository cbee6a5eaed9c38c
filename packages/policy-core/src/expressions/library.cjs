// CommonJS, because `require` is the one way to load a module on first use without waiting for a promise.
exports.loadCel = () => require("@marcbachmann/cel-js");
