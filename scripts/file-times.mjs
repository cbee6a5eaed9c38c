// A Vitest reporter that ends a run with the time of each test file, slowest first. `npm run test:times` uses it.
import { relative } from "node:path";

export default class FileTimes {
  onTestRunEnd(modules) {
    const rows = modules.map((module) => {
      const { collectDuration, duration } = module.diagnostic();
      const name = `${module.project.name} ${relative(process.cwd(), module.moduleId)}`;
      return { name, seconds: (collectDuration + duration) / 1000 };
    });
    for (const { name, seconds } of rows.sort((a, b) => b.seconds - a.seconds)) {
      console.log(`${seconds.toFixed(1).padStart(7)} s  ${name}`);
    }
  }
}
