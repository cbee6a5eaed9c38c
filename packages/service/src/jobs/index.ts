export { enqueue, type Job } from "./job.js";
