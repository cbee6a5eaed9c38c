export { serveHostedGateway } from "./serve.js";
