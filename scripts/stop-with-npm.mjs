/**
 * npm passes a signal to the shell that runs a script, and Debian's sh dies of it without passing it on.
 * So losing that parent counts as SIGTERM.
 */
export function stopWithNpm() {
  const parent = process.ppid;
  const timer = setInterval(() => {
    if (process.ppid === parent) return;
    clearInterval(timer);
    process.kill(process.pid, "SIGTERM");
  }, 100).unref();
}
