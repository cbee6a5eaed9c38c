// One process of `inProcesses`.
const [moduleUrl, exportName, input] = process.argv.slice(2);
const trial = (await import(moduleUrl))[exportName];
console.log(JSON.stringify(await trial(JSON.parse(input))));
