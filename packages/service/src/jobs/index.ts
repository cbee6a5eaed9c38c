export { enqueue, type Job, type JobAttempt } from "./job.js";
