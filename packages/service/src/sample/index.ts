export { canLoadSample, loadSample } from "./sample.js";
