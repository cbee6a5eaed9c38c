import { figure, median, printTable } from "./measure.mjs";

/** Runs in the page. React renders a click or a key before the next frame, and a message follows its paint. */
function watchInputs() {
  // Space flips a switch by a click, on its way up.
  for (const type of ["click", "keydown"]) {
    const watch = ({ timeStamp }) => {
      window.answered = new Promise((resolve) => {
        const { port1, port2 } = new MessageChannel();
        const text = () => document.querySelector("main").textContent;
        let shown;
        port1.onmessage = () => resolve({ ms: performance.now() - timeStamp, shown });
        requestAnimationFrame(() => {
          shown = text();
          port2.postMessage(null);
        });
      });
    };
    window.addEventListener(type, watch, true);
  }
}

/**
 * Opens a tab. `await press(key)` gives `ms`, from the browser's time stamp on the input to the end of the next
 * frame, and `shown`, the text of that frame, to check that it held the answer.
 */
export async function openTimedPage(context, path) {
  const page = await context.newPage();
  await page.addInitScript(watchInputs);
  const devtools = await context.newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  await page.goto(path);
  async function busyMs() {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return metrics.find(({ name }) => name === "TaskDuration").value * 1000;
  }
  /** `cpu` also counts what follows the paint, such as a switch's animation. Other programs barely move it. */
  async function press(key) {
    const before = await busyMs();
    await page.keyboard.press(key);
    const answer = await page.evaluate(() => window.answered);
    await page.waitForTimeout(50);
    return { ...answer, cpu: (await busyMs()) - before };
  }
  return { page, press };
}

/** Compares a small and a large trial, each `{ label, rounds }`. A round maps the name of an input to its samples. */
export function printInputTimes(trials) {
  const ninetyFifth = (values) => values.toSorted((a, b) => a - b)[Math.ceil(values.length * 0.95) - 1];
  const rows = Object.keys(trials[0].rounds[0]).flatMap((input) =>
    Object.entries({ ms: "input to paint", cpu: "main-thread CPU" }).map(([measure, label]) => {
      const [few, many] = trials.map(({ rounds }) =>
        rounds.flatMap((round) => round[input].map((sample) => sample[measure])),
      );
      const cells = [few, many].map((values) => `${figure(median(values))} (${figure(ninetyFifth(values))})`);
      return [`${input}, ${label}`, ...cells, figure(median(many) / median(few))];
    }),
  );
  printTable([["Median ms (95th percentile)", ...trials.map(({ label }) => label), "Ratio"], ...rows]);
}
